// Keeps the state in the page's address.

import { decodeState, encodeState } from './state.js'

/** @import { State } from './state.js' */

/** Browsers limit how often a page may change its URL. */
const SAVE_DELAY_MS = 300
/** Firefox refuses a URL of over 1 MiB. */
const MAX_FRAGMENT_LENGTH = 1_000_000
const DRAFT_KEY = 'vtc explorer draft'

/** Nothing until the user changes what the address opened. @type {State | undefined} */
let edited
let timer = 0

/** Returns whether the state fits. @param {State} state */
export function save(state) {
  clearTimeout(timer)
  const fragment = encodeState(state)
  if (fragment.length > MAX_FRAGMENT_LENGTH) return false
  if (fragment !== location.hash) history.replaceState(null, '', fragment)
  return true
}

/** @param {State} state */
export function saveSoon(state) {
  edited = state
  clearTimeout(timer)
  timer = window.setTimeout(save, SAVE_DELAY_MS, state)
}

/** @type {<Result>(action: (storage: Storage) => Result) => Result | undefined} */
function withStorage(action) {
  try {
    return action(sessionStorage)
  } catch {
    // It is full, or the user has blocked it.
    return undefined
  }
}

/**
 * Calls `open` now, and whenever another link is pasted.
 * @param {(state: State) => void} open
 */
export function followAddress(open) {
  // A reload has chosen its URL before the page hears of it, so the last keys travel in the tab's storage.
  addEventListener('pagehide', () => withStorage(storage => edited && storage.setItem(DRAFT_KEY, encodeState(edited))))
  addEventListener('beforeunload', () => edited && save(edited))
  addEventListener('hashchange', () => {
    clearTimeout(timer)
    edited = undefined
    open(decodeState(location.hash))
  })

  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'))
  const draft = navigation?.type === 'reload' && withStorage(storage => storage.getItem(DRAFT_KEY))
  withStorage(storage => storage.removeItem(DRAFT_KEY))
  const state = decodeState(draft || location.hash)
  if (draft) saveSoon(state)
  open(state)
}
