'use strict'
// Finds the version of the project's Vue 2, without loading Vue.

const path = require('path')

/** By the folder that the search started in. @type {Map<string, string | undefined>} */
const versions = new Map()

/**
 * A component in a dependency runs on the project's Vue, whichever Vue that dependency has.
 * @param {string} folder
 */
const outsideDependencies = folder => folder.split(/[\\/]node_modules(?:[\\/]|$)/)[0]

/**
 * Node's own resolver is the one that Yarn's Plug'n'Play and Jest know how to answer.
 * @param {string} folder
 * @returns {string | undefined}
 */
function versionFrom(folder) {
  if (!versions.has(folder)) {
    let version
    try {
      version = require(require.resolve('vue/package.json', { paths: [folder] })).version
    } catch {
      // The project has no Vue here.
    }
    versions.set(folder, /^2\./.test(version) ? version : undefined)
  }
  return versions.get(folder)
}

function findProjectVersion() {
  const here = process.cwd()
  // A monorepo's tools may run at its root for a package that has its own Vue, and its own copy of us.
  const owner = outsideDependencies(__dirname)
  const isOwnerBelow = owner !== __dirname && owner.startsWith(path.join(here, path.sep))
  // With pnpm, a Vue that the project gets through a framework can be seen only from among the dependencies.
  return (isOwnerBelow && versionFrom(owner)) || versionFrom(here) || versionFrom(__dirname)
}

/** @type {{ version: string | undefined } | undefined} */
let project

/** @param {string} [filename] Of the component, which tells a monorepo's packages apart. */
function findInstalledVue(filename) {
  const version = filename && path.isAbsolute(filename) && versionFrom(outsideDependencies(path.dirname(filename)))
  if (version) return version
  if (!project) project = { version: findProjectVersion() }
  return project.version
}

module.exports = { findInstalledVue }
