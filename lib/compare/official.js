'use strict'
// Finds the official compiler that a project's build uses.

const path = require('path')

const { locate, readPackage } = require('./project')

/** @import { Project } from './project' */

/**
 * @typedef {object} Official
 * @property {string} name Its package and version.
 * @property {string} version
 * @property {any} api
 */

/**
 * The last release, whose bytes vtc keeps.
 * @returns {Official}
 */
function lastOfficial() {
  const { name, version } = require('vue-compiler-sfc-official/package.json')
  return { name: `${name} ${version}`, version, api: require('vue-compiler-sfc-official') }
}

/**
 * As vue-loader does, it takes Vue 2.7's own compiler, and vue-template-compiler for an older Vue.
 * @param {Project} project
 * @returns {Official | undefined} Nothing for vtc under an alias, or for Vue 3's package of the same name.
 */
function findOfficial({ app, installed, vue }) {
  const isBuiltIn = vue && vue.manifest.version.startsWith('2.7.')
  const wanted = isBuiltIn ? '@vue/compiler-sfc' : 'vue-template-compiler'
  const folder = locate(wanted, isBuiltIn ? vue.folder : app.folder)
  const found = folder ? readPackage(folder) : installed.find(({ manifest }) => manifest.name === wanted)
  if (!found) return undefined
  const { name, version } = found.manifest
  if (name !== wanted || !version.startsWith('2.')) return undefined
  // The main file of vue-template-compiler throws unless Vue has the very same version.
  const api = require(path.join(found.folder, isBuiltIn ? '.' : 'build.js'))
  /** @param {string} source The first releases of 2.7 export only `parse`. */
  const parseComponent = source => api.parse({ source, sourceMap: false })
  return { name: `${name} ${version}`, version, api: { parseComponent, ...api } }
}

module.exports = { findOfficial, lastOfficial }
