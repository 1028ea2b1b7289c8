// The panel under the preview. It is in a shadow root, out of reach of the component's styles.

import { byId, create } from '../dom.js'

/** @import { Update } from './updates.js' */

/** @param {string} id */
const part = id => /** @type {HTMLElement} */ (byId('vtc-panel').shadowRoot?.getElementById(id))

const shown = new Set()
let updates = 0

/** @param {string} message */
export function warn(message) {
  if (!shown.has(message)) part('warnings').append(create('p', '', message))
  shown.add(message)
}

export function clearWarnings() {
  shown.clear()
  part('warnings').replaceChildren()
}

/** @param {Update | undefined} update Nothing for a new instance. */
export function showUpdate(update) {
  updates = update ? updates + 1 : 0
  part('outlines').hidden = !update
  if (!update) return part('update').replaceChildren('Use the preview or edit Data to see what an update rebuilds')
  part('update').replaceChildren(
    `Update ${updates}: `,
    create('span', 'rebuilt', `${update.rebuilt} rebuilt`),
    ' ',
    create('span', 'skipped', `${update.skipped} skipped`),
  )
}

part('outlines').addEventListener('change', () => byId('stage').toggleAttribute('data-outlined'))
