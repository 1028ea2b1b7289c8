'use strict'
// Keeps a replaced package in the project under an alias, at the release that it has, so that styles stay as they are.

const path = require('path')

const { name: PACKAGE } = require('../../../package.json')
const { locate, readPackage } = require('../project')
const { fieldsWith, hasOverrides, manifestOf, needOf, usersOf } = require('./context')

/** @import { Package } from '../project' */
/** @import { Switch } from './context' */
/** @import { Replacement } from './replacements' */

/**
 * Whether an install for production has the package, and so may build.
 * @type {(context: Switch, user: Package) => boolean}
 */
function isInProduction({ project }, user) {
  const reached = new Set([user])
  for (const one of reached) {
    for (const dependent of one.dependents) {
      if (project.installed.includes(dependent)) reached.add(dependent)
      else if (needOf(dependent, one.manifest.name)) return true
    }
  }
  return false
}

/** @type {(context: Switch, name: string) => boolean} */
function isOverridden({ project, open }, name) {
  const { overrides, resolutions, pnpm } = project.root.manifest
  const workspace = open(path.join(project.root.folder, 'pnpm-workspace.yaml')).get([])
  return JSON.stringify([overrides, resolutions, pnpm, workspace]).includes(name)
}

/**
 * Says whether the package can now be replaced. vtc works without that, only more slowly.
 * @type {(context: Switch, replacement: Replacement, alias: string) => boolean}
 */
function keepOriginal(context, replacement, alias) {
  const { project, manager, notes } = context
  const { name, under } = replacement
  const [user] = usersOf(project, replacement)
  const folder = user && locate(name, user.folder)
  if (!folder) return false
  const original = readPackage(folder).manifest
  const isDeclared = fieldsWith(project.root, alias).length > 0
  if (original.name === PACKAGE && isDeclared) return true

  const settings = manifestOf(context, project.root)
  const field =
    fieldsWith(project.root, alias)[0] || (isInProduction(context, user) ? 'dependencies' : 'devDependencies')
  const spec = `npm:${name}@${original.version}`
  const kept = settings.get(['dependencies', alias]) || settings.get(['devDependencies', alias])
  const obstacle =
    original.name !== name
      ? 'the project has put another package in its place'
      : !hasOverrides(manager)
        ? `${manager.label} has no overrides`
        : !isDeclared && isOverridden(context, name)
          ? 'the project overrides or patches it, which an alias would escape'
          : kept && kept !== spec && 'it has another release of it than the rest of the project'
  if (obstacle) notes.add(`${under} keeps ${name}, and so still runs Bublé after vtc: ${obstacle}.`)
  else if (!kept) settings.set([field, alias], spec)
  return !obstacle
}

module.exports = { keepOriginal }
