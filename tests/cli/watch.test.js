'use strict'

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { project, until } = require('./support')

test('--watch rebuilds what changed, and only that', async t => {
  const folder = project(t, {
    'src/a.html': '<p>one</p>',
    'src/still.html': '<p/>',
    'src/b.vue': '<template src="../outside.html"/>',
    'outside.html': '<p>one</p>',
  })
  const holds = (name, text) => until(() => folder.has(name) && folder.read(name).includes(text))
  const child = folder.start('build', 'src', '-o', 'src/out', '--watch')
  await until(() => child.log.includes('Watching'))
  const still = fs.statSync(folder.at('src/out/still.html.js')).ctimeMs

  folder.write('src/a.html', '<p>two</p>')
  await holds('src/out/a.html.js', 'two')

  // Editors save by renaming a new file into place.
  folder.write('saved', '<p :a="+"/>')
  fs.renameSync(folder.at('saved'), folder.at('src/a.html'))
  await until(() => child.log.includes('invalid-expression'))
  assert.match(folder.read('src/out/a.html.js'), /two/)
  folder.write('src/a.html', '<p>three</p>')
  await holds('src/out/a.html.js', 'three')

  folder.write('src/new/c.html', '<p>new</p>')
  await holds('src/out/new/c.html.js', 'new')

  fs.rmSync(folder.at('outside.html'))
  await until(() => child.log.includes('cannot read outside.html'))
  folder.write('outside.html', '<p>back</p>')
  await holds('src/out/b.vue.js', 'back')

  assert.equal(fs.statSync(folder.at('src/out/still.html.js')).ctimeMs, still)
  child.kill('SIGINT')
  assert.equal((await child.ended).signal, 'SIGINT')
})

test('check --watch waits in an empty folder', async t => {
  const folder = project(t)
  const child = folder.start('check', '.', '--watch')
  await until(() => child.log.includes('Watching'))
  folder.write('a.html', '<p :a="+"/>')
  await until(() => child.log.includes('Checked 1 file: 1 error'))
})
