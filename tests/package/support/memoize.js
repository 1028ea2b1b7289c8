'use strict'
// Sets up the app in ../memoized with the code that docs/memoize.md gives.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')

const { ROOT } = require('./project')

/** The code block or span in the instructions that has `text` in it. */
function documented(text) {
  const sections = fs.readFileSync(path.join(ROOT, 'docs', 'memoize.md'), 'utf8').split(/^## /m)
  const instructions = sections.find(section => section.startsWith('Turning it on\n'))
  const code = [...instructions.matchAll(/```js\n([^`]*)```|`([^`]+)`/g)].map(([, block, span]) => block ?? span)
  return code.find(code => code.includes(text)) ?? assert.fail(`docs/memoize.md has no code with "${text}"`)
}

/** Puts the app and the file that installs the plugin into the project's folder `memoized`. */
function addStockList(project, { scriptSetup = false } = {}) {
  fs.cpSync(path.join(__dirname, '..', 'memoized'), project.path('memoized'), { recursive: true })
  project.write({ 'memoized/memoize.js': documented('import memoize') })
  if (!scriptSetup) return
  const script = project.read('memoized/setup-script.vue')
  project.write({
    'memoized/StockList.vue': project.read('memoized/StockList.vue').replace(/<script>[^]*<\/script>\n/, script),
  })
}

/** A development build, in which Vue would warn. */
function buildWithWebpack(project, isMemoized) {
  project.write({
    'memoized/webpack.config.js': `
      const config = require('../webpack.config.js')({})
      config.entry = './memoized/main.js'
      config.module.rules[0] = { test: /\\.vue$/, loader: 'vue-loader', ${isMemoized ? documented('options: {') : ''} }
      module.exports = config`,
  })
  project.run(project.bin('webpack'), ['--mode=development', '--config=memoized/webpack.config.js'])
  project.write({ 'dist/index.html': '<!doctype html><div id="app"></div><script src="/app.js"></script>' })
}

module.exports = { addStockList, buildWithWebpack, documented }
