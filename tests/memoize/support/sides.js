'use strict'
// Pairs of Vues in one DOM: one runs Vue's own code, the other memoized code.

const fs = require('node:fs')
const path = require('node:path')
const { JSDOM } = require('jsdom')
const vtc = require('../../..')
const plugin = require('../../../runtime')
const { unpack } = require('../../support/corpus')

const { window } = new JSDOM('<body></body>', { url: 'http://localhost/' })
globalThis.window = window
for (const name of ['document', 'navigator', 'Element', 'Event', 'getComputedStyle'])
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true })

const vueMakers = new Map()

/** A copy of its own, so that the plugin cannot touch the side that it is compared with. */
function loadVue(version, build) {
  const folder = version === '2.7.16' ? path.dirname(require.resolve('vue/package.json')) : unpack(`vue@${version}`)
  const file = path.join(folder, 'dist', `vue.runtime.common.${build}.js`)
  if (!vueMakers.has(file)) vueMakers.set(file, new Function('module', fs.readFileSync(file, 'utf8')))
  const loaded = {}
  vueMakers.get(file)(loaded)
  Object.assign(loaded.exports.config, { productionTip: false, devtools: false })
  return loaded.exports
}

const FORMS = {
  with(source, options) {
    const { render, staticRenderFns, errors } = vtc.compile(source, options)
    if (errors.length > 0) throw new Error(`does not compile: ${errors[0]}`)
    return { render: new Function(render), staticRenderFns: staticRenderFns.map(body => new Function(body)) }
  },
  module(source, compilerOptions) {
    const { code, errors } = vtc.compileTemplate({ source, compilerOptions, bindings: compilerOptions.bindings })
    if (errors.length > 0) throw new Error(`does not compile: ${errors[0]}`)
    return new Function(`'use strict';${code};return {render, staticRenderFns}`)()
  },
}

/** What a server would have sent for the instance. */
function servedPage(vm) {
  const page = vm.$el.cloneNode(true)
  page.setAttribute('data-server-rendered', 'true')
  vm.$destroy()
  return page
}

function makeSide({ version = '2.7.16', build = 'dev', form = 'module', options, hydrates, memoize = true } = {}) {
  // Vue takes this function when it loads. A transition goes on when the test calls what it was given.
  const frames = []
  window.requestAnimationFrame = callback => frames.push(callback)
  const Vue = loadVue(version, build)
  if (memoize) Vue.use(plugin)
  return {
    Vue,
    frames,
    compile: (source, more) => FORMS[form](source, { vueVersion: version, memoize, ...options, ...more }),
    mount(definition) {
      const element = hydrates ? servedPage(new Vue(definition).$mount()) : document.createElement('div')
      return new Vue(definition).$mount(document.body.appendChild(element))
    },
  }
}

const makeSides = how => [false, true].map(memoize => makeSide({ ...how, memoize }))

module.exports = { makeSide, makeSides }
