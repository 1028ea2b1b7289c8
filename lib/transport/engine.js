'use strict'
// Runs requests on a back end, and reads what all replies have in common.

const { PacketReader, PacketWriter } = require('./packet')
const { Flag, MAX_INPUT_LENGTH, Operation, Point } = require('./protocol')

/** @import { Connect } from './protocol' */
/** @import { Request } from '../api/request' */
/** @import { HookSession } from '../hooks/session' */
/** @import { ASTElement, Diagnostic } from '../types' */

/**
 * The Vue that will run the code.
 * @typedef {object} Target
 * @property {string} version
 * @property {boolean} isOld Older than 2.7.
 * @property {string} details For a request that has nothing else to say.
 */

/** Enough for a hook that compiles. */
const MOST_IDLE_CONNECTIONS = 2

class Connection {
  #call

  /** @param {Connect} connect */
  constructor(connect) {
    // The addon keeps its host alive, so the host must not lead back to it while it is idle.
    /** @type {{ session: HookSession | undefined }} */
    const user = (this.user = { session: undefined })
    this.#call = connect(hostFor(user))
  }

  /** @type {(request: number, source: string, details: string) => string} */
  call(request, source, details) {
    const reply = this.#call(request, source, details)
    if (reply === undefined)
      throw new RangeError('the result is longer than a JavaScript string can be: split the template into components')
    return reply
  }
}

/** @type {(user: Connection['user']) => import('./protocol').Host} */
const hostFor = user => (point, number, text) => {
  if (point !== Point.Permission) return user.session && user.session.answer(point, number, text)
  // Reading the environment is slow, so C++ asks only when it meets <script> or <style>.
  return globalThis.process && globalThis.process.env.VUE_ENV === 'server' ? '' : undefined
}

class Engine {
  /** @type {Connection[]} */
  #idle = []
  /** @type {Map<string, Target>} */
  #targets = new Map()
  #connect

  /**
   * @param {Connect} connect
   * @param {(filename?: string) => string | undefined} findVue Gives the default of `vueVersion`.
   */
  constructor(connect, findVue) {
    this.#connect = connect
    this.findVue = findVue
  }

  // A call that is cut short, by a full stack or a `vm` timeout, never gives its connection back. So no later call
  // meets the state that it left.
  borrow() {
    return this.#idle.pop() || new Connection(this.#connect)
  }

  /** @param {Connection} connection */
  giveBack(connection) {
    if (this.#idle.length < MOST_IDLE_CONNECTIONS) this.#idle.push(connection)
  }

  /** @type {Connection['call']} */
  call(request, source, details) {
    const connection = this.borrow()
    const reply = connection.call(request, source, details)
    this.giveBack(connection)
    return reply
  }

  /**
   * @param {string} version
   * @returns {Target | undefined} Nothing if the text is no version.
   */
  target(version) {
    const known = this.#targets.get(version)
    if (known) return known
    const reply = new PacketReader(this.call(Operation.ReadVersion, version, ''))
    if (!reply.number()) return undefined
    const target = { version, isOld: reply.number() !== 0, details: new PacketWriter().text(version).finish() }
    this.#targets.set(version, target)
    return target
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
    if (this.session) this.session.addWarnings(errors, tips)
  }

  /**
   * Few callers read the tree, so it is made by compiling again.
   * @param {object} [root] The object that is to be its root.
   * @returns {ASTElement | undefined}
   */
  tree(root) {
    if (this.session) return this.session.tree()
    const json = this.engine.call(Operation.Ast | this.request.flags, this.source, this.request.details)
    if (json === '') return undefined
    if (json[0] !== '{') throw new RangeError(`ast cannot be made, since ${json}`)
    return require('../api/tree').parseTree(json, root)
  }
}

module.exports = { Connection, Engine, Run }
