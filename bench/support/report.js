'use strict'
// Prints results as Markdown, and keeps the ratios for the chart.

const fs = require('node:fs')
const { keptFile } = require('./places')

/**
 * @typedef {object} Comparison
 * @property {string} id
 * @property {string} work
 * @property {string} peer
 * @property {number} ourMs
 * @property {number} peerMs
 * @property {number} [bytes] With it the table shows rates, and without it times.
 * @property {number} [goal]
 */

/** Three significant digits, or a whole number. @param {number} value */
const figure = value => (value >= 99.95 ? Math.round(value).toLocaleString('en') : value.toPrecision(3))

/** @param {Comparison} comparison */
const ratioOf = ({ ourMs, peerMs }) => peerMs / ourMs

/** @param {string} goal @param {boolean} isMet */
const verdict = (goal, isMet) => (isMet ? `${goal}, met` : `${goal}, **missed**`)

/** @param {string[]} head @param {string[][]} rows */
function printTable(head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map(cells => `| ${cells.join(' | ')} |`)
  console.log(`${lines.join('\n')}\n`)
}

/** @param {string} part @param {Comparison[]} comparisons */
function reportComparisons(part, comparisons) {
  const rows = comparisons.map(comparison => {
    const { work, peer, ourMs, peerMs, bytes, goal } = comparison
    const speeds = [ourMs, peerMs].map(ms => (bytes ? `${figure(bytes / ms / 1000)} MB/s` : `${figure(ms)} ms`))
    const ratio = ratioOf(comparison)
    return [work, peer, ...speeds, `${figure(ratio)}x`, goal ? verdict(`${goal}x`, ratio >= goal) : '']
  })
  printTable(['Work', 'Against', 'vtc', 'The other', 'Ratio', 'Goal'], rows)
  fs.writeFileSync(keptFile(`${part}.json`), JSON.stringify(comparisons))
}

/** @param {string} part @returns {Comparison[]} */
function latestComparisons(part) {
  const file = keptFile(`${part}.json`)
  if (!fs.existsSync(file)) throw new Error(`there are no results yet; run tools/bench ${part}`)
  return JSON.parse(fs.readFileSync(file, 'utf8'))
}

module.exports = { figure, latestComparisons, printTable, ratioOf, reportComparisons, verdict }
