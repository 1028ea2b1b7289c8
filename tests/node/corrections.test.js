'use strict'
// Each kind in docs/differences.md, run on Vue's runtime.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const Vue = require('vue')
const official = require('vue-template-compiler')
const vtc = require('../..')
const { codes, fire, html, instantiate, load } = require('../support/render')

const condense = { options: { whitespace: 'condense' } }

const renders = (template, expected, how) => test(template, () => assert.equal(html(template, how), expected))
const fails = (template, code) => test(template, () => assert.deepEqual(codes(template).errors, [code]))
const emits = (template, piece) =>
  test(template, () => assert.ok(vtc.compile(template).render.includes(piece), vtc.compile(template).render))

/** Where a correction could have gone too far. */
const matchesVue = (template, options) =>
  test(`as Vue: ${template}`, () => {
    const [ours, theirs] = [vtc, official].map(compiler => compiler.compile(template, options))
    assert.deepEqual([ours.errors, ours.render, ours.staticRenderFns], [[], theirs.render, theirs.staticRenderFns])
  })

describe('interpolation', () => {
  renders('<p>{{ low<high ? "y" : "n" }}</p>', '<p>y</p>', { data: { low: 1, high: 2 } })
  renders('<p>{{ "</p>" }}</p>', '<p>&lt;/p&gt;</p>')
  renders('<p>{{ `}}${ {a:{b:7}}.a.b }` }}!</p>', '<p>}}7!</p>')
  renders('<p>{{ /}}/.source /* }} */ }}</p>', '<p>}}</p>')
  renders('<p>{{ 1 &lt; 2 ? "}}" : 0 }}</p>', '<p>}}</p>')
  renders('<p>{{ on&&copy }}</p>', '<p>c</p>', { data: { on: true, copy: 'c' } })
  renders('<p>{{\u2028 1 }}</p>', '<p>1</p>')
  renders('<p>{{ "a   b" +\n  `\n` }}</p>', '<p>a   b\n</p>', condense)
  renders('<p>{{ [1].map(n => { const m = n\n return m })[0] }}</p>', '<p>1</p>', condense)
  renders('<p><% 1<2 %></p>', '<p>true</p>', { options: { delimiters: ['<%', '%>'] } })
  renders(`<p>{{ [${'{a:{b:1}},'.repeat(500)}].length }}</p>`, '<p>500</p>')
  matchesVue('<p><code>{{</code> and <code>}}</code></p>')
  matchesVue('<p>&#123;&#123; a }} {{ }} {{ b, }} {{ ...c }}</p>')
  matchesVue('<p :a="\'\u2028\' + b"/>')
  matchesVue('<p>{{ a\n  +\tb }}</p>', condense.options)
})

describe('expressions', () => {
  renders(
    '<p :id="1, 0" :class="\'c\', 0" :lang="1 | twice(), 0" v-text="2, 0"/>',
    '<p id="1" lang="11" class="c">2</p>',
  )
  matchesVue('<p v-if="a, b" :style="a, b" v-c="a, b">{{ a, b }}{{ a, b | f(1), c }}</p>')
  renders('<div><i v-for="n in 2 // twice" v-show="n // shown">{{ n // it }}</i></div>', '<div><i>1</i><i>2</i></div>')
  renders('<panel v-slot="{ n } // props">{{ n }}</panel>', '<section>2</section>')
  renders('<div><i v-for="({ a = \'x, y of z\' })of[{}]">{{ a }}</i></div>', '<div><i>x, y of z</i></div>')
  renders('<div v-pre><i :a="not code">{{ nor this }}</i></div>', '<div><i :a="not code">{{ nor this }}</i></div>')
  fails('<div><i v-if="a"/><i v-else @click="b(("/></div>', 'invalid-expression')
  fails('<panel><template #head><i :a="b c"/></template></panel>', 'invalid-expression')
  fails('<i :[a+]="b"/>', 'invalid-expression')
  fails('<i :a="b;"/>', 'invalid-expression')
  fails('<panel v-slot:head="a.b"/>', 'invalid-expression')
  emits('<i @a\\b="c" v-d:e\\="f"/>', 'arg:"e\\\\"')
  matchesVue('<div><i v-for="(a, b in c" v-if="\n a"/><i v-for="( a ) in b"/><i v-for="(a, {b}) in c"/></div>')
})

describe('filters', () => {
  renders('<p>{{ `4` / 2 | twice }}</p>', '<p>22</p>')
  renders('<p>{{ "\\\\" | twice }}</p>', '<p>\\\\</p>')
  renders('<p>{{ 1 /* | no */ | with-suffix (2) | twice // yes\n }}</p>', '<p>33</p>')
  renders('<p>{{ `${`${1 | 2}`}` }}</p>', '<p>3</p>')
  matchesVue('<p :a="b || c | d.e | f() | g(1, 2)">{{ (a | b) | c }}</p>')
})

describe('handlers', () => {
  const calls = (handler, count = 1, name = 'click') =>
    test(handler, () => {
      let seen = 0
      const save = () => seen++
      fire(`<a @${name}="${handler}"/>`, name.split('.')[0], {
        methods: { save, 保存: save },
        data: { api: { save, delete: save, click: save } },
      })
      assert.equal(seen, count)
    })
  calls('async () => save()')
  calls('async () => save()', 1, 'click.stop')
  calls('api?.save')
  calls('api?.save', 1, 'click.prevent')
  calls('保存')
  calls('(save);')
  calls("api['sa' + 've']")
  calls('api[$event.type]')
  calls('if (api) save(); else return')
  calls('for (const _ of [1, 2]) api.delete(1)', 2)
  calls('save', 1, 'valueOf')
  calls('save', 1, '__proto__')
  test('exact with every modifier key', () => assert.ok(instantiate('<a @click.ctrl.shift.alt.meta.exact="1"/>')))
  emits('<a @[e].stop="f" @[e]="g" @e="h"/>', '_d({"e":h},[e,[function')
  matchesVue('<a @a="f(g())" @b="f(1);" @c="f().g" @d="" @e="function(){}.bind(this)" @f.once="null"/>')
})

describe('v-model and .sync', () => {
  const assigns = target =>
    test(target, () => {
      const vm = fire(`<input v-model="${target}">`, 'input', { data: { form: { 'a]': '' }, key: 'a]' } })
      assert.equal(vm.form['a]'], 'typed')
    })
  assigns('((form[key]))')
  assigns("form['a]'] /* the field */")
  assigns('form[0, key] // the field')

  fails('<input v-model="f()">', 'not-assignable')
  fails('<input v-model="a?.[b]">', 'not-assignable')
  fails('<panel :a.sync="!b"/>', 'not-assignable')
  renders('<div><input v-pre :type="t" v-model="m"></div>', '<div><input :type="t" v-model="m"></div>')
  emits('<input v-once :type="t" v-model="m">', '?_m(0):')
  matchesVue('<p><input v-model="a?.b.c"><input v-model="(a || b).c"><panel v-model=" a "/></p>')

  const leaves = (target, expected) =>
    test(`${target} leaves ${JSON.stringify(expected)}`, () => {
      const vm = fire(`<input v-model="${target}">`, 'input', { data: { no: null, o: { a: 1, b: 2 }, c: 3 } })
      assert.deepEqual({ ...vm.o, c: vm.c, no: vm.no }, { a: 1, b: 2, c: 3, no: null, ...expected })
    })
  leaves("o.a || o.b || ''", { a: 'typed' })
  leaves('(no ?? c)', { no: 'typed' })
  leaves('o && o.a && o.b', { b: 'typed' })
  leaves('no && no.a', {})
  leaves('no ? o.a : o ? c : o.b', { c: 'typed' })
  leaves("o ? o['a'] || 0 : ''", { a: 'typed' })
  leaves("no ? o.a : ''", {})
  leaves('no, c', { c: 'typed' })
  leaves('no, o.b', { b: 'typed' })
  leaves('o.a = c', { a: 3, c: 'typed' })
  emits('<panel :a.sync="b, c"/>', 'function($event){b=$event}')
  for (const readOnly of ['!o.a', 'o.a + 1', 'o.a.toFixed(2)', "-o['a']"]) leaves(readOnly, {})
  for (const invalid of ['f(o.a)', 'o[a] + 1', 'a ? 1 : 2']) fails(`<input v-model="${invalid}">`, 'not-assignable')

  test('in a functional template', () => {
    const form = { city: '' }
    const field = load('<input v-model.trim="props.form.city">', {
      api: 'compileTemplate',
      options: { isFunctional: true },
    })
    const components = { field: { ...field, functional: true, _compiled: true } }
    const vm = fire('<field :form="form"/>', 'input', { data: { form }, components })
    assert.equal(form.city, 'typed')
    vm._render().data.on.blur()
  })
})

describe('markup', () => {
  renders('<a title="&euro;&#x41;&#10;" href="?a&copy=1&amp;b"/>', '<a title="€A\n" href="?a&amp;copy=1&amp;b"></a>')
  renders('<p style="/* a:b; */ content: \';\'; margin: 0\n  1px"/>', '<p style="content:\';\';margin:0 1px;"></p>')
  matchesVue('<a href="/s?a=1&reg_id=2&not&#35=3" style="top:0;\u00a0left:0;\u3000right\u3000:0"/>')
  renders('<p title="&#123;&#123;a}}" class="&lcub;{b}}"/>', '<p title="{{a}}" class="{{b}}"></p>')
  renders('<p style="top: 0\r\n  left:\n 1px\n  --a: b"/>', '<p style="top:0;left:1px;--a:b;"></p>')
  renders('<p style="filter: a\n progid:b(c,\n d:e)"/>', '<p style="filter:a progid:b(c, d:e);"></p>')
  renders('<p class="\u3000a\u00a0">\u00a0</p>', '<p class="\u3000a\u00a0">\u00a0</p>')
  renders('<pre><pre>a</pre>  <b/>  </pre>', '<pre><pre>a</pre>  <b></b>  </pre>')
  renders('<pre>\r\n\r\na</pre>', '<pre>\r\na</pre>')
  renders('<textarea>a  </textareas>\n</textarea>', '<textarea>a  &lt;/textareas&gt;\n</textarea>', condense)
  renders('<svg><![CDATA[<&amp;{{ a }}]]></svg>', '<svg>&lt;&amp;amp;{{ a }}</svg>')
  renders('<dl><dt>a<dd><p>b<dt>c</dl>', '<dl><dt>a</dt><dd><p>b</p></dd><dt>c</dt></dl>')
  renders(
    '<table><thead><tr><th>a<tbody><tr><td>b<td>c<tr><td>d</table>',
    '<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td><td>c</td></tr><tr><td>d</td></tr></tbody></table>',
  )
  renders('<div><p>a<ul><li>b</ul></div>', '<div><p>a</p><ul><li>b</li></ul></div>')
  renders(
    '<select><optgroup><option>a<optgroup></select>',
    '<select><optgroup><option>a</option></optgroup><optgroup></optgroup></select>',
  )
  renders('<div><i v-for="a in 1" v-if="false"/><b v-else v-for="c in 2"/></div>', '<div><b></b><b></b></div>')
  renders('<i v-bind="{ id: 1 }" v-bind.camel="{ lang: 2 }"/>', '<i id="1" lang="2"></i>')
  fails('<div><a href="x"\'>y</a></div>', 'malformed-tag')
  matchesVue('<table><tr><td><tr><td>a</td></tr></td></tr></table>')
  matchesVue('<div><p><ul></ul><div></div></p></br><i\u00a0a="1"\u3000b /></div>')
  matchesVue('<i :a="\'&copy;&#10;&lt;\'"/>')
  matchesVue('<i :a="`&#10;`"/>', { shouldDecodeNewlines: true })
})

describe('slots and v-once', () => {
  for (const on of [true, false]) {
    const how = { data: { on } }
    const expected = `<section>${on ? 'a' : 'b'}</section>`
    renders(
      '<panel><template #head v-if="on">a</template><template #head v-if="!on">b</template></panel>',
      expected,
      how,
    )
    renders('<panel><template #head>b</template><template #head v-if="on">a</template></panel>', expected, how)
    renders(
      '<panel><template slot-scope="p" v-if="on && p.n">a</template><template slot-scope="{ n }" v-if="!on && n">b</template></panel>',
      expected,
      how,
    )
    renders(
      '<panel><template slot="head" slot-scope="p" v-if="on">a</template><template slot="foot" slot-scope="q" v-else>b</template></panel>',
      expected,
      how,
    )
  }
  renders(
    '<panel><template v-for="s in [\'head\', \'foot\']" v-if="s > \'g\'" #[s]="{ n }">{{ n }}</template></panel>',
    '<section>1</section>',
  )
  renders('<panel v-slot="{ n }"><b v-once>{{ n }}</b></panel>', '<section><b>2</b></section>')
  renders('<p><i v-for="n in 2" :key="n"><b v-once>{{ n }}</b></i></p>', '<p><i><b>1</b></i><i><b>2</b></i></p>', {
    options: { optimize: false },
  })
  renders('<p><slot v-once/><template v-once/><i v-for="n in 1" :key="n"><slot v-once/></i></p>', '<p><i></i></p>')
  for (const [n, expected] of ['<b>plain</b>', 'head 1', '<i></i>', 'foot 3'].entries()) {
    const chain = `<b v-if="n == 0">plain</b><template v-else-if="n == 1" #head="p">head {{ p.n }}</template>
      <i v-else-if="n == 2"/><template v-else slot="foot" slot-scope="q">foot {{ q.n }}</template>`
    for (const api of ['compile', 'ssrCompile', 'compileTemplate'])
      renders(`<panel>${chain}</panel>`, `<section>${expected}</section>`, { api, data: { n } })
  }
  test('else branches have different slot keys', () => {
    const { render } = vtc.compile(
      '<p><i v-if="a"/><panel v-else-if="b" #head>1</panel><panel v-else #head>2</panel></p>',
    )
    assert.equal(new Set(render.match(/null,false,\d+/g)).size, 2)
  })
  emits('<panel #head><i v-if="a"/><b v-else><slot/></b></panel>', ',null,true')
  matchesVue('<p><panel v-if="a" #head>1</panel><panel v-else #head>2</panel></p>')
  matchesVue('<panel v-slot="{ n }"><b v-once>{{ other }}</b></panel>')
})

describe('scope', () => {
  for (const api of ['compile', 'ssrCompile', 'compileTemplate']) {
    const how = { api, data: { a: 'x' } }
    renders('<p><i v-for="n in 1" :id="this.a">{{ this.a | twice }}</i></p>', '<p><i id="x">xx</i></p>', how)
    renders('<p><slot>{{ [1].map(() => this.a)[0] }}</slot></p>', '<p>x</p>', how)
    renders(
      '<panel #default>{{ this.a }}{{ (function () { return this.b }).call({ b: 1 }) }}</panel>',
      '<section>x1</section>',
      how,
    )
    for (const name of ['_v', '_c', '_s', '_l', '_f', '_vm', '_self', '_setup', '_ssrEscape']) {
      renders(
        `<p><i v-for="${name} in 1"><b v-for="n in 1">{{ ${name} | twice }}{{ this.a }}{{ a }}</b></i></p>`,
        '<p><i><b>11xx</b></i></p>',
        how,
      )
    }
    renders('<p>{{ [1].map(_vm => _vm + a)[0] }}</p>', '<p>1x</p>', how)
  }
  test('listeners and v-model have the component as this', () => {
    assert.equal(fire('<a @click="this.a = 2"/>', 'click', { data: { a: 1 } }).a, 2)
    assert.equal(fire('<input v-model="this.a">', 'input', { data: { a: 1 } }).a, 'typed')
  })
  test('v-model works on a variable with a name from its own code', () => {
    for (const name of ['$$v', '$$a', '$$$a', '$$el', 'Array']) {
      const source = `<p><input v-for="${name} in list" type="checkbox" v-model="${name}.on"></p>`
      const vm = new Vue({ ...vtc.compileToFunctions(source), data: { list: [{ on: false }] } })
      vm._render().children[0].data.on.change({ target: { checked: true } })
      assert.equal(vm.list[0].on, true, name)
    }
  })
  matchesVue('<p :a="this.a" @b="this.b"><i v-for="(_, _i) in this.c">{{ _i }}</i><b v-once>{{ this.d }}</b></p>')
})

describe('modules', () => {
  const module = (options, data) => ({ api: 'compileTemplate', options, data })
  const assets = module({ transformAssetUrls: true })
  renders(
    '<p>{{ (() => { let sum = 0; for (const n of ns) sum += n; return sum })() }}</p>',
    '<p>3</p>',
    module({}, { ns: [1, 2] }),
  )
  renders(
    '<p>{{ (function self(n) { try { throw n } catch (e) { return e ? self(0) : n } })(1) }}</p>',
    '<p>0</p>',
    module(),
  )
  renders('<p><i v-for="(\\u0061, b) in 1">{{ a }}{{ \\u0062 }}</i></p>', '<p><i>10</i></p>', module())
  renders('<p>{{ BigInt(n) + 1n }}</p>', '<p>2</p>', module({}, { n: 1 }))
  renders(
    '<p title="a __render__ b"> __staticRenderFns__ </p>',
    '<p title="a __render__ b"> __staticRenderFns__ </p>',
    module(),
  )
  renders(
    '<img srcset="./a,b.png 1x,./c.png,\n /d.png  2x">',
    '<img srcset="&lt;./a,b.png&gt; 1x, &lt;./c.png&gt;, /d.png 2x">',
    assets,
  )
  renders('<img src="~lib/图 片.svg#a b">', '<img src="&lt;lib/图 片.svg&gt;#a b">', assets)
  renders('<img :src=\'"./" + name + ""\'>', '<img src="./a">', module({ transformAssetUrls: true }, { name: 'a' }))
})

describe('server code', () => {
  const sameAsClient = (template, data) =>
    test(template, () => {
      const [server, client] = ['ssrCompile', 'compile'].map(api =>
        html(`<div>${template}</div>`, { api, data, options: { comments: true } }),
      )
      assert.equal(server, client)
    })
  sameAsClient('<p title=\'"><b>&amp;\' class="a&quot;"/>')
  sameAsClient('<p :title="\'\\x3c\\\'\'" :[name]="1"/>', { name: 'id' })
  sameAsClient('<p id="a" v-bind="{ id: \'b\', class: [\'c\'] }"/>')
  sameAsClient('<b v-if="false" v-for="n in 2" v-once/><slot name="none" v-once v-for="n in 2"/>')
  sameAsClient(String.raw`<p :title="'\u00e9\\\n'" :id="'\u{41}'"/>`)
  sameAsClient('<p class="a&amp;lt;"/>')
  test('a class that needs no escapes is as in Vue', () => {
    const template = '<div><p class="[&>b]:m-0 [&_i]:m-1"/></div>'
    assert.equal(vtc.ssrCompile(template).render, official.ssrCompile(template).render)
  })
  sameAsClient('<i v-for="a in new Set([1, 2])">{{ a }}</i><b v-for="[k, v] in [3].entries()">{{ k }}{{ v }}</b>')
  sameAsClient('<p><template slot="a">b</template></p>')
  test('a custom directive runs beside v-html', () =>
    assert.match(vtc.ssrCompile('<div><p v-html="a" v-mark/></div>').render, /directives:\[\{name:"mark"/))
  test('a mended style is printed as mended', () =>
    assert.equal(
      html('<p><i style="top:0\nleft:0"/></p>', { api: 'ssrCompile' }),
      '<p><i style="top:0;left:0;"></i></p>',
    ))
  sameAsClient('<p id="a" :id="\'b\'"/>')
  sameAsClient('<p :style="shown" v-show="true"/><p :style="{ display: \'grid\' }" v-show="false"/>', {
    shown: { display: 'grid' },
  })
  sameAsClient('<template></template><template v-if="false">a</template><template v-else></template>')
  sameAsClient('<textarea v-model.trim="text"/><textarea :value="text"/><p :text-content.prop="text"/>', {
    text: '<a>',
  })
  sameAsClient('<hr v-if="true"><panel v-else/><p v-if="false" v-text="1"/><panel v-else/>')
  sameAsClient('<!-- a < b --><panel v-if="false"/><template v-else><!-- c --></template>')
  sameAsClient('<template v-html="1">a</template><p v-pre><template>b</template><slot/></p>')
})

describe('.vue blocks', () => {
  test('other blocks are raw text', () => {
    const { template, script, customBlocks, errors } = vtc.parseComponent(
      '<docs>A <template> or <!-- or <script></docs><template lang="pug">p a <b</template><script>"</p>"</script>',
    )
    assert.deepEqual(
      [customBlocks[0].content, template.content, script.content, errors],
      ['A <template> or <!-- or <script>', 'p a <b', '"</p>"', []],
    )
  })
  test('a template is read as the compiler reads it', () => {
    const content = '<ul><li><input>{{ "</template>" }}<template><!-- </template> --></template></ul>'
    const { template, errors } = vtc.parseComponent(`<template>${content}</template>`)
    assert.deepEqual([template.content, errors], [content, []])
  })
})
