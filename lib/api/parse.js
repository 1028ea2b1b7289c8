'use strict'
// `parse`: the descriptor of `parseComponent`, with source maps and what `compileScript` needs.

const { expectOptional, expectType, readOptions } = require('./arguments')
const { compilerSfc, packageForVue } = require('./official-packages')
const { split } = require('./parse-component')
const { Recent } = require('./recent')
const { isForOldVue } = require('./request')
const { usesNewImport } = require('./used-names')

/** @import { Engine } from '../transport/engine' */
/** @import { ComponentDescriptor, ParseComponentOptions, SFCParseOptions, SourceMap } from '../types' */

/**
 * vue-loader parses a file again for each block, and runs `compileScript` once for each descriptor. So where that
 * takes Babel, the same file gets the same descriptor.
 * @type {Recent<ComponentDescriptor>}
 */
const remembered = new Recent(500)

/** @param {string} path */
const withSlashes = path => path.replace(/\\/g, '/')

/** @type {(source: string, filename: string, sourceRoot: string) => (mappings: string) => SourceMap} */
const mapMaker = (source, filename, sourceRoot) => mappings => ({
  version: 3,
  sources: mappings ? [filename] : [],
  names: [],
  mappings,
  file: withSlashes(filename),
  sourceRoot: withSlashes(sourceRoot),
  sourcesContent: mappings ? [source] : [],
})

/** @type {ParseComponentOptions} */
const OLD_DEFAULTS = Object.assign(Object.create(null), { pad: 'line' })

/** @type {(engine: Engine, descriptor: ComponentDescriptor) => ComponentDescriptor} */
function withReloadTest(engine, descriptor) {
  descriptor.shouldForceReload = imports => usesNewImport(engine, descriptor, imports)
  return descriptor
}

/**
 * @param {Engine} engine
 * @param {Partial<SFCParseOptions>} options
 * @param {boolean} hasOwnSplitter Its `compiler` is neither vtc nor Vue's.
 * @returns {ComponentDescriptor}
 */
function parse(engine, options, hasOwnSplitter) {
  const source = /** @type {string} */ (options.source)
  expectType('source', source, 'string')
  expectOptional('filename', options.filename, 'string')
  expectOptional('sourceRoot', options.sourceRoot, 'string')
  const given = readOptions('compilerParseOptions', options.compilerParseOptions)
  // @vue/component-compiler-utils cannot be called without a compiler.
  const isOld = options.compiler != null && isForOldVue(engine, given, options.filename)
  if (hasOwnSplitter)
    return isOld ? packageForVue(isOld).parse(options) : withReloadTest(engine, compilerSfc().parse(options))

  const filename = options.filename == null ? 'anonymous.vue' : options.filename
  const sourceRoot = options.sourceRoot || ''
  const { needMap = true, sourceMap = needMap } = options
  const makeMap = (isOld ? needMap : sourceMap) ? mapMaker(source, filename, sourceRoot) : undefined
  const splitOptions = isOld && options.compilerParseOptions == null ? OLD_DEFAULTS : given
  const descriptor = split(engine, source, splitOptions, isOld, { makeMap, findsStyleVariables: !isOld })
  if (isOld) return descriptor
  withReloadTest(engine, descriptor).filename = filename
  if (!descriptor.scriptSetup && descriptor.cssVars.length === 0) return descriptor
  return remembered.get(JSON.stringify([filename, sourceRoot, Boolean(makeMap), given]) + source, () => descriptor)
}

module.exports = { parse }
