'use strict'
// An object that a hook put among the children. It stays the hook's own, and its changes are copied to a real node.

const { hasOwn, unpolluted } = require('../api/arguments')
const { PacketWriter } = require('../transport/packet')
const { Operation } = require('../transport/protocol')

/** @import { Fields, Mirror } from './mirror' */

/** A node from another tree has these, which describe its old place or are made again from its other fields. */
const IGNORED = new Set(
  'type isComment parent start end ns rawAttrsMap processed static staticRoot staticInFor model'.split(' '),
)

const FLOW = ['for', 'alias', 'iterator1', 'iterator2', 'if', 'elseif', 'else', 'ifConditions']

class InsertedNode {
  /** The values that were last copied. @type {Map<string, unknown>} */
  #copied = new Map()
  /** Its else branches. @type {InsertedNode[]} */
  #branches = []

  /**
   * @param {Mirror} mirror
   * @param {Fields} object
   */
  constructor(mirror, object) {
    this.mirror = mirror
    this.object = object
  }

  /**
   * Sends `v-for` and `v-if`, once the element has its place. They cannot change afterwards.
   * @param {{ head: number, condition: string | undefined }} [chain] For an else branch.
   */
  sendFlow(chain) {
    const { session, handle } = this.mirror
    const fields = unpolluted(this.object)
    if (fields.type !== 1 || !(chain || fields.for || fields.if)) return
    for (const key of FLOW) this.#copied.set(key, fields[key])
    const variables = [fields.alias, fields.iterator1, fields.iterator2].filter(Boolean)
    const packet = new PacketWriter().number(handle).flag(true)
    packet.text(fields.for ? `(${variables}) in ${fields.for}` : '')
    packet.text(String((chain ? chain.condition : fields.if) || '')).number(chain ? chain.head : 0)
    session.request(Operation.Store, '(flow)', packet.finish())
    if (chain) return
    for (const { exp, block } of (fields.ifConditions || []).slice(1)) {
      const branch = session.insert(handle, block)
      if (!branch) throw new TypeError('a hook inserted an element whose "ifConditions" has a block that is no node')
      branch.sendFlow({ head: handle, condition: exp })
      this.#branches.push(branch)
    }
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
    for (const branch of this.#branches) branch.flush(isTooLate)
  }
}

module.exports = { InsertedNode }
