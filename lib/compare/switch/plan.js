'use strict'
// The change that switches a project to vtc: working it out, showing it, and writing it.

const fs = require('fs')
const path = require('path')

const { structuredPatch } = require('diff')
const semver = require('semver')

const { visible } = require('../format')
const { holds } = require('../project')
const { findManager } = require('./manager')
const { Obstacle } = require('./obstacle')
const { replace } = require('./recipes')
const { REPLACEMENTS } = require('./replacements')
const { Settings } = require('./settings')
const { findSource } = require('./source')

/** @import { Project } from '../project' */

/** @typedef {ReturnType<typeof planSwitch>} Plan */

/** @param {string} file */
const shown = file => path.relative('.', file) || '.'

/**
 * @param {Project} project
 * @param {{ tarball?: string, manager?: string }} given
 */
function planSwitch(project, given) {
  const { app, root, vue } = project
  if (!holds(app.folder, 'package.json')) throw new Obstacle(`there is no package.json in ${app.folder} or above it`)
  if (!vue) {
    throw new Obstacle(
      `no Vue 2 is installed for ${shown(path.join(app.folder, 'package.json'))}. ` +
        'Install the project first; in a workspace, name the folder of the package that uses Vue',
    )
  }
  const manager = findManager(root, given.manager)
  const source = findSource(project, given.tarball)
  /** @type {Map<string, Settings>} */
  const files = new Map()
  /** @param {string} file */
  const open = file => /** @type {Settings} */ (files.get(file) || files.set(file, new Settings(file)).get(file))
  /** @type {Set<string>} */
  const notes = new Set()
  for (const replacement of REPLACEMENTS)
    if (semver.satisfies(vue.manifest.version, replacement.vue, { includePrerelease: true }))
      replace({ project, manager, source, open, notes }, replacement)
  if (source.specFrom(root.folder).startsWith('file:../'))
    notes.add('The tarball is outside the project, so other machines will not find it.')
  const changed = [...files.values()].filter(({ original, text }) => text !== original)
  const missing = source.missing && `put vtc's tarball at ${shown(source.missing)}, or name it with --tarball`
  return { manager, changed, missing, notes: [...notes], root: root.folder }
}

/** @param {Plan} plan */
function writePlan({ changed, missing }) {
  if (missing && changed.length > 0) throw new Obstacle(`nothing was changed: first ${missing}`)
  for (const { file, original } of changed) fs.accessSync(original ? file : path.dirname(file), fs.constants.W_OK)
  for (const { file, text } of changed) fs.writeFileSync(file, text)
}

/** @param {Settings} settings */
function diffLines({ file, original, text }) {
  const [before, after] = [original, text].map(one => one.replace(/^\uFEFF|\r/g, '').replace(/\t/g, '  '))
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 2 })
  const lines = hunks.flatMap(hunk => [`@@ line ${hunk.newStart}`, ...hunk.lines.filter(line => line[0] !== '\\')])
  return ['', shown(file), ...lines]
}

/**
 * @param {Plan} plan
 * @param {boolean} isWritten
 * @returns {string[]} Lines.
 */
function formatPlan({ manager, changed, missing, notes, root }, isWritten) {
  const install = `\`${manager.name} install\`${shown(root) === '.' ? '' : ` in ${shown(root)}`}`
  if (changed.length === 0)
    return [`The project is set up for vtc with ${manager.label}: nothing to change.`].map(visible)
  return [
    isWritten ? `Switched, for ${manager.label}:` : `The change for ${manager.label}, which --write makes:`,
    ...changed.flatMap(diffLines),
    '',
    ...notes,
    ...(missing ? [`First ${missing}.`] : []),
    `${isWritten ? 'Now' : 'Then'} run ${install}, and clear node_modules/.cache and Jest's cache.`,
    'Commit the tarball. A Dockerfile must copy it before it installs.',
  ].map(visible)
}

module.exports = { formatPlan, planSwitch, writePlan }
