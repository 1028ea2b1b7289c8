'use strict'
// The numbers that JavaScript and C++ agree on. The build makes a header from the same table.

const { numbers, bits, constants } = require('./protocol.json')

/**
 * A request is an operation and flags. There is no reply if it would be longer than a string can be.
 * @typedef {(request: number, source: string, details: string) => string | undefined} Call
 */
/** @typedef {(point: number, number: number, text: string) => string | undefined} Host */
/** @typedef {(host: Host) => Call} Connect What a back end provides. Connections share no state. */

/**
 * @template {Record<string, number>} Names
 * @param {Names} positions
 */
const masks = positions =>
  /** @type {Names} */ (Object.fromEntries(Object.entries(positions).map(([name, bit]) => [name, 1 << bit])))

module.exports = {
  BindingKind: numbers.BindingKind,
  BlockKind: numbers.BlockKind,
  Operation: numbers.Operation,
  Flag: masks(bits.Flag),
  Point: masks(bits.Point),
  Trait: masks(bits.Trait),
  MAX_INPUT_LENGTH: constants.MaxInputLength,
  MAX_REPLY_LENGTH: constants.MaxReplyLength,
  UNITS_PER_NUMBER: constants.UnitsPerNumber,
}
