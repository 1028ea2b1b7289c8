'use strict'
// Runs the official compiler and vtc on the same inputs, and finds where they disagree.

const { performance } = require('perf_hooks')

const { diffArrays } = require('diff')

const vtc = require('../index')

/** @import { Input } from './inputs' */
/** @import { View } from './views' */

/**
 * A stretch of output that differs, between text that is the same.
 * @typedef {{ before: string, official: string, vtc: string, after: string }} Piece
 */

/** @typedef {{ errors: { msg: string, code?: string, start?: number }[], text: string }} Outcome */

/** @typedef {{ input: Input, view: View, kind: 'output' | 'verdict', official: Outcome, vtc: Outcome }} Difference */

/** Characters shown around a piece. Changes that are closer than this make one piece. */
const CONTEXT = 24
/** Aligning takes quadratic time, so outputs with more changed tokens than this make one piece. */
const MAX_EDITS = 2000

/** @param {string} text */
const tokensOf = text => text.match(/\w+|[^]/gu) || []

/**
 * @param {string} official
 * @param {string} ours
 * @returns {Piece[]}
 */
function align(official, ours) {
  const changes = diffArrays(tokensOf(official), tokensOf(ours), { maxEditLength: MAX_EDITS })
  if (!changes) return [{ before: '', official, vtc: ours, after: '' }]
  /** @type {Piece[]} */
  const pieces = []
  let same = ''
  for (const { value, added, removed } of changes) {
    const text = value.join('')
    let piece = pieces[pieces.length - 1]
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

/** @param {Outcome} outcome */
const fails = ({ errors }) => errors.length > 0

/** @param {Outcome} outcome */
const verdictOf = outcome => (fails(outcome) ? `fails: ${outcome.errors.map(({ msg }) => msg).join('; ')}` : 'compiles')

/**
 * For a verdict, the one piece holds both compilers' errors.
 * @param {Difference} difference
 * @returns {Piece[]}
 */
const piecesOf = ({ kind, official, vtc: ours }) =>
  kind === 'verdict'
    ? [{ before: '', official: verdictOf(official), vtc: verdictOf(ours), after: '' }]
    : align(official.text, ours.text)

/**
 * @param {any} compiler
 * @param {View} view
 * @param {Input} input
 * @returns {Outcome & { milliseconds: number }}
 */
function outcomeOf(compiler, view, input) {
  let milliseconds = 0
  try {
    // Scripts are no part of the time.
    if (input.bindingsFor) input.bindingsFor(compiler)
    const start = performance.now()
    const result = view.call(compiler, input)
    milliseconds = performance.now() - start
    const errors = result.errors.map((/** @type {any} */ error) => (typeof error === 'string' ? { msg: error } : error))
    return { errors, text: errors.length > 0 ? '' : view.print(result), milliseconds }
  } catch (error) {
    return { errors: [{ msg: String(error).split('\n')[0] }], text: '', milliseconds }
  }
}

/**
 * Messages and tips are not compared, so two compilers that both refuse an input agree.
 * @param {any} official
 * @param {View} view
 * @param {Input[]} inputs
 */
function compare(official, view, inputs) {
  const [theirs, ours] = [official, vtc].map(compiler => inputs.map(input => outcomeOf(compiler, view, input)))
  /** @type {Difference[]} */
  const differences = []
  /** @type {Difference[]} */
  const refused = []
  inputs.forEach((input, index) => {
    const pair = { input, view, official: theirs[index], vtc: ours[index] }
    const failures = [pair.official, pair.vtc].filter(fails).length
    if (failures > 0) (failures === 2 ? refused : differences).push({ ...pair, kind: 'verdict' })
    else if (pair.official.text !== pair.vtc.text) differences.push({ ...pair, kind: 'output' })
  })
  /** @param {typeof ours} outcomes */
  const timeOf = outcomes => outcomes.reduce((sum, { milliseconds }) => sum + milliseconds, 0)
  return { differences, refused, milliseconds: { official: timeOf(theirs), vtc: timeOf(ours) } }
}

module.exports = { compare, fails, outcomeOf, piecesOf }
