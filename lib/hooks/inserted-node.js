'use strict'
// An object that a hook put among the children. It stays the hook's own, and its changes are copied to a real node.

const { hasOwn, unpolluted } = require('../api/arguments')
const { Operation } = require('../transport/protocol')

/** @import { PacketWriter } from '../transport/packet' */
/** @import { Fields, Mirror } from './mirror' */

/**
 * Where an element stands if it is not a child. Nodes are given by handle, and 0 is none.
 * @typedef {object} Place
 * @property {number} head The element with `v-if`, for an else branch.
 * @property {string | undefined} condition Of that branch.
 * @property {number} owner The component, for a scoped slot.
 * @property {boolean} isSlot Also for the else branches of one.
 */

/** A node from another tree has these, which describe its old place or are made again from its other fields. */
const IGNORED = new Set([
  ...'type isComment parent start end ns rawAttrsMap static staticRoot staticInFor model wrapData wrapListeners'.split(
    ' ',
  ),
  ...'processed ifProcessed forProcessed onceProcessed staticProcessed'.split(' '),
])

const STRUCTURE = 'for alias iterator1 iterator2 if elseif else ifConditions pre slotScope scopedSlots'.split(' ')

/** The `slotScope` of a slot that takes none. */
const NO_SLOT_PROPS = '_empty_'

class InsertedNode {
  /** The values that were last copied. @type {Map<string, unknown>} */
  #copied = new Map()
  /** Its else branches and scoped slots. @type {InsertedNode[]} */
  #parts = []

  /**
   * @param {Mirror} mirror
   * @param {Fields} object
   */
  constructor(mirror, object) {
    this.mirror = mirror
    this.object = object
  }

  /**
   * Sends what decides where and how often the element renders, once it has its place. That cannot change afterwards.
   * @param {Place} [place] Nothing for a child.
   */
  sendStructure(place = { head: 0, condition: undefined, owner: 0, isSlot: false }) {
    const fields = unpolluted(this.object)
    if (fields.type !== 1) return
    for (const key of STRUCTURE) this.#copied.set(key, fields[key])
    const { handle } = this.mirror
    const { head, owner, isSlot } = place
    if (fields.pre) this.store('(pre)', packet => packet)
    if (isSlot) {
      const { slotScope, attrsMap, tag, children = [] } = fields
      this.store('(slot)', packet => {
        packet.flag(slotScope).text(slotScope && slotScope !== NO_SLOT_PROPS ? String(slotScope) : '')
        packet.flag(attrsMap && hasOwn(attrsMap, 'slot-scope'))
        // Such a branch only holds the place of one that is not a slot.
        packet.flag(!slotScope && tag === 'template' && children.length === 0).number(owner)
      })
    }
    if (head || fields.for || fields.if) {
      const variables = [fields.alias, fields.iterator1, fields.iterator2].filter(Boolean)
      this.store('(flow)', packet => {
        packet.text(fields.for ? `(${variables}) in ${fields.for}` : '')
        packet.text(String((head ? place.condition : fields.if) || '')).number(head)
      })
    }
    for (const { exp, block } of (!head && fields.if && fields.ifConditions ? fields.ifConditions : []).slice(1))
      this.insertPart('ifConditions', block, { head: handle, condition: exp, owner: 0, isSlot })
    for (const slot of Object.values(fields.scopedSlots || {}))
      this.insertPart('scopedSlots', slot, { head: 0, condition: undefined, owner: handle, isSlot: true })
  }

  /** @type {(field: string, write: (packet: PacketWriter) => unknown) => void} */
  store(field, write) {
    const packet = this.mirror.address().flag(true)
    write(packet)
    this.mirror.session.request(Operation.Store, field, packet.finish())
  }

  /** @type {(field: string, object: any, place: Place) => void} */
  insertPart(field, object, place) {
    const part = Object(object).type === 1 && this.mirror.session.insert(this.mirror.handle, object)
    if (!part) throw new TypeError(`a hook inserted an element whose "${field}" holds something that is no element`)
    part.sendStructure(place)
    this.#parts.push(part)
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
    for (const part of this.#parts) part.flush(isTooLate)
  }
}

module.exports = { InsertedNode }
