// Carries an edit of the JSON over to the live data, as a program would make it: all else keeps its identity.

import Vue from 'vue'

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b)

/** @param {unknown} value */
const isObject = value => typeof value === 'object' && value !== null && !Array.isArray(value)

/** @type {(live: unknown[], before: unknown[], after: unknown[]) => void} */
function editArray(live, before, after) {
  if (before.length === after.length) return after.forEach((item, index) => applyEdit(live, index, before[index], item))
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && isSame(before[head], after[head])) head++
  while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++
  live.splice(head, before.length - head - tail, ...structuredClone(after.slice(head, after.length - tail)))
}

/** @type {(holder: any, key: string | number, before: any, after: any) => void} */
export function applyEdit(holder, key, before, after) {
  if (isSame(before, after)) return
  const live = holder[key]
  // If the component has added or removed items, the positions no longer match.
  if ([live, before, after].every(Array.isArray) && live.length === before.length) {
    editArray(live, before, after)
  } else if ([live, before, after].every(isObject)) {
    for (const name of Object.keys(before)) if (!Object.hasOwn(after, name)) Vue.delete(live, name)
    for (const name of Object.keys(after)) applyEdit(live, name, before[name], after[name])
  } else {
    Vue.set(holder, key, structuredClone(after))
  }
}
