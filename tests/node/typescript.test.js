'use strict'
// TypeScript in each place of a template that takes code.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const vtc = require('../..')
const { askParser } = require('../support/code-samples')

function outputs(source, options) {
  const { render, errors, tips } = vtc.compile(source, options)
  const module = vtc.compileTemplate({ source, compilerOptions: options, prettify: false })
  return [render, errors, tips, vtc.ssrCompile(source, options).render, module.code]
}

/** « and » mark what is erased, ‹ and › what takes its place. */
function erases(marked, options = {}) {
  test(marked, () => {
    const typed = outputs(`<div>${marked.replace(/‹.*?›|[«»]/g, '')}</div>`, options)
    const plain = outputs(`<div>${marked.replace(/«[^]*?»|[‹›]/g, '')}</div>`, { ...options, isTS: false })
    assert.deepEqual(plain[1], [])
    assert.deepEqual(typed, plain)
  })
}

const codes = (source, options) =>
  vtc.compile(source, { ...options, outputSourceRange: true }).errors.map(({ code }) => code)

describe('places', () => {
  erases('{{ «(»o« as Record<string, any>)».a }} {{ a« as {b:{c:"}}"}}»}} {{ a« as A&lt;B&gt;» }}')
  erases('[[ a« as B[][C[0]]»]]', { delimiters: ['[[', ']]'] })
  erases('{{ a«!»  +\n b« as\n B» }}', { whitespace: 'condense' })
  erases('{{ a« as string» | f(b« as B | C») | g }}<p :a="b« as A<B | C>» | f" v-if="b« as B | C»"/>')
  erases('<p :a="b ? c« as C | D» : e" :f="(g)«: G | H» => g"/>')
  erases('<p :class="[a«!», { b: c« as boolean» }]" :style="d« satisfies D»" :key="e«!»" :ref="f«!»" :is="g«!»"/>')
  erases('<p v-if="a«!»"/><p v-else-if="«<B>»b" v-show="c«!»" v-html="d«!»" v-x="e«!»" v-bind="f«!»" v-on="g«!»"/>')
  erases('<x-y :[a«!»]="b" @[c«!»]="d"><template #[f«!»]/></x-y>')
  erases('<p @a="«(»b« as any)».c" @d="e« as F»" @g="«(»h« as any)».i($event« as E»)" @j="k«!»++"/>')
  erases('<p @a="(e«: Event», f«?: F»)«: void» => g(e)" @b="function («this: Window, »e«: E») { c(e) }"/>')
  erases('<p @a="const b«: B» = c; «type D = E»; f(b)"/>')
  erases('<x-y #a="{ b }«: { b: B }»">{{ b }}</x-y><x-y><p slot-scope="c«: C» = {}">{{ c }}</p></x-y>')
  erases('<p v-for="(a«: A», b«: string», c«: number») in d« as D[]»">{{ a }}</p><p v-for="{ e }«: E» of f«!»"/>')
  erases(
    '<input v-model="«(»a« as any)».b"><input v-model="c« as string»"><x-y v-model="d«!»[e«!»]" :f.sync="g«!».h« as H»"/>',
  )
})

describe('what erasure needs', () => {
  erases('<p :a="‹(›b + c‹)›« as number» * d"/>')
  erases('<p :a="() => «<B>»‹(›{ c }‹)›"/>')
  erases('<p :a="typeof«(»‹ ›b« as B)»" :c="1«!»‹ ›.toFixed()" :d="/e/«!»‹ ›in f"/>')
  erases('<p :a="(b?.c« as C»).d" :e="new (f()« as F»)()" :g="h?.i«!».j"/>')
  erases('<p @a="b = c« as C»‹;›\n(d || e).f()"/>')
  erases('<p @a="return «<B>\n»c"/>')
})

describe('code that could be either', () => {
  erases('<p :a="f<T>(x)" :b="c ? (d) : e => f" :g="as + satisfies" @h="type\ni = j\n!k"/>')
  erases('<p :a="f«<T>»(x)" :b="c < d && e > f">{{ g«<A | B>»(x) }}</p>', { isTS: true })
  erases('<p :a="f«<T>»()" :b="f«<T>»(x«!»)"/>')
  erases('<p :a="[b ? (c)«: C[]» => d : e, f ? (g) : h => i, j ? (k)«: K» => l : m]"/>')
  erases('{{ a« as any» < b >\n (c) }}', { isTS: true, whitespace: 'condense' })

  test('a TypeScript script makes it a call', () => {
    for (const [lang, expected] of [
      ['ts', '_vm.f(_vm.x)'],
      ['js', '_vm.f<_vm.T>(_vm.x)'],
    ]) {
      const file = vtc.parse({
        source: `<template><p :a="f<T>(x)"/></template><script lang="${lang}">export default {}</script>`,
      })
      const { bindings } = vtc.compileScript(file, { id: 'a' })
      const { code } = vtc.compileTemplate({ source: file.template.content, bindings, prettify: false })
      assert.ok(code.includes(expected), code)
    }
  })
})

test('a type does not end the block of a component', () => {
  const content = `<p>{{ a as Array<template> }}{{ b as { c: { d: '</template>' }} }}</p>`
  assert.equal(vtc.parseComponent(`<template>${content}</template><style></style>`).template.content, content)
})

test('maps point past the types', () => {
  const source = '<p :a="(first as Map<\nA, B>).b + second! * (third as C)"/>'
  const { code, map } = vtc.compileTemplate({ source, filename: 'a.vue', sourceMap: true, prettify: false })
  const place = (text, at) => ({
    line: text.slice(0, at).split('\n').length,
    column: at - text.lastIndexOf('\n', at) - 1,
  })
  for (const name of ['first', 'second', 'third']) {
    const { line, column } = originalPositionFor(new TraceMap(map), place(code, code.indexOf(`_vm.${name}`)))
    assert.deepEqual({ line, column }, place(source, source.indexOf(name)))
  }
})

test('the names that types mention are kept', () => {
  const text = 'f<A.b, typeof c.d>(e < g, <H>i, (j: { k: L; m(n: [o: P]): Q }) => j! as R extends S ? T : U)'
  const [{ typeNames }] = askParser('value', [text], ['--typescript'])
  assert.equal(typeNames.map(units => String.fromCharCode(...units)).join(' '), 'A c H L P Q R S T U')
})

test('what is more than types is refused', () => {
  for (const code of [
    'enum A { b }',
    'const enum A {}',
    'namespace A {}',
    'declare const a: A',
    'abstract class A {}',
    'class A { constructor(private b: B) {} }',
  ]) {
    assert.deepEqual(codes(`<p @a="${code}"/>`), ['typescript-in-template'], code)
  }
})

test('limits', () => {
  const nested = depth => `<p :a="b as ${'A<'.repeat(depth)}B${'>'.repeat(depth)}"/>`
  assert.deepEqual(codes(nested(500)), [])
  assert.deepEqual(codes(nested(501)), ['expression-too-deep'])
  const doubtful = count => `<p :a="[${'a ? (b): T => c : d, '.repeat(count)}]"/>`
  assert.deepEqual(codes(doubtful(30)), [])
  assert.deepEqual(codes(doubtful(100)), ['expression-too-ambiguous'])
  assert.deepEqual(codes(`<p :a="[${'a < b, '.repeat(20000)}]"/>`, { isTS: true }), [])
  assert.deepEqual(codes(`<p :a="b as ${'() => '.repeat(100000)}A"/>`), [])
})
