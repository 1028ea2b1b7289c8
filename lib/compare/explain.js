'use strict'
// Finds the causes of a difference, by avoiding each in turn and compiling again.

const semver = require('semver')

const vtc = require('../index')
const { CAUSES, CHANGED_BY_VUE } = require('./causes')
const { compare, fails, outcomeOf } = require('./compare')
const { lastOfficial } = require('./official')

/** @import { Cause } from './causes' */
/** @import { Difference } from './compare' */
/** @import { Input } from './inputs' */
/** @import { Official } from './official' */
/** @import { View } from './views' */

/** @typedef {{ cause: Cause, difference: Difference }} Explanation The difference holds only that cause's share. */

/**
 * @param {Cause} cause
 * @param {Difference} difference
 * @param {string} version
 */
function canArise({ only, before }, { view, input }, version) {
  if (before && semver.gte(version, before)) return false
  if (view.name === 'blocks') return only === 'blocks'
  return !only || (only === 'server' && view.isServer) || (only === 'functional' && input.isFunctional)
}

/**
 * What still differs once the causes are avoided. An input that neither compiler builds proves nothing, so it counts.
 * @param {any} official
 * @param {Difference} difference
 * @param {Cause[]} causes
 * @returns {Difference | undefined}
 */
function remainderOf(official, { input, view }, causes) {
  const source = causes.reduce((text, { avoid }) => avoid(text), input.source)
  const { differences, refused } = compare(official, view, [{ ...input, source }])
  return differences[0] || refused[0]
}

/**
 * The causes that must be avoided for both compilers to build the input alike.
 * @param {Official} official
 * @param {Difference} difference
 * @returns {Explanation[] | undefined} Nothing if avoiding them all is not enough.
 */
function causesOf({ api, version }, difference) {
  const { source } = difference.input
  const present = CAUSES.filter(cause => canArise(cause, difference, version) && cause.avoid(source) !== source)
  // All at once is not enough to try: one rewrite can spoil the template, or bring a difference of its own.
  const trials = [
    [],
    ...present.map(cause => [cause]),
    ...present.map((_, index) => present.slice(0, -index || undefined)),
  ]
  const enough = trials.find(causes => !remainderOf(api, difference, causes))
  if (!enough) return undefined
  let needed = enough
  /** @param {Cause} cause */
  const othersThan = cause => needed.filter(other => other !== cause)
  for (const cause of [...needed].reverse())
    if (!remainderOf(api, difference, othersThan(cause))) needed = othersThan(cause)
  return needed.map(cause => ({ cause, difference: remainderOf(api, difference, othersThan(cause)) || difference }))
}

/**
 * @param {Official} official
 * @param {Difference} difference One that vtc builds.
 * @param {{ same: View, shared: View }} [last] For the last release of Vue: the difference's view, and the nearest one
 *   that the release's compiler has.
 * @returns {Explanation[] | undefined}
 */
function explain(official, difference, last) {
  const direct = causesOf(official, difference)
  if (direct || !last || fails(difference.official)) return direct
  // The first releases of 2.7 do not de-indent a template, which shows where white space is kept.
  if (difference.view.name === 'blocks' && /<pre\b|\n[^<>]*<\/textarea>/.test(difference.input.source)) return undefined
  // The last release vouches only for code that vtc would write for it too.
  if (outcomeOf(vtc, last.same, difference.input).text !== difference.vtc.text) return undefined
  const since = causesOf(lastOfficial(), { ...difference, view: last.shared })
  if (!since) return undefined
  const named = CAUSES.filter(cause => cause.isHarmless && canArise(cause, difference, official.version))
  const rest = remainderOf(official.api, difference, [...since.map(({ cause }) => cause), ...named])
  return [...since, { cause: CHANGED_BY_VUE, difference: rest || difference }]
}

module.exports = { explain }
