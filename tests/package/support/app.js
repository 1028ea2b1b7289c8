'use strict'
// Runs the built app and checks what it shows.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { createRequire } = require('node:module')

const OFFICIAL_TITLE = '&copy; Shop'
const VTC_TITLE = '© Shop'

/** A page with `body`, on which any warning from Vue fails the test. */
function openPage(project, body, script = '') {
  const { JSDOM, VirtualConsole } = createRequire(project.path('package.json'))('jsdom')
  const problems = []
  const virtualConsole = new VirtualConsole()
  for (const event of ['jsdomError', 'error', 'warn']) virtualConsole.on(event, problem => problems.push(problem))
  const { window } = new JSDOM(body, { runScripts: 'outside-only', virtualConsole })
  window.eval(script)
  assert.deepEqual(problems, [])
  return window.document
}

const openBuild = project => openPage(project, '<div id="app"></div>', project.read('dist/app.js'))

function assertContent(project, page) {
  assert.equal(page.querySelector('h1').title, VTC_TITLE)
  assert.ok(
    page
      .querySelector('h1')
      .getAttributeNames()
      .some(name => name.startsWith('data-v-')),
  )
  assert.match(fs.readFileSync(project.path('dist', page.querySelector('img').getAttribute('src')), 'utf8'), /<circle/)
  assert.equal(page.querySelector('b').textContent, '2.50')
  assert.deepEqual(
    [...page.querySelectorAll('li')].map(item => item.textContent),
    ['1. tea', '2. rice'],
  )
  assert.equal(page.querySelector('button').textContent, 'Clicks: 0')
}

/** The app in dist/ was compiled by vtc, renders, has its scoped style and reacts to a click. */
async function assertAppWorks(project) {
  const page = openBuild(project)
  assertContent(project, page)
  assert.match(page.querySelector('style').textContent, /h1\[data-v-\w+\]/)
  assert.equal(page.defaultView.getComputedStyle(page.querySelector('h1')).color, 'green')
  page.querySelector('button').click()
  await new Promise(setImmediate)
  assert.equal(page.querySelector('button').textContent, 'Clicks: 1')
  return page
}

/** Each hook in project/hooks.js has left its mark. */
async function assertHooksRan(project) {
  const page = await assertAppWorks(project)
  assert.equal(page.querySelector('[data-test]'), null)
  assert.equal(page.querySelector('img').alt, 'LOGO')
  assert.equal(page.querySelector('h1').className, 'main-heading')
  assert.equal(page.querySelector('ul').parentElement.localName, 'nav')
  assert.equal(page.querySelector('#note').innerHTML, 'new')
}

module.exports = { OFFICIAL_TITLE, VTC_TITLE, assertAppWorks, assertContent, assertHooksRan, openBuild, openPage }
