'use strict'
// Turns options into the bit mask and the packet that C++ reads.

const { expectOptional, expectType, isOff, wrongType } = require('./arguments')
const { flagsOfBindings, writeBindings } = require('./bindings')
const { PacketWriter } = require('../transport/packet')
const { Flag } = require('../transport/protocol')

/** @import { BindingMetadata, CompilerOptions } from '../types' */
/** @import { Engine, Target } from '../transport/engine' */
/** @import { HookSet } from '../hooks/hook-set' */

/**
 * @typedef {object} Assets
 * @property {string} base
 * @property {[tag: string, attribute: string][]} attributes
 */

/**
 * @typedef {object} Request
 * @property {number} flags
 * @property {string} details
 * @property {HookSet | undefined} hooks
 * @property {Target} [target]
 */

/** @param {CompilerOptions} options */
function flagsOf(options) {
  const { whitespace, preserveWhitespace } = options
  expectOptional('whitespace', whitespace, 'string')
  return (
    (whitespace === 'condense' ? Flag.Condense : !whitespace && preserveWhitespace === false ? Flag.RemoveSpace : 0) |
    (options.comments ? Flag.Comments : 0) |
    (options.optimize === false ? Flag.Unoptimized : 0) |
    (options.shouldDecodeNewlines ? Flag.DecodeLineEnds : 0) |
    (options.outputSourceRange ? Flag.Ranges : 0) |
    (options.isTS ? Flag.TypeScript : 0) |
    (options.memoize ? Flag.Memoize : 0)
  )
}

/** @param {CompilerOptions} options */
const mayHaveHooks = options =>
  options.modules != null ||
  options.directives != null ||
  options.isUnaryTag != null ||
  options.canBeLeftOpenTag != null ||
  options.isReservedTag != null ||
  options.isPreTag != null ||
  options.mustUseProp != null ||
  options.getTagNamespace != null ||
  options.expectHTML != null

/** @param {unknown} delimiters */
function checkDelimiters(delimiters) {
  const isPair =
    Array.isArray(delimiters) &&
    delimiters.length === 2 &&
    delimiters.every(text => typeof text === 'string' && text !== '')
  if (!isPair) throw wrongType('delimiters', 'two strings that are not empty', delimiters)
}

/**
 * @param {Engine} engine
 * @param {{ vueVersion?: string, filename?: string }} options
 * @param {unknown} [filename]
 * @returns {Target | undefined} Nothing if the default holds.
 */
function targetOf(engine, options, filename = options.filename) {
  const { vueVersion } = options
  if (vueVersion == null) {
    const found = engine.findVue(typeof filename === 'string' ? filename : undefined)
    return found === undefined ? undefined : engine.target(found)
  }
  expectType('vueVersion', vueVersion, 'string')
  const target = engine.target(vueVersion)
  if (target) return target
  throw new TypeError(`"vueVersion" must be a version such as "2.6.14" or "2.7", but is ${JSON.stringify(vueVersion)}`)
}

/** @type {(...all: Parameters<typeof targetOf>) => boolean} */
function isForOldVue(engine, options, filename) {
  const target = targetOf(engine, options, filename)
  return target !== undefined && target.isOld
}

/**
 * @param {Engine} engine
 * @param {CompilerOptions} options
 * @param {number} flags
 * @param {BindingMetadata | undefined} bindings
 * @param {Assets} [assets]
 * @param {string} [filename]
 * @returns {Request}
 */
function makeRequest(engine, options, flags, bindings, assets, filename) {
  const { delimiters, scopeId } = options
  const hooks = mayHaveHooks(options) ? require('../hooks/hook-set').collectHooks(options) : undefined
  const target = targetOf(engine, options, filename)
  flags |= flagsOf(options)
  if (bindings != null) flags |= flagsOfBindings(bindings)
  const setupBindings = flags & Flag.ScriptSetup ? bindings : undefined
  if (delimiters == null && isOff(scopeId) && !setupBindings && !assets && !hooks)
    return { flags, details: target ? target.details : '', hooks, target }

  if (delimiters != null) checkDelimiters(delimiters)
  if (!isOff(scopeId)) expectType('scopeId', scopeId, 'string')
  const packet = new PacketWriter()
    .text(target ? target.version : '')
    .text(delimiters ? delimiters[0] : '')
    .text(delimiters ? delimiters[1] : '')
    .text(scopeId || '')
  writeBindings(packet, setupBindings || {})
  packet.text(assets ? assets.base : '')
  packet.list(assets ? assets.attributes : [], ([tag, attribute]) => packet.text(tag).text(attribute))
  packet.number(hooks ? hooks.points : 0).list(hooks ? [...hooks.directives.keys()] : [], name => packet.text(name))
  return { flags, details: packet.finish(), hooks, target }
}

module.exports = { isForOldVue, makeRequest }
