// The browser module. It loads vtc.wasm from beside itself as it is imported, so all its functions are synchronous.

import { expectType, requiredOptions } from '../api/arguments.js'
import { compile as compileWith } from '../api/compile.js'
import { parseComponent as parseComponentWith } from '../api/parse-component.js'
import { compileModule, needsPreprocessor } from '../api/compile-template.js'
import { Engine } from '../transport/engine.js'
import { Flag } from '../transport/protocol.js'
import { compileToFunctions as compileToFunctionsWith } from '../api/to-functions.js'
import { connectModule } from '../transport/wasm-connection.js'
import { addCompiler } from './mount.mjs'
import { viewStrings } from './strings.mjs'

/** @import * as Api from './index' */
/** @import { CompiledResult, CompilerOptions, SFCTemplateCompileOptions } from '../types' */

export { generateCodeFrame } from '../api/code-frame.js'

const response = await fetch(new URL('./vtc.wasm', import.meta.url))
if (!response.ok) throw new Error(`vtc could not load ${response.url} (HTTP ${response.status})`)
// Unlike compileStreaming, this works whatever media type the server sends.
const wasm = await WebAssembly.compile(await response.arrayBuffer()).catch(cause => {
  // Many servers answer with a page for a file that they lack.
  throw new Error(`vtc could not load ${response.url} (${cause.message})`, { cause })
})

/** Of the Vue that was last given to `install`. @type {string | undefined} */
let installedVersion
const engine = new Engine(
  host => connectModule(wasm, viewStrings, host),
  () => installedVersion,
)

/** @type {(template: string, options?: CompilerOptions) => CompiledResult} */
export const compile = (template, options) => compileWith(engine, 0, template, options)

/** @type {typeof compile} */
export const ssrCompile = (template, options) => compileWith(engine, Flag.Server, template, options)

/** @type {typeof Api.compileToFunctions} */
export const compileToFunctions = (template, options, vm) => compileToFunctionsWith(engine, 0, template, options, vm)

/** @type {typeof Api.parseComponent} */
export const parseComponent = (source, options) => parseComponentWith(engine, source, options)

/** @param {SFCTemplateCompileOptions} givenOptions */
export function compileTemplate(givenOptions) {
  const options = requiredOptions(givenOptions)
  expectType('source', options.source, 'string')
  if (options.compiler || needsPreprocessor(options.preprocessLang))
    throw new TypeError('"compiler" and "preprocessLang" work only in Node')
  return compileModule(engine, /** @type {string} */ (options.source), options)
}

/** @type {typeof Api.install} */
export function install(Vue) {
  addCompiler(Vue, compileToFunctions)
  installedVersion = Vue.version
}
