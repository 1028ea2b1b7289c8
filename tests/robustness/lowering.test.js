// Code that is lowered for Vue 2.6 gives the values, and has the effects in the order, of the code as written.
const assert = require('node:assert')
const { test } = require('node:test')
const acorn = require('acorn')
const vtc = require('../..')
const { randomTemplate, recordingInstance } = require('./support/newer-syntax')
const { assertSameText } = require('./support/property')
const { samples } = require('./support/random')

/** Shortest first, instead of shrinking: a damaged loop may never end. */
function forAll(count, check) {
  for (const template of Array.from(samples(count), randomTemplate).sort((a, b) => a.length - b.length)) {
    try {
      check(template)
    } catch (error) {
      assert.fail(`${template}\n${error.message}`)
    }
  }
}

function moduleOf(source, vueVersion, more) {
  const options = { source, filename: 'a.vue', isProduction: true, compilerOptions: { vueVersion }, ...more }
  const { code, errors, tips } = vtc.compileTemplate(options)
  assert.deepEqual([...errors, ...tips], [])
  return code
}

const run = render => recordingInstance()(render)
const runModule = code => run(new Function(`'use strict';${code};return render`)())

test('modules are ES5, and do the same', () =>
  forAll(700, template => {
    const expected = runModule(moduleOf(template, '2.7'))
    const lowered = moduleOf(template, '2.6')
    acorn.parse(lowered, { ecmaVersion: 5 })
    assertSameText(runModule(lowered), expected)
  }))

test('the `with` form is ES2018, and does the same', () =>
  forAll(700, template => {
    const { render, errors } = vtc.compile(template, { vueVersion: '2.7' })
    assert.deepEqual(errors, [])
    const lowered = vtc.compile(template, { vueVersion: '2.6' }).render
    acorn.parse(`(function(){${lowered}})`, { ecmaVersion: 2018 })
    assertSameText(run(new Function(lowered)), run(new Function(render)))
  }))

test('prettify and source maps add only white space', () =>
  forAll(300, template => {
    const tokens = code =>
      Array.from(acorn.tokenizer(code, { ecmaVersion: 5 }), ({ type, value }) => value ?? type.label)
    const [plain, pretty] = [{ prettify: false }, { prettify: true, sourceMap: true }].map(more =>
      moduleOf(template, '2.6', { isProduction: false, ...more }),
    )
    assert.deepEqual(tokens(pretty), tokens(plain))
  }))
