// Reads Vue's shape of the AST.

/** @import { ASTNode } from '../lib/types' */
/** @import { Span } from './editors.js' */

/** The `v-else-if` and `v-else` elements that follow a node. @param {ASTNode} node */
export const laterBranches = node =>
  node.type === 1 ? (node.ifConditions ?? []).slice(1).map(({ block }) => block) : []

/** @type {(node: ASTNode) => ASTNode[]} */
export const contentOf = node => (node.type === 1 ? [...Object.values(node.scopedSlots ?? {}), ...node.children] : [])

/** @param {ASTNode} node */
export const innerNodes = node => [...contentOf(node), ...laterBranches(node)]

/** @type {(node: ASTNode, source: string) => Span | undefined} */
export function spanOf({ start, end }, source) {
  // Nodes count from the start of the trimmed template.
  const lead = source.length - source.trimStart().length
  return start === undefined || end === undefined ? undefined : { from: lead + start, to: lead + end }
}
