'use strict'

/** Counts the watchers that hear of changes to an observed object. */
function subscribersOf(store) {
  const Dep = store.__ob__.dep.constructor
  const deps = []
  Dep.target = { addDep: dep => deps.push(dep) }
  Object.values(store)
  Dep.target = undefined
  return new Set(deps.flatMap(dep => dep.subs).filter(Boolean)).size
}

module.exports = { subscribersOf }
