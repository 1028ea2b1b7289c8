'use strict'
// Rough rewrites of a template, from which causes.js is built. They may miss or overreach: both compilers then read
// the result, and only their agreement counts.

const { Script } = require('vm')

/** @typedef {(source: string) => string} Rewrite */

const START_TAG = /<([a-z][^\s/>]*)(?=[\s/>])((?:"[^"]*"|'[^']*'|[^"'<>])*)>/gi
const ATTRIBUTE = /([^\s"'/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g
/** From {{ to the last }} that could end it. */
const INTERPOLATION = /\{\{(?:(?!\{\{)[^])*\}\}/g
const DIRECTIVE = /^(v-|[:@#.]|(slot-)?scope$)/

/** @type {(...rewrites: Rewrite[]) => Rewrite} */
const all =
  (...rewrites) =>
  source =>
    rewrites.reduce((text, rewrite) => rewrite(text), source)

/** @type {(pattern: RegExp, replacement: string) => Rewrite} */
const swap = (pattern, replacement) => source => source.replace(pattern, replacement)

/**
 * Rewrites the text only if it has every one of the patterns.
 * @type {(patterns: RegExp[], rewrite: Rewrite) => Rewrite}
 */
const when = (patterns, rewrite) => source =>
  patterns.every(pattern => pattern.test(source)) ? rewrite(source) : source

/**
 * Rewrites each start tag that has every one of the patterns.
 * @type {(patterns: RegExp[], rewrite: Rewrite) => Rewrite}
 */
const inTags = (patterns, rewrite) => source => source.replace(START_TAG, when(patterns, rewrite))

/** @type {(change: (attribute: string, name: string, value: string) => string) => Rewrite} */
const eachAttribute = change => source =>
  source.replace(START_TAG, (_, tag, /** @type {string} */ attributes) => {
    const changed = attributes.replace(ATTRIBUTE, (whole, name, double, single, bare) =>
      change(whole, name, double || single || bare || ''),
    )
    return `<${tag}${changed}>`
  })

/** @type {(names: RegExp, values?: RegExp) => Rewrite} */
const without = (names, values = /^/) =>
  eachAttribute((whole, name, value) => (names.test(name) && values.test(value) ? '' : whole))

/** @type {(names: RegExp, rewrite: Rewrite) => Rewrite} */
const inValues = (names, rewrite) =>
  eachAttribute((whole, name, value) => {
    const changed = names.test(name) ? rewrite(value) : value
    if (changed === value) return whole
    return changed.includes('"') ? `${name}='${changed}'` : `${name}="${changed}"`
  })

/** @param {string} code */
function isExpression(code) {
  try {
    return Boolean(new Script(`(${code}\n)`))
  } catch {
    return false
  }
}

/** @type {(rewrite: Rewrite) => Rewrite} */
const inInterpolations = rewrite => source =>
  source.replace(INTERPOLATION, text => {
    const ends = [...text.matchAll(/(?=\}\})/g)].map(({ index }) => Number(index))
    const end = (ends.length > 1 && ends.find(index => isExpression(text.slice(2, index)))) || ends[0]
    return `{{${rewrite(text.slice(2, end))}${text.slice(end)}`
  })

/** @type {(rewrite: Rewrite) => Rewrite} */
const inCode = rewrite => all(inInterpolations(rewrite), inValues(DIRECTIVE, rewrite))

/**
 * Puts a plain name in the place of code that has the pattern.
 * @type {(pattern: RegExp) => Rewrite}
 */
const plain = pattern => code => (pattern.test(code) ? 'x' : code)

module.exports = { all, inCode, inInterpolations, inTags, inValues, plain, swap, when, without }
