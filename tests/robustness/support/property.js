// Checks a property on generated templates, and shrinks the first one that breaks it.
const assert = require('node:assert')
const { samples } = require('./random')

/** Thrown for a sample that the property says nothing about. */
const SKIP = Symbol('skip')

function assume(condition) {
  if (!condition) throw SKIP
}

/** The error, SKIP, or undefined if the property holds. */
function outcomeOf(check, sample) {
  try {
    check(sample)
  } catch (error) {
    return error
  }
}

/** What must stay the same while shrinking, so that one failure does not turn into another. */
const symptom = outcome => outcome?.difference ?? outcome?.message

const PARTS = [
  /<([\w-]+)[^]*?<\/\1>/y,
  /<[^<>]*>/y,
  /\s+[^\s=<>]+(\s*=\s*("[^"]*"|'[^']*'|[\w.]+))?/y,
  /\{\{[^]*?\}\}/y,
  /[^<>]+/y,
  /[^]/y,
]

function shrink(template, stillFails) {
  for (let before; before !== template;) {
    before = template
    for (const part of PARTS) {
      for (let at = 0; at < template.length; at++) {
        part.lastIndex = at
        if (!part.test(template)) continue
        const smaller = template.slice(0, at) + template.slice(part.lastIndex)
        if (!stillFails(smaller)) continue
        template = smaller
        at--
      }
    }
  }
  return template
}

/**
 * @param make Gives a sample, which has a `template`.
 * @param {number} leastShare Of the samples, at least so many must get past `assume`.
 */
function forAll(count, make, check, leastShare = 0.95) {
  let total = 0
  let checked = 0
  for (const random of samples(count)) {
    const sample = make(random)
    const outcome = outcomeOf(check, sample)
    total++
    if (outcome === undefined) checked++
    if (outcome === undefined || outcome === SKIP) continue
    const failsAlike = template => symptom(outcomeOf(check, { ...sample, template })) === symptom(outcome)
    const template = shrink(sample.template, failsAlike)
    const smallest = { ...sample, template }
    assert.fail(
      `${JSON.stringify(template)} with ${JSON.stringify(sample.options)}\n${outcomeOf(check, smallest).message}`,
    )
  }
  assert.ok(checked >= total * leastShare, `only ${checked} of ${total} samples were checked`)
}

/** Fails with the place where two long texts part. */
function assertSameText(actual, expected) {
  if (actual === expected) return
  let at = 0
  while (actual[at] === expected[at]) at++
  const excerpt = text => JSON.stringify(text.slice(Math.max(at - 60, 0), at + 100))
  const error = new Error(`actual:   ${excerpt(actual)}\nexpected: ${excerpt(expected)}`)
  throw Object.assign(error, { difference: actual.slice(at, at + 4) + expected.slice(at, at + 4) })
}

module.exports = { assertSameText, assume, forAll }
