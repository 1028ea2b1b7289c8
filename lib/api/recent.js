'use strict'
// Keeps the values that were used last.

/** @template {object} Value */
class Recent {
  /** A map keeps the order of insertion, so the oldest comes first. @type {Map<string, Value>} */
  #values = new Map()
  #capacity

  /** @param {number} capacity */
  constructor(capacity) {
    this.#capacity = capacity
  }

  /**
   * @param {string} key
   * @param {() => Value} make Is called if the key is new.
   */
  get(key, make) {
    const values = this.#values
    const value = values.get(key) || make()
    values.delete(key)
    values.set(key, value)
    if (values.size > this.#capacity) values.delete(/** @type {string} */ (values.keys().next().value))
    return value
  }
}

module.exports = { Recent }
