'use strict'
// Script time of an update in Chromium, and what memoized code costs in memory and in size.

const { gzipSync } = require('node:zlib')
const esbuild = require('esbuild')
const { launchChromium } = require('../../tests/support/browsers')
const { realComponents } = require('../support/inputs')
const pages = require('../support/pages')
const { figure, printTable, reportComparisons, verdict } = require('../support/report')
const { openTab, pluginCode, renderCode, update } = require('../support/tabs')

/** @import { Browser } from 'playwright-core' */
/** @import { Side } from '../support/tabs' */

const WARM_UPDATES = 20
// A machine's speed drifts within a second, so the turns are many and short.
const TURNS = 40
const TURN_MS = 30
// One tab may be a third slower than the next for as long as it lives.
const ROUNDS = 3

/** @type {[page: string, action: string, work: string, goal?: number, peer?: Side][]} */
const RACES = [
  ['form', 'key', 'One key in a 100-field element-ui form', 20],
  ['plainForm', 'key', 'One key in 100 plain fields'],
  ['dashboard', 'reading', 'One reading on a Vuetify dashboard', 3],
  ['dataTable', 'reading', 'One reading in a `v-data-table` whose slots hold components'],
  ['wrappedDataTable', 'reading', 'The same, with a `<span>` around each'],
  ['table', 'select', 'Table: select one of 1,000 rows', 8],
  ['table', 'swap', 'Table: swap two', 8],
  ['table', 'tenth', 'Table: change every tenth', 4],
  ['table', 'all', 'Table: change all', 0.9],
  ['table', 'create', 'Table: create all', 0.9],
  ['table', 'select', 'Table: select one', 2, 'vue-3'],
  ['table', 'tenth', 'Table: change every tenth', 2, 'vue-3'],
  ['list', 'select', 'Rows with `v-if` and a checkbox: select one', 8],
  ['list', 'create', 'Rows with `v-if` and a checkbox: create all', 0.9],
  ['ledger', 'select', 'Two rows an item, with `v-else-if` and a component: select one', 8],
  ['ledger', 'tenth', 'Two rows an item: change every tenth', 4],
  ['ledger', 'create', 'Two rows an item: create all', 0.9],
  ['nested', 'select', 'Rows with a loop of their own: select one', 8],
  ['cards', 'select', 'Components with slots and a literal prop: select one', 8],
  ['cards', 'create', 'Components with slots and a literal prop: create all', 0.9],
  ['slotted', 'select', 'Rows in a scoped slot: select one', 8],
  ['small', 'all', 'Small components: change all', 0.9],
  ['small', 'create', 'Small components: create all', 0.9],
]

/** @param {number[]} values */
const median = values => values.sort((a, b) => a - b)[values.length >> 1]

/** The median time of the peer, and ours, in new tabs. @type {(browser: Browser, race: (typeof RACES)[number]) => Promise<number[]>} */
async function round(browser, [name, actionName, work, , peer = 'plain']) {
  const action = pages[name].actions[actionName]
  const tabs = [await openTab(browser, pages[name], peer), await openTab(browser, pages[name], 'memoized')]
  const warm = await update(tabs[0], action, 1, WARM_UPDATES)
  await update(tabs[1], action, 1, WARM_UPDATES)
  const count = Math.max(2, Math.ceil(TURN_MS / median(warm)))
  /** @type {number[][]} */
  const times = [[], []]
  for (let turn = 0; turn < TURNS; turn++) {
    for (const side of turn % 2 ? [1, 0] : [0, 1])
      times[side].push(...(await update(tabs[side], action, 1 + WARM_UPDATES + turn * count, count)))
  }
  const view = peer === 'plain' ? 'vm.$el.outerHTML' : 'vm.$el.textContent.replace(/\\s/g, "")'
  if ((await tabs[0].evaluate(view)) !== (await tabs[1].evaluate(view))) throw new Error(`the pages differ: ${work}`)
  for (const tab of tabs) await tab.close()
  return times.map(median)
}

/** @type {(browser: Browser, race: (typeof RACES)[number]) => Promise<import('../support/report').Comparison>} */
async function race(browser, one) {
  const [name, actionName, work, goal, peer = 'plain'] = one
  const rounds = []
  while (rounds.length < ROUNDS) rounds.push(await round(browser, one))
  return {
    id: [name, actionName, peer].join(' '),
    work,
    goal,
    peer: peer === 'plain' ? 'Vue 2.7' : 'Vue 3.5',
    peerMs: median(rounds.map(([theirs]) => theirs)),
    ourMs: median(rounds.map(([, ours]) => ours)),
  }
}

/** After the table's rows were replaced, and then selected, many times. @type {(browser: Browser, side: Side) => Promise<number>} */
async function heapOf(browser, side) {
  const tab = await openTab(browser, pages.table, side)
  for (const action of ['create', 'select']) await update(tab, pages.table.actions[action], 1, 50)
  const tools = await tab.context().newCDPSession(tab)
  await tools.send('HeapProfiler.collectGarbage')
  return (await tools.send('Runtime.getHeapUsage')).usedSize
}

/** @param {boolean} memoize */
function codeSize(memoize) {
  const bundle = realComponents().map(({ template }) => `use(${renderCode(template, memoize)})`)
  return gzipSync(esbuild.transformSync(bundle.join('\n'), { minify: true }).code).length
}

exports.updates = async () => {
  const browser = await launchChromium()
  try {
    console.log(
      `In Chromium ${browser.version()}, on Vue's production builds. The sides take turns, and the median counts.\n`,
    )
    const comparisons = []
    for (const one of RACES) comparisons.push(await race(browser, one))
    reportComparisons('updates', comparisons)

    const heap = (await heapOf(browser, 'memoized')) / (await heapOf(browser, 'plain'))
    const code = codeSize(true) / codeSize(false)
    const plugin = gzipSync(pluginCode()).length
    printTable(
      ['Cost', 'With `memoize`', 'Goal'],
      [
        ['Heap of the table', `${figure(heap)}x`, verdict('at most 1.25x', heap <= 1.25)],
        ['Code of real templates, minified and gzipped', `${figure(code)}x`, verdict('at most 1.35x', code <= 1.35)],
        ['The plugin, minified and gzipped', `${figure(plugin)} bytes`, verdict('at most 2,500', plugin <= 2500)],
      ],
    )
  } finally {
    await browser.close()
  }
}
