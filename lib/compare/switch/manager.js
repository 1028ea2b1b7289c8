'use strict'
// Finds out which package manager installs a project, and which release of it.

const fs = require('fs')
const path = require('path')

const semver = require('semver')

const { LOCK_FILES, holds } = require('../project')
const { Obstacle } = require('./obstacle')

/** @typedef {{ name: 'npm' | 'pnpm' | 'yarn', version: string, label: string }} Manager */

const ASK = 'name it with --manager, as in --manager pnpm@11'

/** What each leaves behind when it installs. */
const TRACES = {
  'node_modules/.modules.yaml': 'pnpm',
  'node_modules/.yarn-integrity': 'yarn',
  'node_modules/.yarn-state.yml': 'yarn',
  '.pnp.cjs': 'yarn',
  'node_modules/.package-lock.json': 'npm',
}

/** @param {string} folder */
function nameIn(folder) {
  /** @param {Record<string, string>} files */
  const shownBy = files => [...new Set(Object.keys(files).flatMap(file => (holds(folder, file) ? [files[file]] : [])))]
  const locked = shownBy(LOCK_FILES)
  const names = locked.length === 1 ? locked : shownBy(TRACES)
  if (names.length === 1) return names[0]
  if (names.length + locked.length === 0) return 'npm'
  throw new Obstacle(`the project shows signs of more than one package manager: ${ASK}`)
}

/**
 * @param {string} name
 * @param {string} folder
 * @returns {string | undefined} As much of the version as can be known, or the least that it can be.
 */
function versionIn(name, folder) {
  /** @param {string} file */
  const read = file => (holds(folder, file) ? fs.readFileSync(path.join(folder, file), 'utf8') : '')
  if (name === 'yarn') return /^__metadata:/m.test(read('yarn.lock')) ? '2+' : '1'
  const [, running] = new RegExp(`^${name}/(\\S+)`).exec(process.env.npm_config_user_agent || '') || []
  if (running) return running
  if (name === 'pnpm') return (/packageManager"?: "?pnpm@([\d.]+)/.exec(read('node_modules/.modules.yaml')) || [])[1]
  const isOld = /"lockfileVersion": *1\b/.test(read('package-lock.json') || read('npm-shrinkwrap.json'))
  return isOld && !holds(folder, 'node_modules/.package-lock.json') ? '6' : '8.3+'
}

/**
 * @param {import('../project').Package} root
 * @param {string | undefined} given As in pnpm@11.
 * @returns {Manager}
 */
function findManager({ folder, manifest }, given) {
  const [name, named] = String(given || manifest.packageManager || nameIn(folder)).split(/[@+]/)
  if (name !== 'npm' && name !== 'pnpm' && name !== 'yarn')
    throw new Obstacle(`vtc knows npm, pnpm and yarn, and the package manager is ${name}`)
  const known = named || versionIn(name, folder)
  const version = semver.coerce(name === 'npm' && known === '8' ? '8.3' : known)
  if (!version) throw new Obstacle(`the release of ${name} is not known: ${ASK}`)
  return { name, version: version.version, label: `${name} ${known}` }
}

module.exports = { findManager }
