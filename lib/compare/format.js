'use strict'
// Writes differences for a terminal.

const { piecesOf } = require('./compare')

/** @import { Difference } from './compare' */

const MAX_PIECE_LENGTH = 240

/** Characters that a terminal would act on, or that look like a space or like nothing. */
const HIDDEN = /(?! )[\p{C}\p{Z}]/gu

/** @param {string} text */
const visible = text =>
  text.replace(HIDDEN, character =>
    character === '\n' ? '\\n' : `\\u{${Number(character.codePointAt(0)).toString(16).toUpperCase()}}`,
  )

/** @param {string} text */
const shortened = text =>
  text.length > MAX_PIECE_LENGTH
    ? `${text.slice(0, MAX_PIECE_LENGTH / 2)} … ${text.slice(-MAX_PIECE_LENGTH / 2)}`
    : text

/**
 * @param {Difference} difference
 * @param {number} limit How many pieces to show.
 * @returns {string[]} Lines.
 */
function formatDifference(difference, limit) {
  const pieces = piecesOf(difference)
  return [
    `${visible(difference.input.file)} (${difference.view.name})`,
    ...pieces
      .slice(0, limit)
      .flatMap(({ before, official, vtc, after }) => [
        `  official  ${visible(before + shortened(official) + after)}`,
        `  vtc       ${visible(before + shortened(vtc) + after)}`,
      ]),
    ...(pieces.length > limit ? [`  and ${pieces.length - limit} more`] : []),
  ]
}

module.exports = { formatDifference, visible }
