'use strict'
// What `compileScript` knows about a component's script, on its way to the template.

const { BindingKind } = require('../transport/protocol')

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

/**
 * Build tools pass no `isTS`, but they hand this object on. The mark is not enumerable, so it compares as before.
 * @param {object} bindings
 */
const markAsTypeScript = bindings => Object.defineProperty(bindings, TYPESCRIPT, { value: true })

/** @param {BindingMetadata} bindings */
const isTypeScript = bindings => TYPESCRIPT in bindings

/**
 * @param {PacketWriter} packet
 * @param {BindingMetadata} bindings
 */
function writeBindings(packet, bindings) {
  const names = Object.keys(bindings).filter(name => String(bindings[name]).startsWith('setup'))
  packet.list(names, name => {
    const kind = KINDS.get(String(bindings[name]))
    packet.text(name).number(kind === undefined ? BindingKind.Other : kind)
  })
}

module.exports = { isTypeScript, markAsTypeScript, writeBindings }
