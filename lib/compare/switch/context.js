'use strict'
// What the recipes of all package managers know of a project.

const path = require('path')

const semver = require('semver')

const { locate, readPackage } = require('../project')

/** @import { Package, Project } from '../project' */
/** @import { Manager } from './manager' */
/** @import { Replacement } from './replacements' */
/** @import { Settings } from './settings' */
/** @import { Source } from './source' */

/**
 * @typedef {object} Switch
 * @property {Project} project
 * @property {Manager} manager
 * @property {Source} source
 * @property {(file: string) => Settings} open
 * @property {Set<string>} notes For the user.
 */

const OWN_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies']

/** @type {(context: Switch, owner: Package) => Settings} */
const manifestOf = ({ open }, { folder }) => open(path.join(folder, 'package.json'))
/** @type {(owner: Package, name: string) => string | undefined} */
const needOf = ({ manifest }, name) => ({ ...manifest.dependencies, ...manifest.optionalDependencies })[name]
/** @type {(owner: Package, name: string) => string[]} */
const fieldsWith = ({ manifest }, name) => OWN_FIELDS.filter(field => manifest[field] && manifest[field][name])
/** @param {Manager} manager */
const hasOverrides = ({ name, version }) => name !== 'npm' || semver.gte(version, '8.3.0')
/** @param {Package} one */
const isVue3 = ({ manifest }) => semver.satisfies(manifest.version, '>=3.0.0-0', { includePrerelease: true })

/** @type {(owner: Package, replacement: Replacement) => boolean} */
function declaresVue3s(owner, { name, isAlsoVue3s }) {
  const folder = isAlsoVue3s && fieldsWith(owner, name).length > 0 && locate(name, owner.folder)
  return Boolean(folder && isVue3(readPackage(folder)))
}

/**
 * The installed packages that depend on the replaced one, and are to get vtc.
 * @type {(project: Project, replacement: Replacement) => Package[]}
 */
const usersOf = ({ installed }, { name, under, isAlsoVue3s }) =>
  installed.filter(
    one => needOf(one, name) && (!under || (one.manifest.name === under && !(isAlsoVue3s && isVue3(one)))),
  )

/**
 * Whether an override under a package must spare Vue 3's release of that package.
 * @type {(project: Project, replacement: Replacement) => boolean}
 */
const sharesName = ({ installed }, { under, isAlsoVue3s }) =>
  Boolean(isAlsoVue3s) && installed.some(one => one.manifest.name === under && isVue3(one))

/**
 * An override of the replaced package itself would undo the switch. Those for Vue 3's package are left alone.
 * @type {(key: string, value: unknown, replacement: Replacement) => boolean}
 */
function pins(key, value, { name, under }) {
  if (!new RegExp(`(?:^|>|(?<!(?:^|[/>])@[^/>]*)/)${name}(?:@[^/>]*)?$`).test(key)) return false
  return !under || /^([~^]?2\b|file:)/.test(String(value))
}

/** @type {(context: Switch, owner: Package, name: string) => void} */
function declare(context, owner, name) {
  const fields = fieldsWith(owner, name)
  for (const field of fields.length > 0 ? fields : ['devDependencies'])
    manifestOf(context, owner).set([field, name], context.source.specFrom(owner.folder))
}

module.exports = { declare, declaresVue3s, fieldsWith, hasOverrides, manifestOf, needOf, pins, sharesName, usersOf }
