'use strict'
// Writes differences for a terminal.

/** @import { Difference } from './compare' */

const MAX_PIECE_LENGTH = 240

/** Characters that a terminal would act on, or that look like a space or like nothing. */
const HIDDEN = /(?! )[\p{C}\p{Z}]/gu

/** @param {string} text */
const visible = text =>
  text.replace(HIDDEN, character =>
    character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`,
  )

/** @param {string} text */
const shortened = text =>
  text.length > MAX_PIECE_LENGTH
    ? `${text.slice(0, MAX_PIECE_LENGTH / 2)} … ${text.slice(-MAX_PIECE_LENGTH / 2)}`
    : text

/** @param {Difference} difference */
function formatDifference({ file, view, kind, pieces }) {
  const pairs = pieces.map(
    ({ before, official, vtc, after }) =>
      `  official  ${visible(before + shortened(official) + after)}\n` +
      `  vtc       ${visible(before + shortened(vtc) + after)}\n`,
  )
  return `${visible(file)}: different ${kind} (${view})\n${pairs.join('\n')}`
}

module.exports = { formatDifference, visible }
