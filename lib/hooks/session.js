'use strict'
// One compile with hooks: answers the compiler's calls by running them.

const { unpolluted } = require('../api/arguments')
const { PacketReader, PacketWriter } = require('../transport/packet')
const { Flag, Operation, Point, SESSION_SHIFT } = require('../transport/protocol')
const { traitChanges } = require('./hook-set')
const { Mirror, mirrorOf } = require('./mirror')

/** @import { Engine } from '../transport/engine' */
/** @import { Request } from '../api/request' */
/** @import { ASTElement, CompilerOptions, Diagnostic, Warn } from '../types' */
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
  /** Whether the tree in C++ exists. */
  isLive = false
  /** Its place among the sessions that are under way. */
  #depth = 0

  /** By handle, from 1. @type {Map<number, Mirror>} */
  #mirrors = new Map()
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
  /** @type {CompilerOptions | undefined} */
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

  /** @param {number} operation */
  run(operation) {
    const { sessions } = this.#engine
    this.#depth = sessions.push(this) - 1
    this.turn = 0
    this.isLive = true
    try {
      const reply = this.#engine.call(operation | this.#request.flags, this.#source, this.#request.details)
      if (this.#failure) throw this.#failure.error
      return reply
    } finally {
      this.isLive = false
      sessions.pop()
    }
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
    this.complete()
    return this.#root === 0 ? undefined : /** @type {ASTElement} */ (this.mirror(this.#root).node)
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

  /** @param {Mirror} mirror */
  touch(mirror) {
    this.#touched.push(mirror)
    this.#everTouched.add(mirror)
  }

  /** @type {(operation: number, field: string, details: string) => string} */
  request(operation, field, details) {
    if (this.#state === 'running') this.#thisTurn().requests.push([operation, field, details])
    return this.#engine.call(
      operation | (this.#request.flags & Flag.Ranges) | (this.#depth << SESSION_SHIFT),
      field,
      details,
    )
  }

  /** @param {string} key */
  isStaticKey(key) {
    const { modules, options } = this.hooks
    return (
      modules.some(module => module.staticKeys?.includes(key)) ||
      String(options.staticKeys ?? '')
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
      if (this.#state === 'replaying') return this.#replay(point, number)
      const reply = this.#callHooks(point, number, text)
      if (reply !== undefined) this.#thisTurn().reply = reply
      return reply
    } catch (error) {
      this.#failure = { error }
      return undefined
    }
  }

  #thisTurn() {
    let turn = this.#journal.get(this.turn)
    if (!turn) this.#journal.set(this.turn, (turn = { requests: [], reply: undefined }))
    return turn
  }

  /** @type {(point: number, number: number) => string | undefined} */
  #replay(point, root) {
    const turn = this.#journal.get(this.turn)
    for (const [operation, field, details] of turn?.requests ?? []) this.request(operation, field, details)
    if (point === Point.Emitted) {
      this.mirror(root)
      // Loading a node adds its neighbours to the map.
      for (const mirror of this.#mirrors.values()) mirror.loadAll()
    }
    return turn?.reply
  }

  /** @type {(point: number, number: number, text: string) => string | undefined} */
  #callHooks(point, number, text) {
    if (point >= Point.Parsed) return void this.#settle(number, point === Point.Emitted)
    if (point >= Point.Tags) return this.#askPlatform(point, number, text)
    const hasTag = point !== Point.Code && point !== Point.Directive
    const element = /** @type {ASTElement} */ (this.mirror(number, hasTag ? text : undefined).node)
    const reply =
      point <= Point.AfterElement ? void this.#transform(point, element) : this.#generate(point, element, text)
    while (this.#touched.length > 0) this.#touched.pop()?.flush()
    return reply
  }

  /** @type {(point: number, element: ASTElement) => void} */
  #transform(point, element) {
    const options = (this.#optionsForHooks ??= { ...this.hooks.options, warn: this.#warn })
    for (const module of this.hooks.modules) {
      if (point === Point.AfterElement) {
        module.postTransformNode?.(element, options)
        continue
      }
      const replacement = (point === Point.BeforeAttributes ? module.preTransformNode : module.transformNode)?.(
        element,
        options,
      )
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
  #generate(point, element, text) {
    const { modules, directives } = this.hooks
    if (point === Point.Data)
      return modules.reduce((data, module) => data + (module.genData?.(element) ?? ''), '') || undefined
    if (point === Point.Code) {
      const code = modules.reduce(
        (inner, module) => (module.transformCode ? String(module.transformCode(element, inner)) : inner),
        text,
      )
      return code === text ? undefined : code
    }
    const directive = element.directives?.[Number(text)]
    return directive && directives.get(directive.name)?.(element, directive, this.#warn) ? '' : undefined
  }

  /** @type {(point: number, number: number, text: string) => string | undefined} */
  #askPlatform(point, number, text) {
    const { options } = this.hooks
    if (point === Point.Namespace) return String(options.getTagNamespace?.(text) || '') || undefined
    if (point === Point.Tags) {
      const { cleared, given } = traitChanges(options, text)
      return new PacketWriter().number((number & ~cleared) | given).finish()
    }
    const packet = new PacketReader(text)
    const [tag, name, type] = [packet.text(), packet.text(), packet.text()]
    return options.mustUseProp?.(tag, number ? type : undefined, name) ? '' : undefined
  }

  /**
   * Finds changes to arrays and objects that a hook kept from an earlier call.
   * @type {(root: number, isTooLate: boolean) => void}
   */
  #settle(root, isTooLate) {
    this.#root = root
    for (const mirror of this.#everTouched) mirror.flush(isTooLate)
  }

  /** @type {Warn} */
  #warn = (message, range, isTip) => {
    const msg = String(typeof message === 'object' ? message.msg : message)
    const { start, end } = unpolluted(range ?? {})
    // Nodes count from the start of the trimmed template.
    const lead = this.#source.length - this.#source.trimStart().length
    const where = start == null ? { start: 0, end: 0 } : { start: start + lead, end: (end ?? start) + lead }
    this.#warnings.push({
      diagnostic: this.#request.flags & Flag.Ranges ? { msg, ...where, code: 'hook' } : msg,
      isTip: Boolean(isTip),
    })
  }
}

module.exports = { HookSession }
