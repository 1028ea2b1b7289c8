'use strict'
// Keeps an element's `children` in step with C++, in time that does not grow with the children that stay as they are.

const { PacketReader, PacketWriter } = require('../transport/packet')
const { Operation } = require('../transport/protocol')

/** @import { InsertedNode } from './inserted-node' */
/** @import { HookSession } from './session' */

/** The parser takes back at most a few children at a time, such as the white space before `v-else`. */
const UNSETTLED_CHILDREN = 8

/** These run on the array itself, since a trap for each item is slow. */
const SEARCHES = new Set(['indexOf', 'lastIndexOf', 'includes', 'slice'])

class ChildList {
  /** The array as hooks have left it. @type {unknown[]} */
  #items = []
  /** What C++ has. @type {unknown[]} */
  #known = []
  /** @type {number[]} */
  #handles = []
  /** @type {InsertedNode[]} */
  #inserted = []
  /** An array of a hook's own cannot be watched, and so may always have changed. */
  #isWatched = true
  #isWritten = false
  #session
  #handle

  /**
   * @param {HookSession} session
   * @param {number} handle
   * @param {() => unknown} beforeUse Brings the list up to date.
   */
  constructor(session, handle, beforeUse) {
    this.#session = session
    this.#handle = handle
    /** @type {<Result>(reflect: (...all: any[]) => Result, writes?: boolean) => (...all: any[]) => Result} */
    const trap = (reflect, writes) => (items, key, value) => {
      beforeUse()
      if (writes) this.#isWritten = true
      return reflect(items, key, value)
    }
    /** What hooks see. @type {unknown} */
    this.value = new Proxy(
      this.#items,
      /** @type {ProxyHandler<unknown[]>} */ ({
        __proto__: null,
        get: trap((items, key) => (SEARCHES.has(key) ? items[key].bind(items) : items[key])),
        has: trap(Reflect.has),
        ownKeys: trap(Reflect.ownKeys),
        set: trap(Reflect.set, true),
        deleteProperty: trap(Reflect.deleteProperty, true),
        defineProperty: trap(Reflect.defineProperty, true),
      }),
    )
    this.watched = { value: this.value, items: this.#items }
  }

  /** @param {unknown} value What the element's field holds now. */
  follow(value) {
    if (value === this.value) return
    this.value = value
    this.#isWatched = value === this.watched.value
    this.#isWritten = true
    this.#items = this.#isWatched ? this.watched.items : Array.isArray(value) ? value : []
  }

  hasChanged() {
    if (this.#isWatched && !this.#isWritten) return false
    return this.#items.length !== this.#known.length || this.#known.some((child, index) => child !== this.#items[index])
  }

  /** Fetches what the compiler has changed, and says whether the node is an element. */
  refresh() {
    const before = this.#handles.length
    const settled = Math.max(before - UNSETTLED_CHILDREN, 0)
    const anchor = new PacketWriter()
      .number(this.#handle)
      .number(settled)
      .number(settled && this.#handles[settled - 1])
    const packet = this.#session.request(Operation.LoadChildren, '', anchor.finish())
    if (packet === '') return false
    const reply = new PacketReader(packet)
    const kept = reply.number()
    const isChanged = this.hasChanged()
    const old = new Set(this.#known.splice(kept))
    this.#handles.length = kept
    for (let left = reply.number(); left > 0; left--) {
      const handle = reply.number()
      this.#handles.push(handle)
      this.#known.push(this.#session.nodeOf(handle))
    }
    // A change that is still to be sent stands, with the compiler's additions after it.
    if (!isChanged && this.#items.length !== this.#known.length) this.#items.length = kept
    for (let index = kept; index < this.#known.length; index++) {
      const node = this.#known[index]
      if (isChanged && !old.has(node)) this.#items.push(node)
      else if (!isChanged && this.#items[index] !== node) this.#items[index] = node
    }
    return true
  }

  /**
   * Sends what hooks have changed.
   * @param {boolean} isThorough Also look into the objects that they inserted earlier.
   * @param {boolean} isTooLate Report the changes instead.
   */
  flush(isThorough, isTooLate) {
    const isChanged = this.hasChanged()
    if (isChanged && this.refresh()) this.send(isTooLate)
    this.#isWritten = false
    if (isChanged || isThorough) for (const node of this.#inserted) node.flush(isTooLate)
  }

  /** @param {boolean} isRefused */
  send(isRefused) {
    const earlier = new Map(this.#inserted.map(node => [node.object, node]))
    const old = new Set(this.#inserted)
    this.#inserted = []
    this.#known = Array.from(this.#items)
    this.#handles = this.#known.map(child => {
      const mirror = this.#session.mirrorOf(child)
      if (mirror) return mirror.handle
      // An object that stands in two places needs a node for each.
      const node = earlier.get(/** @type {object} */ (child)) || this.#session.insert(this.#handle, child)
      if (!node) return 0
      earlier.delete(node.object)
      this.#inserted.push(node)
      return node.mirror.handle
    })
    const packet = new PacketWriter().number(this.#handle).flag(!isRefused)
    packet.list(this.#handles, handle => packet.number(handle))
    this.#session.request(Operation.Store, 'children', packet.finish())
    for (const node of this.#inserted) if (!old.has(node)) node.sendStructure()
  }
}

module.exports = { ChildList }
