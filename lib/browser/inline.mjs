// The browser's API with the WebAssembly inside it, which browser.js gives to bundlers.

// @ts-expect-error tools/bundle.js supplies the bytes.
import bytes from 'portable-wasm'
import { createApi } from './api.mjs'

/** @param {string | undefined} vueVersion */
export function createInlineApi(vueVersion) {
  /** @type {WebAssembly.Module | undefined} */
  let wasm
  return createApi(() => (wasm ??= new WebAssembly.Module(bytes)), vueVersion)
}
