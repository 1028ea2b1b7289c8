'use strict'
// What a hook sees of a node: a proxy in Vue's shape that fetches each field when it is first read, and
// remembers it, so that a change can be found and sent back.

const { hasOwn, unpolluted } = require('../api/arguments')
const { INSPECT, inspectWhole } = require('../api/deferred')
const { PacketWriter } = require('../transport/packet')
const { Operation } = require('../transport/protocol')
const { ChildList } = require('./children')
const { FIELDS } = require('./fields')
const { traitChanges } = require('./hook-set')

/** @import { HookSession } from './session' */
/** @typedef {Record<string | symbol, any>} Fields */

/**
 * @typedef {object} Loaded
 * @property {string} json As C++ last gave it.
 * @property {unknown} snapshot Of the value that C++ has.
 * @property {number} turn The hook call in which it was last fetched.
 */

/** Reading this key of a proxy gives its mirror. */
const MIRROR = Symbol('mirror')

/** @type {(value: any) => Mirror | undefined} */
const mirrorOf = value => (typeof value === 'object' && value !== null ? value[MIRROR] : undefined)

/**
 * @param {string} field
 * @param {any} value
 */
function snapshotOf(field, value) {
  if (field === 'parent' || typeof value !== 'object') return value || undefined
  return value === null ? undefined : JSON.stringify(value, withoutNodes)
}

/** @type {(key: string, value: any) => unknown} */
function withoutNodes(key, value) {
  const mirror = mirrorOf(value)
  return mirror ? mirror.handle : key === 'parent' || key === 'block' ? undefined : value
}

/** The traps of the proxy are its methods. @implements {ProxyHandler<Fields>} */
class Mirror {
  /** @type {Map<string, Loaded> | undefined} */
  #loaded
  /** @type {ChildList | undefined} */
  #children
  #childrenTurn = -1
  #hasOwnProperties = false
  #touchedIn = -1
  #fields
  /** The tag that C++ sent along, until a hook sets it. @type {string | undefined} */
  #tag

  /**
   * @param {HookSession} session
   * @param {number} handle
   * @param {Fields} fields
   * @param {string} [tag]
   */
  constructor(session, handle, fields, tag) {
    this.session = session
    this.#fields = fields
    this.#tag = tag
    this.handle = handle
    this.node = new Proxy(fields, this)
  }

  /** @type {(fields: Fields, key: string | symbol) => any} */
  get(fields, key) {
    if (key === 'tag' && this.#tag !== undefined) return this.#tag
    if (key === MIRROR) return this
    return this.refresh(key) && !hasOwn(fields, key) ? undefined : fields[key]
  }

  /** @type {(fields: Fields, key: string | symbol, value: unknown) => boolean} */
  set(fields, key, value) {
    this.prepareChange(key)
    return Reflect.set(fields, key, value)
  }

  /** @type {(fields: Fields, key: string | symbol, descriptor: PropertyDescriptor) => boolean} */
  defineProperty(fields, key, descriptor) {
    this.prepareChange(key)
    return Reflect.defineProperty(fields, key, descriptor)
  }

  /** @type {(fields: Fields, key: string | symbol) => boolean} */
  deleteProperty(fields, key) {
    this.prepareChange(key)
    return Reflect.deleteProperty(fields, key)
  }

  /** @type {(fields: Fields, key: string | symbol) => boolean} */
  has(fields, key) {
    return this.refresh(key) ? hasOwn(fields, key) : key in fields
  }

  /** @type {(fields: Fields, key: string | symbol) => PropertyDescriptor | undefined} */
  getOwnPropertyDescriptor(fields, key) {
    this.refresh(key)
    return Reflect.getOwnPropertyDescriptor(fields, key)
  }

  /** @param {Fields} fields */
  ownKeys(fields) {
    for (const field of FIELDS.keys()) this.refresh(field)
    return Reflect.ownKeys(fields)
  }

  /** @param {Fields} fields */
  preventExtensions(fields) {
    if (!this.session.isLive) this.session.complete()
    return Reflect.preventExtensions(fields)
  }

  /** @param {string | symbol} key */
  prepareChange(key) {
    if (key === 'tag') this.#tag = undefined
    if (!this.refresh(key)) this.touch()
  }

  touch() {
    if (this.#touchedIn !== this.session.turn) this.session.touch(this)
    this.#touchedIn = this.session.turn
  }

  /**
   * Brings a field up to date, and says whether the key is one of Vue's fields.
   * @param {string | symbol} field
   */
  refresh(field) {
    if (typeof field !== 'string' || !FIELDS.has(field)) return false
    const session = this.session
    if (!session.isLive) {
      session.complete()
      return true
    }
    if (field === 'children') return this.refreshChildren()
    if (!this.#loaded) this.#loaded = new Map()
    const loaded = this.#loaded.get(field)
    if (loaded && loaded.turn === session.turn) return true
    this.touch()
    const json = this.fetch(field)
    // A change that is still to be sent wins over the compiler's.
    if (loaded && (loaded.json === json || snapshotOf(field, this.own(field)) !== loaded.snapshot)) {
      loaded.turn = session.turn
    } else {
      this.assign(field, unpolluted(JSON.parse(json))[field])
      this.#loaded.set(field, { json, snapshot: snapshotOf(field, this.own(field)), turn: session.turn })
    }
    return true
  }

  refreshChildren() {
    if (this.#childrenTurn === this.session.turn) return true
    this.#childrenTurn = this.session.turn
    this.touch()
    const list = this.#children || new ChildList(this.session, this.handle, () => this.refresh('children'))
    if (this.#children) list.follow(this.own('children'))
    if (list.refresh() && !this.#children) {
      this.#children = list
      this.#fields.children = list.value
    }
    return true
  }

  /** @param {string} field */
  own(field) {
    return hasOwn(this.#fields, field) ? this.#fields[field] : undefined
  }

  address() {
    return new PacketWriter().number(this.handle)
  }

  /** @param {string} field Empty for all fields. */
  fetch(field) {
    return this.session.request(Operation.Load, field, this.address().finish())
  }

  /**
   * @param {string} field
   * @param {any} value With numbers in place of nodes.
   */
  assign(field, value) {
    if (value === undefined) return void delete this.#fields[field]
    /** @param {number} handle */
    const nodeOf = handle => this.session.nodeOf(handle)
    if (field === 'parent') value = nodeOf(value)
    if (field === 'children' && this.#children) return void this.#children.refresh()
    if (field === 'children') value = value.map(nodeOf)
    if (field === 'ifConditions') for (const condition of value) condition.block = nodeOf(condition.block)
    if (field === 'scopedSlots') for (const name of Object.keys(value)) value[name] = nodeOf(value[name])
    // A hook may have kept the array.
    const kept = this.own(field)
    if (Array.isArray(kept) && !Object.isFrozen(kept)) Object.assign(kept, value).length = value.length
    else this.#fields[field] = value
  }

  /** The node, for a caller who may print it before its fields are fetched. */
  printable() {
    if (!this.session.isComplete) this.#fields[INSPECT] = inspectWhole
    return this.node
  }

  /** Fetches every field for the last time. */
  loadAll() {
    delete this.#fields[INSPECT]
    for (const [field, value] of Object.entries(JSON.parse(this.fetch('')))) this.assign(field, value)
  }

  /**
   * Sends what hooks have changed.
   * @param {boolean} [isThorough] Also look into the children that they inserted earlier.
   * @param {boolean} [isTooLate] Report the changes instead.
   */
  flush(isThorough = false, isTooLate = false) {
    if (this.#children) {
      this.#children.follow(this.own('children'))
      this.#children.flush(isThorough, isTooLate)
    }
    for (const [field, loaded] of this.#loaded || []) {
      if (snapshotOf(field, this.own(field)) === loaded.snapshot) continue
      this.store(field, isTooLate)
      loaded.json = this.fetch(field)
      loaded.snapshot = snapshotOf(field, this.own(field))
    }
    // As in Vue, a property that the optimizer does not know makes the element dynamic.
    const hasOwnProperties = Object.keys(this.#fields).some(key => !FIELDS.has(key) && !this.session.isStaticKey(key))
    if (hasOwnProperties !== this.#hasOwnProperties && this.node.type === 1) {
      this.#hasOwnProperties = hasOwnProperties
      this.session.request(Operation.Store, '(own)', this.address().flag(true).flag(hasOwnProperties).finish())
    }
  }

  /**
   * @param {string} field
   * @param {boolean} isRefused
   */
  store(field, isRefused) {
    const value = this.own(field)
    const encode = FIELDS.get(field)
    const packet = this.address().flag(!isRefused && (encode || field === 'tag'))
    if (field === 'tag') {
      const { cleared, given } = traitChanges(this.session.hooks.options, String(value))
      packet.text(String(value)).number(cleared).number(given)
    } else if (encode) {
      encode(packet, value)
    }
    this.session.request(Operation.Store, field, packet.finish())
  }
}

// A proxy looks its traps up on its handler, and must not find any on a polluted `Object.prototype`.
Object.setPrototypeOf(Mirror.prototype, null)

module.exports = { Mirror, mirrorOf }
