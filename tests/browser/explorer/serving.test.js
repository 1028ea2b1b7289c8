'use strict'
// tools/explore.

const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { test } = require('node:test')
const { SCRIPT, describeExplorer } = require('./support')

describeExplorer(ui => {
  test('the server offers nothing but the explorer', async () => {
    for (const name of ['package.json', 'explorer/state.js']) assert.equal((await fetch(ui.address + name)).status, 404)
  })
})

test('--out writes the static files', t => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc explorer '))
  t.after(() => fs.rmSync(folder, { recursive: true }))
  assert.equal(spawnSync(process.execPath, [SCRIPT, '--out', folder]).status, 0)
  assert.deepEqual(fs.readdirSync(folder).sort(), [
    'explorer.css',
    'explorer.js',
    'frame.html',
    'frame.js',
    'index.html',
    'vtc.wasm',
  ])
})

test('a bad port is bad usage', () => {
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, '--port', 'x'], { encoding: 'utf8' })
  assert.equal(status, 2)
  assert.match(stderr, /--port must be a number/)
})
