'use strict'
// Pages whose Content Security Policy lacks 'unsafe-eval'.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, describeForEachVue } = require('./support')

const CLI = path.resolve(process.env.VTC_BUILD ?? path.join(ROOT, 'build'), 'vtc')
const TEMPLATE = '<div><h1><b>Count</b></h1><button @click="count++">{{ count }}</button></div>'

describeForEachVue(site => {
  // The code has to come from a script of the page, since the policy does not bind what a debugger evaluates.
  async function run(policy, script) {
    site.headers = { 'content-security-policy': policy }
    site.files.set('/app.js', script)
    await site.open('<div id="app"></div><script type="module" src="/app.js"></script>')
  }

  test('a module built by the CLI runs', async () => {
    site.files.set('/counter.js', execFileSync(CLI, ['build', '-'], { input: TEMPLATE }))
    await run(
      "script-src 'self'",
      `import { render, staticRenderFns } from '/counter.js'
      new Vue({ el: '#app', data: { count: 0 }, render, staticRenderFns })
      try { new Function('') } catch (error) { document.title = error.name }`,
    )
    await site.page.click('button')
    assert.equal(await site.page.innerHTML('div'), '<h1><b>Count</b></h1><button>1</button>')
    assert.equal(await site.page.title(), 'EvalError')
    assert.deepEqual(site.messages, [])
  })

  test('compiling in the page says what to do instead', async () => {
    const reported = site.page.waitForEvent('console', message => message.text().startsWith('[vtc]'))
    await run(
      "script-src 'self' 'wasm-unsafe-eval'",
      `import { install } from '/vtc-browser.mjs'
      install(Vue)
      new Vue({ el: '#app', template: ${JSON.stringify(TEMPLATE)} })`,
    )
    assert.match((await reported).text(), /vtc build.*'unsafe-eval'/)
  })
})
