'use strict'
// `parseComponent`: puts the blocks that C++ found into Vue's descriptor.

const { expectType, readOptions } = require('./arguments')
const { Flag, Operation } = require('../transport/protocol')

/** @import { Engine } from '../transport/engine' */
/** @import { PacketReader } from '../transport/packet' */
/** @import { ParseComponentOptions, SFCBlock, SFCDescriptor } from '../types' */

/** @param {ParseComponentOptions} options */
const flagsOf = ({ pad, deindent, outputSourceRange }) =>
  (pad === 'space' ? Flag.PadSpaces : pad ? Flag.PadLines : 0) |
  (deindent === true ? Flag.DeindentAll : deindent === false ? Flag.DeindentNone : 0) |
  (outputSourceRange ? Flag.Ranges : 0)

/**
 * @param {PacketReader} reply
 * @param {string} source
 */
function readBlock(reply, source) {
  const type = reply.text()
  const start = reply.number()
  const end = reply.number()
  /** @type {SFCBlock} */
  const block = { type, content: reply.number() ? source.slice(start, end) : reply.text(), start, end, attrs: {} }
  const isStandard = type === 'template' || type === 'script' || type === 'style'
  for (let left = reply.number(); left > 0; left--) {
    const name = reply.text()
    const value = reply.text()
    block.attrs[name] = value || true
    if (name === 'src' && value) block.src = value
    if (!isStandard) continue
    if (name === 'lang') block.lang = value
    else if (name === 'scoped') block.scoped = true
    else if (name === 'module') block.module = value || true
    else if (name === 'setup' && type === 'script') block.setup = value || true
  }
  return block
}

/**
 * @param {Engine} engine
 * @param {string} source
 * @param {ParseComponentOptions} [options]
 */
function parseComponent(engine, source, options) {
  expectType('source', source, 'string')
  const run = engine.run(Operation.Split, source, {
    flags: flagsOf(readOptions('options', options)),
    details: '',
    hooks: undefined,
  })
  /** @type {SFCDescriptor} */
  const descriptor = {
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
  }
  for (let left = run.reply.number(); left > 0; left--) {
    const block = readBlock(run.reply, source)
    if (block.type === 'template') descriptor.template = block
    else if (block.type === 'script') descriptor[Object.hasOwn(block, 'setup') ? 'scriptSetup' : 'script'] = block
    else descriptor[block.type === 'style' ? 'styles' : 'customBlocks'].push(block)
  }
  run.readDiagnostics(descriptor.errors, [])
  return descriptor
}

module.exports = { parseComponent }
