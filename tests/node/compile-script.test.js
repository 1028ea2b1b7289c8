'use strict'
// `compileScript`: plain scripts without Babel, and the imports that the template of `<script setup>` uses.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { describe, test } = require('node:test')
const { inspect } = require('node:util')
const official = require('vue-compiler-sfc-official')
const vtc = require('../..')
const { components } = require('../support/corpus')

const compileWith = (compiler, source, options) =>
  compiler.compileScript(compiler.parse({ source, filename: __filename, sourceMap: false }), { id: 'a', ...options })

describe('a plain script', () => {
  test('gives the official block, and the same template code, for real components', () => {
    let count = 0
    for (const { file, source } of components()) {
      const { script, template } = vtc.parse({ source })
      if (!script) continue
      const [ours, theirs] = [vtc, official].map(compiler => compileWith(compiler, source))
      const codeWith = ({ bindings }) => vtc.compileTemplate({ source: template?.content ?? '', bindings }).code
      assert.equal(codeWith(ours), codeWith(theirs), file)
      // Comparing whole trees is slow.
      const outline = block => ({ ...block, scriptAst: block.scriptAst.map(({ type, end }) => [type, end]) })
      assert.deepEqual(outline(ours), outline(theirs), file)
      assert.equal(ours.bindings.__isScriptSetup, theirs.bindings.__isScriptSetup)
      count++
    }
    assert.ok(count > 400)
  })

  test("loads Vue's package only when its bindings are looked into", () => {
    const program = `const vtc = require(${JSON.stringify(require.resolve('../..'))})
      const isLoaded = () => Object.keys(require.cache).some(file => /compiler-sfc|babel/.test(file))
      const source = '<template><p/></template><script>export default { props: ["a"] }</script><style>p {}</style>'
      const { bindings } = vtc.compileScript(vtc.parse({ source }), { id: 'a' })
      vtc.compileTemplate({ source: '<p/>', bindings })
      JSON.stringify([isLoaded(), bindings.a, isLoaded()])`
    assert.deepEqual(JSON.parse(execFileSync(process.execPath, ['-p', program])), [false, 'props', true])
  })

  test('has bindings that can be printed and changed', () => {
    const source = '<script>export default Vue.extend({})</script>'
    assert.equal(
      inspect(compileWith(vtc, '<script>export default { props: ["a"] }</script>').bindings),
      "{ a: 'props' }",
    )
    const { bindings } = compileWith(vtc, source)
    bindings.a = 'setup-const'
    assert.match(vtc.compileTemplate({ source: '<p :b="a"/>', bindings }).code, /_setup\.a/)
  })

  test('in TypeScript makes f<T>(x) a call, on Vue 2.6 too', () => {
    const source = '<script lang="ts">export default Vue.extend({})</script>'
    for (const vueVersion of ['2.6', '2.7']) {
      const descriptor = vtc.parse({ source, compiler: vtc, compilerParseOptions: { vueVersion } })
      const { bindings } = vtc.compileScript(descriptor, { id: 'a' })
      const code = () => vtc.compileTemplate({ source: '<p :a="f<T>(x)"/>', bindings }).code
      assert.match(code(), /_vm\.f\(_vm\.x\)/)
      assert.deepEqual(Object.keys(bindings), [])
      assert.match(code(), /_vm\.f\(_vm\.x\)/)
    }
  })

  test('that Babel refuses passes through', () => {
    const { content, bindings, scriptAst } = compileWith(vtc, '<script>export default { a ::b }</script>')
    assert.deepEqual([content, { ...bindings }, scriptAst], ['export default { a ::b }', {}, undefined])
  })

  for (const [source, options] of [
    ['<script>export default {}</script><style>p { top: v-bind(a) }</style>'],
    ['<script lang="coffee">a -> b</script>'],
    ['<script lang="ts">export default { props: { a: String as B } }</script>'],
    ['<script src="./a.js"></script>'],
    ['<script>export default { props: ["a"], b(c: D) {} }</script>', { babelParserPlugins: ['flow'] }],
  ]) {
    test(`is the official one for ${source}`, () =>
      assert.deepEqual(compileWith(vtc, source, options), compileWith(official, source, options)))
  }
})

describe('<script setup>', () => {
  const IMPORTS = 'LOW key f go on item MyBox vMyMark Row box'.split(' ')
  const component = (template, attributes = '', lang = '') =>
    `<template${attributes}>${template}</template><script setup${lang}>import { ${IMPORTS} } from 'a'</script>`
  const returned = (source, isProd = true) =>
    compileWith(vtc, source, { isProd }).content.match(/__sfc: true,(.*) }/)[1]

  const TEMPLATES = {
    '<p>{{ n<max ? LOW : 0 }}</p>': 'LOW',
    '<p :[key]="1" @[on]="a"/>': 'key, on',
    '<p>{{ f({a:{b:1}}) }}</p>': 'f',
    '<p @click="if (on) go({ a: 1 })"/>': 'go, on',
    [`<p :a="/'/.test(LOW) + '' + { key }" :b="\`\${\`\${f}\`}\`"/>`]: 'LOW, key, f',
    '<my-box v-my-mark:a.b ref="box"/>': 'MyBox, vMyMark, box',
    '<x-y><template #[key]="{ a = LOW }"><component :is="Row"/></template><i v-if="a"/><Row v-else/></x-y>':
      'LOW, key, Row',
    '<p><i v-for="item in a" :b="item.key + { f: \'go\' }" on="LOW"/><i v-pre><Row/>{{ f }}</i></p>': '',
    '<div :a="b c"><style>{{ LOW }}</style>{{ f }}</div>': 'LOW, f',
  }
  for (const [template, expected] of Object.entries(TEMPLATES)) {
    test(`returns the imports that ${template} uses`, () => {
      for (const lang of ['', ' lang="ts"']) assert.equal(returned(component(template, '', lang)), expected)
    })
  }

  test('returns the imports that Pug uses', () =>
    assert.equal(
      returned(component('\nmy-box(#a :[key]="f")\n  | {{ LOW }} Row\n', ' lang="pug"')),
      'LOW, key, f, MyBox',
    ))

  test('leaves out an import that only a type mentions', () => {
    assert.equal(returned(component('<p :a="f<Row>(LOW as typeof key)"/>', '', ' lang="ts"')), 'LOW, f')
    assert.equal(returned(component('p(@click="(a: Row) => go(a)")', ' lang="pug"', ' lang="ts"')), 'go')
  })

  test('in development, returns to Pug all but the imports that are used only as types', () => {
    const source = `<template lang="pug">p(:a="Both as InTemplate")</template><script setup lang="ts">
      import { Unused, Both, InTemplate, InScript, Space, Base } from 'a'
      interface Own extends Base { a: Array<InScript | Space.Inner | Both> }</script>`
    assert.equal(returned(source, false), 'Unused, Both')
    assert.equal(returned(source), 'Both')
    assert.equal(returned(component('p', ' lang="pug"'), false), IMPORTS.join(', '))
  })

  test('returns every import if the template cannot be known', () => {
    for (const source of [
      component('', ' src="a.html"'),
      component('\np\n  if isOn\n    Row\n', ' lang="pug"'),
      component('\np\n  include a.pug\n', ' lang="pug"'),
      component('\np(\n', ' lang="pug"'),
      component('%p', ' lang="haml"'),
    ])
      assert.equal(returned(source), IMPORTS.join(', '))
  })

  test("gives the official block where Vue's search is right", () => {
    const source = component('<my-box :a="LOW" v-my-mark>{{ f(b) }}</my-box>') + '<style>p { top: v-bind(key) }</style>'
    assert.deepEqual(compileWith(vtc, source), compileWith(official, source))
  })

  test('forces a reload when the template starts to use an import', () => {
    const { imports } = compileWith(vtc, component('<p :a="f"/>'))
    const reloads = (...template) => vtc.parse({ source: component(...template) }).shouldForceReload(imports)
    assert.equal(reloads('<p :[key]="f"/>'), true)
    assert.equal(reloads('p {{ LOW }}', ' lang="pug"'), true)
    assert.equal(reloads('', ' src="a.html"'), true)
    assert.equal(reloads('<p :a="f.key"/>'), false)
    assert.equal(reloads('<p/>'), false)
    assert.equal(vtc.parse({ source: '<template><p :a="key"/></template>' }).shouldForceReload(imports), false)
  })
})
