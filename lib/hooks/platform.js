'use strict'
// The options that a hook is given: the user's, over what C++ knows of the web platform.

const { PacketReader, PacketWriter } = require('../transport/packet')
const { Operation, Trait } = require('../transport/protocol')

/** @import { Engine } from '../transport/engine' */
/** @import { CompilerOptions, HookOptions, Warn } from '../types' */

/**
 * @param {Engine} engine
 * @param {CompilerOptions} options
 * @param {Warn} warn
 * @returns {HookOptions}
 */
function optionsForHooks(engine, options, warn) {
  /** @type {(tag: string, type?: string, attribute?: string) => { traits: number, space: string, isProperty: boolean }} */
  const describe = (tag, type, attribute) => {
    const question = new PacketWriter().text(String(type || '')).text(String(attribute || ''))
    const reply = new PacketReader(engine.call(Operation.DescribeTag, String(tag), question.finish()))
    return { traits: reply.number(), space: reply.text(), isProperty: reply.number() !== 0 }
  }
  /** @type {(trait: number) => (tag: string) => boolean} */
  const has = trait => tag => (describe(tag).traits & trait) !== 0
  return {
    ...options,
    modules: options.modules || [],
    directives: options.directives || {},
    staticKeys: options.staticKeys || 'staticClass,staticStyle',
    expectHTML: options.expectHTML !== false,
    isReservedTag: options.isReservedTag || has(Trait.Reserved),
    isUnaryTag: options.isUnaryTag || has(Trait.Void),
    isPreTag: options.isPreTag || has(Trait.Preformatted),
    canBeLeftOpenTag: options.canBeLeftOpenTag || has(Trait.EndsSameTag),
    getTagNamespace: options.getTagNamespace || (tag => describe(tag).space || undefined),
    mustUseProp: options.mustUseProp || ((tag, type, name) => describe(tag, type, name).isProperty),
    warn,
  }
}

module.exports = { optionsForHooks }
