// Runs in the sandboxed frame, and mounts what the explorer sends.

import Vue from 'vue'
import { byId, create } from './dom.js'

/** @import { Scene } from './preview.js' */

/** @type {Vue | undefined} */
let mounted
const shown = new Set()

/** @param {string} message */
function warn(message) {
  if (!shown.has(message)) byId('warnings').append(create('p', '', message))
  shown.add(message)
}

Vue.config.productionTip = Vue.config.devtools = false
// Vue goes on to explain its options, which the explorer does not have.
Vue.config.warnHandler = message => warn(message.replace(/ Make sure that this property is reactive.*/s, ''))
Vue.config.errorHandler = (error, _vm, place) => warn(`${error} (in ${place})`)

/** @param {string} body */
const toFunction = body => /** @type {any} */ (new Function(body))

/** @param {Scene} scene */
function show({ render, staticRenderFns, data }) {
  mounted?.$destroy()
  shown.clear()
  byId('warnings').replaceChildren()
  const mountPoint = create('div', '')
  byId('stage').replaceChildren(mountPoint)
  mounted = new Vue({ data, render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) })
  mounted.$mount(mountPoint)
}

addEventListener('message', event => event.source === parent && show(event.data))
addEventListener('error', event => warn(event.message))
// Following a link would replace the preview.
addEventListener(
  'click',
  event => event.target instanceof Element && event.target.closest('a[href]') && event.preventDefault(),
)
