'use strict'
// The edits with which each package manager puts vtc in the place of one package.

const path = require('path')

const semver = require('semver')

const { keepOriginal } = require('./alias')
const { declare, declaresVue3s, fieldsWith, manifestOf, needOf, pins, sharesName, usersOf } = require('./context')
const { switchNpm } = require('./npm')

/** @import { Switch } from './context' */
/** @import { Replacement } from './replacements' */
/** @import { Settings } from './settings' */

/**
 * For pnpm and Yarn, whose overrides are one flat table.
 * @param {Switch} context
 * @param {Replacement} replacement
 * @param {{ settings: Settings, table: string[], keys: string[] }} place
 */
function overrideFlat({ project, source }, replacement, { settings, table, keys }) {
  const pinned = Object.entries(settings.get(table) || {}).filter(([key, value]) => pins(key, value, replacement))
  const needed = usersOf(project, replacement).length > 0 ? keys : []
  for (const key of [...pinned.map(([key]) => key), ...needed])
    settings.set([...table, key], source.specFrom(project.root.folder))
}

/** @type {(context: Switch, replacement: Replacement) => void} */
function switchPnpm(context, replacement) {
  const { project, manager, open, notes } = context
  const { name, under } = replacement
  const manifest = manifestOf(context, project.root)
  const workspace = open(path.join(project.root.folder, 'pnpm-workspace.yaml'))
  const inManifest =
    Object.keys({ ...manifest.get(['resolutions']), ...manifest.get(['pnpm', 'overrides']) }).length > 0
  // pnpm 10 drops the overrides in pnpm-workspace.yaml as soon as package.json has one.
  const isYaml =
    semver.gte(manager.version, '11.0.0') ||
    (semver.gte(manager.version, '10.5.0') && !inManifest && workspace.get(['overrides']))
  if (isYaml && inManifest)
    notes.add(`${manager.label} ignores the overrides in package.json. Move them to pnpm-workspace.yaml.`)
  const keys = [under ? `${under}${sharesName(project, replacement) ? '@2' : ''}>${name}` : name]
  const place = isYaml
    ? { settings: workspace, table: ['overrides'] }
    : { settings: manifest, table: ['pnpm', 'overrides'] }
  overrideFlat(context, replacement, { ...place, keys })
}

/** @type {(context: Switch, replacement: Replacement) => string[]} */
function yarnKeys({ project, manager }, replacement) {
  const { name, under } = replacement
  if (!under) return [name]
  const isClassic = semver.lt(manager.version, '2.0.0')
  // In Yarn 1 a path starts at the project, and ** lets it start anywhere. Later releases refuse ** and need none.
  if (!sharesName(project, replacement)) return [`${isClassic ? '**/' : ''}${under}/${name}`]
  return usersOf(project, replacement).flatMap(({ manifest, dependents }) =>
    isClassic
      ? dependents
          .filter(one => needOf(one, under) || !project.installed.includes(one))
          .map(one => `${one === project.root ? '' : `**/${one.manifest.name}/`}${under}/${name}`)
      : [`${under}@npm:${manifest.version}/${name}`],
  )
}

/** @type {(context: Switch, replacement: Replacement) => void} */
const switchYarn = (context, replacement) =>
  overrideFlat(context, replacement, {
    settings: manifestOf(context, context.project.root),
    table: ['resolutions'],
    keys: yarnKeys(context, replacement),
  })

/** @type {(context: Switch, replacement: Replacement) => void} */
function replace(context, replacement) {
  if (replacement.alias && !keepOriginal(context, replacement, replacement.alias)) return
  const { app, root } = context.project
  for (const owner of new Set([app, root])) {
    const isWanted = fieldsWith(owner, replacement.name).length > 0 || (owner === app && replacement.isDeclared)
    if (isWanted && !declaresVue3s(owner, replacement)) declare(context, owner, replacement.name)
  }
  const recipes = { npm: switchNpm, pnpm: switchPnpm, yarn: switchYarn }
  recipes[context.manager.name](context, replacement)
}

module.exports = { replace }
