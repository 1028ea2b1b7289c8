'use strict'
// A tab with the explorer, as tools/explore serves it.

const { spawn } = require('node:child_process')
const { once } = require('node:events')
const path = require('node:path')
const { after, before, describe } = require('node:test')
const { ROOT, launchBrowser, watchConsole } = require('../support')

const SCRIPT = path.join(ROOT, 'tools', 'explorer.js')

class Explorer {
  #server
  #browser

  async start(contextOptions) {
    this.#server = spawn(process.execPath, [SCRIPT, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] })
    const [banner] = await once(this.#server.stdout, 'data')
    this.address = String(banner).match(/http:\/\/127\.0\.0\.1:\d+\//)[0]
    this.#browser = await launchBrowser()
    const context = await this.#browser.newContext({ viewport: { width: 1440, height: 900 }, ...contextOptions })
    this.page = await context.newPage()
    this.messages = watchConsole(this.page)
  }

  async stop() {
    this.#server.kill()
    await this.#browser?.close()
  }

  ready = () => this.page.locator('#problem-count:not(:empty)').waitFor()

  async visit(url) {
    await this.page.goto('about:blank')
    this.messages.length = 0
    await this.page.goto(url)
    await this.ready()
  }

  open = (state = {}) => this.visit(`${this.address}#${new URLSearchParams(state)}`)
  editorText = async id => (await this.page.locator(`#${id} .cm-line`).allTextContents()).join('\n')
  marked = async selector => (await this.page.locator(`#template ${selector}`).allTextContents()).join('')
  problems = () => this.page.locator('#problems li').allTextContents()
  selection = () => this.page.evaluate(() => getSelection().toString())
  preview = selector => this.page.frameLocator('#preview').locator(selector)

  async selectAll(id) {
    await this.page.click(`#${id} .cm-content`)
    await this.page.keyboard.press('ControlOrMeta+a')
  }

  /** Firefox's driver has no `insertText`. */
  async replaceText(id, text) {
    await this.selectAll(id)
    await this.page.locator(`#${id} .cm-content`).evaluate((editor, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      editor.dispatchEvent(Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }))
    }, text)
  }

  /** Double-clicks the first `word` in the code, and returns what that highlights in the template. */
  async originOf(word) {
    const point = await this.page.locator('#code .cm-content').evaluate((code, word) => {
      const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT)
      while (texts.nextNode()) {
        const at = texts.currentNode.data.search(new RegExp(`\\b${word}\\b`))
        if (at < 0) continue
        const range = new Range()
        range.setStart(texts.currentNode, at)
        range.setEnd(texts.currentNode, at + word.length)
        const { x, y, width, height } = range.getClientRects()[0]
        return [x + width / 2, y + height / 2]
      }
      throw new Error(`the code has no "${word}"`)
    }, word)
    await this.page.mouse.dblclick(...point)
    return this.marked('.origin')
  }
}

function describeExplorer(declareTests, { name = 'on a desktop', ...contextOptions } = {}) {
  describe(name, () => {
    const explorer = new Explorer()
    before(() => explorer.start(contextOptions))
    after(() => explorer.stop())
    declareTests(explorer)
  })
}

module.exports = { Explorer, SCRIPT, describeExplorer }
