'use strict'
// Compares a project's components as its build compiles them, and sorts the differences by cause.

const { compare, fails } = require('./compare')
const { explain } = require('./explain')
const { readInputs } = require('./inputs')
const { findOfficial, lastOfficial } = require('./official')
const { blocksView, moduleView, renderView } = require('./views')

/** @import { Difference } from './compare' */
/** @import { Explanation } from './explain' */
/** @import { Skipped } from './inputs' */
/** @import { Project } from './project' */

/** @typedef {{ whitespace: 'condense' | 'preserve', sides: ('client' | 'server')[] }} Build */

/**
 * @typedef {object} Verdict
 * @property {string[]} files
 * @property {string} official
 * @property {string} vueVersion
 * @property {Build} build
 * @property {Difference[]} stopped The official compiler builds these, and vtc does not.
 * @property {Difference[]} unexplained
 * @property {Explanation[]} explained
 * @property {Difference[]} refused By both.
 * @property {Skipped[]} skipped
 * @property {{ official: number, vtc: number }} milliseconds
 */

const CONDENSING_TOOLS = /^(@vue\/cli-service@(?!3\.)|@vitejs\/plugin-vue2@|vite-plugin-vue2@)/

/**
 * What the project's tools do by default, unless a flag says otherwise.
 * @param {Project} project
 * @param {{ condense?: boolean, ssr?: boolean }} flags
 * @returns {Build}
 */
function buildOf({ installed }, { condense, ssr }) {
  /** @param {RegExp} tools */
  const uses = tools => installed.some(({ manifest }) => tools.test(`${manifest.name}@${manifest.version}`))
  return {
    whitespace: (condense === undefined ? uses(CONDENSING_TOOLS) : condense) ? 'condense' : 'preserve',
    sides: ssr ? ['server'] : uses(/^@nuxt\/vue-renderer@/) ? ['client', 'server'] : ['client'],
  }
}

/**
 * @param {Project} project
 * @param {string[]} files
 * @param {Build} build
 * @returns {Verdict}
 */
function judge(project, files, build) {
  const own = findOfficial(project)
  const official = own || lastOfficial()
  // What vtc writes for Vue 2.6 cannot be held against a compiler that writes for 2.7.
  const vueVersion = own && project.vue ? project.vue.manifest.version : official.version
  const { components, templates, skipped } = readInputs(official.api, files)
  const codeView = official.api.compileTemplate ? moduleView : renderView
  const options = { whitespace: build.whitespace, outputSourceRange: true, vueVersion }
  const lastOptions = { ...options, vueVersion: require('vue-compiler-sfc-official/package.json').version }

  /** @type {Verdict} */
  const verdict = {
    ...{ files, official: official.name, vueVersion, build, skipped },
    ...{ stopped: [], unexplained: [], explained: [], refused: [], milliseconds: { official: 0, vtc: 0 } },
  }
  const lastBlocks = blocksView({ vueVersion: lastOptions.vueVersion })
  const passes = [
    { view: blocksView({ vueVersion }), inputs: components, last: { same: lastBlocks, shared: lastBlocks } },
    ...build.sides.map(side => ({
      view: codeView(options, side === 'server'),
      inputs: templates,
      last: { same: codeView(lastOptions, side === 'server'), shared: moduleView(lastOptions, side === 'server') },
    })),
  ]
  for (const { view, inputs, last } of passes) {
    const { differences, refused, milliseconds } = compare(official.api, view, inputs)
    verdict.refused.push(...refused)
    verdict.milliseconds.official += milliseconds.official
    verdict.milliseconds.vtc += milliseconds.vtc
    for (const difference of differences) {
      const explanations = fails(difference.vtc) ? undefined : explain(official, difference, last)
      if (explanations) verdict.explained.push(...explanations)
      else verdict[fails(difference.vtc) ? 'stopped' : 'unexplained'].push(difference)
    }
  }
  return verdict
}

module.exports = { buildOf, judge }
