// The fields of the selected node.

import { byId, create } from './dom.js'

/** @import { ASTNode } from '../lib/types' */

/** The tree itself shows these, or they repeat another field. */
const HIDDEN = new Set(['parent', 'children', 'scopedSlots', 'attrsList', 'rawAttrsMap', 'block', 'start', 'end'])
const MAX_EXCERPT_LENGTH = 80

/** @type {(key: string, value: unknown) => unknown} */
const hide = (key, value) => (HIDDEN.has(key) && typeof value !== 'string' ? undefined : value)

/**
 * @param {ASTNode | undefined} node
 * @param {string} source The node's own. On a phone the editor is out of sight, so its start is shown here.
 */
export function showFields(node, source) {
  const excerpt = source.replace(/\s+/g, ' ').replace(new RegExp(`^(.{${MAX_EXCERPT_LENGTH}}).+`, 'u'), '$1…')
  const fields = Object.entries(node ?? {})
    .filter(([key, value]) => value !== undefined && !HIDDEN.has(key))
    .map(([key, value]) => [key, JSON.stringify(value, hide)])
  if (excerpt.trim()) fields.unshift(['source', excerpt])
  byId('fields').replaceChildren(...fields.flatMap(([key, text]) => [create('dt', '', key), create('dd', '', text)]))
}
