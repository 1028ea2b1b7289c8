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

class Project {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc test ')))

  /** @param {Record<string, string | object>} files */
  constructor(files = {}) {
    process.on('exit', () => fs.rmSync(this.folder, { recursive: true, force: true }))
    this.write(files)
  }

  /** The app in ../project, which uses the official compiler. */
  static app() {
    const project = new Project()
    fs.cpSync(APP, project.folder, { recursive: true })
    return project
  }

  path(...names) {
    return path.join(this.folder, ...names)
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8')
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true })
      fs.writeFileSync(this.path(name), typeof content === 'string' ? content : JSON.stringify(content))
    }
  }

  /** Merges fields into package.json, one level deep. Undefined removes a dependency. */
  amend(fields) {
    const manifest = JSON.parse(this.read('package.json'))
    for (const [name, entries] of Object.entries(fields)) manifest[name] = { ...manifest[name], ...entries }
    this.write({ 'package.json': manifest })
  }

  /** Runs a command that may fail. */
  attempt(command, args, { env, ...options } = {}) {
    const result = spawnSync(command, args, {
      cwd: this.folder,
      encoding: 'utf8',
      env: { ...process.env, NODE_ENV: undefined, VTC_BACKEND: undefined, NO_COLOR: '1', ...env },
      ...options,
    })
    assert.ifError(result.error)
    return { ...result, output: result.stdout + result.stderr }
  }

  /** Runs a command that must succeed, and gives its standard output. */
  run(command, args, options) {
    const { status, stdout, output } = this.attempt(command, args, options)
    assert.equal(status, 0, `${command} ${args.join(' ')}\n${output}`)
    return stdout
  }

  npm(...args) {
    return this.run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'])
  }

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
