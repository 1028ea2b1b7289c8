'use strict'
// Edits the components of a folder under a development server, and watches the page in a browser.

const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { setTimeout } = require('node:timers/promises')

const { launchBrowser, watchConsole } = require('../../browser/support')
const { ROOT } = require('./project')

async function checkPlainScript({ page, edit, styled }) {
  await page.click('button:text-is("Clicks: 0")')
  await page.waitForSelector('button:text-is("Clicks: 2")')
  await edit('PlainPanel.vue', 'Clicks', 'Taps')
  await page.waitForSelector('button:text-is("Taps: 2")')
  await edit('PlainPanel.vue', 'z-index: 1', 'z-index: 3')
  await styled('button', '3')
  await edit('PlainPanel.vue', 'count: 0', 'count: 5')
  await page.waitForSelector('button:text-is("Taps: 10")')
}

/** Each edit makes the template use an import that it did not use before. */
async function checkScriptSetup({ page, edit, styled }) {
  await page.waitForSelector('#setup[title=low]:text-is("(1)")')
  await styled('#setup', '2')
  await edit('SetupPanel.vue', '? LOW', '? HIGH')
  await page.waitForSelector('#setup[title=high]')
  await page.waitForSelector('#pug:text-is("low")')
  await edit('PugPanel.vue', '{{ LOW', '{{ HIGH')
  await page.waitForSelector('#pug:text-is("high")')
}

async function assertHotReload(project, program, checks, folder = 'hot') {
  const pug = project.path('node_modules', 'pug')
  if (!fs.existsSync(pug)) fs.symlinkSync(path.join(ROOT, 'node_modules', 'pug'), pug)
  const originals = {}
  const edit = async (name, from, to) => {
    // Vite's watcher drops a change that comes within 50 ms of the last.
    await setTimeout(200)
    const text = project.read(`${folder}/${name}`)
    originals[`${folder}/${name}`] ??= text
    project.write({ [`${folder}/${name}`]: text.replace(from, to) })
  }
  const env = { ...process.env, NODE_ENV: 'development', NO_COLOR: '1', FORCE_COLOR: undefined }
  const server = spawn('node', [`hot/${program}`, folder], {
    cwd: project.folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const ended = once(server, 'exit')
  const started = Promise.race([once(server.stdout, 'data'), ended.then(() => [])])
  let browser
  try {
    browser = await launchBrowser()
    const [port] = await started
    assert.ok(port, `${program} did not start`)
    const page = await browser.newPage()
    page.setDefaultTimeout(60_000)
    const messages = watchConsole(page)
    const styled = (...expected) =>
      page.waitForFunction(([selector, order]) => {
        const element = globalThis.document.querySelector(selector)
        return globalThis.getComputedStyle(element).zIndex === order
      }, expected)
    await page.goto(`http://127.0.0.1:${Number(port)}/`)
    await page.waitForSelector('button')
    await page.evaluate(() => (globalThis.isFirstLoad = true))
    for (const check of checks)
      await check({ page, edit, styled }).catch(error => assert.fail([error, ...messages].join('\n')))
    assert.equal(await page.evaluate(() => globalThis.isFirstLoad), true)
    assert.deepEqual(messages, [])
  } finally {
    await browser?.close()
    server.kill()
    await ended
    project.write(originals)
  }
}

module.exports = { assertHotReload, checkPlainScript, checkScriptSetup }
