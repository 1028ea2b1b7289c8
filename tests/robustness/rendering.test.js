// All forms of the code for one template do the same, on each runtime.
const { describe, test } = require('node:test')
const vtc = require('../..')
const { assertSameText, assume, forAll } = require('./support/property')
const { canonicalHtml, fromBodies, fromModule, generateData, runtimeFor } = require('./support/runtime')
const { generate } = require('./support/templates')

const NEWEST = '2.7.16'
/** The first release with each form of the helpers that code calls. VTC_VUES names others, with commas. */
const OLDER = process.env.VTC_VUES?.split(',') ?? ['2.6.10', '2.6.13', '2.6.14', '2.7.0', '2.7.4']

const newest = runtimeFor(NEWEST)

const EVENT = { type: 'keyup', key: 'Enter', keyCode: 13, ctrlKey: true, stopPropagation() {}, preventDefault() {} }
EVENT.target = EVENT.currentTarget = { value: ' 1 ', checked: true, options: [{ selected: true, value: 'x' }] }

function declareProperties(vueVersion, share) {
  const { renderHtml, renderVnodes } = runtimeFor(vueVersion)
  function withData(random) {
    const sample = generate(random, { hasCorrections: true })
    return { ...sample, options: { ...sample.options, vueVersion }, data: generateData(random) }
  }

  const toModule = (source, compilerOptions, more) =>
    fromModule(vtc.compileTemplate({ source, compilerOptions, ...more }))

  /** The plainest form, which the others are compared with. */
  function reference({ template, options, data }, extra) {
    const result = vtc.compile(template, { ...options, optimize: false })
    assume(result.errors.length === 0)
    const functions = fromBodies(result)
    try {
      return { functions, html: renderHtml(functions, data, extra) }
    } catch {
      assume(false)
    }
  }

  test('optimize changes no HTML', () => {
    forAll(1000 * share, withData, sample => {
      const { html } = reference(sample)
      assertSameText(renderHtml(fromBodies(vtc.compile(sample.template, sample.options)), sample.data), html)
    })
  })

  test('a module renders the same HTML as the with form', () => {
    forAll(1000 * share, withData, sample => {
      const { html } = reference(sample)
      assertSameText(renderHtml(toModule(sample.template, sample.options), sample.data), html)
    })
  })

  test('a functional module, and one with bindings, render the same HTML too', () => {
    const bindings = { a: 'setup-ref', f: 'setup-const', list: 'setup-let', n: 'setup-maybe-ref' }
    forAll(600 * share, withData, sample => {
      const { template, options, data } = sample
      const { html } = reference(sample)
      const { render, staticRenderFns } = toModule(template, options, { isFunctional: true })
      function renderInContext() {
        return render(this._c, this)
      }
      // As in Vue, an inline template in a functional module reads the outer context, and there is no `this`.
      if (!/inline-template|this\.c/.test(template))
        assertSameText(renderHtml({ render: renderInContext, staticRenderFns }, data), html)
      assertSameText(renderHtml(toModule(template, options, { bindings }), data), html)
    })
  })

  /** Fires every listener, and tells what was called and what became of the data. */
  function fireAll(functions, data) {
    const calls = []
    const { vm, vnode } = renderVnodes(functions, data, calls)
    const listeners = []
    const collect = node => {
      if (!node) return
      const { on, model, scopedSlots } = node.data ?? {}
      listeners.push(...[on, node.componentOptions?.listeners].flatMap(table => Object.values(table ?? {}).flat()))
      if (model) listeners.push(model.callback)
      const slots = Object.values(scopedSlots ?? {}).filter(slot => typeof slot === 'function')
      const inside = [node.children, node.componentOptions?.children, slots.map(slot => slot({ text: 't' }))]
      inside.flat(Infinity).forEach(collect)
    }
    collect(vnode)
    for (const listener of listeners) {
      try {
        listener(EVENT)
      } catch (error) {
        calls.push(error.name)
      }
      calls.push(JSON.stringify(vm.$data))
    }
    return calls.join('\n')
  }

  test("a module's listeners do the same as those of the with form", () => {
    forAll(1000 * share, withData, sample => {
      const { functions } = reference(sample)
      const module = toModule(sample.template, { ...sample.options, optimize: false })
      assertSameText(fireAll(module, sample.data), fireAll(functions, sample.data))
    })
  })

  test('`this` is the component everywhere, and no variable hides a helper', () => {
    forAll(1500 * share, withData, sample => {
      const template = sample.template.replaceAll('this.c', '$data.c').replace(/\b_(?!vm\.)(?=[a-z])/g, 'plain_')
      const plain = reference({ ...sample, template })
      const functions = fromBodies(vtc.compile(sample.template, { ...sample.options, optimize: false }))
      assertSameText(renderHtml(functions, sample.data), plain.html)
      // A handler that is written as a function has a `this` of its own.
      if (/function \(e\)/.test(template)) return
      assertSameText(fireAll(functions, sample.data), fireAll(plain.functions, sample.data))
    })
  })

  test('with a scopeId, server code marks the same elements as the runtime does', () => {
    const scopeId = 'data-v-1'
    forAll(1000 * share, withData, sample => {
      const { template, options, data } = sample
      const extra = { _scopeId: scopeId }
      const expected = canonicalHtml(reference(sample, extra).html)
      const html = renderHtml(fromBodies(vtc.ssrCompile(template, { ...options, scopeId })), data, extra)
      assertSameText(canonicalHtml(html), expected)
    })
  })

  test('server code renders the same HTML as client code', () => {
    forAll(2000 * share, withData, sample => {
      const { template, options, data } = sample
      const expected = canonicalHtml(reference(sample).html)
      const html = renderHtml(fromBodies(vtc.ssrCompile(template, options)), data)
      assertSameText(canonicalHtml(html), expected)
      assertSameText(renderHtml(toModule(template, options, { optimizeSSR: true }), data), html)
    })
  })

  // The runtime of 2.6.13 drops all of a scoped slot that starts with a failed v-if.
  if (vueVersion === NEWEST || vueVersion === '2.6.13') return
  test('the page is the same as on the newest Vue', () => {
    forAll(1000 * share, withData, sample => {
      const { html } = reference(sample)
      const expected = newest.renderHtml(
        fromBodies(vtc.compile(sample.template, { ...sample.options, vueVersion: NEWEST })),
        sample.data,
      )
      assertSameText(canonicalHtml(html), canonicalHtml(expected))
    })
  })
}

describe(`on Vue ${NEWEST}`, () => declareProperties(NEWEST, 1))
for (const version of OLDER) describe(`on Vue ${version}`, () => declareProperties(version, 0.2))
