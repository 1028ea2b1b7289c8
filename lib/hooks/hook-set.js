'use strict'
// Collects the hooks in a user's options.

const { expectType, isOff, readOptions, wrongType } = require('../api/arguments')
const { Point, Trait } = require('../transport/protocol')

/** @import { CompilerOptions, DirectiveHook, ModuleOptions } from '../types' */

/**
 * @typedef {object} HookSet
 * @property {number} points
 * @property {CompilerOptions} options
 * @property {ModuleOptions[]} modules
 * @property {Map<string, DirectiveHook>} directives
 */

/** @type {[keyof ModuleOptions, number][]} */
const MODULE_HOOKS = [
  ['preTransformNode', Point.BeforeAttributes],
  ['transformNode', Point.AmidAttributes],
  ['postTransformNode', Point.AfterElement],
  ['genData', Point.Data],
  ['transformCode', Point.Code],
]

/** @type {['isReservedTag' | 'isUnaryTag' | 'isPreTag' | 'canBeLeftOpenTag', number][]} */
const TAG_PREDICATES = [
  ['isReservedTag', Trait.Reserved],
  ['isUnaryTag', Trait.Void],
  ['isPreTag', Trait.Preformatted],
  ['canBeLeftOpenTag', Trait.EndsSameTag | Trait.OptionalEndTag],
]

/** @type {[keyof CompilerOptions, number][]} */
const PLATFORM_HOOKS = [
  ...TAG_PREDICATES.map(([name]) => /** @type {[keyof CompilerOptions, number]} */ ([name, Point.Tags])),
  ['getTagNamespace', Point.Namespace],
  ['mustUseProp', Point.Property],
]

/**
 * @template {object} Owner
 * @param {Owner} owner
 * @param {[keyof Owner & string, number][]} hooks
 */
function pointsOf(owner, hooks) {
  let points = 0
  for (const [name, point] of hooks) {
    const hook = owner[name]
    if (isOff(hook)) continue
    expectType(name, hook, 'function')
    points |= point
  }
  return points
}

/**
 * @param {CompilerOptions} options
 * @returns {HookSet | undefined} Nothing if there is no hook after all.
 */
function collectHooks(options) {
  if (!isOff(options.modules) && !Array.isArray(options.modules))
    throw wrongType('modules', 'an array', options.modules)
  const modules = (options.modules || []).flatMap(module => (isOff(module) ? [] : [readOptions('modules[]', module)]))
  /** @type {HookSet['directives']} */
  const directives = new Map()
  if (!isOff(options.directives)) {
    for (const [name, hook] of Object.entries(readOptions('directives', options.directives))) {
      if (isOff(hook)) continue
      expectType(`directives.${name}`, hook, 'function')
      directives.set(name, /** @type {DirectiveHook} */ (hook))
    }
  }
  let points =
    pointsOf(options, PLATFORM_HOOKS) |
    (directives.size > 0 ? Point.Directive : 0) |
    (options.expectHTML === false ? Point.Tags : 0)
  for (const module of modules) points |= pointsOf(module, MODULE_HOOKS)
  return points === 0 ? undefined : { points: points | Point.Parsed | Point.Emitted, options, modules, directives }
}

/**
 * The traits that the user's predicates take from a tag, and those that they give it.
 * @param {CompilerOptions} options
 * @param {string} tag
 */
function traitChanges(options, tag) {
  let cleared = 0
  let given = 0
  for (const [name, traits] of TAG_PREDICATES) {
    const predicate = options[name]
    if (!predicate) continue
    cleared |= traits
    if (predicate(tag)) given |= traits
  }
  const implied = options.expectHTML === false ? Trait.EndsParagraph | Trait.EndsSameTag | Trait.OptionalEndTag : 0
  return { cleared: cleared | implied, given: given & ~implied }
}

module.exports = { collectHooks, traitChanges }
