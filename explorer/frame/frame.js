// Runs in the sandboxed frame, and shows what the explorer sends.

import Vue from 'vue'
import * as memoizing from '../../lib/runtime/index.js'
import { byId, create } from '../dom.js'
import { mount } from './component.js'
import { applyEdit, isSame } from './edits.js'
import { clearWarnings, showUpdate, warn } from './panel.js'
import { vnodesOf, watchUpdates } from './updates.js'

/** @import { Scene } from '../preview.js' */

/** @type {{ scene: Scene, vm: Vue | undefined } | undefined} */
let shown

Vue.config.productionTip = Vue.config.devtools = false
// Vue goes on to explain its options, which a bare template does not have.
Vue.config.warnHandler = message => warn(message.replace(/ Make sure that this property is reactive.*/s, ''))
Vue.config.errorHandler = (error, _vm, place) => warn(`${error} (in ${place})`)
Vue.use(memoizing)
watchUpdates(() => shown?.vm, showUpdate)

/** Vue warns of a listener that is undefined, but then throws when it updates or removes it. @this {Vue} */
function dropMissingListeners() {
  for (const vnode of vnodesOf(this)) {
    const listeners = vnode.data?.on ?? {}
    for (const event of Object.keys(listeners)) if (listeners[event] == null) delete listeners[event]
  }
}
Vue.mixin({ beforeUpdate: dropMissingListeners, beforeDestroy: dropMissingListeners })

/** @type {<Result>(place: string, action: () => Result) => Result | undefined} */
function guard(place, action) {
  try {
    return action()
  } catch (error) {
    warn(`${error} (in ${place})`)
    return undefined
  }
}

/** @param {Scene} scene */
function remount({ component, data }) {
  guard('the last preview', () => shown?.vm?.$destroy())
  clearWarnings()
  showUpdate(undefined)
  const mountPoint = create('div', '')
  byId('stage').replaceChildren(mountPoint)
  return guard('the component', () => mount(component, structuredClone(data), mountPoint))
}

/** @type {(vm: Vue, before: Scene['data'], after: Scene['data']) => void} */
function editData(vm, before, after) {
  // The warnings that still hold come again as it renders.
  vm.$once('hook:beforeUpdate', clearWarnings)
  for (const key of Object.keys(after)) applyEdit(key in vm.$data ? vm.$data : vm.$props, key, before[key], after[key])
  Vue.nextTick(() => vm.$off('hook:beforeUpdate', clearWarnings))
}

/** @param {Scene} scene */
function show(scene) {
  byId('css').textContent = scene.css
  // An instance cannot gain or lose a name.
  const shapeOf = (/** @type {Scene} */ { component, data }) => [component, Object.keys(data).sort()]
  if (shown?.vm && isSame(shapeOf(shown.scene), shapeOf(scene))) {
    if (!isSame(shown.scene.data, scene.data)) editData(shown.vm, shown.scene.data, scene.data)
    shown.scene = scene
  } else {
    shown = { scene, vm: remount(scene) }
  }
}

addEventListener('message', event => event.source === parent && show(event.data))
// To a frame with no origin even its own script is foreign, so the browser may withhold the error.
addEventListener('error', ({ error }) =>
  warn(error ? String(error) : "Something threw; the browser's console says what"),
)
addEventListener('unhandledrejection', event => warn(String(event.reason)))
// Following a link would replace the preview.
addEventListener(
  'click',
  event => event.target instanceof Element && event.target.closest('a[href]') && event.preventDefault(),
)
