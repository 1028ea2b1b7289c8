'use strict'
// npm's recipe. npm has no sound way to name a tarball in an override, so the project depends on the tarball, and
// overrides only make other packages accept its version.

const path = require('path')

const semver = require('semver')

const { version: VERSION } = require('../../../package.json')
const { holds, locate } = require('../project')
const { declare, declaresVue3s, hasOverrides, manifestOf, needOf, pins, sharesName, usersOf } = require('./context')
const { Obstacle } = require('./obstacle')

/** @import { Package } from '../project' */
/** @import { Switch } from './context' */
/** @import { Replacement } from './replacements' */
/** @import { Settings } from './settings' */

/** @type {(owner: Package, name: string) => string | undefined} */
const peerOf = ({ manifest }, name) => ({ ...manifest.peerDependencies })[name]
/** @type {(owner: Package, name: string) => boolean} */
const isOptionalPeer = ({ manifest }, name) => ({ ...{ ...manifest.peerDependenciesMeta }[name] }).optional
/** @param {string | undefined} range */
const refusesUs = range => range !== undefined && !semver.satisfies(VERSION, range)

/**
 * Each rule of npm's "overrides", at any depth.
 * @param {any} rules
 * @param {string[]} above
 * @returns {{ keys: string[], key: string, value: any }[]}
 */
const npmRules = (rules, above = ['overrides']) =>
  Object.entries(typeof rules === 'object' && rules ? rules : {}).flatMap(([key, value]) => [
    { keys: [...above, key], key, value },
    ...npmRules(value, [...above, key]),
  ])

/**
 * npm follows only the nearest rule for a package, so each rule that the project has for it gets the entry.
 * @type {(settings: Settings, user: string, key: string, spec: string) => void}
 */
function overrideUnder(settings, user, key, spec) {
  const rules = npmRules(settings.get(['overrides'])).filter(rule => `${rule.key}@`.startsWith(`${user}@`))
  for (const { keys, value } of rules) {
    if (typeof value === 'string') settings.set(keys, { '.': value })
    settings.set([...keys, key], spec)
  }
  settings.set(['overrides', user, key], spec)
}

/**
 * To replace a copy that it has nested, npm would look for vtc's version in the registry. Once the lock file has
 * forgotten that copy, npm finds the project's.
 * @type {(context: Switch, user: Package, name: string) => void}
 */
function forgetNested({ project, open, notes }, user, name) {
  const { folder } = project.root
  const place = path
    .relative(folder, locate(name, user.folder) || folder)
    .split(path.sep)
    .join('/')
  if (!place.endsWith(`/node_modules/${name}`)) return
  const file = ['npm-shrinkwrap.json', 'package-lock.json'].find(one => holds(folder, one))
  if (!file) return void notes.add('Delete node_modules before you install, or npm will keep the official compiler.')
  const lock = open(path.join(folder, file))
  for (const key of Object.keys(lock.get(['packages']) || {}))
    if (`${key}/`.startsWith(`${place}/`)) lock.set(['packages', key], undefined)
  const chain = `/${place}`.split('/node_modules/').slice(1)
  lock.set(
    chain.flatMap(one => ['dependencies', one]),
    undefined,
  )
}

/** @type {(context: Switch, replacement: Replacement) => void} */
function switchWithoutOverrides({ project, manager, notes }, replacement) {
  const { name } = replacement
  const refusing = usersOf(project, replacement).find(one => refusesUs(needOf(one, name)))
  if (!refusing) return void notes.add(`${manager.label} has no overrides, and this project needs none.`)
  throw new Obstacle(
    `${manager.label} has no overrides, and ${refusing.manifest.name} needs one to take vtc for ${name}. ` +
      'Install the project with npm 8.3 or later (npm 8 runs on Node 12.13), or with Yarn, and run this again',
  )
}

/** @type {(context: Switch, replacement: Replacement) => void} */
function switchNpm(context, replacement) {
  const { project, manager, source, notes } = context
  if (!hasOverrides(manager)) return switchWithoutOverrides(context, replacement)
  const { name, under } = replacement
  const settings = manifestOf(context, project.root)
  const users = usersOf(project, replacement)
  const peers = project.installed.filter(one => refusesUs(peerOf(one, name)))
  const key = sharesName(project, replacement) ? `${name}@2` : name

  const current = under ? String(settings.get(['overrides', under, key])) : ''
  const isTakenByVue3 = declaresVue3s(project.root, replacement) || !peers.every(one => isOptionalPeer(one, name))
  if (under && (isTakenByVue3 || current.startsWith('file:'))) {
    notes.add(`The override of ${name} names a file, which takes npm 10 or later.`)
    // npm reads a relative path from the folder of the package that the override is under.
    for (const { folder } of users)
      overrideUnder(settings, under, key, source.specFrom(path.isAbsolute(current.slice(5)) ? undefined : folder))
    return
  }

  for (const rule of npmRules(settings.get(['overrides'])).reverse()) {
    // At the top, npm refuses to override a package that the project depends on.
    if (pins(rule.key, rule.value, replacement)) settings.set(rule.keys, rule.keys.length > 2 ? VERSION : undefined)
  }
  if (users.length > 0) declare(context, project.root, name)
  for (const user of users.filter(one => refusesUs(needOf(one, name))))
    overrideUnder(settings, user.manifest.name, key, VERSION)
  for (const peer of peers) overrideUnder(settings, peer.manifest.name, name, VERSION)
  for (const one of [...users, ...peers]) forgetNested(context, one, name)
}

module.exports = { switchNpm }
