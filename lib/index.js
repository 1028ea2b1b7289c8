'use strict'
// The names of both vue-template-compiler and @vue/compiler-sfc. They are assigned one by one so that Node finds
// them for named imports, and what few callers need is loaded on first use.

const { expectOptional, expectType, readOptions, requiredOptions, wrongType } = require('./api/arguments')
const { markAsTypeScript } = require('./api/bindings')
const { compile } = require('./api/compile')
const { compileModule, failedModule, needsPreprocessor } = require('./api/compile-template')
const { findInstalledVue } = require('./api/installed-vue')
const { parseComponent } = require('./api/parse-component')
const { loadBackend } = require('./transport/backend')
const { Engine } = require('./transport/engine')
const { Flag } = require('./transport/protocol')

/** @import * as Api from './types' */

const backend = loadBackend()
const engine = new Engine(backend.connect, findInstalledVue)

exports.backend = backend.name

/** @type {(template: string, options?: Api.CompilerOptions) => Api.CompiledResult} */
exports.compile = (template, options) => compile(engine, 0, template, options)

Reflect.set(exports.compile, Symbol.for('vtc'), true)

/** @type {typeof exports.compile} */
exports.ssrCompile = (template, options) => compile(engine, Flag.Server, template, options)

/** @type {typeof Api.compileToFunctions} */
exports.compileToFunctions = (template, options, vm) =>
  require('./api/to-functions').compileToFunctions(engine, 0, template, options, vm)

/** @type {typeof Api.ssrCompileToFunctions} */
exports.ssrCompileToFunctions = (template, options, vm) =>
  require('./api/to-functions').compileToFunctions(engine, Flag.Server, template, options, vm)

/** @type {typeof Api.parseComponent} */
exports.parseComponent = (source, options) => parseComponent(engine, source, options)

/** @type {typeof Api.generateCodeFrame} */
exports.generateCodeFrame = (source, start, end) => require('./api/code-frame').generateCodeFrame(source, start, end)

/**
 * @param {Api.CustomCompiler | undefined} compiler
 * @returns {compiler is Api.CustomCompiler}
 */
const isCustom = compiler =>
  compiler != null &&
  compiler.compile !== exports.compile &&
  !require('./api/custom-compiler').isStockCompiler(compiler)

/** @type {typeof Api.compileTemplate} */
exports.compileTemplate = givenOptions => {
  const options = requiredOptions(givenOptions)
  const { preprocessLang, compiler } = options
  let source = /** @type {string} */ (options.source)
  expectType('source', source, 'string')
  expectOptional('filename', options.filename, 'string')
  expectOptional('preprocessLang', preprocessLang, 'string')
  if (needsPreprocessor(preprocessLang)) {
    const { html, problem } = require('./api/preprocess').preprocess(source, preprocessLang, options)
    const hasRanges = readOptions('compilerOptions', options.compilerOptions).outputSourceRange
    if (problem) return failedModule(engine, source, [hasRanges ? { ...problem, start: 0, end: 0 } : problem.msg])
    source = html
  }
  if (isCustom(compiler)) return require('./api/custom-compiler').compileWith(engine, source, options, compiler)
  return compileModule(engine, source, options)
}

// Scripts and styles are not templates. The alias keeps a user's override from resolving this to ourselves.
const scriptsAndStyles = () => /** @type {any} */ (require('vue-compiler-sfc-official'))

/** `parse` and `compileScript` are Vue 2.7's, and need its descriptor whichever Vue is installed. */
const splitter = {
  /** @type {typeof Api.parseComponent} */
  parseComponent: (source, options) => parseComponent(engine, source, { ...options, vueVersion: '2.7' }),
}

/** @type {typeof Api.parse} */
exports.parse = givenOptions => {
  const options = requiredOptions(givenOptions)
  expectType('source', options.source, 'string')
  expectOptional('filename', options.filename, 'string')
  const { compiler } = options
  readOptions('compiler', compiler)
  const splitsItself =
    compiler && compiler.parseComponent && (!compiler.compile || isCustom(/** @type {Api.CustomCompiler} */ (compiler)))
  return scriptsAndStyles().parse({ ...givenOptions, compiler: splitsItself ? compiler : splitter })
}

/** @type {typeof Api.compileScript} */
exports.compileScript = (descriptor, options) => {
  requiredOptions(descriptor, 'descriptor')
  readOptions('options', options)
  const script = scriptsAndStyles().compileScript(descriptor, options)
  if (script.bindings && (script.lang === 'ts' || script.lang === 'tsx')) markAsTypeScript(script.bindings)
  return script
}

/** @param {Api.SFCStyleCompileOptions} options */
function checkedStyle(options) {
  expectType('source', requiredOptions(options).source, 'string')
  return options
}

/** @type {typeof Api.compileStyle} */
exports.compileStyle = options => scriptsAndStyles().compileStyle(checkedStyle(options))

/** @type {typeof Api.compileStyleAsync} */
exports.compileStyleAsync = options => scriptsAndStyles().compileStyleAsync(checkedStyle(options))

/** @type {typeof Api.rewriteDefault} */
exports.rewriteDefault = (input, as, parserPlugins) => {
  expectType('input', input, 'string')
  expectType('as', as, 'string')
  if (parserPlugins != null && !Array.isArray(parserPlugins))
    throw wrongType('parserPlugins', 'an array', parserPlugins)
  return scriptsAndStyles().rewriteDefault(input, as, parserPlugins)
}
