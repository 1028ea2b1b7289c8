// Finds out what each update rebuilt. A part is skipped when a render returns last time's very vnode for it.

import Vue from 'vue'

/** @import { VNode } from 'vue' */

/** Counts of elements. @typedef {{ rebuilt: number, skipped: number }} Update */

/** @param {any} vm */
export function vnodesOf(vm) {
  /** @type {VNode[]} */
  const vnodes = vm?._vnode ? [vm._vnode] : []
  for (const { children = [], componentInstance } of vnodes) {
    for (const child of children) if (child) vnodes.push(child)
    if (componentInstance) vnodes.push(/** @type {any} */ (componentInstance)._vnode)
  }
  return vnodes
}

/**
 * Marks each element with its fate, in the attribute `data-update`.
 * @param {() => Vue | undefined} currentRoot
 * @param {(update: Update) => void} onUpdate
 */
export function watchUpdates(currentRoot, onUpdate) {
  /** @type {Set<VNode>} */
  let last = new Set()
  let isDue = false

  function compare() {
    isDue = false
    const vnodes = vnodesOf(currentRoot())
    const update = { rebuilt: 0, skipped: 0 }
    for (const vnode of vnodes) {
      if (vnode.componentInstance || !(vnode.elm instanceof Element)) continue
      const fate = last.has(vnode) ? 'skipped' : 'rebuilt'
      vnode.elm.setAttribute('data-update', fate)
      update[fate]++
    }
    last = new Set(vnodes)
    onUpdate(update)
  }

  Vue.mixin({
    /** @this {Vue} */
    mounted() {
      if (!this.$parent) last = new Set(vnodesOf(this))
    },
    // One update may render several components.
    updated() {
      if (!isDue) queueMicrotask(compare)
      isDue = true
    },
  })
}
