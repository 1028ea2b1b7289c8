'use strict'
// Runs the real binary in a folder of its own.

const assert = require('node:assert/strict')
const { spawn, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { setTimeout: sleep } = require('node:timers/promises')

const ROOT = path.join(__dirname, '..', '..')
const BUILD = path.resolve(ROOT, process.env.VTC_BUILD ?? 'build')
// tests/release/run names the command of another platform, behind a script that emulates it.
const VTC = process.env.VTC_COMMAND ?? path.join(BUILD, 'vtc')
const IS_WINDOWS = process.env.VTC_PLATFORM === 'win32-x64'
/** The options of a test that needs what Windows, or Wine, does not have. */
const POSIX_ONLY = { skip: IS_WINDOWS }

/** A temporary folder with `files` in it, which goes when the test ends. */
function project(t, files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc test ')))
  const children = []
  t.after(async () => {
    for (const child of children) child.kill('SIGKILL')
    await Promise.all(children.map(child => child.ended))
    fs.rmSync(root, { recursive: true })
  })
  const at = name => path.join(root, name)
  const exec = (command, args, options) =>
    spawnSync(command, args, { cwd: root, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 280_000, ...options })
  const folder = {
    root,
    at,
    exec,
    run: (...args) => exec(VTC, args),
    pipe: (input, ...args) => exec(VTC, args, { input }),
    /** In `script`, `$0` is the binary. */
    shell: script => exec('bash', ['-c', script, VTC]),
    report: (...args) => JSON.parse(folder.run('check', '--format', 'json', ...args).stdout),
    read: name => fs.readFileSync(at(name), 'utf8'),
    has: name => fs.existsSync(at(name)),
    write(name, content) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true })
      fs.writeFileSync(at(name), content)
    },
    /** All files below a folder, hidden ones too. */
    list: name =>
      fs
        .readdirSync(at(name), { recursive: true })
        .filter(file => fs.statSync(path.join(at(name), file)).isFile())
        .sort(),
    start(...args) {
      const child = spawn(VTC, args, { cwd: root })
      child.log = ''
      for (const stream of [child.stdout, child.stderr]) stream.on('data', chunk => (child.log += chunk))
      child.ended = new Promise(resolve => child.on('close', (status, signal) => resolve({ status, signal })))
      children.push(child)
      return child
    },
  }
  for (const [name, content] of Object.entries(files)) folder.write(name, content)
  return folder
}

async function until(condition) {
  for (const deadline = Date.now() + 30_000; !condition(); await sleep(2)) {
    if (Date.now() > deadline) throw new Error(`never true: ${condition}`)
  }
}

/** Wine turns SIGINT into Ctrl-C, after which a program exits with a status. */
async function assertEndedBy(child, signal) {
  assert.equal((await child.ended).signal, IS_WINDOWS && signal === 'SIGINT' ? null : signal)
}

module.exports = { BUILD, IS_WINDOWS, POSIX_ONLY, ROOT, VTC, assertEndedBy, project, until }
