// The pane with the generated code.

import { byId } from './dom.js'
import { createCodeViewer } from './editors.js'
import { originFinder } from './origins.js'

/** @import { Compilation } from './compilation.js' */
/** @import { Span } from './editors.js' */
/** @import { Settings } from './switches.js' */

/** @param {(origins: Span[]) => void} onSelect */
export function createCodePane(onSelect) {
  /** Nothing while the pane is paused. @type {Compilation | undefined} */
  let shown
  /** Made at the first selection. @type {ReturnType<typeof originFinder> | undefined} */
  let findOrigins
  let shownSettings = ''
  const viewer = createCodeViewer(selection => shown && onSelect((findOrigins ??= originFinder(shown))(selection)))

  return {
    clear: () => viewer.open(''),

    /**
     * Most templates have errors halfway through a word, so the last good code stays, unless a switch outdates it.
     * @type {(compiled: Compilation | undefined, settings: Settings) => void}
     */
    show(compiled, settings) {
      shown = compiled?.errors.length === 0 ? compiled : undefined
      findOrigins = undefined
      byId('code-pane').classList.toggle('paused', !shown)
      byId('code-note').textContent = shown ? 'Select code to see its source' : 'Paused: the template has errors'
      if (shown || shownSettings !== JSON.stringify(settings)) viewer.replace(shown?.code ?? '')
      shownSettings = JSON.stringify(settings)
    },
  }
}
