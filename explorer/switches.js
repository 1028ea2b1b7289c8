// The switches, and the choice of the code's form.

import { byId } from './dom.js'
import { TOGGLES } from './state.js'

/** @import { State } from './state.js' */

/** What takes effect. @typedef {Omit<State, 'template' | 'data'>} Settings */

/** @param {string} selector */
const input = selector => /** @type {HTMLInputElement} */ (document.querySelector(`input${selector}`))

/** @param {(fields: Partial<State>) => void} onChange */
export function watchSwitches(onChange) {
  for (const name of TOGGLES) {
    const toggle = input(`[name=${name}]`)
    toggle.addEventListener('change', () => onChange({ [name]: toggle.checked }))
  }
  byId('forms').addEventListener('change', () => onChange({ form: input('[name=form]:checked').value }))
}

/**
 * A switch that would do nothing is disabled, says why, and counts as off.
 * @type {(state: State, isFunctionalFile: boolean) => Settings}
 */
export function showSwitches({ template: _template, data: _data, ...chosen }, isFunctionalFile) {
  const notWith = chosen.form === 'with' && 'Only for modules'
  const notServer = chosen.form === 'server' && 'Not for server code'
  const functional = isFunctionalFile || (chosen.functional && !notWith)
  /** @type {Record<string, string | false>} */
  const reasons = {
    optimize: notServer,
    memoize: notServer || (functional && 'Not for functional templates'),
    pretty: notWith,
    functional: isFunctionalFile ? 'The file says <template functional>' : notWith,
  }
  const settings = { ...chosen }
  for (const name of TOGGLES) {
    const toggle = input(`[name=${name}]`)
    toggle.disabled = Boolean(reasons[name])
    toggle.checked = chosen[name] || (name === 'functional' && functional)
    toggle.closest('label')?.setAttribute('title', reasons[name] || '')
    if (toggle.disabled) settings[name] = false
  }
  input(`[value=${chosen.form}]`).checked = true
  return { ...settings, functional }
}
