'use strict'
// A field of a result, such as `ast`, that is made when first read.

const { unpolluted } = require('./arguments')

/** Its constructor returns its argument, so a subclass can put private fields on a plain object. */
class Stamp {
  /** @param {object} object */
  constructor(object) {
    return object
  }
}

class LazyField extends Stamp {
  /** @type {(() => unknown) | undefined} */
  #make
  /** @type {unknown} */
  #value

  // One descriptor for all results keeps them on one hidden class.
  static #descriptor = {
    enumerable: true,
    configurable: true,
    /** @this {LazyField} */
    get() {
      if (this.#make) this.#value = this.#make()
      this.#make = undefined
      return this.#value
    },
    /**
     * @this {LazyField}
     * @param {unknown} value
     */
    set(value) {
      this.#make = undefined
      this.#value = value
    },
  }

  /**
   * @param {object} result
   * @param {string} name
   * @param {() => unknown} make
   */
  constructor(result, name, make) {
    super(result)
    this.#make = make
    Object.defineProperty(this, name, unpolluted(LazyField.#descriptor))
  }
}

/**
 * Gives `result` an own property that is made when first read. It can have only one.
 * @template {object} Result
 * @template {string} Name
 * @template Value
 * @param {Result} result
 * @param {Name} name
 * @param {() => Value} make
 */
const withLazyField = (result, name, make) =>
  /** @type {Result & Record<Name, Value>} */ (/** @type {unknown} */ (new LazyField(result, name, make)))

module.exports = { withLazyField }
