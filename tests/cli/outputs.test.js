'use strict'
// Nothing is lost, whatever goes wrong.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { setTimeout: sleep } = require('node:timers/promises')
const { IS_WINDOWS, POSIX_ONLY, assertEndedBy, project, until } = require('./support')

const large = text => `<ul>${`<li :a="b">${text}</li>`.repeat(3000)}</ul>`

test('a bad file costs only itself, and keeps its last output', t => {
  const folder = project(t, {
    'src/a.html': '<p/>',
    'src/bad.html': '<p :a="+"/>',
    'src/blocked.html': '<p/>',
    'src/script.vue': '<script></script>',
    'src/z.html': '<p/>',
    'out/bad.html.js': 'old',
  })
  const first = folder.run('build', 'src', '-o', 'out')
  assert.equal(first.status, 1)
  assert.match(first.stderr, /Built 3 of 5 files: 1 error, 1 tip\n$/)

  folder.shell('rm out/{a,blocked,z}.html.js && mkdir out/blocked.html.js')
  const second = folder.run('build', 'src', '-o', 'out')
  assert.equal(second.status, 2)
  assert.match(second.stderr, /cannot write out\/blocked.html.js/)
  assert.deepEqual(folder.list('out'), ['a.html.js', 'bad.html.js', 'z.html.js'])
  assert.equal(folder.read('out/bad.html.js'), 'old')
})

test('outputs and messages do not depend on -j', t => {
  const folder = project(t)
  for (let i = 0; i < 300; ++i)
    folder.write(`src/${i % 7}/${i}.html`, i % 50 === 0 ? large(i) : i % 3 === 0 ? `<p :a="${i} +"/>` : `<p>${i}</p>`)
  const [one, ...others] = ['1', '2', '16'].map(jobs => ({
    messages: folder.run('build', 'src', '-o', jobs, '-j', jobs).stderr,
    report: folder.report('src', '-j', jobs),
    outputs: folder.list(jobs).map(name => [name, folder.read(`${jobs}/${name}`)]),
  }))
  assert.deepEqual([one.outputs.length, one.report.errors], [202, 98])
  for (const other of others) assert.deepEqual(other, one)
})

test('a write that runs out of room leaves the old output and its map', POSIX_ONLY, t => {
  const folder = project(t, {
    'big.html': large('a'),
    'big-map.vue': `<template><p/></template><docs>${'a'.repeat(50_000)}</docs>`,
    'small.html': '<p/>',
  })
  const old = ['big-map.vue.js', 'big-map.vue.js.map', 'big.html.js', 'big.html.js.map']
  for (const name of old) folder.write(`out/${name}`, 'old')
  const { status, stderr } = folder.shell('ulimit -f 16 && "$0" build . -o out --source-map')
  assert.equal(status, 2)
  assert.equal(stderr.match(/cannot-write/g).length, 2)
  assert.deepEqual(folder.list('out'), [...old, 'small.html.js', 'small.html.js.map'])
  for (const name of old) assert.equal(folder.read(`out/${name}`), 'old')

  for (const command of ['build', 'check']) {
    const full = folder.shell(`"$0" ${command} small.html >/dev/full`)
    assert.equal(full.status, 2)
    assert.match(full.stderr, /standard output: No space left/)
  }
})

for (const signal of ['SIGKILL', 'SIGINT', ...(IS_WINDOWS ? [] : ['SIGTERM'])]) {
  test(`after ${signal}, each output is the old one or the new one`, async t => {
    const folder = project(t, { 'src/000.html': large('new'), 'out/000.html.js': 'old' })
    const names = Array.from({ length: 400 }, (_, i) => `${String(i).padStart(3, '0')}.html`)
    for (const name of names.slice(1)) {
      fs.linkSync(folder.at('src/000.html'), folder.at(`src/${name}`))
      folder.write(`out/${name}.js`, 'old')
    }
    const whole = folder.run('build', 'src/000.html').stdout
    // Watching keeps the process alive, however late the signal comes.
    const child = folder.start('build', 'src', '-o', 'out', '--watch')
    await until(() => folder.read('out/000.html.js') !== 'old')
    child.kill(signal)
    await assertEndedBy(child, signal)
    for (const name of names) assert.ok(['old', whole].includes(folder.read(`out/${name}.js`)), name)
    if (signal !== 'SIGKILL') assert.equal(folder.list('out').length, names.length)
  })
}

test('an interrupt waits for the input in hand even if it arrives twice, but not if it is repeated later', async t => {
  const folder = project(t)
  const [finishing, stuck] = ['a.html', 'b.html'].map(name =>
    folder.start('build', '-', '--stdin-name', name, '-o', 'out'),
  )
  for (const child of [finishing, stuck]) {
    // Once more than a pipe holds is written, the command is reading.
    await new Promise(resolve => child.stdin.write('<p/>'.padEnd(1 << 20), resolve))
    child.kill('SIGINT')
  }
  await sleep(20)
  finishing.kill('SIGINT')
  finishing.stdin.end()
  await sleep(1500)
  stuck.kill('SIGINT')
  for (const child of [finishing, stuck]) await assertEndedBy(child, 'SIGINT')
  assert.deepEqual(folder.list('out'), ['a.html.js'])
})

test('a build finishes even if its messages have no reader', async t => {
  const folder = project(t, { 'a.html': '<p/>' })
  const child = folder.start('build', '-', 'a.html', '--stdin-name', 'b.html', '-o', 'out')
  child.stderr.destroy()
  child.stdin.end('<p/>')
  assert.deepEqual(await child.ended, { status: 0, signal: null })
  assert.deepEqual(folder.list('out'), ['a.html.js', 'b.html.js'])
})

test('no input is overwritten', t => {
  const files = {
    'a.html': '<a/>',
    'a.html.js': '<b/>',
    'a.html.js.map': '<i/>',
  }
  const folder = project(t, files)
  fs.symlinkSync('.', folder.at('same'))
  for (const command of [
    'a.html a.html.js -o .',
    'a.html a.html.js -o same',
    'a.html a.html.js.map -o . --source-map',
    // Wine cannot say which file a shell outside it has opened.
    ...(IS_WINDOWS ? [] : ['- --stdin-name a.html -o . <a.html.js']),
  ]) {
    assert.equal(folder.shell(`"$0" build ${command}`).status, 2, command)
    for (const [name, content] of Object.entries(files)) assert.equal(folder.read(name), content, command)
  }
})

test('an output that is a link is replaced, and not written through', t => {
  const folder = project(t, { 'a.html': '<p/>', 'notes.txt': 'mine' })
  fs.symlinkSync('notes.txt', folder.at('a.html.js'))
  assert.equal(folder.run('build', 'a.html', '-o', '.').status, 0)
  assert.equal(folder.read('notes.txt'), 'mine')
})

test('two inputs never write one output', t => {
  const folder = project(t, { 'src/x/a.html': '<a/>', 'src/y/a.html': '<b/>', 'src/y/b.html': '<p/>' })
  const { status, stderr } = folder.run('build', 'src/x', 'src/y', '-o', 'out')
  assert.equal(status, 2)
  assert.match(stderr, /out\/a.html.js would also be the output of src\/y\/a.html\n --> src\/x\/a.html/)
  assert.deepEqual(folder.list('out'), ['b.html.js'])

  folder.shell('mkdir -p linked/x && ln -s x linked/y')
  assert.equal(folder.run('build', 'src', '-o', 'linked').status, 2)
  assert.deepEqual(folder.list('linked/x'), ['b.html.js'])
})
