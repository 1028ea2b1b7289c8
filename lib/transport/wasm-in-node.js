'use strict'
// The WebAssembly back end for Node.

const fs = require('fs')
const path = require('path')
const { connectModule } = require('./wasm-connection')

/** @import { Connect } from './protocol' */
/** @import { ViewStrings } from './wasm-connection' */

/** @param {string} name */
const load = name => new WebAssembly.Module(fs.readFileSync(path.join(__dirname, '..', '..', 'dist', name)))

function loadModule() {
  try {
    return load('vtc.wasm')
  } catch (error) {
    // Node has SIMD from 16.4 on, and only on processors that have SSE 4.1 or its like.
    if (/** @type {Error} */ (error).name === 'CompileError') return load('vtc-portable.wasm')
    throw error
  }
}

/** Unlike TextDecoder, Buffer keeps lone surrogates. @type {ViewStrings} */
function viewStrings(memory) {
  const bytes = Buffer.from(memory)
  return {
    write: (text, address) => bytes.write(text, address, text.length * 2, 'utf16le'),
    read: (address, size) => bytes.toString('utf16le', address, address + size * 2),
  }
}

/** @type {WebAssembly.Module | undefined} */
let compiled

/** @type {Connect} */
function connect(host) {
  if (!compiled) compiled = loadModule()
  return connectModule(compiled, viewStrings, host)
}

module.exports = { connect }
