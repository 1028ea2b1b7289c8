'use strict'
// Headless browsers, and a loopback server for the pages that it opens.

const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const { launchChromium, launchFirefox } = require('../support/browsers')

const ROOT = path.join(__dirname, '..', '..')
const VUES = [
  { version: '2.6.14', runtime: require.resolve('vue-2.6/dist/vue.runtime.js') },
  { version: '2.7.16', runtime: require.resolve('vue/dist/vue.runtime.js') },
]

const launchBrowser = process.env.VTC_BROWSER === 'firefox' ? launchFirefox : launchChromium

/** Collects what a page prints as errors or warnings, and what it throws. */
function watchConsole(page) {
  const messages = []
  page.on('console', message => ['error', 'warning'].includes(message.type()) && messages.push(message.text()))
  page.on('pageerror', error => messages.push(`uncaught: ${error.message}`))
  return messages
}

/** A browser tab on a site that has runtime-only Vue and the browser module. */
class Site {
  /** Contents by path, which tests may add to. */
  files = new Map([
    ['/vtc-browser.mjs', fs.readFileSync(path.join(ROOT, 'dist', 'vtc-browser.mjs'))],
    ['/vtc.wasm', fs.readFileSync(path.join(ROOT, 'dist', 'vtc.wasm'))],
  ])
  headers = {}

  #server = http.createServer(({ url }, response) => {
    const type = url === '/' ? 'text/html; charset=utf-8' : /js$/.test(url) ? 'text/javascript' : 'text/plain'
    response.writeHead(this.files.has(url) ? 200 : 404, { 'content-type': type, ...this.headers })
    response.end(this.files.get(url))
  })
  #browser

  async start(vue) {
    this.files.set('/vue.js', fs.readFileSync(vue.runtime))
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.#browser = await launchBrowser()
    this.page = await this.#browser.newPage()
    this.messages = watchConsole(this.page)
  }

  async stop() {
    await this.#browser?.close()
    this.#server.close()
  }

  /** Loads a page that has the global `Vue`. */
  async open(body = '') {
    this.files.set('/', `<!doctype html><link rel="icon" href="data:,"><script src="/vue.js"></script><body>${body}`)
    this.messages.length = 0
    await this.page.goto(`http://127.0.0.1:${this.#server.address().port}/`)
  }

  /** As `open`, and installs the browser module, which becomes the global `vtc`. */
  async openWithCompiler(body) {
    await this.open(body)
    await this.page.evaluate(async () => {
      window.vtc = await import('/vtc-browser.mjs')
      window.vtc.install(window.Vue)
    })
  }
}

/** Declares the same tests for each version of Vue. */
function describeForEachVue(declareTests) {
  const { after, before, describe } = require('node:test')
  for (const vue of VUES) {
    describe(`on Vue ${vue.version}`, () => {
      const site = new Site()
      before(() => site.start(vue))
      after(() => site.stop())
      declareTests(site, vue)
    })
  }
}

module.exports = { ROOT, describeForEachVue, launchBrowser, watchConsole }
