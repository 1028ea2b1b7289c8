'use strict'
// Sets a text in a top-level map of a YAML file. Printing the parsed document would move its comments and quotes.

const YAML = require('yaml')

/** @import { Splice } from './json' */

/** @param {unknown} text */
const quoted = text => `'${String(text).replace(/'/g, "''")}'`

/**
 * @param {string} source
 * @param {string[]} keys The map's and the entry's.
 * @param {unknown} value
 * @returns {Splice}
 */
function edit(source, [table, key], value) {
  // The parser drops the CR of CRLF, which would shift its offsets.
  const { contents } = /** @type {any} */ (YAML.parseDocument(source.replace(/\r/g, ' '), { keepCstNodes: true }))
  /** @type {(map: any, name: string) => any} */
  const pairIn = (map, name) =>
    map && map.items && map.items.find((/** @type {any} */ pair) => String(pair.key) === name)
  /** @type {(node: any) => { start: number, end: number }} */
  const rangeOf = node => {
    const { start, end } = node.cstNode.valueRange
    return { start, end: source.slice(0, end).trimEnd().length }
  }
  /** @type {(at: number, text: string) => Splice} */
  const insert = (at, text) => ({ start: at, end: at, text })
  /** @param {number} offset */
  const lineEndAfter = offset => offset + source.slice(offset).search(/\r?\n|$/)
  const [, unit = '  '] = /^( +)[^\s#]/m.exec(source) || []
  const entry = `${quoted(key)}: ${quoted(value)}`

  const pair = pairIn(contents, table)
  if (!pair) {
    const block = `${table}:\n${unit}${entry}`
    return insert(source.length, /(^|\n)$/.test(source) ? `${block}\n` : `\n${block}`)
  }
  const map = pair.value
  const found = pairIn(map, key)
  if (found && found.value) return { ...rangeOf(found.value), text: quoted(value) }
  const last = map && map.items && map.items[map.items.length - 1]
  if (map && map.type === 'FLOW_MAP')
    return last ? insert(rangeOf(last.value).end, `, ${entry}`) : insert(rangeOf(map).start + 1, entry)
  if (!last) return insert(lineEndAfter(rangeOf(pair.key).end), `\n${unit}${entry}`)
  const indent = source.slice(source.lastIndexOf('\n', rangeOf(last.key).start) + 1).search(/\S/)
  return insert(lineEndAfter(rangeOf(last.value || last.key).end), `\n${' '.repeat(indent)}${entry}`)
}

module.exports = { edit, parse: (/** @type {string} */ source) => YAML.parse(source) }
