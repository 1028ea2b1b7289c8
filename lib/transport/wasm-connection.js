'use strict'
// Makes a back end of the WebAssembly module. src/wasm/exports.cpp is the other side.

const { MAX_REPLY_LENGTH } = require('./protocol')

/** @import { Call, Host } from './protocol' */

/**
 * Copies strings to and from one state of a module's memory, unit for unit.
 * @typedef {object} Strings
 * @property {(text: string, address: number) => void} write
 * @property {(address: number, size: number) => string} read
 */

/** @typedef {(memory: ArrayBuffer) => Strings} ViewStrings */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} enter
 * @property {(frame: number) => number} source
 * @property {(frame: number) => number} details
 * @property {(buffer: number, size: number) => number} extend
 * @property {(request: number) => number} run
 * @property {() => number} replySize
 * @property {() => void} leave
 */

/** A memory cannot shrink, so an instance that has grown past this many bytes is replaced. */
const MAX_KEPT_MEMORY = 32 << 20

function outOfMemory() {
  throw new RangeError('the template needs more memory than WebAssembly can get: split it into components')
}

class Instance {
  /** The calls that are under way. */
  depth = 0
  /** Set once an exception has gone through C++, which leaves its state undefined. */
  isBroken = false
  /** @type {unknown} */
  #failure
  #exports
  #viewStrings
  #strings
  /** Growing the memory empties this view of it. */
  #bytes

  /**
   * @param {WebAssembly.Module} module
   * @param {ViewStrings} viewStrings
   * @param {Host} host
   */
  constructor(module, viewStrings, host) {
    /** @type {(point: number, number: number, address: number, size: number, buffer: number) => boolean} */
    const call = (point, number, address, size, buffer) => {
      const reply = host(point, number, this.read(address, size))
      // A hook may have caught the failure of a call for a node.
      if (this.isBroken) throw this.#failure
      if (reply) this.append(buffer, reply)
      return reply !== undefined
    }
    this.#exports = /** @type {Exports} */ (new WebAssembly.Instance(module, { host: { call, outOfMemory } }).exports)
    this.#exports._initialize()
    this.#viewStrings = viewStrings
    this.#bytes = new Uint8Array(this.#exports.memory.buffer)
    this.#strings = viewStrings(this.#bytes.buffer)
  }

  get isLarge() {
    return this.#bytes.length > MAX_KEPT_MEMORY
  }

  /** @type {Call} */
  call(request, source, details) {
    if (this.isBroken) throw this.#failure
    const exports = this.#exports
    this.depth++
    try {
      const frame = exports.enter()
      if (source) this.append(exports.source(frame), source)
      if (details) this.append(exports.details(frame), details)
      const address = exports.run(request)
      const size = exports.replySize() >>> 0
      const reply = size <= MAX_REPLY_LENGTH ? this.read(address, size) : undefined
      exports.leave()
      return reply
    } catch (error) {
      // The stack may be full, so nothing is called here.
      this.isBroken = true
      this.#failure = error
      throw error
    } finally {
      this.depth--
    }
  }

  currentStrings() {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#exports.memory.buffer)
      this.#strings = this.#viewStrings(this.#bytes.buffer)
    }
    return this.#strings
  }

  // Addresses arrive as signed numbers, and may be above 2 GiB.

  /** @type {(buffer: number, text: string) => void} */
  append(buffer, text) {
    const address = this.#exports.extend(buffer, text.length) >>> 0
    this.currentStrings().write(text, address)
  }

  /** @type {(address: number, size: number) => string} */
  read(address, size) {
    return this.currentStrings().read(address >>> 0, size)
  }
}

/** @type {(module: WebAssembly.Module, viewStrings: ViewStrings, host: Host) => Call} */
function connectModule(module, viewStrings, host) {
  /** @type {Instance | undefined} */
  let kept
  return (request, source, details) => {
    if (!kept) kept = new Instance(module, viewStrings, host)
    const instance = kept
    try {
      return instance.call(request, source, details)
    } finally {
      if (instance.depth === 0 && (instance.isBroken || instance.isLarge)) kept = undefined
    }
  }
}

module.exports = { connectModule }
