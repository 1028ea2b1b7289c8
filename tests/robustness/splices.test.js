// Awkward expressions in every place that copies one into the code: each gives an error or valid JavaScript, and
// none that is valid in its place is refused.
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

function parses(code) {
  try {
    return Boolean(acorn.parse(`(function(){${code}\n})`, { ecmaVersion: 2022 }))
  } catch {
    return false
  }
}

const isValue = code => parses(`(${code}\n)`)
const isTarget = code => isValue(code) && parses(`(${code}\n)++`) && !/^\(?arguments\)?$/.test(code)
const isHandler = code => parses(`(function($event){${code}\n})`)
const isParameters = code => parses(`(function(${code}\n){})`)
const isIterator = code => isParameters(`first,${code}\n,last`) && /^[\w$]+$/.test(code)
const isArgument = code => isValue(code) && !/[\s"'<>/=]/.test(code)

/** Acorn takes the first for valid, values are trimmed, and a comment hides the rest of a longer value. */
const isExcused = (code, place) => /=>\{\}\?|^\n-->/.test(code) || (/\/\/|<!--/.test(code) && /§[ ,)]/.test(place))

/** Each place, with what it must accept. */
const PLACES = {
  '<input v-model="§">': isTarget,
  '<input type=radio v-model="§">': isTarget,
  '<input type=checkbox v-model="§" :value="§" :true-value="§">': isTarget,
  '<input :type="§" v-model="a" v-if="§">': isValue,
  '<input v-bind="§" v-model="a">': isValue,
  '<x-y :a.sync="§"/>': isTarget,
  '<x-y v-model.trim="§"/>': isTarget,
  '<p @a="§"/>': isHandler,
  '<p @a.stop="§"/>': isHandler,
  '<p v-on="§"/>': isValue,
  '<x-y #a="§">{{a}}</x-y>': isParameters,
  '<x-y><p slot-scope="§" v-if="a"/></x-y>': isParameters,
  '<p><i v-for="§ in a"/></p>': isParameters,
  '<p><i v-for="(a,§) in a"/></p>': isIterator,
  '<p><i v-for="(§,b,c) in a"/></p>': code => isParameters(`${code}\n,b,c`),
  '<p><i v-for="a in §" :key="§"><b v-once/></i></p>': isValue,
  '<p><b>{{§}}</b><i v-show="§" :class="§" :style="§" v-text="§" :a="§" v-z="§"/></p>': isValue,
  '<p :[§]="a" @[§].right.once="a" v-a:[§]/>': isArgument,
  '<x-y :[§].sync="a" :is="§" :ref="§" #[§]/>': isArgument,
  '<p><slot :name="§" v-bind="§" :a="§"/></p>': isValue,
  '<p>{{a|§}}</p>': code => /^[a-z_$][\w$]*(\(\))?$/.test(code),
  '<p>{{a|f(§)}}</p>': isValue,
}

function parseAllForms(source) {
  for (const { render, staticRenderFns, errors } of [vtc.compile(source), vtc.ssrCompile(source)]) {
    if (errors.length > 0) continue
    // V8 is no judge here, since it refuses the valid `f({a: 1}, {a} = b)`.
    for (const body of [render, ...staticRenderFns]) acorn.parse(`(function(){${body}})`, { ecmaVersion: 2022 })
  }
  for (const options of [{}, { optimizeSSR: true, isFunctional: true, bindings: { a: 'setup-let' } }])
    acorn.parse(vtc.compileTemplate({ source, ...options }).code, { ecmaVersion: 2022, sourceType: 'module' })
}

function isBroken(source) {
  try {
    parseAllForms(source)
    return false
  } catch {
    return true
  }
}

const isRefused = source => [vtc.compile, vtc.ssrCompile].some(compile => compile(source).errors.length > 0)

for (const [place, mustAccept] of Object.entries(PLACES)) {
  test(place, () => {
    const placed = expression => place.replaceAll('§', () => expression.replaceAll('"', '&quot;'))
    const valid = EXPRESSIONS.filter(expression => mustAccept(expression) && !isExcused(expression, place))
    assert.ok(valid.length >= 10)
    assert.deepStrictEqual(
      {
        broken: EXPRESSIONS.filter(expression => isBroken(placed(expression))),
        refused: valid.filter(expression => isRefused(placed(expression))),
      },
      { broken: [], refused: [] },
    )
  })
}
