// The explorer's side of the preview. Nothing comes back from the frame.

import { byId } from './dom.js'

/**
 * @typedef {object} Component
 * @property {string} code The template as a client module.
 * @property {string} script
 * @property {boolean} isFunctional
 */
/** @typedef {{ component: Component, css: string, data: Record<string, unknown> }} Scene */

const frame = /** @type {HTMLIFrameElement} */ (byId('preview'))
/** @type {Scene | undefined} */
let scene

// A sandboxed frame has no origin to name.
const send = () => scene && frame.contentWindow?.postMessage(scene, '*')
const restart = () => (frame.src = 'frame.html')

frame.addEventListener('load', send)
byId('restart').addEventListener('click', restart)

/** Leaves nothing of the last template, not even a timer that it started. */
export function clearPreview() {
  scene = undefined
  restart()
}

/** The last good preview stays. @param {string} reason */
export function pausePreview(reason) {
  byId('preview-note').textContent = `Paused: ${reason}`
  byId('preview-pane').classList.add('paused')
}

/** @param {Scene} next */
export function showPreview(next) {
  byId('preview-note').textContent = 'Live, in a sandbox'
  byId('preview-pane').classList.remove('paused')
  scene = next
  send()
}
