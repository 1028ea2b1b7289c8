// The browser module. It loads vtc.wasm from beside itself as it is imported, so all its functions are synchronous.

import { createApi } from './api.mjs'

const response = await fetch(new URL('./vtc.wasm', import.meta.url))
if (!response.ok) throw new Error(`vtc could not load ${response.url} (HTTP ${response.status})`)
// Unlike compileStreaming, this works whatever media type the server sends.
const wasm = await WebAssembly.compile(await response.arrayBuffer()).catch(cause => {
  // Many servers answer with a page for a file that they lack.
  throw new Error(`vtc could not load ${response.url} (${cause.message})`, { cause })
})

const api = createApi(() => wasm)

export const { compile, compileTemplate, compileToFunctions, generateCodeFrame } = api
export const { install, parseComponent, ssrCompile, ssrCompileToFunctions } = api
export default api
