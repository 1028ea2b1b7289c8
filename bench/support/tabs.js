'use strict'
// Opens a page in Chromium with Vue 2's own code, with memoized code, or on Vue 3.

const path = require('node:path')
const vtc = require('../..')
const { unpack } = require('../../tests/support/corpus')

/** @import { Browser, Page as Tab } from 'playwright-core' */
/** @import { Page } from './pages' */
/** @typedef {'plain' | 'memoized' | 'vue-3'} Side */

/** @param {string} file */
const bundled = file =>
  require('esbuild').buildSync({ entryPoints: [file], bundle: true, minify: true, write: false, globalName: 'plugin' })
    .outputFiles[0].text

const pluginCode = () => bundled(require.resolve('../../lib/runtime'))

/** An expression that gives the render functions. @type {(source: string, memoize: boolean) => string} */
function renderCode(source, memoize) {
  const compilerOptions = { whitespace: /** @type {const} */ ('condense'), vueVersion: '2.7.16', memoize }
  const { code, errors } = vtc.compileTemplate({ source, isProduction: true, compilerOptions })
  if (errors.length > 0) throw new Error(String(errors[0]))
  return `(function(){"use strict";${code};return{render,staticRenderFns}})()`
}

/** @type {(browser: Browser, page: Page, side: Side) => Promise<Tab>} */
async function openTab(browser, { template, options, components = {}, library }, side) {
  const tab = await browser.newPage()
  // Only an isolated page has a clock finer than 0.1 ms.
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' }
  // Otherwise one tab would be laid out and painted while the other is timed.
  const body = '<body hidden><main></main>'
  await tab.route('**', route => route.fulfill({ headers, contentType: 'text/html', body }))
  await tab.goto('http://localhost/')
  /** @type {(spec: string, file: string) => Promise<unknown>} */
  const load = (spec, file) => tab.addScriptTag({ path: path.join(unpack(spec), file) })
  /** @param {string} source */
  const view = source =>
    side === 'vue-3' ? JSON.stringify({ template: source }) : renderCode(source, side === 'memoized')
  const children = Object.entries(components).map(
    ([name, [source, props]]) => `"${name}":{...${view(source)},props:${JSON.stringify(props)}}`,
  )
  const definition = `{...(${options})(),...${view(template)},components:{${children}}}`

  await (side === 'vue-3'
    ? load('vue@3.5.13', 'dist/vue.global.prod.js')
    : load('vue@2.7.16', 'dist/vue.runtime.min.js'))
  if (side === 'memoized') await tab.addScriptTag({ content: `${pluginCode()};Vue.use(plugin)` })
  if (library) await load(...library)
  const app = side === 'vue-3' ? `Vue.createApp(${definition}).mount('main')` : `new Vue(${definition}).$mount('main')`
  await tab.evaluate(`void (globalThis.vm = ${app})`)
  return tab
}

/** Runs in the page. @type {(action: Page['actions'][string], first: number, count: number) => Promise<number[]>} */
async function timeUpdates(action, first, count) {
  const { vm, Vue } = /** @type {any} */ (globalThis)
  const times = []
  for (let turn = first; turn < first + count; turn++) {
    const start = performance.now()
    action(vm, turn)
    // A watcher of the first round may start a second.
    await Vue.nextTick()
    await Vue.nextTick()
    times.push(performance.now() - start)
  }
  return times
}

/** @type {(tab: Tab, action: Page['actions'][string], first: number, count: number) => Promise<number[]>} */
function update(tab, action, first, count) {
  const code = String(action).replace(/^\w+\(/, 'function (')
  return tab.evaluate(`(${timeUpdates})(${code}, ${first}, ${count})`)
}

module.exports = { openTab, pluginCode, renderCode, update }
