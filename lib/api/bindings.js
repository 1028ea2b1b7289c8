'use strict'
// What `compileScript` knows about a component's script, on its way to the template.

const { readOptions } = require('./arguments')
const { deferred } = require('./deferred')
const { BindingKind, Flag } = require('../transport/protocol')

/** @import { PacketWriter } from '../transport/packet' */
/** @import { BindingMetadata } from '../types' */

const KINDS = new Map([
  ['setup-const', BindingKind.Constant],
  ['setup-reactive-const', BindingKind.ReactiveConstant],
  ['setup-let', BindingKind.Let],
  ['setup-ref', BindingKind.Ref],
  ['setup-maybe-ref', BindingKind.MaybeRef],
])

/** Registered, since a project may hold one copy of us under each name. */
const TYPESCRIPT = Symbol.for('vtc.typescript')
/** While nobody has looked into a plain script's bindings: others that give the template the same code. */
const STAND_IN = Symbol.for('vtc.stand-in')

/**
 * Build tools pass no `isTS`, but they hand this object on. The mark is not enumerable, so it compares as before.
 * @param {object} bindings
 */
const markAsTypeScript = bindings => Object.defineProperty(bindings, TYPESCRIPT, { value: true })

/**
 * The bindings of a plain script, of which the template's code uses none.
 * @param {{ declaresSetup: boolean, isTypeScript: boolean }} script
 * @param {() => BindingMetadata | undefined} list Is called only if somebody looks inside.
 * @returns {BindingMetadata}
 */
function plainBindings({ declaresSetup, isTypeScript }, list) {
  const standIn = declaresSetup ? {} : { __isScriptSetup: false }
  if (isTypeScript) markAsTypeScript(standIn)
  /** @param {object} bindings */
  const fill = bindings => {
    Object.defineProperties(bindings, Object.getOwnPropertyDescriptors(list() || {}))
    if (isTypeScript) markAsTypeScript(bindings)
  }
  return deferred(fill, STAND_IN, standIn)
}

/** @type {(bindings: any) => BindingMetadata} */
const known = bindings => bindings[STAND_IN] || bindings

/** @param {BindingMetadata} given */
function flagsOfBindings(given) {
  const bindings = known(given)
  return (
    (readOptions('bindings', bindings).__isScriptSetup !== false ? Flag.ScriptSetup : 0) |
    (TYPESCRIPT in bindings ? Flag.TypeScript : 0)
  )
}

/**
 * @param {PacketWriter} packet
 * @param {BindingMetadata} given
 */
function writeBindings(packet, given) {
  const bindings = known(given)
  const names = Object.keys(bindings).filter(name => String(bindings[name]).startsWith('setup'))
  packet.list(names, name => {
    const kind = KINDS.get(String(bindings[name]))
    packet.text(name).number(kind === undefined ? BindingKind.Other : kind)
  })
}

module.exports = { flagsOfBindings, markAsTypeScript, plainBindings, writeBindings }
