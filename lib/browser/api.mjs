// The functions that work in a browser, however the WebAssembly got there.

import { expectType, requiredOptions } from '../api/arguments.js'
import { generateCodeFrame } from '../api/code-frame.js'
import { compile } from '../api/compile.js'
import { compileModule, needsPreprocessor } from '../api/compile-template.js'
import { parseComponent } from '../api/parse-component.js'
import { compileToFunctions } from '../api/to-functions.js'
import { Engine } from '../transport/engine.js'
import { Flag } from '../transport/protocol.js'
import { connectModule } from '../transport/wasm-connection.js'
import { addCompiler } from './mount.mjs'
import { viewStrings } from './strings.mjs'

/** @import { SFCTemplateCompileOptions } from '../types' */

/** @type {(engine: Engine, options: SFCTemplateCompileOptions) => ReturnType<typeof compileModule>} */
function compileTemplate(engine, givenOptions) {
  const options = requiredOptions(givenOptions)
  expectType('source', options.source, 'string')
  if (options.compiler || needsPreprocessor(options.preprocessLang))
    throw new TypeError('"compiler" and "preprocessLang" work only in Node')
  return compileModule(engine, /** @type {string} */ (options.source), options)
}

/**
 * @param {() => WebAssembly.Module} getWasm
 * @param {string} [vueVersion] The default, until `install` is given a Vue.
 */
export function createApi(getWasm, vueVersion) {
  const engine = new Engine(
    host => connectModule(getWasm(), viewStrings, host),
    () => vueVersion,
  )
  /** @type {typeof import('./index').default} */
  const api = {
    compile: (template, options) => /** @type {any} */ (compile(engine, 0, template, options)),
    ssrCompile: (template, options) => /** @type {any} */ (compile(engine, Flag.Server, template, options)),
    compileToFunctions: (template, options, vm) => compileToFunctions(engine, 0, template, options, vm),
    ssrCompileToFunctions: (template, options, vm) => compileToFunctions(engine, Flag.Server, template, options, vm),
    compileTemplate: options => compileTemplate(engine, options),
    parseComponent: (source, options) => parseComponent(engine, source, options),
    generateCodeFrame,
    install(Vue, options) {
      addCompiler(Vue, api.compileToFunctions, options)
      vueVersion = Vue.version
    },
  }
  return api
}
