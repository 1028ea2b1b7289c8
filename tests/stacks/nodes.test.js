'use strict'
// Every supported Node gives the same results, on both back ends.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')
const { assertSameText } = require('../robustness/support/property')
const { components } = require('../support/corpus')
const { nodePath } = require('../support/nodes')

const input = JSON.stringify(components(['buefy@0.9.29']).map(({ source }) => source))

const run = (node, backend) =>
  execFileSync(node, [path.join(__dirname, 'fixtures/every-function.js')], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, VTC_BACKEND: backend },
  }).split('\n')

const [, expected] = run(process.execPath, 'native')

for (const major of [12, 14, 16, 24]) {
  for (const backend of ['native', 'wasm']) {
    test(`Node ${major}, ${backend}`, () => {
      const [actualBackend, actual] = run(nodePath(major), backend)
      assert.equal(actualBackend, backend)
      assertSameText(actual, expected)
    })
  }
}
