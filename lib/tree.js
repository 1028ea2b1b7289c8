'use strict'
// Restores the cycles that JSON cannot hold.

const { unpolluted } = require('./arguments')

/** @import { ASTElement } from './types' */

/**
 * @param {ASTElement} element
 * @param {ASTElement | undefined} parent
 */
function link(element, parent) {
  element.parent = parent
  for (const child of element.children) if (child.type === 1) link(child, element)
  const { ifConditions, scopedSlots } = unpolluted(element)
  if (scopedSlots) for (const slot of Object.values(scopedSlots)) link(slot, element)
  ifConditions?.forEach((condition, index) =>
    index === 0 ? (condition.block = element) : link(condition.block, parent),
  )
}

/**
 * @param {string} json
 * @returns {ASTElement}
 */
function parseTree(json) {
  const root = JSON.parse(json)
  link(root, undefined)
  return root
}

module.exports = { parseTree }
