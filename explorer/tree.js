// The AST as a folding tree.

import { byId, create } from './dom.js'
import { contentOf, laterBranches } from './nodes.js'

/** @import { ASTElement, ASTNode } from '../lib/types' */

/** Deeper nodes start folded, and a folded node's content is not built. */
const UNFOLDED_LEVELS = 12
/** The tree itself shows these, or they repeat another field. */
const HIDDEN_FIELDS = new Set([
  'parent',
  'children',
  'scopedSlots',
  'attrsList',
  'rawAttrsMap',
  'block',
  'start',
  'end',
])

/** What the user has folded or unfolded, by path, so that it outlasts an edit. @type {Map<string, boolean>} */
const isOpen = new Map()

/** @param {ASTNode} node */
function labelOf(node) {
  if (node.type === 2) return [create('span', 'tok-variableName', node.text.trim())]
  if (node.type === 3)
    return [
      node.isComment
        ? create('span', 'tok-comment', `<!--${node.text}-->`)
        : create('span', 'tok-string', JSON.stringify(node.text)),
    ]
  return [create('span', 'tok-typeName', node.tag), create('span', 'attributes', Object.keys(node.attrsMap).join(' '))]
}

/** @param {ASTNode} node */
function showFields(node) {
  /** @type {(key: string, value: unknown) => unknown} */
  const hide = (key, value) => (HIDDEN_FIELDS.has(key) && typeof value !== 'string' ? undefined : value)
  const fields = Object.entries(node).filter(([key, value]) => value !== undefined && !HIDDEN_FIELDS.has(key))
  byId('fields').replaceChildren(
    ...fields.flatMap(([key, value]) => [create('dt', '', key), create('dd', '', JSON.stringify(value, hide))]),
  )
}

/**
 * @param {ASTElement | undefined} root
 * @param {(node: ASTNode) => void} onSelect
 */
export function showTree(root, onSelect) {
  /** @param {ASTNode} node */
  function row(node) {
    const button = create('button', 'node', ...labelOf(node))
    if (node.type === 1 && node.staticRoot) button.append(create('span', 'badge', 'static root'))
    button.addEventListener('click', () => {
      byId('tree').querySelector('[aria-current]')?.removeAttribute('aria-current')
      button.setAttribute('aria-current', 'true')
      showFields(node)
      onSelect(node)
    })
    return button
  }

  /** @type {(node: ASTNode, path: string, level: number) => HTMLElement} */
  function item(node, path, level) {
    if (contentOf(node).length === 0) return create('div', 'leaf', row(node))
    const fold = create('details', '', create('summary', '', row(node)))
    const fill = () => fold.open && fold.children.length === 1 && fold.append(list(contentOf(node), path, level + 1))
    fold.open = isOpen.get(path) ?? level < UNFOLDED_LEVELS
    fill()
    fold.addEventListener('toggle', () => {
      isOpen.set(path, fold.open)
      fill()
    })
    return fold
  }

  /** @type {(nodes: ASTNode[], path: string, level: number) => HTMLElement} */
  function list(nodes, path, level) {
    const items = create('div', 'nodes')
    nodes
      .flatMap(node => [node, ...laterBranches(node)])
      .forEach((node, index) => items.append(item(node, `${path}/${index}`, level)))
    return items
  }

  byId('tree').replaceChildren(list(root ? [root] : [], '', 0))
  byId('fields').replaceChildren()
}
