'use strict'
// Buefy's own specs, on the Vue and Vue Test Utils that they were written for, without and with `memoize`.

const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { text } = require('node:stream/consumers')
const { test } = require('node:test')
const { makeProject } = require('../stacks/support')

const PACKAGES = [
  'jest@26.6.3',
  'vue-jest@4.0.1',
  'buefy@0.9.29',
  'vue@2.6.11',
  '@vue/test-utils@1.0.0-beta.29',
  'jest-serializer-vue@3.1.0',
  'sinon@17.0.1',
]

function makeBuefy() {
  const { folder, tool } = makeProject(PACKAGES)
  fs.cpSync(path.join(__dirname, 'buefy'), folder, { recursive: true })
  fs.cpSync(tool('buefy/src'), path.join(folder, 'src'), { recursive: true })
  // It has to find our copy beside it.
  fs.cpSync(tool('vue-jest'), path.join(folder, 'node_modules/vue-jest'), { recursive: true })
  return { folder, jest: tool('jest/bin/jest.js') }
}

/** Jest's report. */
async function runSpecs({ folder, jest }, memoize) {
  const report = path.join(folder, `report-${memoize}.json`)
  const child = spawn(process.execPath, [jest, '--ci', '--runInBand', '--silent', '--json', '--outputFile', report], {
    cwd: folder,
    env: { ...process.env, MEMOIZE: memoize, TZ: 'UTC' },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const [log] = await Promise.all([text(child.stderr), once(child, 'close')])
  assert.ok(fs.existsSync(report), log)
  const results = JSON.parse(fs.readFileSync(report, 'utf8'))
  assert.equal(results.numRuntimeErrorTestSuites, 0, log)
  return results
}

/** For each file, how its tests ended. A failed snapshot shows the markup, which must be the same in both runs too. */
function outcomes({ testResults }) {
  const outcome = ({ fullName, status, failureMessages }) => [
    `${status}: ${fullName}`,
    ...failureMessages.map(message => message.split('\n    at ')[0]),
  ]
  return Object.fromEntries(testResults.map(file => [file.name, file.assertionResults.flatMap(outcome)]))
}

test("each of Buefy's tests ends the same way with memoize", async t => {
  const buefy = makeBuefy()
  const [plain, memoized] = await Promise.all([false, true].map(memoize => runSpecs(buefy, memoize)))
  assert.deepEqual(outcomes(memoized), outcomes(plain))

  // Three fail with any compiler: they expect Buefy's older Babel and jsdom. Some others read today's date.
  assert.equal(plain.numTotalTestSuites, 80)
  assert.ok(plain.numPassedTests >= 590, `only ${plain.numPassedTests} pass`)

  const counts = fs.readFileSync(path.join(buefy.folder, 'parts.jsonl'), 'utf8').trim().split('\n').map(JSON.parse)
  const building = counts.filter(({ built }) => built > 0).length
  const skipping = counts.filter(({ skipped }) => skipped > 0).length
  t.diagnostic(`${memoized.numPassedTests} of ${memoized.numTotalTests} pass`)
  assert.ok(
    building >= 45 && skipping >= 30,
    `only ${building} files built memoized parts, and ${skipping} skipped some`,
  )
})
