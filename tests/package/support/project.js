'use strict'
// A user's project in a temporary folder, outside the checkout.

const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '..', '..', '..')
const APP = path.join(__dirname, '..', 'project')
/** Where docs/switching.md puts the tarball. */
const TARBALL = 'file:vendor/vtc.tgz'

const SCRATCH = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc test ')))
process.on('exit', () => fs.rmSync(SCRATCH, { recursive: true, force: true }))

/** @typedef {Omit<import('node:child_process').SpawnSyncOptions, 'encoding'>} Options */

class Project {
  folder = fs.mkdtempSync(path.join(SCRATCH, 'project-'))

  /** @param {Record<string, string | object>} files */
  constructor(files = {}) {
    this.write(files)
  }

  /** The app in ../project, which uses the official compiler. */
  static app() {
    const project = new Project()
    fs.cpSync(APP, project.folder, { recursive: true })
    return project
  }

  /** @param {string[]} names */
  path(...names) {
    return path.join(this.folder, ...names)
  }

  /** @param {string} name */
  read(name) {
    return fs.readFileSync(this.path(name), 'utf8')
  }

  /** @param {Record<string, string | object>} files */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true })
      fs.writeFileSync(this.path(name), typeof content === 'string' ? content : JSON.stringify(content))
    }
  }

  /**
   * Merges fields into package.json, one level deep. Undefined removes a dependency.
   * @param {Record<string, object>} fields
   */
  amend(fields) {
    const manifest = JSON.parse(this.read('package.json'))
    for (const [name, entries] of Object.entries(fields)) manifest[name] = { ...manifest[name], ...entries }
    this.write({ 'package.json': manifest })
  }

  /**
   * Runs a command that may fail.
   * @param {string} command
   * @param {string[]} args
   * @param {Options} [options]
   */
  attempt(command, args, { env, ...options } = {}) {
    const result = spawnSync(command, args, {
      cwd: this.folder,
      encoding: 'utf8',
      env: { ...process.env, NODE_ENV: undefined, VTC_BACKEND: undefined, NO_COLOR: '1', ...env },
      ...options,
    })
    if (result.error) throw result.error
    return { ...result, output: result.stdout + result.stderr }
  }

  /**
   * Runs a command that must succeed, and gives its standard output.
   * @param {string} command
   * @param {string[]} args
   * @param {Options} [options]
   */
  run(command, args, options) {
    const { status, stdout, output } = this.attempt(command, args, options)
    assert.equal(status, 0, `${command} ${args.join(' ')}\n${output}`)
    return stdout
  }

  /** @param {string[]} args */
  npm(...args) {
    return this.run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'])
  }

  /** @param {string} name */
  bin(name) {
    return this.path('node_modules', '.bin', name)
  }

  /** Packs the checkout, as it is built now, into vendor/vtc.tgz. */
  addTarball() {
    const [{ filename }] = Object.values(JSON.parse(this.npm('pack', '--json', '--ignore-scripts', ROOT)))
    fs.mkdirSync(this.path('vendor'))
    fs.renameSync(this.path(filename), this.path('vendor', 'vtc.tgz'))
  }
}

module.exports = { Project, ROOT, TARBALL }
