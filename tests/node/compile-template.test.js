'use strict'

const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { describe, test } = require('node:test')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const official = require('vue/compiler-sfc')
const stock = require('vue-template-compiler')
const vtc = require('../..')

const build = (source, options, compiler = vtc) =>
  compiler.compileTemplate({ source, filename: 'a.vue', isProduction: true, ...options })

const PAGE = `<main :class="{ wide }">
  <h1 v-if="title" @click.stop="open($event, Math.PI)">{{ title | upper }}</h1>
  <my-list v-else v-model="chosen" #row="{ item = blank }"><i v-for="tag in item.tags">{{ tag }}</i></my-list>
  <p><b>static</b></p><ul><li v-for="entry in [first, last]"/></ul>
  <img src="./a.png" srcset="@/b.png 2x, ~c/d.png#e"><video poster="/f.png" src="https://example.com/g"/><x-y icon="../h.svg"/>
</main>`

describe('the same text as Vue', () => {
  for (const options of [
    {},
    { isProduction: false, prettify: false },
    { isFunctional: true },
    { optimizeSSR: true, compilerOptions: { scopeId: 'data-v-1' } },
    { bindings: { MyList: 'setup-const', title: 'setup-ref', wide: 'props', item: 'setup-let' } },
    { bindings: { title: 'setup-ref', __isScriptSetup: false } },
    { transformAssetUrls: true },
    { transformAssetUrls: { img: [], '*': 'icon' } },
    { transformAssetUrls: true, transformAssetUrlsOptions: { includeAbsolute: true } },
    { transformAssetUrls: { 'x-y': ['icon'] }, transformAssetUrlsOptions: { base: 'https://example.com/app/assets/' } },
    { transformAssetUrls: true, transformAssetUrlsOptions: { base: '/src' } },
  ]) {
    test(JSON.stringify(options), () =>
      assert.equal(build(PAGE, options).code, build(PAGE, structuredClone(options), official).code),
    )
  }
})

test('an error gives a module that renders nothing', () => {
  const { code, errors } = build('<p :a="(b at any)!"/>')
  assert.equal(code, 'var render = function () {}\nvar staticRenderFns = []\n')
  assert.match(errors.join(), /invalid JavaScript.*line 1, column 11/)
})

test('prettify adds only white space, with one element to a line', () => {
  const [plain, pretty] = [false, true].map(prettify => build(PAGE, { isProduction: false, prettify }).code)
  assert.equal(pretty.replace(/\n */g, ''), plain.replace(/\n/g, ''))
  assert.ok(pretty.split('\n').every(line => (line.match(/_c\(/g) ?? []).length <= 1))
  assert.match(pretty, /\n {4}_c\('img'/)
})

describe('source maps', () => {
  const positionOf = (text, piece) => {
    assert.ok(text.includes(piece), piece)
    const lines = text.slice(0, text.indexOf(piece)).split('\n')
    return { line: lines.length, column: lines.at(-1).length }
  }
  const source = PAGE.replace('{{ tag }}', '{{ "&lt;" +\n   tag + last }}')
  for (const options of [
    {},
    { isProduction: false },
    { optimizeSSR: true },
    { compilerOptions: { whitespace: 'condense' } },
  ]) {
    test(JSON.stringify(options), () => {
      const { code, map } = build(source, { ...options, sourceMap: true })
      assert.deepEqual([map.version, map.sources, map.sourcesContent], [3, ['a.vue'], [source]])
      const pairs = [
        ["_c('main'", '<main'],
        ["_c('my-list'", '<my-list'],
        ['{ wide:', '{ wide'],
        ['_vm.blank', 'blank'],
        ['item.tags', 'item.tags'],
        ['_vm.last', 'last'],
        ['_vm.chosen=', 'chosen'],
        ['_vm.title))', 'title |'],
        options.optimizeSSR ? ['<b>', '<b>'] : ["_c('b'", '<b>'],
      ]
      for (const [generated, original] of pairs) {
        const { line, column } = originalPositionFor(new TraceMap(map), positionOf(code, generated))
        assert.deepEqual({ line, column }, positionOf(source, original), generated)
      }
    })
  }

  for (const method of ['compile', 'ssrCompile']) {
    test(`${method} maps its functions, a line each`, () => {
      const { map, ...result } = vtc[method](source, { sourceMap: true })
      assert.deepEqual(result, { ...vtc[method](source) })
      assert.deepEqual([map.version, map.sourcesContent], [3, [source]])
      const code = [result.render, ...result.staticRenderFns].join('\n')
      for (const [generated, original] of [
        ["_c('main'", '<main'],
        ['last', 'last'],
        method === 'compile' ? ["_c('b'", '<b>'] : ['<b>', '<b>'],
      ]) {
        const { line, column } = originalPositionFor(new TraceMap(map), positionOf(code, generated))
        assert.deepEqual({ line, column }, positionOf(source, original), generated)
      }
    })
  }

  test('a stack trace names the line and column in the template', t => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-map-'))
    t.after(() => fs.rmSync(folder, { recursive: true }))
    const { code, map } = build('<div>\n  <p>字 {{ fine }} {{ missing.name }}</p>\n</div>', {
      sourceMap: true,
      isProduction: false,
    })
    const run = 'render.call({ _self: { _c() {} }, _v() {}, _s() {} })'
    const url = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`
    fs.writeFileSync(path.join(folder, 'a.js'), `${code}\n${run}\n//# source${'MappingURL'}=${url}`)
    const { stderr } = spawnSync(process.execPath, ['--enable-source-maps', path.join(folder, 'a.js')], {
      encoding: 'utf8',
    })
    assert.match(stderr, /at .*a\.vue:2:22\)/)
  })
})

describe('the bindings of a TypeScript script', () => {
  const isTypeScript = bindings => !vtc.compileTemplate({ source: '<p :a="f<T>(x)"/>', bindings }).code.includes('<')
  const sfc = require('vue-compiler-sfc-official')
  for (const [attributes, expected] of [
    ['lang="ts"', true],
    ['setup lang="tsx"', true],
    ['', false],
    ['setup', false],
  ]) {
    test(`<script ${attributes}>`, () => {
      const source = `<script ${attributes}>const a = 1</script>`
      const [ours, theirs] = [vtc, sfc].map(
        (compiler, index) =>
          compiler.compileScript(compiler.parse({ source, filename: `${index}.vue` }), { id: 'a' }).bindings,
      )
      assert.deepEqual(ours, theirs)
      assert.equal(isTypeScript(ours), expected)
    })
  }
})

describe('preprocessLang', () => {
  test('Pug, with its options', () => {
    const { code, source } = build('p(:a="b")= greeting', {
      preprocessLang: 'pug',
      preprocessOptions: { greeting: 'hi' },
    })
    assert.equal(source, '<p :a="b">hi</p>')
    assert.equal(code, build(source).code)
  })
  test('Pug leaves an attribute without a value as it is, unless given another doctype', () => {
    assert.equal(build('p(v-mark)', { preprocessLang: 'pug' }).source, '<p v-mark></p>')
    const preprocessOptions = { doctype: 'xml' }
    assert.equal(build('p(a)', { preprocessLang: 'pug', preprocessOptions }).source, '<p a="a"></p>')
  })
  test('a fault in the Pug is an error', () =>
    assert.match(build('p(', { preprocessLang: 'pug' }).errors.join(), /^pug: /))
  for (const preprocessLang of ['haml', 'no-such', 'constructor']) {
    test(`${preprocessLang} is not installed`, () =>
      assert.match(build('p', { preprocessLang }).errors.join(), /no preprocessor/))
  }
})

describe('a custom compiler', () => {
  const wrapping = inner => ({
    compile: (source, options) => inner.compile(source.replace('static', 'changed'), options),
  })
  for (const [name, inner] of Object.entries({ stock, vtc })) {
    test(`around ${name} is used, and loses its with`, () => {
      const options = { transformAssetUrls: true, bindings: { title: 'setup-ref' } }
      assert.equal(
        build(PAGE, { ...options, compiler: wrapping(inner) }).code,
        build(PAGE.replace('static', 'changed'), options).code,
      )
    })
  }
  test('that is just vue-template-compiler stands for ours', () => {
    assert.deepEqual(build('<p>{{ a<b }}</p>', { compiler: stock }).errors, [])
  })
  test('has its errors and its invalid code reported', () => {
    assert.match(build('<p>', { compiler: wrapping(stock) }).errors.join(), /matching end tag/)
    const compiler = { compile: () => ({ render: 'with(this){return a b}', staticRenderFns: [] }) }
    assert.match(build('', { compiler }).errors.join(), /invalid JavaScript near/)
  })
})
