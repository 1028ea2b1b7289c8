// Each limit on nesting, at its value and just past it.
const assert = require('node:assert')
const vtc = require('../../..')
const { FORMS: PLAIN_FORMS, codesOf, hooks } = require('../support/forms')

const FORMS = { ...PLAIN_FORMS, memoized: source => vtc.compile(source, { outputSourceRange: true, memoize: true }) }

const ELEMENT_DEPTH = 2000
const EXPRESSION_DEPTH = 500

const nest = (open, inside, close, count) => open.repeat(count) + inside + close.repeat(count)

const HEAVIEST = '<x-y v-slot="a" v-if="b" v-for="c in d" :key="c" v-once v-bind="e" v-on="f">'

/** What to repeat: the opening, the closing, and how many levels they add. */
const ELEMENTS = {
  static: ['<div>', '</div>'],
  bound: ['<div :a="b" @c="d" v-hooked>{{ e }}', '</div>'],
  'v-if': ['<div v-if="a">', '</div>'],
  'v-else': ['<i v-if="a"></i><div v-else>', '</div>'],
  'v-for': ['<div v-for="a in a" :key="a">', '</div>'],
  'v-once': ['<div v-once>', '</div>'],
  'v-pre': ['<div v-pre>', '</div>'],
  template: ['<template v-for="a in b" v-if="c">', '</template>'],
  'slot fallback': ['<slot :a="b">', '</slot>'],
  'v-slot': ['<x-y v-slot="a">', '</x-y>'],
  'named slots': ['<x-y><template #a="b" v-if="c" v-for="d in e">', '</template></x-y>', 2],
  'slot-scope': ['<x-y slot-scope="a">', '</x-y>'],
  'inline-template': ['<x-y inline-template>', '</x-y>'],
  'all at once': [HEAVIEST, '</x-y>'],
}

for (const [name, [open, close, step = 1]] of Object.entries(ELEMENTS)) {
  exports[`element nesting: ${name}`] = () => {
    const template = inside => `<div>${nest(open, inside, close, (ELEMENT_DEPTH - 2) / step)}</div>`
    for (const [form, compile] of Object.entries(FORMS)) {
      const result = compile(template('<b>{{ innermost }}</b>'))
      assert.deepStrictEqual(codesOf(result), [], form)
      assert.match(result.code ?? result.render + result.staticRenderFns, /innermost/, form)
      assert.deepStrictEqual(codesOf(compile(template('<b><u></u></b>'))), ['nesting-too-deep'], form)
    }
  }
}

exports['element nesting: the tree after hooks, and hooks on code'] = () => {
  const template = `<div>${nest('<div v-if="a" v-for="b in c">', '', '</div>', ELEMENT_DEPTH - 1)}</div>`
  const options = hooks()
  options.modules.push({ transformCode: (_, code) => code })
  const result = vtc.compile(template, options)
  assert.strictEqual(result.render, vtc.compile(template).render)
  let depth = 0
  for (let element = result.ast; element; element = element.children[0]) depth++
  assert.strictEqual(depth, ELEMENT_DEPTH)
}

exports['element nesting: a hook at the bottom may compile, and may throw'] = () => {
  const template = `<div>${nest(HEAVIEST, '<b id="a"/>', '</x-y>', ELEMENT_DEPTH - 2)}</div>`
  const atBottom = action => ({ modules: [{ genData: ({ tag }) => (tag === 'b' ? action() : '') }] })
  const failure = new Error('from the hook')
  const fail = () => assert.fail(failure)
  assert.throws(() => vtc.compile(template, atBottom(fail)), failure)
  const measure = () => `size:${vtc.compile(template).render.length},`
  assert.ok(vtc.compile(template, atBottom(measure)).staticRenderFns.join().includes(measure()))
}

exports['element nesting: levels that a hook inserts'] = () => {
  let node = { type: 3, text: 'innermost' }
  for (let depth = 1; depth < 300; depth++) node = { type: 1, tag: 'b', children: [node] }
  const postTransformNode = element => void element.children.push(node)
  assert.match(vtc.compile('<p/>', { optimize: false, modules: [{ postTransformNode }] }).render, /innermost/)
}

const EXPRESSIONS = {
  parentheses: ['(', ')'],
  arrays: ['[', ']'],
  objects: ['{a:', ' }'],
  calls: ['f(', ')'],
  indexes: ['a[', ']'],
  'template literals': ['`${', '}`'],
  functions: ['function(){return ', ' }'],
}

const PLACES = [code => `<p :a="${code}"/>`, code => `<p>{{ ${code} }}</p>`, code => `<p @a="b = ${code}"/>`]

for (const [name, [open, close]] of Object.entries(EXPRESSIONS)) {
  exports[`expression nesting: ${name}`] = () => {
    for (const place of PLACES) {
      for (const [form, compile] of Object.entries(FORMS)) {
        const codesAt = depth => codesOf(compile(place(nest(open, 'a', close, depth))))
        assert.deepStrictEqual(codesAt(EXPRESSION_DEPTH), [], form)
        assert.deepStrictEqual(codesAt(EXPRESSION_DEPTH + 1), ['expression-too-deep'], form)
      }
    }
  }
}

exports['the deepest expression in the deepest element'] = () => {
  const inside = `<b>{{ ${nest('(', 'a', ')', EXPRESSION_DEPTH)} }}</b>`
  const template = nest('<x-y v-slot="a" v-if="b">', inside, '</x-y>', ELEMENT_DEPTH - 1)
  for (const [form, compile] of Object.entries(FORMS)) assert.deepStrictEqual(codesOf(compile(template)), [], form)
}

exports['the deepest target in the deepest element that stays on the calling thread'] = () => {
  const inside = `<input type=checkbox v-model="${'a?b:'.repeat(EXPRESSION_DEPTH - 1)}c">`
  const template = `<div>${nest(HEAVIEST, inside, '</x-y>', 62)}</div>`
  for (const [form, compile] of Object.entries(FORMS)) assert.deepStrictEqual(codesOf(compile(template)), [], form)
}
