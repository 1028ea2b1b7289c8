'use strict'
// Edits JSON in the style of the text around the edit. jsonc-parser's own `modify` lays out the neighbours anew.

const { parseTree } = require('jsonc-parser')

/** @import { Node } from 'jsonc-parser' */

/** @typedef {{ start: number, end: number, text: string }} Splice */

/** @param {Node} node */
const endOf = node => node.offset + node.length
/** @param {Node} node */
const childrenOf = node => node.children || []
/** @param {Node} property */
const keyOf = property => childrenOf(property)[0].value

/**
 * @param {string} source
 * @param {string[]} keys
 * @param {unknown} value Undefined removes the entry.
 * @returns {Splice}
 */
function edit(source, keys, value) {
  const [, unit = ''] = /^\s*\{\s*?\n([ \t]*)"/.exec(source) || []
  const colon = /^[^:]*: /.test(source) ? ': ' : ':'
  /** @param {Node} node The white space that starts its line. */
  const indentOf = ({ offset }) => source.slice(source.lastIndexOf('\n', offset) + 1, offset).replace(/\S[^]*/, '')
  /** @type {(inner: string[], indent: string | undefined) => string} On one line if there is no indent. */
  const print = (inner, indent) => {
    const nested = inner.reduceRight((held, key) => ({ [key]: held }), value)
    return indent === undefined
      ? JSON.stringify(nested)
      : JSON.stringify(nested, null, unit).replace(/\n/g, `\n${indent}`)
  }

  /** @type {(node: Node, rest: string[]) => Splice} */
  function within(node, [key, ...inner]) {
    const properties = node.type === 'object' ? childrenOf(node) : []
    /** @type {(target: Node, nested: string[]) => Splice} */
    const replace = (target, nested) => ({
      start: target.offset,
      end: endOf(target),
      text: print(nested, indentOf(target)),
    })
    if (properties.length === 0) return replace(node, [key, ...inner])

    const index = properties.findIndex(property => keyOf(property) === key)
    const [previous, found, next] = [properties[index - 1], properties[index], properties[index + 1]]
    if (found) {
      const held = childrenOf(found)[1]
      if (inner.length > 0) return within(held, inner)
      if (value !== undefined) return replace(held, [])
      if (next) return { start: found.offset, end: next.offset, text: '' }
      return previous
        ? { start: endOf(previous), end: endOf(found), text: '' }
        : { start: node.offset, end: endOf(node), text: '{}' }
    }

    const gap = source.slice(node.offset + 1, properties[0].offset)
    const entry = JSON.stringify(key) + colon + print(inner, gap.includes('\n') ? indentOf(properties[0]) : undefined)
    // Package managers keep dependencies sorted. Elsewhere the order can matter, so a new entry comes last.
    const later = /ependencies$/.test(keys[0]) && inner.length === 0 && properties.find(one => keyOf(one) > key)
    const at = later ? later.offset : endOf(properties[properties.length - 1])
    return { start: at, end: at, text: later ? `${entry},${gap}` : `,${gap}${entry}` }
  }
  return within(/** @type {Node} */ (parseTree(source)), keys)
}

module.exports = { edit, parse: JSON.parse }
