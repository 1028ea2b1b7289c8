'use strict'

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { assertEndedBy, project, until } = require('./support')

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
  await assertEndedBy(child, 'SIGINT')
})

test('--watch restores a deleted output, and a deleted map', async t => {
  const folder = project(t, { 'src/a.html': '<p/>', 'src/bad.html': '<p :a="+"/>' })
  const child = folder.start('build', 'src', '-o', 'out', '--watch', '--source-map')
  await until(() => child.log.includes('Watching'))
  const module = folder.read('out/a.html.js')
  for (const [index, name] of ['out/a.html.js', 'out/a.html.js.map', 'out'].entries()) {
    fs.renameSync(folder.at(name), folder.at(`gone-${index}`))
    await until(() => child.log.match(/Built 1 file/g)?.length === index + 1)
    assert.deepEqual(folder.list('out'), ['a.html.js', 'a.html.js.map'])
    assert.equal(folder.read('out/a.html.js'), module)
  }
  assert.equal(child.log.match(/invalid-expression/g).length, 1)
})

test('--watch retries a failed write, and reports the failure once', async t => {
  const folder = project(t, { 'src/a.html': '<p>one</p>', 'out/a.html.js/in the way': '' })
  const child = folder.start('build', 'src', '-o', 'out', '--watch')
  await until(() => child.log.includes('Watching'))
  // Each try leaves its mark on the folder, where it makes a temporary file.
  const marks = new Set()
  await until(() => marks.add(Math.round(fs.statSync(folder.at('out')).mtimeMs / 1000)).size > 2)
  fs.rmSync(folder.at('out/a.html.js'), { recursive: true })
  await until(() => child.log.includes('Built 1 file: no errors'))
  assert.match(folder.read('out/a.html.js'), /one/)
  assert.equal(child.log.match(/cannot-write/g).length, 1)
})

test('check --watch waits in an empty folder', async t => {
  const folder = project(t)
  const child = folder.start('check', '.', '--watch')
  await until(() => child.log.includes('Watching'))
  folder.write('a.html', '<p :a="+"/>')
  await until(() => child.log.includes('Checked 1 file: 1 error'))
})
