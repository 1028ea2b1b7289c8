'use strict'
// What a project is made of: its package.json, its workspace, and the packages that it has installed.

const fs = require('fs')
const Module = require('module')
const path = require('path')

/**
 * @typedef {object} Package
 * @property {string} folder
 * @property {any} manifest
 * @property {Package[]} dependents Those that it was installed for.
 */

/**
 * @typedef {object} Project
 * @property {Package} app
 * @property {Package} root The workspace's root, which holds the lock file and the overrides. Often the app itself.
 * @property {Package[]} installed The nearest dependencies come first.
 * @property {Package | undefined} vue Its Vue 2.
 */

/** @param {string} folder */
function readPackage(folder) {
  const file = path.join(folder, 'package.json')
  try {
    const manifest = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) : {}
    return /** @type {Package} */ ({ folder, manifest, dependents: [] })
  } catch (error) {
    throw new Error(`cannot read ${file}: ${/** @type {Error} */ (error).message}`)
  }
}

/** @type {(folder: string) => string[]} */
const upwardFrom = folder =>
  path.dirname(folder) === folder ? [folder] : [folder, ...upwardFrom(path.dirname(folder))]

/** @type {(folder: string, name: string) => boolean} */
const holds = (folder, name) => fs.existsSync(path.join(folder, name))

const LOCK_FILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
}

/** @param {Package} app */
function rootOf(app) {
  if (Object.keys(LOCK_FILES).some(name => holds(app.folder, name))) return app
  const folder = upwardFrom(app.folder).find(
    above => holds(above, 'pnpm-workspace.yaml') || readPackage(above).manifest.workspaces,
  )
  return folder && folder !== app.folder ? readPackage(folder) : app
}

/**
 * The folder of the package that `from` gets for `name`. `require.resolve` would be stopped by "exports".
 * @param {string} name
 * @param {string} from A folder.
 * @returns {string | undefined}
 */
function locate(name, from) {
  const { findPnpApi } = /** @type {any} */ (Module)
  const plugAndPlay = findPnpApi && findPnpApi(from + path.sep)
  if (plugAndPlay) {
    try {
      return path.resolve(plugAndPlay.resolveToUnqualified(name, from + path.sep, { considerBuiltins: false }))
    } catch {
      return undefined
    }
  }
  const folder = upwardFrom(from)
    .map(above => path.join(above, 'node_modules', name))
    .find(candidate => holds(candidate, 'package.json'))
  return folder && fs.realpathSync(folder)
}

/**
 * Follows dependencies as Node resolves them, so that the package manager's layout does not matter.
 * @param {Package[]} own
 */
function installedFor(own) {
  const found = new Map(own.map(one => [one.folder, one]))
  for (const dependent of found.values()) {
    const { dependencies, optionalDependencies, peerDependencies, devDependencies } = dependent.manifest
    // Under npm, a project can also use a Vue that it does not name.
    const more = own.includes(dependent) && { vue: '*', ...devDependencies }
    for (const name of Object.keys({ ...dependencies, ...more, ...optionalDependencies, ...peerDependencies })) {
      const folder = locate(name, dependent.folder)
      if (!folder) continue
      const dependency = found.get(folder) || readPackage(folder)
      dependency.dependents.push(dependent)
      found.set(folder, dependency)
    }
  }
  return [...found.values()].filter(one => !own.includes(one))
}

/**
 * @param {string} folder The project's folder, or one inside it.
 * @returns {Project}
 */
function readProject(folder) {
  const start = fs.realpathSync(folder)
  const app = readPackage(upwardFrom(start).find(above => holds(above, 'package.json')) || start)
  const root = rootOf(app)
  // Only Yarn's loader can read the packages of Plug'n'Play.
  const loader = ['.pnp.cjs', '.pnp.js'].find(name => holds(root.folder, name))
  if (loader && !process.versions.pnp) require(path.join(root.folder, loader)).setup()
  const installed = installedFor([app, root])
  const vue = installed.find(({ manifest }) => manifest.name === 'vue' && /^2\./.test(manifest.version))
  return { app, root, installed, vue }
}

module.exports = { LOCK_FILES, holds, locate, readPackage, readProject }
