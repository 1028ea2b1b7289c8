'use strict'
// The Node API against the official compiler and Vize. Each row comes from a new process that holds both sides, so
// that what V8 learned in one job cannot slow the next.

const fs = require('node:fs')
const { outputOf } = require('../support/command')
const { UNSEEN_PACKAGES, describeCorpus, realComponents } = require('../support/inputs')
const official = require('../support/official')
const { keptFile, program } = require('../support/places')
const { reportComparisons } = require('../support/report')

/** @type {Record<string, number>} */
const GOALS = {
  compile: 20,
  chinese: 20,
  server: 20,
  serverChinese: 20,
  oneLine: 10,
  module: 40,
  pretty: 200,
  vize: 4,
  blocks: 5,
  hook: 5,
  ast: 3,
  component: 30,
  memoize: 0.5,
  oldModule: 25,
  oldPretty: 100,
}

/**
 * @param {string} part
 * @param {{ backend: string, goals: Record<string, number>, ids?: string[], packages?: string[] }} setup
 */
function compare(part, { backend, goals, ids = Object.keys(GOALS), packages }) {
  const components = realComponents(packages)
  const templates = components.map(({ template }) => template)
  console.log(`On ${describeCorpus(templates, packages)}. Both sides are warm, and the best turn counts.\n`)
  const file = keptFile('components.json')
  fs.writeFileSync(file, JSON.stringify(components))
  const comparisons = ids.map(id => {
    const output = outputOf([process.execPath, program('race-job.js'), file, id], { VTC_BACKEND: backend })
    return { id, goal: goals[id], ...JSON.parse(output) }
  })
  reportComparisons(part, comparisons)
  return components
}

/** @param {{ name: string, template: string }[]} components */
function reportDifferences(components) {
  const ours = require('../..')
  /** @param {{ render: string, staticRenderFns: string[], errors: unknown[] }} result */
  const essence = ({ render, staticRenderFns, errors }) => JSON.stringify([render, staticRenderFns, errors.length])
  for (const method of /** @type {const} */ (['compile', 'ssrCompile'])) {
    const differing = components.filter(
      ({ template }) => essence(ours[method](template)) !== essence(official[method](template)),
    )
    const same = components.length - differing.length
    console.log(`- \`${method}\` gives the official compiler's bytes for ${same} of ${components.length} templates.`)
    for (const { name } of differing) console.log(`  - \`${name}\` differs.`)
  }
  console.log()
}

exports.addon = () => compare('node', { backend: 'native', goals: GOALS })

exports.wasm = () => compare('wasm', { backend: 'wasm', goals: { compile: 10 } })

exports.unseen = () => {
  const ids = Object.keys(GOALS).filter(id => !['chinese', 'serverChinese', 'oneLine'].includes(id))
  reportDifferences(compare('unseen', { backend: 'native', goals: GOALS, ids, packages: UNSEEN_PACKAGES }))
}
