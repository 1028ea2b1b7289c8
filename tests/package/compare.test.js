'use strict'
// The vtc-compare command.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')

const { Project, ROOT } = require('./support/project')

const component = template => `<template>${template}</template>`
const SAME = component('<p>{{ a }}</p>')
const DIFFERENT = component('<p title="&copy;">{{ a }}</p>')

const compareIn = (project, args = ['.'], env = {}) =>
  project.attempt('node', [path.join(ROOT, 'bin', 'vtc-compare.js'), ...args], { env })
const compareFiles = (files, args, env) => compareIn(new Project(files), args, env)

test('files that are the same give only the count and both times', () => {
  const { status, stdout } = compareFiles({ 'A.vue': SAME, 'deep/B.vue': '<script>export default {}</script>' })
  assert.match(stdout, /^Files: 2 the same, 0 different, 0 not compared\n/)
  assert.match(stdout, /\d ms {2}@vue\/compiler-sfc 2\.7\.16\n +[\d.]+ ms {2}vtc \(native\)\n$/)
  assert.equal(status, 0)
})

test('each differing piece is shown, and the text between them is not', () => {
  const between = `<i>${'a '.repeat(20)}middle${' z'.repeat(20)}</i>`
  const { status, stdout } = compareFiles({ 'A.vue': component(`<p title="&copy;">${between}<b title="&reg;"/></p>`) })
  assert.match(stdout, /^A\.vue: different output \(module\)\n {2}official .*"&copy;".*\n {2}vtc .*"©".*\n\n/)
  assert.match(stdout, /\n\n {2}official .*"&reg;".*\n {2}vtc .*"®"/)
  assert.doesNotMatch(stdout, /middle/)
  assert.equal(status, 1)
})

test('a verdict differs when one compiler refuses, whatever NODE_ENV is', () => {
  const files = { 'A.vue': component('<p @click="api.delete(1)" />') }
  for (const NODE_ENV of ['development', 'production']) {
    const { stdout } = compareFiles(files, ['.'], { NODE_ENV })
    assert.match(stdout, /^A\.vue: different verdict \(module\)\n {2}official {2}fails: .+\n {2}vtc +compiles\n/)
  }
})

test('a file that both refuse is named, and is no difference', () => {
  const { status, stdout } = compareFiles({ 'A.vue': component('<p>{{ a b }}</p>') })
  assert.match(stdout, /^A\.vue: both compilers refuse it\n/)
  assert.equal(status, 0)
})

test('blocks are compared', () => {
  const { stdout } = compareFiles({ 'A.vue': '<docs><script></docs>\n<script>a</script>' })
  assert.match(stdout, /^A\.vue: different output \(blocks\)/)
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

test('templates are compiled as a build would: from src, from Pug, and with the bindings of <script setup>', () => {
  const { stdout } = compareFiles({
    'Linked.vue': '<template src="./linked.html"></template>',
    'linked.html': '<p title="&copy;" />',
    'Pug.vue': '<template lang="pug">\np(title!="&copy;")\n</template>',
    'Setup.vue': `${DIFFERENT}<script setup>const a = 1</script>`.replace('title="&copy;"', ':id="a" title="&copy;"'),
  })
  assert.match(stdout, /Files: 0 the same, 3 different, 0 not compared/)
  assert.match(stdout, /_setup\.a/)
})

test('a template that cannot be read is reported, and never counted as the same', () => {
  const { status, stdout } = compareFiles({
    'A.vue': '<template src="./missing.html"></template>',
    'B.vue': '<template lang="unknown">p</template>',
  })
  assert.match(stdout, /A\.vue: not compared\n.*missing\.html/)
  assert.match(stdout, /B\.vue: not compared\n.*no preprocessor/)
  assert.match(stdout, /Files: 0 the same, 0 different, 2 not compared/)
  assert.equal(status, 1)
})

test('node_modules, hidden folders and linked folders are left out', () => {
  const project = new Project({ 'A.vue': SAME, 'node_modules/x/B.vue': DIFFERENT, '.git/C.vue': DIFFERENT })
  fs.symlinkSync('.', project.path('loop'))
  assert.match(compareIn(project).stdout, /^Files: 1 the same, 0 different/)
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
  assert.match(stdout, /^\\u\{1B\}\[2J\.vue/)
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
