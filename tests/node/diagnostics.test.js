'use strict'
// Every diagnostic that a template can cause, with the text that it underlines.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const vtc = require('../..')

const read = file => fs.readFileSync(path.join(__dirname, '../..', file), 'utf8')
const severities = new Map(
  [...read('src/support/problems.inc').matchAll(/^PROBLEM\(\w+, "([\w-]+)", (\w+)/gm)].map(([, code, severity]) => [
    code,
    severity,
  ]),
)

// « and » mark the range.
const CASES = [
  ['nesting-too-deep', `${'<i>'.repeat(2000)}«<b»>`],
  ['expression-too-deep', `<i :a="${'['.repeat(500)}«[»${']'.repeat(501)}"/>`],
  ['malformed-tag', '<i a «"»b"/>'],
  ['unclosed-tag', '<p>«<br» <i/></p>'],
  ['unclosed-quote', '<p><br a=«"»b></p>'],
  ['extra-quote', '<i a="b"«"»/>'],
  ['unclosed-comment', '<i/>«<!--» a'],
  ['missing-end-tag', '<p>«<b id="a">»</p>'],
  ['stray-end-tag', '<p>«</b>»</p>'],
  ['text-in-end-tag', '<p></p «a b»>'],
  ['cdata-in-html', '<p>«<![CDATA[»a]]></p>'],
  ['duplicate-attribute', '<i a="1" «a»="2"/>'],
  ['repeated-attribute', '<i a «a»="2"/>'],
  ['side-effect-tag', '<div>«<script»>a</script></div>'],
  ['interpolation-in-attribute', '<i «class="a {{ b }}"»/>'],
  ['text-outside-root', '\n <i/> «a b» '],
  ['multiple-roots', '<i/>«<b»/>'],
  ['fragment-root', '«<slot»/>'],
  ['loop-on-root', '<i «v-for="a in b"»/>'],
  ['inline-template-roots', '«<x-y» inline-template><i/><i/></x-y>'],
  ['invalid-expression', '\uFEFF\r\n<i :a="\'😀\' &amp;&amp; b «c»"/>'],
  ['invalid-expression', '<p>&lt; {{ a «+» }}</p>'],
  ['invalid-expression', '<p><i v-for="(a «b») in b"/></p>'],
  ['typescript-in-template', '<i @a="«enum» B { c }"/>'],
  ['invalid-expression', '<i :a="(b as C&lt;D>) as E<«,»F>"/>'],
  ['invalid-expression', '<i @a="let b: C = 1; let «b»: D"/>'],
  ['missing-expression', '<i «:a»=" "/>'],
  ['empty-value', '<i «v-if=""»/>'],
  ['invalid-filter', '<p>{{ a | «"b"» }}</p>'],
  ['doubtful-filter', '<p>{{ a | «4» }}</p>'],
  ['dynamic-argument-characters', '<i :«[a + b]»="c"/>'],
  ['else-without-if', '<p><i/><i «v-else»/></p>'],
  ['else-after-else', '<p><i v-if="a"/><i v-else/><i «v-else-if="b"»/></p>'],
  ['if-with-else', '<i v-if="a" «v-else»/>'],
  ['text-between-branches', '<p><i v-if="a"/> «or» <i v-else/></p>'],
  ['comment-between-branches', '<p><i v-if="a"/>«<!--or-->»<i v-else/></p>'],
  ['invalid-v-for', '<p><i «v-for="items"»/></p>'],
  ['v-for-without-key', '<p><x-y «v-for="a in b"»/></p>'],
  ['index-as-transition-key', '<transition-group><i v-for="(a, n) in b" «:key="n"»/></transition-group>'],
  ['useless-key', '<p><template «key="a"»/></p>'],
  ['once-without-key', '<p><i v-for="a in b">«<b» v-once/></i></p>'],
  ['once-in-scope', '<x-y v-slot="a">«<b» v-once>{{ a }}</b></x-y>'],
  ['passive-with-prevent', '<i «@a.passive.prevent»="b"/>'],
  ['v-on-object-modifiers', '<i «v-on.once»="a"/>'],
  ['not-assignable', '<input v-model=" «1» ">'],
  ['doubtful-target', '<x-y :a.sync="«!b.c»"/>'],
  ['model-on-alias', '<p v-if="1"><input v-for="a in b" v-model="«a»"></p>'],
  ['model-on-file-input', '<input type="file" «v-model="a"»>'],
  ['model-with-value', '<input v-model="a" «:value="b"»>'],
  ['model-on-element', '<p «v-model="a"»/>'],
  ['scope-attribute', '<x-y><template «scope="a"»/></x-y>'],
  ['slot-scope-with-v-for', '<x-y><i v-for="a in b" «slot-scope="c"»/></x-y>'],
  ['mixed-slot-syntax', '<x-y><template slot="a" «#b»/></x-y>'],
  ['slot-outside-component', '<p><template «#a»/></p>'],
  ['slot-on-element', '<p «v-slot="a"»/>'],
  ['slot-around-slots', '<x-y «v-slot»><template #a/></x-y>'],
  ['missing-slot-name', '<x-y «#="a"»/>'],
  ['overridden-slot', '<x-y>«<template» #a/><template #a/></x-y>'],
  ['slot-in-plain-branch', '<x-y><i v-for="a in c" v-if="a"/>«<template» v-else #b/></x-y>'],
  ['content-beside-default-slot', '<x-y> «lost» <template #default/><i slot="a"/></x-y>'],
  ['condition-reads-slot-prop', '<x-y><template #a="{ b }" v-if="c && «b»"/></x-y>'],
  ['stray-comma', '<p>{{ a«,» b }}</p>'],
  ['stray-comma', '<p :a="b | f(1)«,» c"/>'],
  ['triple-braces', '<p>{{«{ html }»}}</p>'],
  ['delete-as-call', '<a @click="«delete(item.id)»"/>'],
  ['missing-semicolon', '<p «style="top: 0\n left: 0"»/>'],
  [
    'not-strict-mode',
    '<p><i v-for="«package» in all"/></p>',
    source => vtc.compileTemplate({ source, compilerOptions: { outputSourceRange: true } }),
  ],
  [
    'unclosed-block',
    '«<style scoped>»a{}',
    source => ({ tips: [], ...vtc.parseComponent(source, { outputSourceRange: true }) }),
  ],
]

for (const [
  code,
  marked,
  compile = source => vtc.compile(source, { outputSourceRange: true, comments: true }),
] of CASES) {
  test(`${code}: ${marked.slice(-60)}`, () => {
    const { errors, tips } = compile(marked.replace(/[«»]/g, ''))
    const expected = [{ code, start: marked.indexOf('«'), end: marked.indexOf('»') - 1 }]
    const places = list => list.map(({ code, start, end }) => ({ code, start, end }))
    assert.deepEqual([places(errors), places(tips)], severities.get(code) === 'Error' ? [expected, []] : [[], expected])
  })
}

test('all problems are reported in one run, in source order', () => {
  const { errors } = vtc.compile('<p :a="+">\n{{ b c }}<i v-else/><b></p>')
  assert.deepEqual(
    errors.map(message => message.match(/line \d+, column \d+/)[0]),
    ['line 1, column 8', 'line 2, column 6', 'line 2, column 13', 'line 2, column 21'],
  )
})

test('a message holds no control characters, and stays short', () => {
  const [message] = vtc.compile(`<i/>\x1b[31m${'a'.repeat(5000)}`).errors
  assert.doesNotMatch(message, /\p{Cc}/u)
  assert.ok(message.length < 300)
})

test('many interpolations that never end are refused', () => {
  const { errors } = vtc.compile(`<div>${'<i>{{ /* </i>'.repeat(20000)}}}</div>`, { outputSourceRange: true })
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['too-many-open-interpolations'],
  )
})
