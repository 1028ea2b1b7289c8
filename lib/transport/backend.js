'use strict'
// Picks the addon where there is one for this platform, and WebAssembly elsewhere.

const path = require('path')

/** @import { Connect } from './protocol' */

const ADDON = path.join(__dirname, '..', '..', 'dist', `${process.platform}-${process.arch}`, 'vtc.node')

/** @returns {{ name: 'native' | 'wasm', connect: Connect }} */
function loadBackend() {
  const forced = process.env.VTC_BACKEND
  if (forced && forced !== 'native' && forced !== 'wasm')
    throw new Error(`VTC_BACKEND must be "native" or "wasm", but is "${forced}"`)
  if (forced !== 'wasm') {
    try {
      return { name: 'native', connect: require(ADDON).connect }
    } catch (error) {
      // The file may be missing, or made for another C library.
      if (forced) throw error
    }
  }
  return { name: 'wasm', connect: require('./wasm-in-node').connect }
}

module.exports = { loadBackend }
