// Each stated limit, at its value and just past it.
const assert = require('node:assert')
const vtc = require('../../..')
const { FORMS, codesOf, hooks } = require('../support/forms')

const ELEMENT_DEPTH = 2000
const EXPRESSION_DEPTH = 500
const INPUT_LENGTH = 64 * 2 ** 20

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
      if (form === 'hooks' && open === HEAVIEST) continue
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

// V8 counts the emitter's frames against its own stack when the emitter calls a hook.
exports['element nesting: a hook with no stack left throws, and harms no later compile'] = () => {
  const template = depth => `<div>${nest(HEAVIEST, '', '</x-y>', depth - 1)}</div>`
  try {
    assert.deepStrictEqual(codesOf(FORMS.hooks(template(ELEMENT_DEPTH))), [])
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
  }
  assert.deepStrictEqual(codesOf(FORMS.hooks(template(500))), [])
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

exports['v-model on one element'] = () => {
  const input = count => `<input${Array.from({ length: count }, (_, index) => ` v-model.a${index}="b"`).join('')}>`
  assert.deepStrictEqual(codesOf(FORMS.client(input(8))), [])
  assert.deepStrictEqual(codesOf(FORMS.client(input(9))), ['duplicate-attribute'])
}

// Each v-once repeats the key, so a small template asks for thousands of millions of units.
exports['output size'] = () => {
  const template = `<div><p v-for="a in b" :key="${'a'.repeat(100_000)}">${'<i v-once/>'.repeat(50_000)}</p></div>`
  try {
    assert.deepStrictEqual(codesOf(FORMS.client(template)), ['output-too-large'])
  } catch (error) {
    if (vtc.backend !== 'wasm' || !/needs more memory/.test(error.message)) throw error
  }
  assert.deepStrictEqual(codesOf(FORMS.client('<p/>')), [])
}

exports['input size'] = () => {
  const template = `<p>${'a'.repeat(INPUT_LENGTH - 7)}</p>`
  const { render, errors } = vtc.compile(template)
  assert.deepStrictEqual(errors, [])
  assert.ok(render.length > INPUT_LENGTH)
  const split = source => vtc.parseComponent(source, { outputSourceRange: true })
  assert.deepStrictEqual(codesOf(split(template)), [])
  const longer = `${template} `
  for (const compile of [FORMS.client, FORMS.module, split])
    assert.deepStrictEqual(codesOf(compile(longer)), ['input-too-large'])
}
