'use strict'

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { ROOT, project } = require('./support')

test('--version is that of the package', t => {
  const { status, stdout } = project(t).run('--version')
  assert.deepEqual([status, stdout], [0, `vtc ${require('../../package.json').version}\n`])
})

test('--help names each command, and the manual has each option', t => {
  const folder = project(t)
  const manual = fs.readFileSync(`${ROOT}/docs/cli.md`, 'utf8')
  for (const command of ['build', 'check', 'ast']) {
    assert.match(folder.run('--help').stdout, new RegExp(`^  ${command} `, 'm'))
    const { status, stdout } = folder.run(command, '--help')
    assert.equal(status, 0)
    assert.match(stdout, /--whitespace/)
    for (const [flag] of stdout.matchAll(/--[a-z-]+/g)) assert.ok(manual.includes(flag), flag)
  }
})

for (const [args, message] of [
  [[], /name a command/],
  [['compile', 'a.html'], /not expected.*compile/],
  [['build'], /PATH is required/],
  [['build', 'a.html', '--fast'], /--fast/],
  [['build', 'a.html', '--format', 'umd'], /esm\|cjs\|json, not umd/],
  [['build', 'a.html', 'b.html'], /needs -o/],
  [['build', '.'], /needs -o/],
  [['build', 'a.html', '-o', ''], /-o needs/],
  [['build', 'a.html', '--watch'], /needs -o/],
  [['build', '-', '-o', 'out'], /--stdin-name/],
  [['build', 'a.html', '--format', 'json', '--source-map'], /esm or cjs/],
  [['build', 'a.html', '--format', 'json', '--assets'], /esm or cjs/],
  [['build', 'a.html', '--asset-attribute', 'src'], /v-img:src/],
  [['build', 'a.html', '--delimiters', '[['], /two delimiters/],
  [['build', 'a.html', '--bindings', 'a.html'], /JSON object/],
  [['build', 'a.html', '--bindings', 'none.json'], /cannot read none.json/],
  [['build', 'a.html', '--vue-version', '^2.6'], /as 2.6 or 2.6.14/],
  [['build', 'a.html', '--vue-version', ''], /as 2.6 or 2.6.14/],
  [['check', '.', '--vue-version', '2.6.9'], /^vtc: --vue-version 2.6.9: .* 2.6.10 to 2.7/],
  [['check', '.', '--vue-version', '3.5'], /2.6.10 to 2.7/],
  [['check', '-', '-'], /only once/],
  [['check', '-', '--watch'], /standard input/],
  [['check', '.', '-j', '-1'], /--jobs/],
  [['check', '.', '--max-messages', '-1'], /--max-messages/],
  [['ast', '.'], /one file/],
]) {
  test(`bad usage: vtc ${args.join(' ')}`, t => {
    const { status, stdout, stderr } = project(t, { 'a.html': '<p/>', 'b.html': '<p/>' }).run(...args)
    assert.deepEqual([status, stdout], [2, ''])
    assert.match(stderr, message)
  })
}
