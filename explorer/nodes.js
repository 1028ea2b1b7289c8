// Reads Vue's shape of the AST.

/** @import { ASTAttr, ASTElement, ASTNode } from '../lib/types' */
/** @import { Compilation } from './compilation.js' */
/** @import { Span } from './editors.js' */

/** The `v-else-if` and `v-else` elements that follow a node. @param {ASTNode} node */
export const laterBranches = node =>
  node.type === 1 ? (node.ifConditions ?? []).slice(1).map(({ block }) => block) : []

/** @type {(node: ASTNode) => ASTNode[]} */
export const contentOf = node => (node.type === 1 ? [...Object.values(node.scopedSlots ?? {}), ...node.children] : [])

/** @param {ASTElement | undefined} root */
export function allNodes(root) {
  /** @type {ASTNode[]} */
  const nodes = root ? [root] : []
  for (const node of nodes) for (const inner of [...contentOf(node), ...laterBranches(node)]) nodes.push(inner)
  return nodes
}

/**
 * Gives the source of each node or attribute, where the AST's own ranges keep Vue's gaps and overlaps.
 * @type {(compiled: Compilation) => (node: ASTNode | ASTAttr) => Span | undefined}
 */
export function spanFinder({ ast, source }) {
  // Nodes count from the start of the trimmed template.
  const text = source.trimStart()
  const lead = source.length - text.length
  const elements = allNodes(ast).filter(node => node.type === 1)

  /** @param {ASTElement} element */
  function contentStart({ start = 0, rawAttrsMap }) {
    return text.indexOf('>', Math.max(start, ...Object.values(rawAttrsMap).map(({ end = 0 }) => end))) + 1
  }
  const tagStartByEnd = new Map(elements.map(element => [contentStart(element), element.start ?? 0]))

  /** With no end tag of its own, an element's range takes in the tag that ended it. @param {ASTElement} element */
  function endOf({ tag, start = 0, end = 0 }) {
    const lastTag = tagStartByEnd.get(end) ?? text.lastIndexOf('<', end - 1)
    const endTag = text.slice(lastTag, end).match(/^<\/([^\s>]+)\s*>$/)?.[1]
    const isOthers = endTag ? endTag.toLowerCase() !== tag.toLowerCase() : tagStartByEnd.has(end) && lastTag > start
    return isOthers ? start + text.slice(start, lastTag).trimEnd().length : end
  }

  /** The text in a <textarea> has no range. @param {ASTNode} node */
  function rawTextSpan(node) {
    const parent = elements.find(({ children }) => children.includes(node))
    if (parent?.end === undefined) return undefined
    return { from: lead + contentStart(parent), to: lead + text.lastIndexOf('</', parent.end - 1) }
  }

  return node => {
    if (node.start === undefined || node.end === undefined) return 'text' in node ? rawTextSpan(node) : undefined
    return { from: lead + node.start, to: lead + ('tag' in node ? endOf(node) : node.end) }
  }
}
