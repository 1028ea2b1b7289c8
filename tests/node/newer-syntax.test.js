'use strict'
// Syntax that is too new for Vue 2.6's toolchain. tests/robustness/lowering.test.js tries random programs.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { runInNewContext } = require('node:vm')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const acorn = require('acorn')
const official = require('vue-template-compiler')
const vtc = require('../..')
const { templates, unpack } = require('../support/corpus')
const { release } = require('../support/releases')

const transpile = require(unpack('vue-template-es2015-compiler@1.9.1'))
const { Vue, serverRenderer } = release('2.6.14')
const OLD = { vueVersion: '2.6.14' }

const moduleOf = (source, { compilerOptions, ...more } = {}) =>
  vtc.compileTemplate({
    source,
    filename: 'a.vue',
    isProduction: true,
    compilerOptions: { ...OLD, outputSourceRange: true, ...compilerOptions },
    ...more,
  })

function parses(code, ecmaVersion) {
  try {
    return Boolean(acorn.parse(code, { ecmaVersion, allowReturnOutsideFunction: true }))
  } catch {
    return false
  }
}

const load = code => new Function(`'use strict';${code};return { render, staticRenderFns }`)()

function loadEs5({ code, errors, tips }) {
  assert.deepEqual([...errors, ...tips], [])
  acorn.parse(code, { ecmaVersion: 5 })
  return load(code)
}

/** What vue-loader does with the `with` form. */
function loadTranspiled({ render, staticRenderFns }, isFunctional = false) {
  const wrap = body => `function(${isFunctional ? '_h,_vm' : ''}){${body}}`
  const code = `var render=${wrap(render)}\nvar staticRenderFns=[${staticRenderFns.map(wrap)}]`
  return load(transpile(code, { transforms: { stripWithFunctional: isFunctional } }))
}

const loadWith = ({ render, staticRenderFns }) => ({
  render: new Function(render),
  staticRenderFns: staticRenderFns.map(body => new Function(body)),
})

const renderer = serverRenderer.createRenderer()
const kid = loadWith(official.compile('<u><slot :v="1" :o="{ p: [2] }"/></u>'))
Vue.prototype.$who = function () {
  return this.name
}

function html(options) {
  const data = () => ({ name: 'vm', none: null, o: { a: 'x' }, rows: [{ id: 1, tags: ['t'] }, { id: 2 }] })
  let text
  renderer.renderToString(
    new Vue({ data, components: { kid }, ...options }),
    (error, result) => (text = error ?? result),
  )
  if (text instanceof Error) throw text
  return text.replace(' data-server-rendered="true"', '')
}

describe('every form renders on Vue 2.6', () => {
  const forms = {
    with: source => loadWith(vtc.compile(source, OLD)),
    transpiled: source => loadTranspiled(vtc.compile(source, OLD)),
    'transpiled for the server': source => loadTranspiled(vtc.ssrCompile(source, OLD)),
    module: source => loadEs5(moduleOf(source)),
    pretty: source => loadEs5(moduleOf(source, { isProduction: false, prettify: true, sourceMap: true })),
    server: source => loadEs5(moduleOf(source, { optimizeSSR: true })),
  }
  for (const [inside, expected] of [
    ['{{ o?.a }}{{ none?.a.b ?? 1_0 }}', 'x10'],
    ['{{ (o as any)?.a!.length ?? 0 }}{{ rows.map((row: Row) => row.id) + "" }}', '11,2'],
    ['{{ $who?.() }}{{ none?.() }}', 'vm'],
    ['{{ rows.map(row => row.tags?.[0] ?? this.name).join() }}', 't,vm'],
    ['{{ [{}].map(a => (a.b ??= 1, a.b &&= 2, a.c ||= 3, a.b + a.c))[0] }}', '5'],
    ['{{ (() => { try { none.a } catch { return 1 } })() }}', '1'],
    ['{{ o.a, }}{{ ...[1] }}', 'x1'],
    ['{{ name }}\u2028{{ "\u2029" }}', 'vm\u2028\u2029'],
    [
      '<i v-for="({ id, tags = o?.a }, n,) in rows" :id="`${id}.${n}`">{{ tags[0] }}</i>',
      '<i id="1.0">t</i><i id="2.1">x</i>',
    ],
    ['<kid #default="{ v, w = none ?? 3, ...rest }">{{ v + w + rest.o.p[0] }}</kid>', '<u>6</u>'],
    ['<b v-once :class="{ name, [o?.a]: 2 ** 2 }"/>', '<b class="name x"></b>'],
    ['<kid inline-template><s>{{ $parent?.$who?.() }}{{ $who?.() ?? 0 }}</s></kid>', '<s>vm0</s>'],
    ['<i v-for="_$0 in 1">{{ o?.a }}{{ _$0 }}</i>', '<i>x1</i>'],
  ]) {
    test(inside, () => {
      for (const [form, build] of Object.entries(forms))
        assert.equal(html(build(`<div>${inside}</div>`)), `<div>${expected}</div>`, form)
    })
  }
})

test('functional templates', () => {
  const source = '<p>{{ props.a?.b ?? `${slots?.().c}` }}<b v-once>{{ Math.max(...[1], 2) }}</b></p>'
  for (const functions of [
    loadEs5(moduleOf(source, { isFunctional: true })),
    loadTranspiled(vtc.compile(source, OLD), true),
  ]) {
    const component = { ...functions, functional: true, _compiled: true }
    assert.equal(html({ render: h => h('div', [h(component)]) }), '<div><p>undefined<b>2</b></p></div>')
  }
})

test('code from hooks and from another compiler', () => {
  const withHook = hook => loadEs5(moduleOf('<p/>', { compilerOptions: { modules: [hook] } }))
  const addValue = element => void Object.assign(element, { plain: false, attrs: [{ name: 'id', value: 'o?.a' }] })
  for (const functions of [
    withHook({ genData: () => 'attrs:{...{id:o?.a}},', postTransformNode: element => void (element.plain = false) }),
    withHook({ transformCode: (element, code) => `(v=>(v.data={attrs:{id:o?.a}},v))(${code})` }),
    withHook({ postTransformNode: addValue }),
    loadEs5(moduleOf('<p :id="`${o?.a}`"/>', { compiler: { compile: source => official.compile(source) } })),
  ])
    assert.equal(html(functions), '<p id="x"></p>')
})

test('an attribute named __proto__ stays one', () => {
  const { attrs } = new Vue(loadEs5(moduleOf('<p :__proto__="[]"/>')))._render().data
  assert.deepEqual(Object.keys(attrs), ['__proto__'])
})

test('modules need nothing that Internet Explorer 11 lacks', () => {
  const { code } = moduleOf(
    '<p :a="(([a, ...b], { c, ...d }) => ({ ...d, [a]: [...b, ...\'xy\'] }))([1, 2], { c: 3, e: 4 })"/>',
  )
  const strip = 'delete Symbol; delete Array.from; delete Object.assign; delete Object.getOwnPropertySymbols'
  const run = 'JSON.stringify(render.call({ _self: { _c: (tag, data) => data.attrs.a } }))'
  assert.equal(runInNewContext(`${strip}\n${code}\n${run}`), '{"1":[2,"x","y"],"e":4}')
})

/** What the body of a function returns in a module. */
function resultOf(statements, options) {
  const result = moduleOf(`<p :a="(function () { ${statements} })()"/>`, options)
  return { ...result, value: new Vue(load(result.code))._render().data.attrs.a }
}

describe('corners of the language', () => {
  for (const statements of [
    'let closed = 0; const [a, b] = { [Object.getOwnPropertySymbols(Array.prototype)[0]]: () => ({ next: () => ({ value: 1 }), return: () => ({ closed: closed++ }) }) }; return [a, b, closed]',
    'const a = 1; return ((b = a, c = f) => { var a = 2; function f() {} return [a, b, typeof c] })(undefined, 0)',
    'const all = []; l: for (let i = 0, j = 9; i < 5; i++) { all.push(() => [i, j]); if (i++) continue l; j-- } return all.map(f => f())',
    'const all = []; for (var i = 0; i < 2; i++) { let a; all.push(a); a = 1 } return all',
    'const all = []; let i = 0; do { const a = i; function f() { return a } all.push(f) } while (++i < 2); return all.map(f => f())',
    'const a = 1; switch (a) { case 1: let a = 2; return a }',
    'let f = () => {}\n[1].map(() => f = 2)\nreturn[...[f]]',
    'a => a, 1; return new [...[Array]][0](2).length',
    'const __proto__ = 1; return [Object.keys({ __proto__ }), Object.keys({ [0]: 0, __proto__: [] }), { [0]: 0, __proto__: [] }.length]',
    'const o = { [1]: 1, set a(b) { this.b = b }, get a() { return 2 } }; o.a = 3; return [o.a, o.b]',
    'const { 1: a, ...b } = [1, 2]; return [a, b, 0b1_0000_0001, 0o7654321, 1_0e1_0]',
    'return [...new Map([[1, 2]]), ...new Date(...[2000, 1]).getMonth().toString()]',
  ]) {
    test(statements, () => {
      const { value, code } = resultOf(statements)
      assert.ok(parses(code, 5))
      assert.deepEqual(value, new Function(`'use strict';${statements}`)())
    })
  }
})

describe('rarer syntax stays, works, and has a tip', () => {
  for (const [before, kept, after] of [
    ['let r = 0; { const a = [[2]]; ', 'for (const [b] of a)', ' r += b ** 2 } return r'],
    ['const a = 1; { const a = 2; return [...(', 'function* () { const b = a; yield b }', ')()] }'],
    ['return typeof ', 'async function () { await 1 }', ''],
    ['{ const a = 2; return new (', 'class { b = a; c() { return this.b } }', ')().c() }'],
    ['const a = 1; return ', 'String.raw`\\n${a}`', ''],
    ['const a = 1; return { __proto__: { a }, [0]() { return (() => ', 'super.a', ')() } }[0]()'],
    ['const all = []; ', 'for (let i = 0; all.push(() => i), i < 1; i++)', '; return all.map(f => f())'],
    ['return ', '/a/y', '.sticky'],
    ['return ', '1n', ''],
  ]) {
    test(kept, () => {
      const { value, code, tips, source } = resultOf(before + kept + after)
      assert.deepEqual(value, new Function(before + kept + after)())
      assert.ok(!parses(code, 5))
      assert.deepEqual(
        tips.map(({ code, start, end }) => [code, source.slice(start, end)]),
        [['newer-syntax', kept]],
      )
    })
  }
  test('what is in it is still lowered to ES2018', () => {
    const { value, code } = resultOf('return [...(function* (a = this?.b) { yield a ?? 1; yield (() => a?.c)() })()]')
    assert.deepEqual(value, [1, undefined])
    assert.ok(parses(code, 2018))
  })
  test('the `with` form has a tip only past ES2018', () => {
    const count = code => vtc.compile(`<p :a="${code}"/>`, OLD).tips.length
    assert.deepEqual(['async () => {}', '/a/su', '1n', '/a/d', 'import(a)'].map(count), [0, 0, 1, 1, 1])
  })
  test('from another compiler', () => {
    const { tips } = moduleOf('<p :a="1n"/>', { compiler: { compile: source => official.compile(source) } })
    assert.match(tips[0].msg ?? tips[0], /a BigInt literal stays as written/)
  })
})

test('the source map leads from each name to its place', () => {
  const source =
    '<p v-for="{ id = first } in second"\n  :a="{ third, [`a${fourth?.b}`]: () => fifth ?? f(...sixth) }"/>'
  const { code, map } = moduleOf(`<div>${source}</div>`, { sourceMap: true, isProduction: false })
  const positionIn = (text, name) => {
    const lines = text.slice(0, text.indexOf(name)).split('\n')
    return { line: lines.length, column: lines.at(-1).length }
  }
  for (const name of ['first', 'second', 'third', 'fourth', 'fifth', 'sixth']) {
    const { line, column } = originalPositionFor(new TraceMap(map), positionIn(code, `_vm.${name}`))
    assert.deepEqual({ line, column }, positionIn(`<div>${source}`, name))
  }
})

test('real templates become ES5, and keep their bytes if they were', () => {
  let lowered = 0
  for (const { file, source } of templates()) {
    const [code, modern] = [OLD, { vueVersion: '2.7' }].map(
      compilerOptions => moduleOf(source, { compilerOptions }).code,
    )
    if (parses(modern, 5)) {
      assert.equal(code, modern, file)
    } else {
      assert.ok(parses(code, 5), file)
      lowered++
    }
  }
  assert.ok(lowered > 50)
})
