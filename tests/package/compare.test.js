'use strict'
// The vtc-compare command.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')

const { unpack } = require('../support/corpus')
const { Project, ROOT } = require('./support/project')

const component = template => `<template>${template}</template>`
const SAME = component('<p>{{ a }}</p>')
const DIFFERENT = component('<p title="&copy;">{{ a }}</p>')

const compareIn = (project, args = ['.']) => project.compare(...args)
const compareFiles = (files, args) => compareIn(new Project(files), args)

/** A project with an older Vue and its compiler, which finds its own dependencies in the checkout. */
function projectOn(version, files) {
  const project = new Project({ ...files, 'node_modules/vue/package.json': { name: 'vue', version } })
  const name = version.startsWith('2.6') ? 'vue-template-compiler' : '@vue/compiler-sfc'
  fs.cpSync(unpack(`${name}@${version}`), project.path('node_modules', name), { recursive: true })
  project.env.NODE_PATH = path.join(ROOT, 'node_modules')
  return project
}

test('files that are the same give only both times, the count and the verdict', () => {
  const { status, stdout } = compareFiles({ 'A.vue': SAME, 'deep/B.vue': '<script>export default {}</script>' })
  assert.match(
    stdout,
    /\d ms {2}@vue\/compiler-sfc 2\.7\.16\n +[\d.]+ ms {2}vtc \(native\)\n\nFiles: 2 the same\nVerdict: safe to switch\.\n/,
  )
  assert.equal(status, 0)
})

test('each differing piece is shown under its cause, and the text between them is not', () => {
  const between = `<i>${'a '.repeat(20)}middle${' z'.repeat(20)}</i>`
  const { status, stdout } = compareFiles({ 'A.vue': component(`<p title="&copy;">${between}<b title="&reg;"/></p>`) })
  assert.match(
    stdout,
    /are decoded \(docs\/differences\.md#markup\)\n +A\.vue \(module\)\n +official .*"&copy;".*\n +vtc .*"©"/,
  )
  assert.match(stdout, /\n +official .*"&reg;".*\n +vtc .*"®"/)
  assert.doesNotMatch(stdout, /middle/)
  assert.equal(status, 1)
})

test('a file that only the official compiler builds for production would stop building, whatever NODE_ENV is', () => {
  const project = new Project({ 'A.vue': `<script></script>\n${component('\n  <div>\n    <span>x</div>\n')}` })
  for (const NODE_ENV of ['development', 'production']) {
    project.env = { NODE_ENV }
    const { status, stdout } = compareIn(project)
    assert.match(stdout, /^Would stop building: 1 file\n +missing-end-tag .*\n +A\.vue:4: <span> is never closed/m)
    assert.match(stdout, /^Verdict: not yet/m)
    assert.equal(status, 1)
  }
})

test('a file that both refuse is named, and is no difference', () => {
  const files = { 'A.vue': component('<p>{{ a b }}</p>') }
  for (const project of [new Project(files), projectOn('2.6.10', files)]) {
    const { status, stdout } = compareIn(project)
    assert.match(stdout, /^Refused by both compilers.*\n.*\n +A\.vue:1: /m)
    assert.equal(status, 0)
  }
})

test('the dangerous groups come first, and each file counts once', () => {
  const project = projectOn('2.6.10', {
    'Harmless.vue': component('<p @click.stop="() => go()" />'),
    'Corrected.vue': component('<p @click.stop="() => go()" title="&copy;" />'),
    'Unexplained.vue': component('<p><slot>tea</slot></p>'),
    'Stops.vue': component('<div><span>x</div>'),
    'Same.vue': component('<p><slot>spare</slot></p>'),
  })
  const official = 'node_modules/vue-template-compiler/build.js'
  const fault = `exports.compile = (source, options) => compile(source.replace('tea', 'rice'), options)`
  project.write({ [official]: `${project.read(official)}\n${fault}` })
  const { stdout } = compareIn(project)
  assert.match(stdout, /^Compared for Vue 2\.6\.10/)
  assert.match(stdout, /^Would stop[^]*Stops\.vue[^]*^Unexplained[^]*rice[^]*^A fault[^]*Corrected\.vue[^]*^Spelled/m)
  assert.match(stdout, /^Files: 1 the same, 1 would stop building, 1 unexplained, 1 corrected, 1 harmless$/m)
})

test('what an older Vue spells differently is harmless, and shown once unless all is asked for', () => {
  const project = projectOn('2.6.10', {
    'A.vue': component('<p @click.stop="() => go()" />'),
    'B.vue': component('<kid><template #a><p @keyup.enter="() => go()" /></template></kid>'),
    'C.vue': component('<svg><foreignObject><p :id="a" /></foreignObject></svg>'),
  })
  const { stdout } = compareIn(project)
  assert.match(stdout, /gets all arguments.*\n +A\.vue.*\n.*\n.*\n +and 1 file more/)
  assert.match(stdout, /<foreignObject> is known.*\n +C\.vue/)
  assert.match(stdout, /^Files: 0 the same, 3 harmless\nVerdict: safe to switch\.$/m)
  assert.match(compareIn(project, ['.', '--all']).stdout, /B\.vue/)
})

test('an early Vue 2.7 keeps the indentation of a template, which matters only in <pre>', () => {
  const indented = tag => component(`\n  <${tag}>\n    a\n  </${tag}>\n`)
  const { stdout } = compareIn(
    projectOn('2.7.0', { 'A.vue': indented('p'), 'B.vue': DIFFERENT, 'C.vue': indented('pre') }),
  )
  assert.match(stdout, /^Unexplained.*\n +C\.vue/m)
  assert.match(stdout, /^Files: 0 the same, 1 unexplained, 1 corrected, 1 harmless$/m)
})

test('syntax that is lowered for Vue 2.6 is harmless', () => {
  const { stdout } = compareIn(
    projectOn('2.6.10', { 'A.vue': component('<p @a="b ||= 1_000">{{ c?.d?.[0] ?? 1 }}</p>') }),
  )
  assert.match(stdout, /newer syntax are lowered.*\n +A\.vue/)
  assert.match(stdout, /^Files: 0 the same, 1 harmless$/m)
})

test('a correction that only an older Vue needs is named', () => {
  const { stdout } = compareIn(projectOn('2.7.0', { 'A.vue': '<template functional><p><b>a</b></p></template>' }))
  assert.match(stdout, /static parts of a functional template.*\n +A\.vue/)
})

test('a Vue that is too old is refused', () => {
  const { status, stderr } = compareFiles({
    'A.vue': SAME,
    'node_modules/vue/package.json': { name: 'vue', version: '2.5.22' },
  })
  assert.match(stderr, /has Vue 2\.5\.22: .*2\.6\.10/)
  assert.equal(status, 2)
})

test('blocks are compared', () => {
  const { stdout } = compareFiles({ 'A.vue': '<docs><script></docs>\n<script>a</script>' })
  assert.match(stdout, /A custom block is raw text.*\n +A\.vue \(blocks\)/)
})

for (const [flag, template] of [
  ['--condense', '<p>{{ "a  b" }}</p>'],
  ['--ssr', `<div><p title='"' /></div>`],
]) {
  test(flag, () => {
    const project = new Project({ 'A.vue': component(template) })
    assert.equal(compareIn(project).status, 0)
    assert.equal(compareIn(project, [flag, '.']).status, 1)
  })
}

test('Vue CLI condenses, unless --no-condense says that it was told not to', () => {
  const project = new Project({
    'A.vue': component('<p>{{ "a  b" }}</p>'),
    'package.json': { devDependencies: { '@vue/cli-service': '4' } },
    'node_modules/@vue/cli-service/package.json': { name: '@vue/cli-service', version: '4.5.19' },
  })
  assert.equal(compareIn(project).status, 1)
  assert.equal(compareIn(project, ['--no-condense', '.']).status, 0)
})

test('templates are compiled as a build would: from src, from Pug, and with the bindings of <script setup>', () => {
  const { stdout } = compareFiles({
    'Linked.vue': '<template src="./linked.html"></template>',
    'linked.html': '<p title="&copy;" />',
    'Pug.vue': '<template lang="pug">\np(title!="&copy;")\n</template>',
    'Setup.vue': `${DIFFERENT}<script setup>const a = 1</script>`.replace('title="&copy;"', ':id="a" title="&copy;"'),
  })
  assert.match(stdout, /Files: 0 the same, 3 corrected/)
  assert.match(stdout, /_setup\.a/)
})

test('a template that cannot be read is reported, and never counted as the same', () => {
  const { status, stdout } = compareFiles({
    'A.vue': '<template src="./missing.html"></template>',
    'B.vue': '<template lang="unknown">p</template>',
  })
  assert.match(stdout, /A\.vue: .*missing\.html/)
  assert.match(stdout, /B\.vue: .*no preprocessor/)
  assert.match(stdout, /Files: 0 the same, 2 not compared\nVerdict: unsure/)
  assert.equal(status, 1)
})

test('node_modules, hidden folders and linked folders are left out', () => {
  const project = new Project({ 'A.vue': SAME, 'node_modules/x/B.vue': DIFFERENT, '.git/C.vue': DIFFERENT })
  fs.symlinkSync('.', project.path('loop'))
  assert.match(compareIn(project).stdout, /^Files: 1 the same$/m)
})

test("Vue 3's compiler is not taken for the official one", () => {
  const { stdout } = compareFiles({
    'A.vue': SAME,
    'node_modules/vue/package.json': { name: 'vue', version: '2.7.16' },
    'node_modules/@vue/compiler-sfc/package.json': { name: '@vue/compiler-sfc', version: '3.5.0' },
  })
  assert.match(stdout, /compiler-sfc 2\.7\.16/)
})

test('control characters in names and templates are shown as text', () => {
  const { stdout } = compareFiles({ '\x1b[2J.vue': component('<p title="&copy;\x9b2J" />') })
  assert.match(stdout, / \\u\{1B\}\[2J\.vue/)
  assert.match(stdout, /©\\u\{9B\}2J/)
  assert.doesNotMatch(stdout, /[^\P{Cc}\n]/u)
})

test('wrong use has status 2 and says what is wrong', () => {
  const project = new Project()
  for (const [args, message] of [
    [[], /name one folder/],
    [['--fast', '.'], /--fast/],
    [['absent'], /no such file or directory.*absent/],
    [['.'], /no \.vue file/],
  ]) {
    const { status, stderr } = compareIn(project, args)
    assert.match(stderr, message)
    assert.equal(status, 2)
  }
  assert.match(compareIn(project, ['--help']).stdout, /^Usage: vtc-compare/)
})
