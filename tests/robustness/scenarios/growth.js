// Long inputs of every shape. Linear work on one takes milliseconds, and quadratic work far more than the cap.
const assert = require('node:assert')
const vtc = require('../../..')
const { FORMS, codesOf } = require('../support/forms')
const { expand } = require('../support/shapes')

const CPU_SECONDS_CAP = 2

/** How often a shape is repeated, by form. WebAssembly runs the same code, so only its stack needs a test. */
const COUNTS =
  vtc.backend === 'native'
    ? { server: 100_000, module: 100_000, memoized: 50_000, tree: 15_000, hooks: 3000 }
    : { server: 15_000, module: 15_000, memoized: 5000 }

const deep = inside => `${'<div v-for="a in b">'.repeat(1900)}${inside}${'</div>'.repeat(1900)}`

const VALID = {
  siblings: '<div>«<p :a="b">{{ c }}</p>»</div>',
  'static trees': '<div :a="b">«<p><b>a</b></p>»</div>',
  'v-once siblings': '<div><p v-for="a in b" :key="a">«<i v-once/>»</p></div>',
  'omitted end tags': '<ul>«<li>a»</ul>',
  'v-else-if': '<div><p v-if="a"/>«<p v-else-if="b"/> »</div>',
  'v-else-if at the root': '<p v-if="a"/>«<p v-else-if="b"/>»',
  'v-else-if on slots': '<x-y><template #a v-if="a"/>«<template #a¤ v-else-if="b"/>»</x-y>',
  'comments between branches': '<div><p v-if="a"/>«<!---->\n»<p v-else/></div>',
  attributes: '<div><p« a¤="b"»/></div>',
  'integer attributes': '<div><p« @¤="b"»/></div>',
  'attributes and properties': '<div><p« a¤ :data-¤.prop="b"»/></div>',
  'dynamic attributes': '<div><p« :[a¤]="b" @[a¤]="b"»/></div>',
  'listeners of one event': '<p« @a.b¤="c"»/>',
  modifiers: '<p @keyup«.a¤»="b" v-a«.¤» :b«.c¤»="d"/>',
  '.sync': '<x-y« :a-b¤.sync="c"»/>',
  directives: '<div><p« v-a¤="b"»/></div>',
  'v-bind repeated': '<p« v-bind.a¤="b"»/>',
  'v-html repeated': '<p« v-html.a¤="b"»/>',
  'slot props': '<div><slot« :a-¤="b"»/></div>',
  slots: '<x-y>«<template #a¤>{{ a }}</template>»</x-y>',
  'branches of a slot in a loop':
    '<x-y><template #a v-if="a" v-for="{«a¤,»} in b"/>«<template #b v-else-if="c"/>»</x-y>',
  'slots of one name': '<x-y>«<template #a v-if="b"/>»</x-y>',
  'slots in a branch': '<div v-if="a">«<x-y #a><slot/></x-y>»</div>',
  style: '<p style="«--a¤:1;»" class="«a »"/>',
  'open parentheses in a style': '<p style="a:«(;»"/>',
  'open comments in a style': '<p style="a:«/* »"/>',
  srcset: '<img srcset="«./a¤ 1x, »./b">',
  references: '<p a="«&amp;&a»">«&lt;&notit&#»</p>',
  'references in an expression': '<p :a="«a &amp;&amp; »a">{{ «a  &lt; »a }}</p>',
  'long reference': '<p>&«aaaa» &#«0000»</p>',
  'less-than signs': '<p>«a < »</p>',
  interpolations: '<p>«{{ a }} »</p>',
  'closers in a string': '<p>{{ "«}} »" }}</p>',
  'open interpolations': '<p>«{{ a } »</p>',
  'open interpolations in elements': '<p>«<b>{{</b>»</p>',
  operators: '<p :a="«a + »a" :b="«a && »a"/>',
  conditionals: '<p :a="«a ? b : »c"/>',
  'members and calls': '<p :a="a«.b()[c]»" @a="a«.b»" v-model="a«[b]»"/>',
  filters: '<p>{{ a« | f(b)» }}</p>',
  'template literal': '<p :a="`«${a} »`"/>',
  'object keys': '<p :a="{«a¤,»}"/>',
  statements: '<p @a="«let a¤ = b¤\n»"/>',
  'var and blocks': '<p @a="«{ var a¤; b }»"/>',
  'else if': '<p @a="«if (a) b; else »c"/>',
  'class members': '<p :a="class { «#a¤ = this.#a¤;» }"/>',
  parameters: '<x-y v-slot="{«a¤,»}">«{{ b¤ }}»</x-y>',
  'arrow parameters': '<p :a="(«a¤,») => [«b¤,»]"/>',
  'named groups': '<p :a="/«(?:a)\\k<a>»(?<a>)/"/>',
  'loops far down': `<div>${deep('«<i ref="a" v-once>{{ c }}</i>»')}</div>`,
  'models far down': `<div>${deep('«<input v-model="c">»')}</div>`,
  'slots far down': `${'<div>'.repeat(1900)}«<x-y #a/>»${'</div>'.repeat(1900)}`,
  'much inside nested slots': `${'<x-y #a v-if="b">'.repeat(1900)}«<i :a="b"/>»${'</x-y>'.repeat(1900)}`,
  'much inside nested v-once': `${'<div v-once>'.repeat(1900)}«<i :a="b"/>»${'</div>'.repeat(1900)}`,
  'much inside nested inline templates': `${'<x-y inline-template>'.repeat(1900)}<p>«<i :a="b"/>»</p>${'</x-y>'.repeat(1900)}`,
  'stray end tags far down': `<div>${deep('«</u>»')}</div>`,
}

const INVALID = {
  'open textarea': '<div><textarea>«some text <»</div>',
  'open script': '<div><script>«let a = 1 </»</div>',
  'open textareas': '<div>«<textarea>»',
  'open elements': '«<div>»',
  'open tags': '<div>«<a »',
  'open quotes': '<div>«<a b=\'»"',
  'open comments': '<p>«<!-- a »</p>',
  'open conditional comments': '<p>«<![ a »</p>',
  'open CDATA': '<svg>«<![CDATA[ a »</svg>',
  'open arguments': '<div>«<x-y #[a></x-y>»',
  'open arguments in one tag': '<div« :[a»>',
  'open strings': '<div>«<p>{{ `a </p>»',
  'open comments in interpolations': '<div>«{{ /* }}»</div>',
  'open regular expressions': '<div>«{{ /[ }}»</div>',
  'open brackets': '<p :a="«(»"/>',
  'prefix operators': '<p :a="«!»"/>',
  'arrow chain': '<p :a="«a => »"/>',
  'assignment chain': '<p :a="«a = »"/>',
  labels: '<p @a="«a¤: »"/>',
  'open groups': '<p :a="/«(?:»/"/>',
  'TypeScript look-alikes': '<p :a="«a < »)"/>',
  'open types': '<p :a="a as «() => »"/>',
  'open type arguments': '<p :a="[«a < b, »"/>',
  'open types in interpolations': '<div>«{{ a as { b: }}»</div>',
  'typed arrow chain': '<p :a="«(a): T => »"/>',
  'doubtful arrows': '<p :a="[«a ? (b) : c => d, »"/>',
  'chain of assertions': '<p :a="«a ? b++ < c as any < d : »"/>',
  'v-for without in': '<div><p v-for="«a.b »"/></div>',
  'bad expressions': '<div>«<p :a="+">字</p>\n»</div>',
  'repeated attributes': '<p« a="b"»/>',
  'v-model repeated': '<input« v-model.trim.a¤="b"»>',
  roots: '«<p/>a»',
  'v-else without v-if': '<div>«a<!---->»«<p v-else/>»</div>',
}

const FILES = {
  'open script': '<script>«let a = 1 </\n»',
  'open template': '<template><textarea>«a <»',
  'stray end tags': `<template>${'<i>'.repeat(1900)}«</b>»</template>`,
  'nested templates': '«<template>»',
  'open interpolations': '<template>«{{ `»</template>',
  templates: '«<template>{{ `</template>»',
  blocks: '«<style>\n a</style>\n»',
  attributes: '<a« b¤»></a>',
  'unpaired tags in Pug': '«<template lang="pug"><template></template>\n»',
  'Pug on one line': '«<template lang="pug">a</template>»',
  'indented lines': '<template>«\n  a»</template>',
}

function quickly(label, job) {
  const before = process.cpuUsage()
  const result = job()
  const seconds = process.cpuUsage(before).user / 1e6
  assert.ok(seconds < CPU_SECONDS_CAP, `${label} took ${seconds} s`)
  return result
}

function addShapes(shapes, check) {
  for (const [name, shape] of Object.entries(shapes)) {
    exports[name] = () => {
      for (const [form, count] of Object.entries(COUNTS)) {
        const template = expand(shape, count)
        check(codesOf(quickly(form, () => FORMS[form](template))), form)
      }
    }
  }
}

exports['compileToFunctions with many errors'] = () => {
  const template = expand(INVALID['bad expressions'], 30_000)
  let warnings = 0
  quickly('reporting', () => vtc.compileToFunctions(template, { warn: () => warnings++ }))
  assert.ok(warnings > 0)
}

exports["a hook that reads the parent's children"] = () => {
  let most = 0
  const postTransformNode = ({ parent }) => void (most = Math.max(most, parent?.children.length ?? 0))
  quickly('reading', () => vtc.compile(`<p>${'<b/>'.repeat(50_000)}</p>`, { modules: [{ postTransformNode }] }))
  assert.strictEqual(most, 50_000)
}

addShapes(VALID, (codes, form) => assert.deepStrictEqual(codes.slice(0, 3), [], form))
addShapes(INVALID, (codes, form) => assert.ok(codes.length > 0, form))

/** Code that is lowered for Vue 2.6. */
const NEWER = {
  siblings: '<div>«<p :a="b?.c" v-for="{d} in e"/>»</div>',
  'static trees': '<div>«<p v-once>{{ a?.b }}</p>»</div>',
  chain: '<p :a="a«?.b.c(...d)»"/>',
  'plain chain after ?.': '<p :a="a?.b«.c»"/>',
  '??': '<p :a="«a??»b"/>',
  '**': '<p :a="«a**»b"/>',
  '??=': '<p :a="«a.b??=»c"/>',
  arrows: '<p :a="«a=>»this?.b"/>',
  template: '<p :a="`«${a}»`"/>',
  literals: '<p :a="[«...a,b,»{«[a]:b,c,»}]"/>',
  patterns: '<p :a="({«a¤=1,»...b},[«c¤,»])=>1"/>',
  variables: '<p @a="for(;;){«let a¤=()=>a¤;»}"/>',
  blocks: '<p @a="«{let a}»"/>',
  'names like ours': '<p :a="[«_$¤?.a,»]"/>',
  tips: '<div>«<p :a="1n"/>»</div>',
  nesting: `<div>${deep('{{ a?.b }}').replaceAll('"a in', '"{a} in')}</div>`,
}

for (const [name, shape] of Object.entries(NEWER)) {
  exports[`Vue 2.6: ${name}`] = () => {
    const source = expand(shape, COUNTS.module / 2)
    const compilerOptions = { vueVersion: '2.6' }
    assert.deepStrictEqual(quickly('client', () => vtc.compile(source, compilerOptions)).errors, [])
    const options = { source, compilerOptions, sourceMap: true }
    assert.deepStrictEqual(quickly('module', () => vtc.compileTemplate(options)).errors, [])
  }
}

for (const [name, shape] of Object.entries(FILES)) {
  exports[`.vue file: ${name}`] = () => {
    const file = expand(shape, COUNTS.module)
    for (const options of [{}, { pad: 'line', deindent: true }])
      quickly('splitting', () => vtc.parseComponent(file, options))
  }
}
