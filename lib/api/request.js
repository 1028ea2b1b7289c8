'use strict'
// Turns options into the bit mask and the packet that C++ reads.

const { expectOptional, readOptions, wrongType } = require('./arguments')
const { PacketWriter } = require('../transport/packet')
const { BINDING_KINDS, Flag } = require('../transport/protocol')

/** @import { BindingMetadata, CompilerOptions } from '../types' */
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
 */

/** @param {CompilerOptions} options */
function flagsOf({ whitespace, preserveWhitespace, comments, optimize, shouldDecodeNewlines, outputSourceRange }) {
  expectOptional('whitespace', whitespace, 'string')
  return (
    (whitespace === 'condense' ? Flag.Condense : !whitespace && preserveWhitespace === false ? Flag.RemoveSpace : 0) |
    (comments ? Flag.Comments : 0) |
    (optimize === false ? Flag.Unoptimized : 0) |
    (shouldDecodeNewlines ? Flag.DecodeLineEnds : 0) |
    (outputSourceRange ? Flag.Ranges : 0)
  )
}

/** @param {CompilerOptions} options */
const mayHaveHooks = options =>
  (options.modules ??
    options.directives ??
    options.isUnaryTag ??
    options.canBeLeftOpenTag ??
    options.isReservedTag ??
    options.isPreTag ??
    options.mustUseProp ??
    options.getTagNamespace ??
    options.expectHTML) != null

/** @param {unknown} delimiters */
function checkDelimiters(delimiters) {
  const isPair =
    Array.isArray(delimiters) &&
    delimiters.length === 2 &&
    delimiters.every(text => typeof text === 'string' && text !== '')
  if (!isPair) throw wrongType('delimiters', 'two strings that are not empty', delimiters)
}

/**
 * @param {PacketWriter} packet
 * @param {BindingMetadata} bindings
 */
function writeBindings(packet, bindings) {
  const names = Object.keys(bindings).filter(name => String(bindings[name]).startsWith('setup'))
  packet.list(names, name => {
    const kind = BINDING_KINDS.indexOf(String(bindings[name]))
    packet.text(name).number(kind < 0 ? BINDING_KINDS.length : kind)
  })
}

/**
 * @param {CompilerOptions} options
 * @param {number} flags
 * @param {BindingMetadata | undefined} bindings
 * @param {Assets} [assets]
 * @returns {Request}
 */
function makeRequest(options, flags, bindings, assets) {
  const { delimiters, scopeId } = options
  const hooks = mayHaveHooks(options) ? require('../hooks/hook-set').collectHooks(options) : undefined
  flags |= flagsOf(options)
  if ((delimiters ?? scopeId ?? bindings ?? assets ?? hooks) == null) return { flags, details: '', hooks }

  if (delimiters != null) checkDelimiters(delimiters)
  expectOptional('scopeId', scopeId, 'string')
  const packet = new PacketWriter()
    .text(delimiters?.[0] ?? '')
    .text(delimiters?.[1] ?? '')
    .text(scopeId ?? '')
  const isScriptSetup = bindings != null && readOptions('bindings', bindings).__isScriptSetup !== false
  writeBindings(packet, isScriptSetup ? bindings : {})
  packet.text(assets?.base ?? '').list(assets?.attributes ?? [], ([tag, attribute]) => packet.text(tag).text(attribute))
  packet.number(hooks?.points ?? 0).list(hooks ? [...hooks.directives.keys()] : [], name => packet.text(name))
  return { flags: flags | (isScriptSetup ? Flag.ScriptSetup : 0), details: packet.finish(), hooks }
}

module.exports = { makeRequest }
