'use strict'
// same-results.js FILES.json: checks vtc, as vue-loader gets it, against the real @vue/component-compiler-utils.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { createRequire } = require('node:module')
const compiler = require('vue-template-compiler')
const official = require('vue-component-compiler-utils-official')

const ours = createRequire(require.resolve('vue-loader'))('@vue/component-compiler-utils')
assert.equal(ours.backend, 'native')

const outcome = ({ code, map, errors }) => ({ code, map, errors: errors.map(String) })

async function main() {
  let styles = 0
  for (const filename of JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))) {
    const options = { source: fs.readFileSync(filename, 'utf8'), filename, compiler, sourceRoot: 'src' }
    const descriptor = ours.parse(options)
    assert.deepEqual(descriptor, official.parse(options))
    for (const { content, map, lang } of descriptor.styles) {
      if (lang) continue
      // Vue 2.7's package would rewrite both.
      const style = { source: `${content} :deep(a) { top: v-bind(b) }`, filename, id: 'data-v-a', map }
      const expected = outcome(official.compileStyle(style))
      assert.deepEqual(outcome(ours.compileStyle(style)), expected)
      if (expected.errors.length === 0) assert.deepEqual(outcome(await ours.compileStyleAsync(style)), expected)
      styles++
    }
  }
  console.log(styles)
}

main()
