'use strict'
// Where the project will install vtc from.

const fs = require('fs')
const path = require('path')
const { gunzipSync } = require('zlib')

const { name: PACKAGE } = require('../../../package.json')
const { locate, readPackage } = require('../project')
const { REPLACEMENTS } = require('./replacements')

/** @import { Project } from '../project' */

/**
 * @typedef {object} Source
 * @property {(folder?: string) => string} specFrom For a package.json in the folder; with none, for any.
 * @property {string} [missing] The tarball that has yet to be put in place.
 */

/** @param {string} file */
function isOurTarball(file) {
  try {
    return gunzipSync(fs.readFileSync(file)).includes(`"name": "${PACKAGE}"`)
  } catch {
    return false
  }
}

/**
 * @param {string} file
 * @returns {Source}
 */
const tarballAt = file => ({
  specFrom: folder => `file:${(folder ? path.relative(folder, file) : file).split(path.sep).join('/')}`,
})

/**
 * @param {Project} project
 * @param {string | undefined} given
 * @returns {Source}
 */
function findSource({ app, root }, given) {
  if (given) {
    if (!isOurTarball(given)) throw new Error(`${given} is not a tarball of ${PACKAGE}`)
    return tarballAt(path.join(fs.realpathSync(path.dirname(given)), path.basename(given)))
  }
  // A project that has switched keeps its source.
  for (const { folder, manifest } of [app, root]) {
    const files = JSON.stringify(manifest).match(/(?<="file:)[^"]+/g) || []
    const file = files.map(name => path.resolve(folder, name)).find(isOurTarball)
    if (file) return tarballAt(file)
    for (const { name } of REPLACEMENTS) {
      const spec = { ...manifest.dependencies, ...manifest.devDependencies }[name] || ''
      const installed = /^(git|https?:)/.test(spec) && locate(name, folder)
      if (installed && readPackage(installed).manifest.name === PACKAGE) return { specFrom: () => spec }
    }
  }
  const usual = [app, root].map(({ folder }) => path.join(folder, 'vendor', 'vtc.tgz'))
  const found = usual.find(isOurTarball)
  return found ? tarballAt(found) : { ...tarballAt(usual[1]), missing: usual[1] }
}

module.exports = { findSource }
