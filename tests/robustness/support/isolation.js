// Runs scenarios in a process of their own, with capped memory and CPU time, so that a crash is a failed test.
const assert = require('node:assert')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { test } = require('node:test')
const { Worker, isMainThread } = require('node:worker_threads')

const MEMORY_CAP = 3 * 2 ** 30
const CPU_SECONDS_CAP = 120
/** Node's default is 4. */
const WORKER_STACK_MB = 0.5
/** A young generation of fixed size keeps V8's own growth out of the memory figures. */
const NODE_FLAGS = ['--expose-gc', '--min-semi-space-size=8', '--max-semi-space-size=8']

/** Gives the failure, or null, of each of the named scenarios up to one that ends the process. */
function spawn(file, names, backend, thread) {
  const caps = [`--data=${MEMORY_CAP}`, `--cpu=${CPU_SECONDS_CAP}`, '--core=0']
  const { output, status, signal, stderr, error } = spawnSync(
    'prlimit',
    [...caps, process.execPath, ...NODE_FLAGS, __filename, file, thread, ...names],
    { env: { ...process.env, VTC_BACKEND: backend }, encoding: 'utf8', stdio: ['ignore', 'inherit', 'pipe', 'pipe'] },
  )
  assert.ifError(error)
  const failures = output[3].split('\n').filter(Boolean).map(JSON.parse)
  if (status !== 0 || failures.length < names.length) {
    failures.length = Math.min(failures.length, names.length - 1)
    failures.push(`the process ended with ${signal ?? status}\n${stderr.slice(-2000)}`)
  }
  return failures
}

/** Makes a test of each function that the file exports. */
function testScenarios(file, { backend, thread = 'main', isEachAlone = false }) {
  test(`${backend}, ${thread} thread`, async context => {
    const names = Object.keys(require(file))
    while (names.length > 0) {
      for (const failure of spawn(file, isEachAlone ? [names[0]] : names, backend, thread))
        await context.test(names.shift(), () => assert.ok(failure === null, failure))
    }
  })
}

async function runScenarios(file, names) {
  for (const name of names) {
    let failure = null
    try {
      await require(file)[name]()
    } catch (error) {
      failure = String(error.stack).slice(0, 2000)
    }
    fs.writeSync(3, `${JSON.stringify(failure)}\n`)
  }
}

if (require.main === module) {
  const [file, thread, ...names] = process.argv.slice(2)
  if (thread === 'worker' && isMainThread)
    new Worker(__filename, { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: WORKER_STACK_MB } })
  else runScenarios(file, names)
}

module.exports = { testScenarios }
