'use strict'
// One compile with hooks: answers the compiler's calls by running them.

const { unpolluted } = require('../api/arguments')
const { PacketReader, PacketWriter } = require('../transport/packet')
const { Flag, Operation, Point } = require('../transport/protocol')
const { traitChanges } = require('./hook-set')
const { InsertedNode } = require('./inserted-node')
const { Mirror, mirrorOf } = require('./mirror')
const { optionsForHooks } = require('./platform')

/** @import { Connection, Engine } from '../transport/engine' */
/** @import { Request } from '../api/request' */
/** @import { ASTElement, CompilerOptions, Diagnostic, HookOptions, Warn } from '../types' */
/** @import { HookSet } from './hook-set' */

/**
 * What was done during one call from the compiler.
 * @typedef {{ requests: [operation: number, field: string, details: string][], reply: string | undefined }} Turn
 */

/** When a hook returns a new element, these fields still describe the place of the old one. */
const KEPT_ON_REPLACEMENT = new Set(['type', 'parent', 'start', 'end', 'ns', 'rawAttrsMap', 'static', 'staticRoot'])

class HookSession {
  /** Counts the compiler's calls. */
  turn = 0
  /** Set while the tree in C++ exists. @type {Connection | undefined} */
  #connection

  /** By handle, from 1. @type {Map<number, Mirror>} */
  #mirrors = new Map()
  /** @type {Map<number, InsertedNode>} */
  #inserted = new Map()
  /** Those that hooks have looked into since the last flush. @type {Mirror[]} */
  #touched = []
  /** @type {Set<Mirror>} */
  #everTouched = new Set()
  /** @type {Map<number, Turn>} */
  #journal = new Map()
  /** @type {'running' | 'replaying' | 'complete'} */
  #state = 'running'
  /** @type {{ error: unknown } | undefined} */
  #failure
  /** @type {{ diagnostic: Diagnostic, isTip: boolean }[]} */
  #warnings = []
  /** @type {HookOptions | undefined} */
  #optionsForHooks
  #root = 0
  #engine
  #source
  #request

  /**
   * @param {Engine} engine
   * @param {string} source
   * @param {Request} request
   * @param {HookSet} hooks
   */
  constructor(engine, source, request, hooks) {
    this.#engine = engine
    this.#source = source
    this.#request = request
    this.hooks = hooks
  }

  get isLive() {
    return this.#connection !== undefined
  }

  get isComplete() {
    return this.#state === 'complete'
  }

  /** @param {number} operation */
  run(operation) {
    const connection = (this.#connection = this.#engine.borrow())
    connection.user.session = this
    this.turn = 0
    let reply
    try {
      reply = connection.call(operation | this.#request.flags, this.#source, this.#request.details)
    } finally {
      this.#connection = connection.user.session = undefined
    }
    // The failure may have come from a call for a node.
    if (this.#failure) throw this.#failure.error
    this.#engine.giveBack(connection)
    return reply
  }

  // The tree in C++ is gone when the compile returns, and copying all of it would cost more than the compile.
  // So if a node is read later, the compile runs again from the journal, with no hook called twice.
  complete() {
    if (this.#state !== 'running' || this.#failure) return
    this.#state = 'replaying'
    this.run(Operation.Compile)
    this.#state = 'complete'
    this.#journal.clear()
  }

  tree() {
    return this.#root === 0 ? undefined : /** @type {ASTElement} */ (this.mirror(this.#root).printable())
  }

  /**
   * @param {number} handle
   * @param {string} [tag]
   */
  mirror(handle, tag) {
    let mirror = this.#mirrors.get(handle)
    if (!mirror)
      this.#mirrors.set(handle, (mirror = new Mirror(this, handle, tag === undefined ? {} : { type: 1, tag }, tag)))
    return mirror
  }

  /**
   * What hooks know the node as.
   * @param {number} handle
   */
  nodeOf(handle) {
    const inserted = this.#inserted.get(handle)
    return inserted ? inserted.object : this.mirror(handle).node
  }

  /**
   * Nothing for a node of another compile.
   * @param {unknown} node
   */
  mirrorOf(node) {
    const mirror = mirrorOf(node)
    return mirror && mirror.session === this ? mirror : undefined
  }

  /**
   * Makes a node for an object that a hook put among an element's children. Nothing if that describes none.
   * @param {number} parent
   * @param {any} object
   */
  insert(parent, object) {
    const { type, isComment } = unpolluted(Object(object))
    if (type !== 1 && type !== 2 && type !== 3) return undefined
    const kind = new PacketWriter().number(parent).number(type).flag(isComment).finish()
    const node = new InsertedNode(this.mirror(Number(this.request(Operation.Create, '', kind))), object)
    this.#inserted.set(node.mirror.handle, node)
    return node
  }

  /** @param {Mirror} mirror */
  touch(mirror) {
    this.#touched.push(mirror)
    this.#everTouched.add(mirror)
  }

  /** @type {(operation: number, field: string, details: string) => string} */
  request(operation, field, details) {
    if (this.#state === 'running') this.thisTurn().requests.push([operation, field, details])
    const flags = this.#request.flags & Flag.Ranges
    return /** @type {Connection} */ (this.#connection).call(operation | flags, field, details)
  }

  /** @param {string} key */
  isStaticKey(key) {
    const { modules, options } = this.hooks
    return (
      modules.some(module => module.staticKeys && module.staticKeys.includes(key)) ||
      String(options.staticKeys || '')
        .split(',')
        .includes(key)
    )
  }

  /** @type {(errors: Diagnostic[], tips: Diagnostic[]) => void} */
  addWarnings(errors, tips) {
    for (const { diagnostic, isTip } of this.#warnings) (isTip ? tips : errors).push(diagnostic)
  }

  /** @type {(point: number, number: number, text: string) => string | undefined} */
  answer(point, number, text) {
    this.turn++
    // An exception must not unwind through C++, so the compile runs to its end with no more hooks.
    if (this.#failure) return undefined
    try {
      if (this.#state === 'replaying') return this.replay(point, number)
      const reply = this.callHooks(point, number, text)
      if (reply !== undefined) this.thisTurn().reply = reply
      return reply
    } catch (error) {
      this.#failure = { error }
      return undefined
    }
  }

  thisTurn() {
    let turn = this.#journal.get(this.turn)
    if (!turn) this.#journal.set(this.turn, (turn = { requests: [], reply: undefined }))
    return turn
  }

  /** @type {(point: number, number: number) => string | undefined} */
  replay(point, root) {
    const turn = this.#journal.get(this.turn)
    for (const [operation, field, details] of turn ? turn.requests : []) this.request(operation, field, details)
    if (point === Point.Emitted) {
      this.mirror(root)
      // Loading a node adds its neighbours to the map.
      for (const mirror of this.#mirrors.values()) mirror.loadAll()
    }
    return turn && turn.reply
  }

  /** @type {(point: number, number: number, text: string) => string | undefined} */
  callHooks(point, number, text) {
    if (point >= Point.Parsed) return void this.settle(number, point === Point.Emitted)
    if (point >= Point.Tags) return this.askPlatform(point, number, text)
    const hasTag = point !== Point.Code && point !== Point.Directive
    const mirror = this.mirror(number, hasTag ? text : undefined)
    const inserted = this.#inserted.get(number)
    if (inserted) inserted.refresh()
    const element = /** @type {ASTElement} */ (inserted ? inserted.object : mirror.node)
    const reply =
      point <= Point.AfterElement ? void this.transform(point, element) : this.generate(point, element, text)
    if (inserted) inserted.flush()
    else if (this.#inserted.size > 0) mirror.flush(true)
    for (let touched; (touched = this.#touched.pop());) touched.flush()
    return reply
  }

  /** @type {(point: number, element: ASTElement) => void} */
  transform(point, element) {
    if (!this.#optionsForHooks) this.#optionsForHooks = optionsForHooks(this.#engine, this.hooks.options, this.#warn)
    const options = this.#optionsForHooks
    for (const module of this.hooks.modules) {
      if (point === Point.AfterElement) {
        if (module.postTransformNode) module.postTransformNode(element, options)
        continue
      }
      const hook = point === Point.BeforeAttributes ? module.preTransformNode : module.transformNode
      const replacement = hook && hook(element, options)
      if (typeof replacement !== 'object' || replacement === null || replacement === element) continue
      if (mirrorOf(replacement))
        throw new TypeError('a hook returned another node of the tree in place of its element, which vtc cannot apply')
      for (const key of Object.keys(element))
        if (!(key in replacement) && !KEPT_ON_REPLACEMENT.has(key)) Reflect.deleteProperty(element, key)
      for (const [key, value] of Object.entries(replacement))
        if (!KEPT_ON_REPLACEMENT.has(key)) Reflect.set(element, key, value)
    }
  }

  /** @type {(point: number, element: ASTElement, text: string) => string | undefined} */
  generate(point, element, text) {
    const { modules, directives } = this.hooks
    if (point === Point.Data)
      return (
        modules.reduce((data, module) => data + ((module.genData && module.genData(element)) || ''), '') || undefined
      )
    if (point === Point.Code) {
      const code = modules.reduce(
        (inner, module) => (module.transformCode ? String(module.transformCode(element, inner)) : inner),
        text,
      )
      return code === text ? undefined : code
    }
    const directive = (element.directives || [])[Number(text)]
    const hook = directive && directives.get(directive.name)
    return hook && hook(element, directive, this.#warn) ? '' : undefined
  }

  /** @type {(point: number, number: number, text: string) => string | undefined} */
  askPlatform(point, number, text) {
    const options = /** @type {Required<CompilerOptions>} */ (this.hooks.options)
    if (point === Point.Namespace) return String(options.getTagNamespace(text) || '') || undefined
    if (point === Point.Tags) {
      const { cleared, given } = traitChanges(options, text)
      return new PacketWriter().number((number & ~cleared) | given).finish()
    }
    const packet = new PacketReader(text)
    const [tag, name, type] = [packet.text(), packet.text(), packet.text()]
    return options.mustUseProp(tag, number ? type : undefined, name) ? '' : undefined
  }

  /**
   * Finds changes to arrays and objects that a hook kept from an earlier call.
   * @type {(root: number, isTooLate: boolean) => void}
   */
  settle(root, isTooLate) {
    this.#root = root
    for (const mirror of this.#everTouched) mirror.flush(true, isTooLate)
  }

  /** @type {Warn} */
  #warn = (message, range, isTip) => {
    const msg = String(typeof message === 'object' ? message.msg : message)
    const { start, end } = unpolluted(range || {})
    // Nodes count from the start of the trimmed template.
    const lead = this.#source.length - this.#source.trimStart().length
    const where =
      start == null ? { start: 0, end: 0 } : { start: start + lead, end: (end == null ? start : end) + lead }
    this.#warnings.push({
      diagnostic: this.#request.flags & Flag.Ranges ? { msg, ...where, code: 'hook' } : msg,
      isTip: Boolean(isTip),
    })
  }
}

module.exports = { HookSession }
