// The AST as a folding tree. Only the rows in view are in the page, and the tree as a whole has the focus.

import { byId, create } from './dom.js'
import { contentOf, laterBranches } from './nodes.js'

/** @import { ASTElement, ASTNode } from '../lib/types' */

/**
 * @typedef {object} Row
 * @property {ASTNode} node
 * @property {string} path The places among their siblings of the node's ancestors and itself.
 * @property {Row | undefined} parent
 * @property {number} level
 * @property {number} position From 1.
 * @property {number} siblings
 * @property {boolean | undefined} isOpen Nothing for a leaf.
 */

const ROW_HEIGHT = 20
/** Beyond those in view, on each side. */
const SPARE_ROWS = 10
/** Deeper nodes start folded. */
const UNFOLDED_LEVELS = 12

const tree = byId('tree')
const list = byId('rows')
/** What the user has folded or unfolded, by path, so that it outlasts an edit. @type {Map<string, boolean>} */
const folds = new Map()
/** @type {ASTElement | undefined} */
let root
/** @type {(node: ASTNode) => void} */
let onSelect
/** @type {Row[]} */
let rows = []
/** The selected row's index, or -1. */
let selected = -1

/** @type {(nodes: ASTNode[], parent?: Row) => void} */
function addRows(nodes, parent) {
  const siblings = nodes.flatMap(node => [node, ...laterBranches(node)])
  siblings.forEach((node, index) => {
    const [path, level, content] = [`${parent?.path ?? ''}/${index}`, (parent?.level ?? 0) + 1, contentOf(node)]
    const isOpen = content.length === 0 ? undefined : (folds.get(path) ?? level <= UNFOLDED_LEVELS)
    const row = { node, path, parent, level, position: index + 1, siblings: siblings.length, isOpen }
    rows.push(row)
    if (isOpen) addRows(content, row)
  })
}

/** @param {ASTNode} node */
function labelOf(node) {
  if (node.type === 2) return [create('span', 'tok-variableName', node.text.trim())]
  if (node.type === 3)
    return [
      node.isComment
        ? create('span', 'tok-comment', `<!--${node.text}-->`)
        : create('span', 'tok-string', JSON.stringify(node.text)),
    ]
  return [
    create('span', 'tok-typeName', node.tag),
    create('span', 'attributes', Object.keys(node.attrsMap).join(' ')),
    ...(node.staticRoot ? [create('span', 'badge', 'static root')] : []),
  ]
}

/** @param {number} index */
function drawRow(index) {
  const { node, level, position, siblings, isOpen } = rows[index]
  const fold = create('span', 'fold')
  const item = create('div', 'row', fold, create('span', 'node', ...labelOf(node)))
  item.id = `row-${index}`
  item.role = 'treeitem'
  const aria = { level, posinset: position, setsize: siblings, expanded: isOpen, selected: index === selected }
  for (const [name, value] of Object.entries(aria))
    if (value !== undefined) item.setAttribute(`aria-${name}`, `${value}`)
  item.style.cssText = `top: ${index * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px; --depth: ${level - 1}`
  item.addEventListener('click', ({ target }) => {
    if (target === fold && isOpen !== undefined) setOpen(index, !isOpen)
    select(index)
  })
  return item
}

function draw() {
  const first = Math.max(Math.floor(tree.scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0)
  const end = Math.min(Math.ceil((tree.scrollTop + tree.clientHeight) / ROW_HEIGHT) + SPARE_ROWS, rows.length)
  list.replaceChildren(...Array.from({ length: end - first }, (_, index) => drawRow(first + index)))
  tree.setAttribute('aria-activedescendant', first <= selected && selected < end ? `row-${selected}` : '')
}

function layOut() {
  rows = []
  addRows(root ? [root] : [])
  list.style.height = `${rows.length * ROW_HEIGHT}px`
  list.replaceChildren()
}

/** @type {(index: number, isOpen: boolean) => void} */
function setOpen(index, isOpen) {
  folds.set(rows[index].path, isOpen)
  layOut()
}

/** @param {number} index */
function select(index) {
  selected = Math.max(0, Math.min(index, rows.length - 1))
  onSelect(rows[selected].node)
  const top = selected * ROW_HEIGHT
  tree.scrollTop = Math.min(top, Math.max(tree.scrollTop, top + 2 * ROW_HEIGHT - tree.clientHeight))
  draw()
}

/** Folds or unfolds if the key says so, and returns the row that it leads to. @param {string} key */
function followKey(key) {
  const { isOpen, parent } = rows[selected] ?? {}
  const page = Math.floor(tree.clientHeight / ROW_HEIGHT)
  if (key === 'ArrowLeft' && !isOpen) return parent ? rows.indexOf(parent) : selected
  if (key === 'ArrowRight' && isOpen) return selected + 1
  if (['ArrowLeft', 'ArrowRight', 'Enter', ' '].includes(key)) {
    if (isOpen !== undefined) setOpen(selected, !isOpen)
    return selected
  }
  return {
    ArrowUp: selected - 1,
    ArrowDown: selected + 1,
    PageUp: selected - page,
    PageDown: selected + page,
    Home: 0,
    End: rows.length - 1,
  }[key]
}

tree.addEventListener('keydown', event => {
  if (rows.length === 0 || event.altKey || event.ctrlKey || event.metaKey) return
  const index = followKey(event.key)
  if (index === undefined) return
  event.preventDefault()
  select(index)
})
tree.addEventListener('scroll', draw)
new ResizeObserver(draw).observe(tree)

/**
 * @param {ASTElement | undefined} newRoot
 * @param {(node: ASTNode) => void} onSelectNode
 */
export function showTree(newRoot, onSelectNode) {
  root = newRoot
  onSelect = onSelectNode
  selected = -1
  layOut()
  draw()
}
