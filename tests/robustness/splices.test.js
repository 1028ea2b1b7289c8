// Awkward expressions in every place that copies one into the code: each gives an error or valid JavaScript.
const assert = require('node:assert')
const { test } = require('node:test')
const acorn = require('acorn')
const vtc = require('../..')

const STARTS = [
  ...String.raw`a ¦ {a} ¦ {} ¦ [a] ¦ {a=1} ¦ [a=1] ¦ function(){} ¦ function a(){} ¦ async function(){} ¦ class{} ¦ let
  let[a] ¦ async ¦ yield ¦ await ¦ eval ¦ arguments ¦ this ¦ 1 ¦ 1. ¦ 010 ¦ "a" ¦ /a/ ¦ a=>a ¦ async a=>a
  a=>{} ¦ new a ¦ new.target ¦ a() ¦ a?.b ¦ a?.() ¦ a,b ¦ a=b ¦ a?b:c ¦ a??b ¦ -a ¦ a**b ¦ a++ ¦ a in b
  import(a) ¦ a//b ¦ a/*b*/ ¦ a<!--b ¦ ...a ¦ a; ¦ "use strict" ¦ "use strict";010 ¦ $event ¦ let $event
  var a ¦ return ¦ _vm ¦ _c ¦ $$v ¦ #a in b ¦ super.a ¦ delete a ¦ a\u0062 ¦ undefined ¦ a|b ¦ (a)
  (a,b) ¦ a:b ¦ package ¦ static ¦ a=1,a`.split(/ ¦ |\n +/),
  '`a`',
  '\n-->a\na',
]
const ENDS = ['', '.b', '[b]', '()', '+a.b', '?a:b.c', ',b', '=b', '|f']
const EXPRESSIONS = STARTS.flatMap(start => [...ENDS.map(end => start + end), `(${start})`])

const PLACES = [
  '<input v-model="§">',
  '<input type=radio v-model="§">',
  '<input type=checkbox v-model="§" :value="§" :true-value="§">',
  '<input :type="§" v-model="a" v-if="§">',
  '<input v-bind="§" v-model="a">',
  '<x-y :a.sync="§"/>',
  '<x-y v-model.trim="§"/>',
  '<p @a="§"/>',
  '<p @a.stop="§"/>',
  '<p v-on="§"/>',
  '<x-y #a="§">{{a}}</x-y>',
  '<x-y><p slot-scope="§" v-if="a"/></x-y>',
  '<p><i v-for="§ in a"/></p>',
  '<p><i v-for="(a,§) in a"/></p>',
  '<p><i v-for="(§,b,c) in a"/></p>',
  '<p><i v-for="a in §" :key="§"><b v-once/></i></p>',
  '<p><b>{{§}}</b><i v-show="§" :class="§" :style="§" v-text="§" :a="§" v-z="§"/></p>',
  '<p :[§]="a" @[§].right.once="a" v-a:[§]/>',
  '<x-y :[§].sync="a" :is="§" :ref="§" #[§]/>',
  '<p><slot :name="§" v-bind="§" :a="§"/></p>',
  '<p>{{a|§}}</p>',
  '<p>{{a|f(§)}}</p>',
]

function parseAllForms(source) {
  for (const { render, staticRenderFns, errors } of [vtc.compile(source), vtc.ssrCompile(source)]) {
    if (errors.length > 0) continue
    // V8 is no judge here, since it refuses the valid `f({a: 1}, {a} = b)`.
    for (const body of [render, ...staticRenderFns]) acorn.parse(`(function(){${body}})`, { ecmaVersion: 2022 })
  }
  for (const options of [{}, { optimizeSSR: true, isFunctional: true, bindings: { a: 'setup-let' } }])
    acorn.parse(vtc.compileTemplate({ source, ...options }).code, { ecmaVersion: 2022, sourceType: 'module' })
}

for (const place of PLACES) {
  test(place, () => {
    const broken = EXPRESSIONS.filter(expression => {
      try {
        parseAllForms(place.replaceAll('§', () => expression.replaceAll('"', '&quot;')))
        return false
      } catch {
        return true
      }
    })
    assert.deepStrictEqual(broken, [])
  })
}
