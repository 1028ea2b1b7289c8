'use strict'
// Generates code from a grammar, and asks the parser about it. VTC_SEED picks another sample.

const assert = require('node:assert')
const { execFileSync } = require('node:child_process')
const path = require('node:path')

const driver = path.join(process.env.VTC_BUILD ?? path.join(__dirname, '../../build'), 'tests/js-verdicts')
const seed = Number(process.env.VTC_SEED || 1)

let state = seed
function random() {
  state = (state + 0x9e3779b9) | 0
  let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
}
const below = limit => Math.floor(random() * limit)
const pick = items => items[below(items.length)]
const words = text => text.trim().split(/\s+/)
const choices = text =>
  text
    .split(/ ¦ |\n/)
    .map(choice => choice.trim())
    .filter(Boolean)
    .map(words)

/**
 * In `rules`, a capitalized word is a rule, ∅ is nothing, ⏎ a line end and ␣ a space inside a token. The first choice of
 * each rule ends the recursion. Damage inserts the rules' own tokens and `strayTokens`; `gaps` replace some spaces.
 */
function generator(rules, strayTokens, gaps) {
  const grammar = new Map(Object.entries(rules).map(([name, text]) => [name, choices(text)]))
  const strays = [...new Set([...grammar.values()].flat(2).filter(token => !grammar.has(token))), ...strayTokens]

  function expand(symbol, budget, tokens) {
    const rule = grammar.get(symbol)
    if (!rule) tokens.push(symbol)
    else for (const part of budget > 0 ? pick(rule) : rule[0]) expand(part, budget - 1, tokens)
    return tokens
  }

  function damage(tokens) {
    const at = below(tokens.length + 1)
    const replacement = pick([[], [pick(strays)], [pick(strays)], [pick(tokens) ?? '']])
    tokens.splice(at, below(2), ...replacement)
  }

  return (symbol, damages = pick([0, 0, 1, 1, 2])) => {
    const tokens = expand(symbol, 4 + below(9), []).filter(token => token !== '∅')
    for (let count = damages; count > 0; count--) damage(tokens)
    const text = tokens.map(token => token + (random() < 0.06 ? pick(gaps) : ' ')).join('')
    return text.replace(/[⏎∅]/g, '\n').replace(/␣/g, ' ')
  }
}

function askParser(role, texts, flags = []) {
  const units = text => Array.from({ length: text.length }, (_, index) => text.charCodeAt(index))
  const input = texts.map(text => JSON.stringify([role, units(text)]) + '\n').join('')
  const output = execFileSync(driver, flags, { input, encoding: 'utf8', maxBuffer: 1 << 28 })
  return output
    .trimEnd()
    .split('\n')
    .map(line => JSON.parse(line))
}

/** Fails with the shortest texts of which `find` has something to say. */
function assertNoFindings(texts, find) {
  const findings = texts
    .map((text, index) => [text, find(text, index)])
    .filter(([, finding]) => finding)
    .sort(([a], [b]) => a.length - b.length)
    .map(([text, finding]) => `${JSON.stringify(text)}: ${finding}`)
  assert.ok(
    findings.length === 0,
    [`VTC_SEED=${seed}, ${findings.length} findings`, ...findings.slice(0, 10)].join('\n  '),
  )
}

module.exports = { askParser, assertNoFindings, below, generator, pick, words }
