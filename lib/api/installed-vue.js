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

function findProject() {
  const folder = path.join(process.cwd(), path.sep)
  // A monorepo's tools may run at its root for a package that has its own Vue, and its own copy of us.
  const owner = outsideDependencies(__dirname)
  const isOwnerBelow = owner !== __dirname && owner.startsWith(folder)
  return { folder, version: (isOwnerBelow && versionFrom(owner)) || versionFrom(folder) }
}

/** @type {ReturnType<typeof findProject> | undefined} */
let project

/** @param {string} [filename] Of the component, which tells a monorepo's packages apart. */
function findInstalledVue(filename) {
  if (!project) project = findProject()
  const file = filename && path.isAbsolute(filename) ? path.normalize(filename) : undefined
  // A component from outside the project, as in a package that apps share, runs on the project's Vue too.
  const hasOwnVue = file && (project.version === undefined || file.startsWith(project.folder))
  // With pnpm, a Vue that the project gets through a framework can be seen only from among the dependencies.
  return (
    (hasOwnVue && versionFrom(outsideDependencies(path.dirname(file)))) || project.version || versionFrom(__dirname)
  )
}

module.exports = { findInstalledVue }
