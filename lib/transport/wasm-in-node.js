'use strict'
// The WebAssembly back end for Node.

const fs = require('fs')
const path = require('path')
const { connectModule } = require('./wasm-connection')

/** @import { Connect } from './protocol' */
/** @import { ViewStrings } from './wasm-connection' */

const MODULE = path.join(__dirname, '..', '..', 'dist', 'vtc.wasm')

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
  if (!compiled) compiled = new WebAssembly.Module(fs.readFileSync(MODULE))
  return connectModule(compiled, viewStrings, host)
}

module.exports = { connect }
