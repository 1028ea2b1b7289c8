'use strict'
// An object that a hook put among the children. It stays the hook's own, and its changes are copied to a real node.

const { hasOwn } = require('../api/arguments')

/** @import { Fields, Mirror } from './mirror' */

/** A node from another tree has these, which describe its old place or are made again from its other fields. */
const IGNORED = new Set(
  'type isComment parent start end ns rawAttrsMap processed static staticRoot staticInFor model'.split(' '),
)

class InsertedNode {
  /** The values that were last copied. @type {Map<string, unknown>} */
  #copied = new Map()

  /**
   * @param {Mirror} mirror
   * @param {Fields} object
   */
  constructor(mirror, object) {
    this.mirror = mirror
    this.object = object
  }

  /** Shows a hook what the element's directives have added. */
  refresh() {
    for (const field of ['props', 'events']) {
      const value = this.mirror.node[field]
      if (value && Reflect.set(this.object, field, value)) this.#copied.set(field, value)
    }
  }

  /** @param {boolean} [isTooLate] */
  flush(isTooLate) {
    const { object, mirror } = this
    for (const key of new Set([...this.#copied.keys(), ...Object.keys(object)])) {
      const value = hasOwn(object, key) ? object[key] : undefined
      if (IGNORED.has(key) || value === this.#copied.get(key)) continue
      this.#copied.set(key, value)
      mirror.node[key] = value
    }
    mirror.flush(true, isTooLate)
  }
}

module.exports = { InsertedNode }
