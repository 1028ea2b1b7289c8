'use strict'
// The fields of Vue's AST, and how a hook's value for each is sent to src/bridge/node_fields.cpp.

const { unpolluted } = require('../api/arguments')

/** @import { PacketWriter } from '../transport/packet' */
/** @import { ASTAttr, ASTDirective, ASTHandler, ASTModifiers } from '../types' */
/** @typedef {(packet: PacketWriter, value: any) => unknown} Encoder */

/** @param {unknown} value */
const textOf = value => (value == null ? '' : String(value))

/** @type {Encoder} */
const flag = (packet, value) => packet.flag(value)

/** @type {Encoder} */
const text = (packet, value) => packet.text(value ? String(value) : '')

/** @type {(packet: PacketWriter, modifiers: ASTModifiers | undefined) => unknown} */
const modifiers = (packet, names) => packet.list(Object.keys(names || {}), name => packet.text(name))

/** @type {(packet: PacketWriter, list: ASTAttr[] | undefined) => unknown} */
const attributeList = (packet, list) =>
  packet.list(list || [], ({ name, value }) => packet.text(textOf(name)).text(textOf(value)))

/** @type {(packet: PacketWriter, map: Record<string, string> | undefined) => unknown} */
const attributeMap = (packet, map) =>
  attributeList(
    packet,
    Object.entries(map || {})
      .filter(([, value]) => value != null)
      .map(([name, value]) => ({ name, value })),
  )

/** @type {(packet: PacketWriter, list: ASTAttr[] | undefined) => unknown} */
const properties = (packet, list) =>
  packet.list((list || []).map(unpolluted), ({ name, dynamic, value }) =>
    packet.text(textOf(name)).flag(dynamic).text(textOf(value)),
  )

/** @type {(packet: PacketWriter, events: Record<string, ASTHandler | ASTHandler[]> | undefined) => unknown} */
const listeners = (packet, events) =>
  packet.list(
    Object.entries(events || {}).flatMap(([name, handlers]) =>
      [handlers || []].flat().map(handler => ({ name, handler: unpolluted(handler) })),
    ),
    ({ name, handler }) =>
      modifiers(
        packet.text(name).flag(handler.dynamic).text(textOf(handler.value)).flag(handler.modifiers),
        handler.modifiers,
      ),
  )

/** @type {(packet: PacketWriter, list: ASTDirective[] | undefined) => unknown} */
const directives = (packet, list) =>
  packet.list((list || []).map(unpolluted), directive => {
    packet.text(textOf(directive.name)).text(textOf(directive.rawName)).text(textOf(directive.value))
    modifiers(packet.text(textOf(directive.arg)).flag(directive.isDynamicArg), directive.modifiers)
  })

/** @type {(names: string, encoder: Encoder | undefined) => [string, Encoder | undefined][]} */
const each = (names, encoder) => names.split(' ').map(name => [name, encoder])

/** A field with no encoder is read-only, but for `tag` and `children`, which the mirror sends itself. */
const FIELDS = new Map([
  ...each('plain hasBindings refInFor inlineTemplate slotTargetDynamic once', flag),
  ...each(
    'text expression tokens key ref component staticClass classBinding staticStyle styleBinding slotName slotTarget',
    text,
  ),
  ...each('attrsList', attributeList),
  ...each('attrsMap', attributeMap),
  ...each('attrs dynamicAttrs props', properties),
  ...each('events nativeEvents', listeners),
  ...each('directives', directives),
  ...each('tag children type parent start end ns rawAttrsMap pre forbidden static staticRoot staticInFor', undefined),
  ...each('if elseif else ifConditions for alias iterator1 iterator2 slotScope scopedSlots model', undefined),
  ...each('isComment processed wrapData wrapListeners', undefined),
])

module.exports = { FIELDS }
