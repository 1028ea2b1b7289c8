'use strict'
// Which native files the package picks, and what it says when they are missing or do not run.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { platform } = require('../../lib/transport/platform')
const { ROOT, project } = require('../cli/support')

const BACKEND = ['-p', "const vtc = require('./'); vtc.compile('<p/>').render + ' ' + vtc.backend"]
const ON_WASM = "with(this){return _c('p')} wasm\n"

/** A copy of the package with these files in dist/, beside the WebAssembly. */
function packageWith(t, files) {
  const folder = project(t, Object.fromEntries(Object.entries(files).map(([name, text]) => [`dist/${name}`, text])))
  for (const name of ['bin', 'lib', 'package.json', 'dist/vtc.wasm'])
    fs.cpSync(path.join(ROOT, name), folder.at(name), { recursive: true })
  const node = (args, VTC_BACKEND = '') => folder.exec(process.execPath, args, { env: { ...process.env, VTC_BACKEND } })
  return { ...folder, node }
}

test('an addon that does not load is passed over with a warning, unless a back end is forced', t => {
  const { node } = packageWith(t, { [`${platform}/vtc.node`]: 'damaged' })
  const { stdout, stderr } = node(BACKEND)
  assert.equal(stdout, ON_WASM)
  assert.match(stderr, /cannot load its addon.*VTC_BACKEND=wasm.*vtc\.node/)
  assert.deepEqual(node(BACKEND, 'wasm').output, [null, ON_WASM, ''])
  assert.equal(node(BACKEND, 'native').status, 1)
})

test('with no addon, or with addons turned off, WebAssembly is used without a word', t => {
  assert.deepEqual(packageWith(t, {}).node(BACKEND).output, [null, ON_WASM, ''])
  const { node } = packageWith(t, { [`${platform}/vtc.node`]: 'damaged' })
  assert.deepEqual(node(['--no-addons', ...BACKEND]).output, [null, ON_WASM, ''])
})

test('a command that is there but cannot start gives the reason', t => {
  const { status, stderr } = packageWith(t, { [`${platform}/vtc`]: '' }).node(['bin/vtc.js'])
  assert.equal(status, 2)
  assert.match(stderr, /no vtc command that runs on .*EACCES[^]*npm pack/)
})

test('a Node that is linked with musl gets the files for musl', { skip: process.platform !== 'linux' }, t => {
  const folder = packageWith(t, { [`linux-${process.arch}-musl/vtc`]: '#!/bin/sh\necho musl' })
  fs.chmodSync(folder.at(`dist/linux-${process.arch}-musl/vtc`), 0o755)
  folder.shell("echo 'int main() {}' | cc -xc - -o node -Wl,--dynamic-linker=/lib/ld-musl-x86_64.so.1")
  assert.equal(folder.node(['-e', "process.execPath = 'node'; require('./bin/vtc.js')"]).stdout, 'musl\n')
})

test("the package's command compiles for the project's Vue, unless it is given another", t => {
  const folder = project(t, {
    'node_modules/vue/package.json': '{ "version": "2.6.10" }',
    'A.vue': '<template><p><slot>spare</slot></p></template>',
  })
  const build = (...args) => folder.exec(process.execPath, [path.join(ROOT, 'bin/vtc.js'), 'build', 'A.vue', ...args])
  assert.match(build().stdout, /_t\("default",\[/)
  assert.match(build('--vue-version', '2.7').stdout, /_t\("default",function/)
})
