'use strict'
// Restores the cycles that JSON cannot hold.

const { unpolluted } = require('./arguments')

/** @import { ASTElement } from '../types' */

/**
 * @param {string} json
 * @param {object} [into] The object that is to be the root.
 * @returns {ASTElement}
 */
function parseTree(json, into) {
  /** @type {ASTElement} */
  const root = into ? Object.assign(into, JSON.parse(json)) : JSON.parse(json)
  root.parent = undefined
  // A list of work, since the deepest tree would overflow the stack.
  const unlinked = [root]
  /** @type {(element: ASTElement, parent: ASTElement | undefined) => void} */
  const link = (element, parent) => {
    element.parent = parent
    unlinked.push(element)
  }
  for (let element; (element = unlinked.pop());) {
    for (const child of element.children) if (child.type === 1) link(child, element)
    const { ifConditions, scopedSlots } = unpolluted(element)
    if (scopedSlots) for (const slot of Object.values(scopedSlots)) link(slot, element)
    if (!ifConditions) continue
    ifConditions[0].block = element
    for (const { block } of ifConditions.slice(1)) link(block, element.parent)
  }
  return root
}

module.exports = { parseTree }
