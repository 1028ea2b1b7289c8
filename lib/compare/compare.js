'use strict'
// Runs the official compiler and vtc on the same inputs, and finds where they disagree.

const { diffArrays } = require('diff')

const vtc = require('../index')

/** @import { Input } from './inputs' */
/** @import { View } from './views' */

/**
 * A stretch of output that differs, between text that is the same.
 * @typedef {{ before: string, official: string, vtc: string, after: string }} Piece
 */

/**
 * For a verdict, the one piece holds both compilers' errors.
 * @typedef {{ file: string, view: string, kind: 'output' | 'verdict', pieces: Piece[] }} Difference
 */

/** @typedef {{ errors: string[], text: string }} Outcome */

/** Characters shown around a piece. Changes that are closer than this make one piece. */
const CONTEXT = 24
/** Aligning takes quadratic time, so outputs with more changed tokens than this make one piece. */
const MAX_EDITS = 2000

/** @param {string} text */
const tokensOf = text => text.match(/\w+|[^]/gu) ?? []

/**
 * @param {string} official
 * @param {string} ours
 * @returns {Piece[]}
 */
function piecesOf(official, ours) {
  const changes = diffArrays(tokensOf(official), tokensOf(ours), { maxEditLength: MAX_EDITS })
  if (!changes) return [{ before: '', official, vtc: ours, after: '' }]
  /** @type {Piece[]} */
  const pieces = []
  let same = ''
  for (const { value, added, removed } of changes) {
    const text = value.join('')
    let piece = pieces.at(-1)
    if (!added && !removed) {
      same = text
      if (piece) piece.after = text.slice(0, CONTEXT)
      continue
    }
    if (piece && same.length < CONTEXT) {
      piece.official += same
      piece.vtc += same
    } else {
      pieces.push((piece = { before: same.slice(-CONTEXT), official: '', vtc: '', after: '' }))
    }
    piece[added ? 'vtc' : 'official'] += text
    piece.after = same = ''
  }
  return pieces
}

/**
 * @param {any} compiler
 * @param {View} view
 * @param {Input[]} inputs
 */
function runAll(compiler, view, inputs) {
  let milliseconds = 0
  /** @type {Outcome[]} */
  const outcomes = inputs.map(input => {
    const start = performance.now()
    let result
    try {
      result = view.call(compiler, input)
    } catch (error) {
      result = { errors: [`throws ${error}`] }
    }
    milliseconds += performance.now() - start
    const errors = result.errors.map((/** @type {any} */ error) => error.msg ?? error)
    return { errors, text: errors.length > 0 ? '' : view.print(result) }
  })
  return { outcomes, milliseconds }
}

/** @param {Outcome} outcome */
const verdictOf = ({ errors }) => (errors.length > 0 ? `fails: ${errors.join('; ')}` : 'compiles')

/**
 * Messages and tips are not compared, so two compilers that both refuse an input agree.
 * @param {any} official
 * @param {View} view
 * @param {Input[]} inputs
 */
function compare(official, view, inputs) {
  const theirs = runAll(official, view, inputs)
  const ours = runAll(vtc, view, inputs)
  /** @type {Difference[]} */
  const differences = []
  /** @type {string[]} */
  const refused = []
  inputs.forEach(({ file }, index) => {
    const [expected, actual] = [theirs.outcomes[index], ours.outcomes[index]]
    const failures = [expected, actual].filter(({ errors }) => errors.length > 0).length
    if (failures === 2) {
      refused.push(file)
    } else if (failures === 1) {
      const piece = { before: '', official: verdictOf(expected), vtc: verdictOf(actual), after: '' }
      differences.push({ file, view: view.name, kind: 'verdict', pieces: [piece] })
    } else if (expected.text !== actual.text) {
      differences.push({ file, view: view.name, kind: 'output', pieces: piecesOf(expected.text, actual.text) })
    }
  })
  return { differences, refused, milliseconds: { official: theirs.milliseconds, vtc: ours.milliseconds } }
}

module.exports = { compare }
