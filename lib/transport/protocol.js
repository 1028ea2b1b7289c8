'use strict'
// The numbers that the two sides agree on: see src/bridge/bridge.cpp, src/ast/hooks.hpp and src/html/tags.hpp.

/** @typedef {(request: number, source: string, details: string) => string} Call */
/** @typedef {(point: number, number: number, text: string) => string | undefined} Host */
/** @typedef {(host: Host) => Call} Connect What a back end provides. */

const Operation = { Compile: 0, Module: 1, Ast: 2, Adopt: 3, RequireAsset: 4, Split: 5, Load: 6, Store: 7, Create: 8 }

const Flag = {
  Condense: 1 << 4,
  RemoveSpace: 1 << 5,
  Comments: 1 << 6,
  Unoptimized: 1 << 7,
  DecodeLineEnds: 1 << 8,
  Server: 1 << 9,
  Ranges: 1 << 10,
  ScriptSetup: 1 << 11,
  Assets: 1 << 12,
  AbsoluteAssets: 1 << 13,
  Functional: 1 << 14,
  Production: 1 << 15,
  Pretty: 1 << 16,
  SourceMap: 1 << 17,
  PadLines: 1 << 18,
  PadSpaces: 1 << 19,
  DeindentAll: 1 << 20,
  DeindentNone: 1 << 21,
}

/** A request about a node has no other flags than Ranges, and names its compile in the bits from here up. */
const SESSION_SHIFT = 11

const Point = {
  BeforeAttributes: 1 << 0,
  AmidAttributes: 1 << 1,
  AfterElement: 1 << 2,
  Data: 1 << 3,
  Code: 1 << 4,
  Directive: 1 << 5,
  Tags: 1 << 6,
  Namespace: 1 << 7,
  Property: 1 << 8,
  Permission: 1 << 9,
  Parsed: 1 << 10,
  Emitted: 1 << 11,
}

const Trait = {
  Reserved: 1 << 0,
  Void: 1 << 2,
  Preformatted: 1 << 4,
  EndsParagraph: 1 << 6,
  EndsSameTag: 1 << 8,
  OptionalEndTag: 1 << 9,
}

const BINDING_KINDS = ['setup-const', 'setup-reactive-const', 'setup-let', 'setup-ref', 'setup-maybe-ref']

/** In UTF-16 units; see src/support/limits.hpp. */
const MAX_INPUT_LENGTH = 64 << 20

module.exports = { BINDING_KINDS, Flag, MAX_INPUT_LENGTH, Operation, Point, SESSION_SHIFT, Trait }
