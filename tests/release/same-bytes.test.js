'use strict'
// On real components, the platform under test gives what the checkout's own build gives.

const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, VTC, project } = require('../cli/support')
const corpus = require('../support/corpus')

const { VTC_CHECKOUT, VTC_NODE, VTC_PLATFORM } = process.env
const sources = corpus.components().map(({ source }) => source)

test('the command', t => {
  assert.ok(sources.length > 500)
  const folder = project(t, Object.fromEntries(sources.map((source, i) => [`src/${i % 9} 汉/${i}.vue`, source])))
  for (const [index, flags] of [
    ['--source-map', '--pretty', '--assets'],
    ['--ssr'],
    ['--memoize', '--vue-version=2.6'],
  ].entries()) {
    const [actual, expected] = [VTC, path.join(VTC_CHECKOUT, 'build/vtc')].map((command, side) => {
      const out = `out-${index}-${side}`
      const { status, stderr } = folder.exec(command, ['build', 'src', '-o', out, ...flags])
      return { status, stderr, files: folder.list(out).map(name => [name, folder.read(`${out}/${name}`)]) }
    })
    assert.ok(expected.files.length > 400)
    assert.deepEqual(
      [actual.status, actual.stderr, actual.files.length],
      [expected.status, expected.stderr, expected.files.length],
    )
    for (const [i, file] of expected.files.entries()) assert.deepEqual(actual.files[i], file)
  }
})

test('the addon', { skip: !VTC_NODE }, t => {
  const folder = project(t, { 'in.json': JSON.stringify(sources) })
  const [actual, expected] = [
    [VTC_NODE, ROOT],
    [process.execPath, VTC_CHECKOUT],
  ].map(([node, from], side) => {
    const { status } = folder.exec('bash', [
      '-c',
      '"$@" >log 2>&1 </dev/null',
      '-',
      node,
      `${__dirname}/compile-all.js`,
      from,
      'in.json',
      `${side}.json`,
    ])
    assert.equal(status, 0, folder.read('log'))
    return JSON.parse(folder.read(`${side}.json`))
  })
  assert.equal(actual.backend, 'native')
  for (const [i, result] of expected.results.entries()) assert.deepEqual(actual.results[i], result)
})

// No registry that the project uses has a Node for musl.
test("the addon for musl lacks nothing but Node's functions", { skip: VTC_PLATFORM !== 'linux-x64-musl' }, t => {
  const { stderr } = project(t).exec('/lib/ld-musl-x86_64.so.1', [
    '--list',
    path.join(ROOT, 'dist', VTC_PLATFORM, 'vtc.node'),
  ])
  assert.match(stderr, /^(Error relocating .*: napi_\w+: symbol not found\n)+$/)
})
