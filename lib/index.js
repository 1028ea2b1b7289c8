'use strict'
// The names of vue-template-compiler, @vue/compiler-sfc and @vue/component-compiler-utils. They are assigned one by
// one so that Node finds them for named imports, and what few callers need is loaded on first use.

const { expectOptional, expectType, readOptions, requiredOptions, wrongType } = require('./api/arguments')
const { compile } = require('./api/compile')
const { compileScript } = require('./api/compile-script')
const { compileModule, failedModule, needsPreprocessor } = require('./api/compile-template')
const { findInstalledVue } = require('./api/installed-vue')
const { compilerSfc, packageForVue } = require('./api/official-packages')
const { parse } = require('./api/parse')
const { parseComponent } = require('./api/parse-component')
const { isForOldVue } = require('./api/request')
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

/** @type {typeof Api.parse} */
exports.parse = givenOptions => {
  const options = requiredOptions(givenOptions)
  const { compiler } = options
  readOptions('compiler', compiler)
  const splitsItself =
    compiler && compiler.parseComponent && (!compiler.compile || isCustom(/** @type {Api.CustomCompiler} */ (compiler)))
  return parse(engine, options, Boolean(splitsItself))
}

/** @type {typeof Api.compileScript} */
exports.compileScript = (descriptor, options) => compileScript(engine, descriptor, options)

/** @param {Api.SFCStyleCompileOptions} givenOptions */
function packageForStyle(givenOptions) {
  const options = requiredOptions(givenOptions)
  expectType('source', options.source, 'string')
  return packageForVue(isForOldVue(engine, options))
}

/** @type {typeof Api.compileStyle} */
exports.compileStyle = options => packageForStyle(options).compileStyle(options)

/** @type {typeof Api.compileStyleAsync} */
exports.compileStyleAsync = options => packageForStyle(options).compileStyleAsync(options)

/** @type {typeof Api.rewriteDefault} */
exports.rewriteDefault = (input, as, parserPlugins) => {
  expectType('input', input, 'string')
  expectType('as', as, 'string')
  if (parserPlugins != null && !Array.isArray(parserPlugins))
    throw wrongType('parserPlugins', 'an array', parserPlugins)
  return compilerSfc().rewriteDefault(input, as, parserPlugins)
}
