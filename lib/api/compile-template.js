'use strict'
// `compileTemplate`, once the template is HTML.

const { expectOptional, readOptions, wrongType } = require('./arguments')
const { withLazyField } = require('./lazy-field')
const { Flag, Operation } = require('../transport/protocol')
const { makeRequest } = require('./request')
const { readSourceMap } = require('./source-map')

/** @import { Engine, Run } from '../transport/engine' */
/** @import { Assets } from './request' */
/** @import { Diagnostic, SFCTemplateCompileOptions, SFCTemplateCompileResults } from '../types' */

/**
 * @param {Partial<SFCTemplateCompileOptions>} options
 * @returns {Assets | undefined} Nothing if the defaults hold.
 */
function assetsOf({ transformAssetUrls, transformAssetUrlsOptions }) {
  const { base } = readOptions('transformAssetUrlsOptions', transformAssetUrlsOptions)
  expectOptional('base', base, 'string')
  if (!transformAssetUrls || (transformAssetUrls === true && !base)) return undefined
  if (transformAssetUrls !== true && (typeof transformAssetUrls !== 'object' || Array.isArray(transformAssetUrls))) {
    throw wrongType('transformAssetUrls', 'a boolean or an object', transformAssetUrls)
  }
  /** @type {Assets['attributes']} */
  const attributes = []
  for (const [tag, names] of Object.entries(transformAssetUrls)) {
    // The empty name makes the tag lose its built-in attributes, even if it gets no others.
    for (const name of ['', names].flat()) if (typeof name === 'string') attributes.push([tag, name])
  }
  return { base: base || '', attributes }
}

const isProductionProcess = () => globalThis.process && globalThis.process.env.NODE_ENV === 'production'

/**
 * @param {Engine} engine
 * @param {Partial<SFCTemplateCompileOptions>} options
 */
function moduleRequest(engine, options) {
  const isProduction = options.isProduction == null ? isProductionProcess() : options.isProduction
  const flags =
    (isProduction ? Flag.Production : options.prettify == null || options.prettify ? Flag.Pretty : 0) |
    (options.isTS ? Flag.TypeScript : 0) |
    (options.isFunctional ? Flag.Functional : 0) |
    (options.optimizeSSR ? Flag.Server : 0) |
    (options.sourceMap ? Flag.SourceMap : 0) |
    (options.transformAssetUrls ? Flag.Assets : 0) |
    (readOptions('transformAssetUrlsOptions', options.transformAssetUrlsOptions).includeAbsolute
      ? Flag.AbsoluteAssets
      : 0)
  return makeRequest(
    engine,
    readOptions('compilerOptions', options.compilerOptions),
    flags,
    options.bindings,
    assetsOf(options),
    options.filename,
  )
}

/**
 * @param {Run} run
 * @param {string} source
 * @param {string | undefined} filename
 */
function readModule(run, source, filename) {
  const code = run.reply.text()
  const map = readSourceMap(run, source, filename)
  /** @type {Diagnostic[]} */
  const errors = []
  /** @type {Diagnostic[]} */
  const tips = []
  run.readDiagnostics(errors, tips)
  /** @type {Omit<SFCTemplateCompileResults, 'ast'>} */
  const result = { code, source, tips, errors }
  if (map) result.map = map
  return result
}

/**
 * @param {Engine} engine
 * @param {string} source
 * @param {Partial<SFCTemplateCompileOptions>} options
 * @returns {SFCTemplateCompileResults}
 */
function compileModule(engine, source, options) {
  const run = engine.run(Operation.Module, source, moduleRequest(engine, options))
  return withLazyField(readModule(run, source, options.filename), 'ast', () => run.tree())
}

/**
 * The result for a template that never reached our compiler.
 * @param {Engine} engine
 * @param {string} source
 * @param {Diagnostic[]} errors
 * @returns {SFCTemplateCompileResults}
 */
const failedModule = (engine, source, errors) => ({
  ast: undefined,
  code: engine.call(Operation.EmptyModule, '', ''),
  source,
  tips: [],
  errors,
})

/**
 * @param {string | undefined} language
 * @returns {language is string}
 */
const needsPreprocessor = language => Boolean(language) && String(language).toLowerCase() !== 'html'

module.exports = { compileModule, failedModule, needsPreprocessor, moduleRequest, readModule }
