'use strict'
// An object that costs nothing until somebody looks inside, for results that tools only pass on.

const INSPECT = Symbol.for('nodejs.util.inspect.custom')

/**
 * Node prints the target of a proxy without asking the proxy, but calls this first.
 * @this {object}
 */
function inspectWhole() {
  Reflect.ownKeys(this)
  return this
}

const UNFILLED = { [INSPECT]: inspectWhole }

/** The traps of the proxy are its methods. */
class Deferral {
  /** @type {((object: any) => unknown) | undefined} */
  #fill
  #freeKey
  #freeValue

  /**
   * @param {(object: any) => unknown} fill
   * @param {symbol | undefined} freeKey
   * @param {unknown} freeValue
   */
  constructor(fill, freeKey, freeValue) {
    this.#fill = fill
    this.#freeKey = freeKey
    this.#freeValue = freeValue
    this.proxy = new Proxy(Object.create(UNFILLED), this)
  }

  /** @param {object} target */
  filled(target) {
    const fill = this.#fill
    if (!fill) return target
    this.#fill = undefined
    Object.setPrototypeOf(target, Object.prototype)
    try {
      fill(this.proxy)
    } catch (error) {
      // It must not pass for empty the next time.
      this.#fill = fill
      throw error
    }
    return target
  }

  /** @type {(target: object, key: string | symbol) => unknown} */
  get(target, key) {
    return this.#fill && key === this.#freeKey ? this.#freeValue : Reflect.get(this.filled(target), key)
  }
}

// A proxy looks its traps up on its handler, and must not find any on a polluted `Object.prototype`.
Object.setPrototypeOf(Deferral.prototype, null)

const OTHER_TRAPS =
  'set has ownKeys defineProperty deleteProperty getOwnPropertyDescriptor getPrototypeOf setPrototypeOf preventExtensions'
for (const name of OTHER_TRAPS.split(' ')) {
  /** @type {(this: Deferral, target: object, ...rest: unknown[]) => unknown} */
  const trap = function (target, ...rest) {
    return /** @type {any} */ (Reflect)[name](this.filled(target), ...rest)
  }
  Reflect.set(Deferral.prototype, name, trap)
}

/**
 * @param {(object: any) => unknown} fill Gives the object its properties.
 * @param {symbol} [freeKey] Until then, reading this key gives `freeValue` and fills nothing.
 * @param {unknown} [freeValue]
 * @returns {any}
 */
const deferred = (fill, freeKey, freeValue) => new Deferral(fill, freeKey, freeValue).proxy

module.exports = { INSPECT, deferred, inspectWhole }
