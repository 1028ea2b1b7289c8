'use strict'
// `parseComponent`: puts the blocks that C++ found into Vue's descriptor.

const { expectType, readOptions } = require('./arguments')
const { BlockKind, Flag, Operation } = require('../transport/protocol')
const { isForOldVue } = require('./request')

/** @import { Engine } from '../transport/engine' */
/** @import { PacketReader } from '../transport/packet' */
/** @import { ComponentDescriptor, ParseComponentOptions, SFCBlock, SourceMap } from '../types' */

/**
 * @param {ParseComponentOptions} options
 * @param {boolean} isOld Vue 2.6 de-indents scripts too.
 */
const flagsOf = ({ pad, deindent, outputSourceRange }, isOld) =>
  (pad === 'space' ? Flag.PadSpaces : pad ? Flag.PadLines : 0) |
  (deindent === false ? Flag.DeindentNone : deindent === true || isOld ? Flag.DeindentAll : 0) |
  (outputSourceRange ? Flag.Ranges : 0)

/**
 * @param {PacketReader} reply
 * @param {string} source
 * @param {number} kind
 * @param {boolean} isOld
 */
function readBlock(reply, source, kind, isOld) {
  const type = reply.text()
  const start = reply.number()
  const end = reply.number()
  /** @type {SFCBlock} */
  const block = { type, content: reply.number() ? source.slice(start, end) : reply.text(), start, end, attrs: {} }
  const isStandard = kind !== BlockKind.Custom
  if (isOld && end === 0) Reflect.deleteProperty(block, 'end')
  for (let left = reply.number(); left > 0; left--) {
    const name = reply.text()
    const value = reply.text()
    block.attrs[name] = value || true
    if (name === 'src' && (isOld ? isStandard : value)) block.src = value
    if (!isStandard) continue
    if (name === 'lang') block.lang = value
    else if (name === 'scoped') block.scoped = true
    else if (name === 'module') block.module = value || true
    else if (name === 'setup' && kind === BlockKind.ScriptSetup && !isOld) block.setup = value || true
  }
  return block
}

/** @type {(source: string, isOld: boolean) => ComponentDescriptor<never>} */
const emptyDescriptor = (source, isOld) =>
  isOld
    ? /** @type {any} */ ({ template: null, script: null, styles: [], customBlocks: [], errors: [] })
    : /** @type {any} */ ({
        source,
        filename: 'anonymous.vue',
        template: null,
        script: null,
        scriptSetup: null,
        styles: [],
        customBlocks: [],
        cssVars: [],
        errors: [],
        shouldForceReload: null,
      })

/**
 * What `parse` asks for besides the blocks.
 * @typedef {object} Extras
 * @property {((mappings: string) => SourceMap) | undefined} makeMap For the script and each style.
 * @property {boolean} findsStyleVariables
 */

/**
 * @param {Engine} engine
 * @param {string} source
 * @param {ParseComponentOptions} options
 * @param {boolean} isOld
 * @param {Extras} extras
 */
function split(engine, source, options, isOld, { makeMap, findsStyleVariables }) {
  const flags =
    flagsOf(options, isOld) | (makeMap ? Flag.SourceMap : 0) | (findsStyleVariables ? Flag.StyleVariables : 0)
  const run = engine.run(Operation.Split, source, { flags, details: '', hooks: undefined })
  const descriptor = emptyDescriptor(source, isOld)
  for (let left = run.reply.number(); left > 0; left--) {
    const kind = run.reply.number()
    const block = readBlock(run.reply, source, kind, isOld)
    if (makeMap && kind !== BlockKind.Template && kind !== BlockKind.Custom) {
      const mappings = run.reply.text()
      if (!block.src && (isOld || kind !== BlockKind.ScriptSetup)) block.map = makeMap(mappings)
    }
    if (kind === BlockKind.Template) descriptor.template = block
    else if (kind === BlockKind.Style) descriptor.styles.push(block)
    else if (kind === BlockKind.Custom) descriptor.customBlocks.push(block)
    else descriptor[kind === BlockKind.ScriptSetup && !isOld ? 'scriptSetup' : 'script'] = block
  }
  if (findsStyleVariables) descriptor.cssVars = run.reply.texts()
  run.readDiagnostics(descriptor.errors, [])
  return descriptor
}

/**
 * @param {Engine} engine
 * @param {string} source
 * @param {ParseComponentOptions} [givenOptions]
 */
function parseComponent(engine, source, givenOptions) {
  expectType('source', source, 'string')
  const options = readOptions('options', givenOptions)
  return split(engine, source, options, isForOldVue(engine, options), {
    makeMap: undefined,
    findsStyleVariables: false,
  })
}

module.exports = { parseComponent, split }
