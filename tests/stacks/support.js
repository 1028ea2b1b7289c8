'use strict'
// Projects that have old tools, and us under the names of the official packages.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { after } = require('node:test')
const manifest = require('../../package.json')

const ROOT = path.join(__dirname, '..', '..')
const CACHE = path.join(ROOT, '.cache', 'stacks')
/** Pins the tools' own dependencies. */
const AS_OF = '2025-01-01'

/** The folder whose node_modules has the packages. */
function install(specs) {
  const folder = path.join(CACHE, specs.join('+').replaceAll('/', '-') || 'bare')
  fs.mkdirSync(folder, { recursive: true })
  const npm = `npm install --silent --no-audit --no-fund --ignore-scripts --legacy-peer-deps --before ${AS_OF} --prefix .`
  // Tests run side by side, and only one may install.
  const script = `[ -f installed ] || { ${npm} "$@" && touch installed; }`
  execFileSync('flock', ['lock', 'sh', '-c', script, 'sh', ...specs], { cwd: folder })
  return folder
}

function copyPackage(target) {
  for (const name of ['package.json', ...manifest.files])
    fs.cpSync(path.join(ROOT, name), path.join(target, name), { recursive: true })
  fs.mkdirSync(path.join(target, 'node_modules/@vue'), { recursive: true })
  for (const name of Object.keys(manifest.dependencies))
    fs.symlinkSync(path.join(ROOT, 'node_modules', name), path.join(target, 'node_modules', name))
}

/** A new folder with the fixtures, in which the packages can be found. It lasts as long as the test file. */
function makeProject(specs, fixtures = []) {
  const tools = install(specs)
  const folder = fs.mkdtempSync(path.join(tools, 'project-'))
  after(() => fs.rmSync(folder, { recursive: true }))
  fs.writeFileSync(path.join(folder, 'package.json'), '{}')
  for (const name of fixtures) fs.copyFileSync(path.join(__dirname, 'fixtures', name), path.join(folder, name))
  for (const name of ['vue-template-compiler', '@vue/compiler-sfc'])
    copyPackage(path.join(folder, 'node_modules', name))
  // It has to find our copy beside it.
  const testUtils = 'node_modules/@vue/test-utils'
  if (fs.existsSync(path.join(tools, testUtils)))
    fs.cpSync(path.join(tools, testUtils), path.join(folder, testUtils), { recursive: true })
  return { folder, tool: file => path.join(tools, 'node_modules', file) }
}

module.exports = { ROOT, makeProject }
