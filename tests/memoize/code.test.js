'use strict'
// The code that memoize gives, through each way of asking for it.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const acorn = require('acorn')
const vtc = require('../..')
const { templates } = require('../support/corpus')

const memoize = true
const LIST = '<ul><li v-for="{ id } in all" :key="id" :class="{ on }" @click="go(id)">{{ name(id) }}</li></ul>'
const body = template => vtc.compile(template, { memoize }).render.replace(/^.*?function\(\)\{return |\}\)\}$/g, '')

test('a row evaluates its inputs in order, and builds from them', () =>
  assert.equal(
    body(LIST),
    `_c('ul',_L((all),function({ id }){var _$1;return _M([_K(id),on,id,typeof(_$1=name(id))==="object"?_s(_$1):_$1],function(_$){return _c('li',{key:_$[0],class:{ on:_$[1] },on:{"click":function($event){return go(id)}}},[_v(_s(_$[3]))])})}),0)`,
  ))

test('a row reads a value once, until a call may have changed it', () => {
  const inputsOf = row => body(`<p><b v-for="a in all" ${row}</b></p>`).replace(/.*?_M\(\[(.*)\],function.*/, '$1')
  assert.equal(
    inputsOf(':key="a.id" :id="a.on && a.x" :x="a.x" :y="a.id" :z="f(a)" :w="a.id" :v="a.id">'),
    '_K((_0=a.id)),a.on && a.x,a.x,_0,f(a),(_1=a.id),_1',
  )
  assert.equal(inputsOf(':w="typeof c" :x="c.d" :y="{ c }" :z="c">'), 'typeof c,(_0=c).d,{ c },_0')
})

test('a row evaluates the values of a branch only if it is taken, and is still one part', () => {
  const branches = '<b v-if="a" :id="b"/><i v-else-if="c"><u v-if="d" :id="e"/></i><s v-else :id="f"/>'
  assert.equal(
    body(`<p><a v-for="x in 2">${branches}</a></p>`).replace(/.*?_M\(\[(.*)\],function.*/, '$1'),
    '_6=!!(a),_6?b:0,_6=_6===false?!!(c):0,_7=_6?!!(d):0,_7?e:0,_6===false?f:0',
  )
})

test('a part says so if the parts among its inputs go to a component', () =>
  assert.equal(
    body('<p><x-a><x-b/></x-a></p>'),
    "_c('p',[_M([_M([],function(_$){return _c('x-b')})],function(_$){return _c('x-a',[_$[0]],1)},0,1)],1)",
  ))

test('each object and array in a prop is kept by a number of its own', () =>
  assert.equal(
    body('<x-a :a="{ b: [c, -1], d }" :e="f || []" :class="{ g }"/>').replace(/ /g, ''),
    `_M([g,c,d,f],function(_$,_$0){return_c('x-a',{class:{g:_$[0]},attrs:{"a":_O({b:_O([_$[1],-1],0),d:_$[2]},1),"e":_$[3]||_O([],2)}})})`,
  ))

test('a part counts the directives that a patch may pass over', () => {
  const countIn = field => body(`<p><b v-for="a in 2">${field}</b></p>`).match(/inert:(\d)/)?.[1]
  assert.equal(countIn('<input v-model="a.b" v-show="a" v-own>'), '2')
  assert.equal(countIn('<select v-model="a.b"/>'), undefined)
})

test('a repeated <slot> gives a lone row with a key as it is', () =>
  assert.equal(
    body('<p><x-a/><slot v-for="a in b"/></p>').replace(/.*_l\(/, ''),
    '(b),function(a){var _0;return (_0=_T("default"))&&_0.length===1&&_0[0]&&_0[0].key!=null?_0[0]:_0})],2)',
  ))

test('v-once trees keep their numbers, which are their keys', () => {
  const source = '<p><x-a><template #a><b v-once/></template><x-b><i v-once/></x-b></x-a></p>'
  assert.deepEqual(vtc.compile(source, { memoize }).staticRenderFns, vtc.compile(source).staticRenderFns)
  assert.match(body('<p><b v-for="a in 2" :key="a"><i v-once/></b></p>'), /_o\(_c\('i'\),0,a\)/)
})

test('an error is reported once', () =>
  assert.equal(vtc.compile('<p><b v-once/><x-a inline-template/></p>', { memoize }).errors.length, 1))

test('a template with no part has no scope', () =>
  assert.match(vtc.compile('<p>{{ a }}</p>', { memoize }).render, /with\(this\)\{return _c\('p'/))

test('a place is written only after a branch', () =>
  assert.equal(
    body('<p><x-a v-if="a"/><x-b v-else/><x-c/><x-d/></p>').replace(/function.*?\)\}/g, 'f'),
    "_c('p',[(a)?_M([],f):_M([],f,5),_M([],f,6),_M([],f)],1)",
  ))

test('a variable may have a name that memoized code uses', () => {
  const code = body('<p><i v-for="(_$, _6, _$0) in o" @a="f(_$, _6, _$0)"><b v-if="a">{{ b }}</b><u/></i></p>')
  assert.match(code, /var _6\$;.*_6\$=.*function\(_\$\$,_\$0\$\).*f\(_\$, _6, _\$0\).*_\$0\$\[0\]=\(_\$\$\[3\]\)/)
})

test('server code, functional templates and the tree ignore it', () => {
  assert.equal(vtc.ssrCompile(LIST, { memoize }).render, vtc.ssrCompile(LIST).render)
  const functional = options => vtc.compileTemplate({ source: LIST, isFunctional: true, compilerOptions: options }).code
  assert.equal(functional({ memoize }), functional({}))
  assert.deepEqual(vtc.compile(LIST, { memoize }).ast, vtc.compile(LIST).ast)
})

test('compileToFunctions keeps the two kinds apart', () => {
  assert.match(String(vtc.compileToFunctions(LIST, { memoize }).render), /_M/)
  assert.doesNotMatch(String(vtc.compileToFunctions(LIST).render), /_M/)
})

test('hooks run once, and see what they would see without it', () => {
  const seenWith = options => {
    const seen = []
    const module = {
      genData: element => (seen.push(element.key), element.tag === 'b' ? 'slot:a,' : ''),
      transformCode: (element, code) => (seen.push(code), element.tag === 'i' ? `wrap(${code})` : code),
    }
    const result = vtc.compile(`<p><b ref="b"/><i><u><u/></u></i>${LIST}<s><s/></s></p>`, {
      ...options,
      modules: [module],
    })
    return { seen, key: result.ast.children[2].children[0].key, statics: result.staticRenderFns, render: result.render }
  }
  const [{ render, ...memoized }, { render: _, ...plain }] = [seenWith({ memoize }), seenWith({})]
  assert.deepEqual(memoized, plain)
  assert.match(render, /slot:a[^]*_m\(0\)/)
  assert.match(render, /_M\(\[_K\(id\)/)
})

test('the source map leads from inputs and from handlers to the template', () => {
  const { code, map } = vtc.compileTemplate({ source: LIST, sourceMap: true, compilerOptions: { memoize } })
  for (const name of ['all', 'name', 'go']) {
    const lines = code.slice(0, code.indexOf(`_vm.${name}`)).split('\n')
    const { column } = originalPositionFor(new TraceMap(map), { line: lines.length, column: lines.at(-1).length })
    assert.ok(LIST.startsWith(name, column), name)
  }
})

test('real templates give valid code, and the same messages', () => {
  for (const { file, source } of templates()) {
    const [plain, memoized] = [false, true].map(on => vtc.compileTemplate({ source, compilerOptions: { memoize: on } }))
    assert.deepEqual([memoized.errors, memoized.tips], [plain.errors, plain.tips], file)
    acorn.parse(memoized.code, { ecmaVersion: 2022, sourceType: 'module' })
  }
})

test('the plugin is ES5 and needs no other module', () => {
  const source = fs.readFileSync(require.resolve('../../lib/runtime'), 'utf8')
  const tokens = []
  acorn.parse(source, { ecmaVersion: 5, onToken: tokens })
  assert.ok(!tokens.some(({ value }) => value === 'require'))
})
