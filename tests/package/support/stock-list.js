'use strict'
// Uses a build of ../memoized in Chromium.

const assert = require('node:assert/strict')
const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')

const { watchConsole } = require('../../browser/support')
const { launchChromium } = require('../../support/browsers')

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

const row = (page, name) => page.locator('li', { hasText: name })

/** What the user does, what the page then shows, and the cards whose content that changes. */
const STEPS = [
  { act: page => page.locator('input').press('o'), draft: 'o', rows: ['tea', 'rice', 'salt'], changed: [] },
  {
    act: page => row(page, 'rice').locator('b').click(),
    draft: 'o',
    rows: ['tea', 'rice', 'salt'],
    chosen: 'rice',
    changed: ['rice'],
  },
  {
    act: page => page.getByText('Reverse').click(),
    draft: 'o',
    rows: ['salt', 'rice', 'tea'],
    chosen: 'rice',
    changed: [],
  },
  {
    act: page => row(page, 'tea').locator('b').click(),
    draft: 'o',
    rows: ['salt', 'rice', 'tea'],
    chosen: 'tea',
    changed: ['rice', 'tea'],
  },
  {
    act: page => row(page, 'salt').getByText('Remove').click(),
    draft: 'o',
    rows: ['rice', 'tea'],
    chosen: 'tea',
    changed: ['total'],
  },
  {
    async act(page) {
      await page.locator('input').fill('oil')
      await page.locator('input').press('Enter')
    },
    draft: '',
    rows: ['rice', 'tea', 'oil'],
    chosen: 'tea',
    changed: ['total'],
  },
]

/* global document, getComputedStyle, window */
function readPage() {
  const all = selector => [...document.querySelectorAll(selector)]
  const texts = elements => elements.map(element => element.textContent)
  return {
    draft: [all('input')[0].value, ...texts(all('output'))],
    total: texts(all('main > p')),
    rows: texts(all('b')),
    labelled: texts(all('i').map(label => label.previousElementSibling)),
    green: texts(all('b').filter(name => getComputedStyle(name).color === 'rgb(0, 128, 0)')),
    updated: [...new Set(window.updated.splice(0))].sort(),
  }
}

async function serve(folder) {
  const server = http.createServer(({ url }, response) => {
    const file = path.join(folder, url === '/' ? 'index.html' : url)
    if (!fs.existsSync(file)) return response.writeHead(url === '/favicon.ico' ? 204 : 404).end()
    response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' }).end(fs.readFileSync(file))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

/** Only the changed cards render again if the page is memoized, and otherwise all do. */
async function followSteps(page, isMemoized) {
  await page.evaluate(() => (window.updated = []))
  let before = STEPS[0].rows
  for (const { act, draft, rows, chosen, changed } of STEPS) {
    await act(page)
    const marked = chosen ? [chosen] : []
    const cards = ['total', ...rows.filter(name => before.includes(name))].sort()
    assert.deepEqual(await page.evaluate(readPage), {
      draft: [draft, draft],
      total: [`${rows.length} in stock`],
      rows,
      labelled: marked,
      green: marked,
      updated: isMemoized ? changed : cards,
    })
    before = rows
  }
}

/** The site in dist/ follows each step. */
async function assertStockListWorks(project, { isMemoized, vueVersion }) {
  const browser = await launchChromium()
  const server = await serve(project.path('dist'))
  try {
    const page = await browser.newPage()
    const messages = watchConsole(page)
    await page.goto(`http://127.0.0.1:${server.address().port}/`)
    const version = await page.waitForFunction(() => document.querySelector('main')?.__vue__?.$options._base.version)
    assert.equal(await version.jsonValue(), vueVersion)
    await followSteps(page, isMemoized)
    assert.deepEqual(messages, [])
  } finally {
    await browser.close()
    server.close()
  }
}

/** Under a development server: edits reach rows that would be skipped, the state stays, and skipping goes on. */
async function checkMemoizedStockList({ page, edit }) {
  await followSteps(page, true)
  await edit('StockList.vue', '>Remove<', '>Drop<')
  await row(page, 'oil').getByText('Drop').waitFor()
  await edit('NoteCard.vue', '<p>', '<p title="card">')
  await page.waitForFunction(() => document.querySelectorAll('p[title=card]').length === 4)
  // Each card has a new root, so its content is built once more.
  await row(page, 'rice').locator('b').click()
  await page.evaluate(() => (window.updated = []))
  await row(page, 'oil').locator('b').click()
  const { green, updated } = await page.evaluate(readPage)
  assert.deepEqual({ green, updated }, { green: ['oil'], updated: ['oil', 'rice'] })
}

module.exports = { assertStockListWorks, checkMemoizedStockList }
