'use strict'
// Picks the addon where there is one for this platform, and WebAssembly elsewhere.

const path = require('path')

const { platform } = require('./platform')

/** @import { Connect } from './protocol' */

const ADDON = path.join(__dirname, '..', '..', 'dist', platform, 'vtc.node')

/** @returns {{ name: 'native' | 'wasm', connect: Connect }} */
function loadBackend() {
  const forced = process.env.VTC_BACKEND
  if (forced && forced !== 'native' && forced !== 'wasm')
    throw new Error(`VTC_BACKEND must be "native" or "wasm", but is "${forced}"`)
  if (forced !== 'wasm') {
    try {
      return { name: 'native', connect: require(ADDON).connect }
    } catch (error) {
      if (forced) throw error
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error)
      // No addon for this platform, and Node's --no-addons, are not faults.
      if (code !== 'MODULE_NOT_FOUND' && code !== 'ERR_DLOPEN_DISABLED')
        process.emitWarning(
          `vtc cannot load its addon, and uses WebAssembly, which is slower. Set VTC_BACKEND=wasm to accept that. ${message}`,
        )
    }
  }
  return { name: 'wasm', connect: require('./wasm-in-node').connect }
}

module.exports = { loadBackend }
