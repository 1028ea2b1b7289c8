'use strict'
// Finds the official compiler that a project's build uses.

const { createRequire } = require('node:module')
const path = require('node:path')

/**
 * @typedef {object} Official
 * @property {string} name Its package and version.
 * @property {any} api
 */

/**
 * The file that `name` stands for when `from` asks, if it is installed.
 * @param {string} name
 * @param {string} from
 */
function locate(name, from) {
  try {
    return createRequire(from).resolve(`${name}/package.json`)
  } catch {
    return undefined
  }
}

/**
 * Nothing for vtc under an alias, or for Vue 3's package of the same name.
 * @param {string} wanted
 * @param {string | undefined} manifest
 * @returns {Official | undefined}
 */
function load(wanted, manifest) {
  if (!manifest) return undefined
  const { name, version } = require(manifest)
  if (name !== wanted || !version.startsWith('2.')) return undefined
  // The main file of vue-template-compiler throws unless Vue has the very same version.
  const entry = name === 'vue-template-compiler' ? 'build.js' : '.'
  return { name: `${name} ${version}`, api: require(path.join(manifest, '..', entry)) }
}

/**
 * As vue-loader does, it takes Vue 2.7's own compiler, and vue-template-compiler for an older Vue.
 * @param {string} folder
 * @returns {Official}
 */
function findOfficial(folder) {
  const from = path.resolve(folder, 'package.json')
  const vue = locate('vue', from)
  return /** @type {Official} */ (
    load(
      '@vue/compiler-sfc',
      vue && require(vue).version.startsWith('2.7.') ? locate('@vue/compiler-sfc', vue) : undefined,
    ) ??
      load('vue-template-compiler', locate('vue-template-compiler', from)) ??
      load('@vue/compiler-sfc', locate('vue-compiler-sfc-official', __filename))
  )
}

module.exports = { findOfficial }
