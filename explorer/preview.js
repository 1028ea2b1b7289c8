// The explorer's side of the preview. Nothing comes back from the frame.

import { byId } from './dom.js'

/** @import { CompiledResult } from '../lib/types' */

/** @typedef {{ render: string, staticRenderFns: string[], data: object }} Scene */

const frame = /** @type {HTMLIFrameElement} */ (byId('preview'))
/** @type {Scene | undefined} */
let scene

// A sandboxed frame has no origin to name.
const send = () => scene && frame.contentWindow?.postMessage(scene, '*')

frame.addEventListener('load', send)
frame.src = 'frame.html'

/**
 * @param {string} json
 * @returns {object | undefined}
 */
function parseData(json) {
  try {
    const data = JSON.parse(json.trim() || '{}')
    return typeof data === 'object' && data !== null && !Array.isArray(data) ? data : undefined
  } catch {
    // The editor underlines the place.
    return undefined
  }
}

/**
 * While the template or the data is broken, the last good preview stays.
 * @param {CompiledResult} compiled
 * @param {string} json
 */
export function showPreview({ render, staticRenderFns, errors }, json) {
  const data = parseData(json)
  const obstacle = errors.length > 0 ? 'the template has errors' : data ? '' : 'the data is not a JSON object'
  byId('preview-note').textContent = obstacle ? `Paused: ${obstacle}` : 'Live, in a sandbox'
  byId('preview-pane').classList.toggle('paused', obstacle !== '')
  if (obstacle || !data) return
  const next = { render, staticRenderFns, data }
  // Mounting again would lose what was typed into the preview.
  if (JSON.stringify(next) === JSON.stringify(scene)) return
  scene = next
  send()
}
