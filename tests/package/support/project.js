'use strict'
// A user's project in a temporary folder, outside the checkout.

const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const { nodePath } = require('../../support/nodes')

const ROOT = path.join(__dirname, '..', '..', '..')
/** Where docs/switching.md puts the tarball. */
const TARBALL = 'file:vendor/vtc.tgz'

/** Installs leave out what was published later, which pins them without a lock file. */
const PUBLISHED_BEFORE = '2027-01-01'

const NEUTRAL = { NODE_ENV: undefined, VTC_BACKEND: undefined, npm_config_user_agent: undefined, NO_COLOR: '1' }

const SCRATCH = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc test ')))
process.on('exit', () => fs.rmSync(SCRATCH, { recursive: true, force: true }))

/** @typedef {Omit<import('node:child_process').SpawnSyncOptions, 'encoding'>} Options */

/** @type {string | undefined} */
let tarball

class Project {
  folder = fs.mkdtempSync(path.join(SCRATCH, 'project-'))
  /** @type {Record<string, string>} Added to the environment of every command. */
  env = {}

  /** @param {Record<string, string | object>} files */
  constructor(files = {}) {
    this.write(files)
  }

  /** A copy of one of the apps beside the tests, all of which use the official compiler. */
  static app(name = 'project') {
    const project = new Project()
    fs.cpSync(path.join(__dirname, '..', name), project.folder, { recursive: true })
    return project
  }

  /**
   * Runs later commands on another release of Node, and its npm.
   * @param {Parameters<typeof nodePath>[0]} major
   */
  useNode(major) {
    this.env.PATH = path.dirname(nodePath(major)) + path.delimiter + process.env.PATH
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
      env: { ...process.env, ...NEUTRAL, ...this.env, ...env },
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

  /** Installs the packages that had been published by a date. */
  install(before = PUBLISHED_BEFORE) {
    return this.npm('install', '--ignore-scripts', `--before=${before}`)
  }

  /**
   * Runs the checkout's vtc-compare, which may fail.
   * @param {string[]} args
   */
  compare(...args) {
    return this.attempt('node', [path.join(ROOT, 'bin', 'vtc-compare.js'), ...args])
  }

  /** Switches with `vtc-compare --write`, and gives what it printed. */
  switchToVtc(folder = '.') {
    const { status, stdout, output } = this.compare(folder, '--write')
    assert.equal(status, 0, output)
    assert.match(stdout, /^Switched, for /m)
    return stdout
  }

  /** @param {string} name */
  bin(name) {
    return this.path('node_modules', '.bin', name)
  }

  /** Packs the checkout, as it is built now, into vendor/vtc.tgz. */
  addTarball() {
    if (!tarball) {
      const packer = new Project()
      const [{ filename }] = Object.values(JSON.parse(packer.npm('pack', '--json', '--ignore-scripts', ROOT)))
      tarball = packer.path(filename)
    }
    fs.cpSync(tarball, this.path('vendor', 'vtc.tgz'))
  }
}

module.exports = { PUBLISHED_BEFORE, Project, ROOT, TARBALL }
