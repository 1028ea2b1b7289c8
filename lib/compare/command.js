'use strict'
// The vtc-compare command.

const { parseArgs } = require('node:util')

const { backend } = require('../index')
const { compare } = require('./compare')
const { formatDifference, visible } = require('./format')
const { findComponents, readInputs } = require('./inputs')
const { findOfficial } = require('./official')
const { blocksView, moduleView, renderView } = require('./views')

const USAGE = `Usage: vtc-compare [--condense] [--ssr] DIR

Compiles each .vue file under DIR with the official compiler and with vtc, and lists what differs.

  --condense  Compile with whitespace: 'condense', as Vite and Vue CLI do
  --ssr       Compare the code for server rendering
  -h, --help  Show this text

Exit status: 0 if all is the same, 1 if a file differs or could not be compared, 2 on wrong use.`

/**
 * @param {string} folder
 * @param {{ condense?: boolean, ssr?: boolean }} flags
 */
function compareFolder(folder, { condense, ssr = false }) {
  const files = findComponents(folder)
  if (files.length === 0) throw new Error(`there is no .vue file under ${folder}`)
  const official = findOfficial(folder)
  const { components, templates, skipped } = readInputs(official.api, files)
  const codeView = official.api.compileTemplate ? moduleView : renderView
  const blocks = compare(official.api, blocksView, components)
  const code = compare(official.api, codeView(condense ? { whitespace: 'condense' } : {}, ssr), templates)

  const differences = [...blocks.differences, ...code.differences]
  for (const difference of differences) console.log(formatDifference(difference))
  for (const { file, reason } of skipped) console.log(`${visible(file)}: not compared\n  ${visible(reason)}\n`)
  for (const file of new Set([...blocks.refused, ...code.refused]))
    console.log(`${visible(file)}: both compilers refuse it\n`)

  const differing = new Set(differences.map(({ file }) => file))
  const unknown = skipped.filter(({ file }) => !differing.has(file)).length
  const same = files.length - differing.size - unknown
  console.log(`Files: ${same} the same, ${differing.size} different, ${unknown} not compared`)
  console.log('Time to split and compile each file once:')
  /** @type {(side: 'official' | 'vtc') => string} */
  const time = side => (blocks.milliseconds[side] + code.milliseconds[side]).toFixed(1).padStart(10)
  console.log(`${time('official')} ms  ${official.name}\n${time('vtc')} ms  vtc (${backend})`)
  return same === files.length ? 0 : 1
}

/**
 * @param {string[]} args
 * @returns {number} The exit status.
 */
function run(args) {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { condense: { type: 'boolean' }, ssr: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    })
    if (values.help) {
      console.log(USAGE)
      return 0
    }
    if (positionals.length !== 1) throw new Error('name one folder, as in: vtc-compare src')
    return compareFolder(positionals[0], values)
  } catch (error) {
    console.error(`vtc-compare: ${visible(/** @type {Error} */ (error).message)}`)
    return 2
  }
}

module.exports = { run }
