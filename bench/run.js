'use strict'
// Runs the named parts, or all. tools/bench builds what they need first.

const path = require('node:path')
const { spawnSync } = require('node:child_process')

function wholeBuild() {
  const { status } = spawnSync(process.execPath, [path.join(__dirname, 'whole-build.js')], { stdio: 'inherit' })
  if (status !== 0) throw new Error('the whole builds failed')
}

/** @type {Record<string, [title: string, run: () => unknown]>} */
const PARTS = {
  updates: ['Updates in Chromium, with and without memoize', () => require('./parts/updates').updates()],
  stages: ['Each stage, the pipeline and the C++ API', () => require('./parts/native').stages()],
  regex: ["The generated lexer against PCRE2's JIT", () => require('./parts/native').regex()],
  node: ['Node, with the addon', () => require('./parts/node').addon()],
  wasm: ['Node, with WebAssembly', () => require('./parts/node').wasm()],
  unseen: ['Node, on templates that vtc was not tuned on', () => require('./parts/node').unseen()],
  cold: ['Cold start', () => require('./parts/processes').cold()],
  cli: ['The command', () => require('./parts/processes').cli()],
  'whole-build': ['Whole builds', wholeBuild],
  chart: ['The chart of the latest results', () => require('./parts/chart').chart()],
}

const asked = process.argv.slice(2)
const unknown = asked.find(name => !Object.hasOwn(PARTS, name))
if (unknown !== undefined) {
  const parts = Object.entries(PARTS).map(([name, [title]]) => `  ${name.padEnd(13)}${title}`)
  const usage = ['Usage: tools/bench [PART...]', 'With no part named, all run.', '', ...parts].join('\n')
  const wantsHelp = asked.includes('--help')
  if (wantsHelp) console.log(usage)
  else console.error(`There is no part "${unknown}".\n${usage}`)
  process.exit(wantsHelp ? 0 : 2)
}

// NODE_ENV=production would turn the official compiler's checks off, while ours always run.
for (const name of ['NODE_ENV', 'VUE_ENV', 'VTC_BACKEND']) delete process.env[name]

async function main() {
  require('./support/machine').describeMachine()
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    const [title, run] = PARTS[name]
    console.log(`## ${title}\n`)
    try {
      await run()
    } catch (error) {
      console.error(`The part "${name}" failed:`, error, '\n')
      process.exitCode = 1
    }
  }
}

main()
