'use strict'
// Code that was written for the official declarations passes with ours.

const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { unpack } = require('../support/corpus')
const { ROOT, makeProject } = require('./support')

const FIXTURES = ['for-template-compiler.ts', 'for-compiler-sfc.ts']
const CURRENT = path.join(ROOT, 'node_modules/typescript')

function check(typescript, folder, options = {}) {
  const compilerOptions = { noEmit: true, strict: true, target: 'es2017', module: 'commonjs', types: [], ...options }
  fs.writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }))
  const { status, stdout } = spawnSync(process.execPath, [path.join(typescript, 'bin/tsc')], { cwd: folder })
  assert.deepEqual([status, String(stdout)], [0, ''])
}

test('the fixtures pass with the official declarations', () => {
  const { folder } = makeProject(['vue@2.6.10'], FIXTURES)
  const official = {
    'vue-template-compiler': 'vue-template-compiler',
    '@vue/compiler-sfc': 'vue-compiler-sfc-official',
  }
  for (const [name, installedAs] of Object.entries(official)) {
    fs.rmSync(path.join(folder, 'node_modules', name), { recursive: true })
    fs.symlinkSync(path.join(ROOT, 'node_modules', installedAs), path.join(folder, 'node_modules', name))
  }
  check(CURRENT, folder, { skipLibCheck: true, preserveSymlinks: true })
})

const { folder } = makeProject(['vue@2.6.10'], FIXTURES)
fs.writeFileSync(path.join(folder, 'browser.ts'), "export { install } from 'vue-template-compiler/browser'")

for (const version of ['3.9.10', '4.5.5'])
  test(`TypeScript ${version}`, () => check(unpack(`typescript@${version}`), folder))

for (const module of ['commonjs', 'nodenext'])
  test(`the current TypeScript, for ${module}`, () => check(CURRENT, folder, { module }))
