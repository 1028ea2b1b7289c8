'use strict'
// Runs requests on a back end, and reads what all replies have in common.

const { unpolluted } = require('../api/arguments')
const { PacketReader } = require('./packet')
const { Flag, MAX_INPUT_LENGTH, Operation, Point } = require('./protocol')

/** @import { Connect } from './protocol' */
/** @import { Request } from '../api/request' */
/** @import { HookSession } from '../hooks/session' */
/** @import { ASTElement, Diagnostic } from '../types' */

class Engine {
  /** The compiles with hooks that are under way, outermost first. @type {HookSession[]} */
  sessions = []

  /** @param {Connect} connect */
  constructor(connect) {
    this.call = connect((point, number, text) => {
      if (point !== Point.Permission) return this.sessions[this.sessions.length - 1].answer(point, number, text)
      // Reading the environment is slow, so C++ asks only when it meets <script> or <style>.
      return globalThis.process?.env.VUE_ENV === 'server' ? '' : undefined
    })
  }

  /**
   * @param {number} operation
   * @param {string} source
   * @param {Request} request
   * @returns {Run}
   */
  run(operation, source, request) {
    // One unit too many is enough to be refused, and spares copying the rest.
    if (source.length > MAX_INPUT_LENGTH) source = source.slice(0, MAX_INPUT_LENGTH + 1)
    if (request.hooks === undefined) {
      return new Run(this, source, request, undefined, this.call(operation | request.flags, source, request.details))
    }
    const { HookSession } = require('../hooks/session')
    const session = new HookSession(this, source, request, request.hooks)
    return new Run(this, source, request, session, session.run(operation))
  }
}

/** One finished call: its reply, and all that is needed to get its tree later. */
class Run {
  /**
   * @param {Engine} engine
   * @param {string} source
   * @param {Request} request
   * @param {HookSession | undefined} session
   * @param {string} reply
   */
  constructor(engine, source, request, session, reply) {
    this.engine = engine
    this.source = source
    this.request = request
    this.session = session
    this.reply = new PacketReader(reply)
  }

  /**
   * Reads the end of the reply.
   * @param {Diagnostic[]} errors
   * @param {Diagnostic[]} tips
   */
  readDiagnostics(errors, tips) {
    const { reply } = this
    const hasRanges = (this.request.flags & Flag.Ranges) !== 0
    for (let left = reply.number(); left > 0; left--) {
      const list = reply.number() ? errors : tips
      const msg = reply.text()
      list.push(hasRanges ? { msg, start: reply.number(), end: reply.number(), code: reply.text() } : msg)
    }
    this.session?.addWarnings(errors, tips)
  }

  /** Few callers read the tree, so it is made by compiling again. @returns {ASTElement | undefined} */
  tree() {
    if (this.session) return this.session.tree()
    const json = this.engine.call(Operation.Ast | this.request.flags, this.source, this.request.details)
    return json === '' ? undefined : require('../api/tree').parseTree(json)
  }
}

/** Its constructor returns its argument, so a subclass can put private fields on a plain object. */
class Stamp {
  /** @param {object} object */
  constructor(object) {
    return object
  }
}

class LazyTree extends Stamp {
  /** @type {Run | undefined} */
  #run
  /** @type {ASTElement | undefined} */
  #tree

  // One descriptor for all results keeps them on one hidden class.
  static #descriptor = {
    enumerable: true,
    configurable: true,
    /** @this {LazyTree} */
    get() {
      if (this.#run) this.#tree = this.#run.tree()
      this.#run = undefined
      return this.#tree
    },
    /**
     * @this {LazyTree}
     * @param {ASTElement | undefined} tree
     */
    set(tree) {
      this.#run = undefined
      this.#tree = tree
    },
  }

  /**
   * @param {object} result
   * @param {Run} run
   */
  constructor(result, run) {
    super(result)
    this.#run = run
    Object.defineProperty(this, 'ast', unpolluted(LazyTree.#descriptor))
  }
}

/**
 * Gives `result` the own property `ast`, which is made when first read.
 * @template {object} Result
 * @param {Result} result
 * @param {Run} run
 */
const withLazyTree = (result, run) =>
  /** @type {Result & { ast: ASTElement | undefined }} */ (/** @type {unknown} */ (new LazyTree(result, run)))

module.exports = { Engine, Run, withLazyTree }
