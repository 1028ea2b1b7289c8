'use strict'
// Runs compiled templates on Vue's own runtime, to see what they do.

const assert = require('node:assert/strict')
const Vue = require('vue')
const vtc = require('../..')

const renderer = require('vue-server-renderer').createRenderer()
// The renderer sets it, and it changes what a compiler accepts.
delete process.env.VUE_ENV
Vue.config.silent = true

const functionsOf = ({ render, staticRenderFns }) => ({
  render: new Function(render),
  staticRenderFns: staticRenderFns.map(body => new Function(body)),
})

/** Compiles with the named function of the API, and expects no errors. */
function load(template, { api = 'compile', options } = {}) {
  if (api !== 'compileTemplate') {
    const result = vtc[api](template, options)
    assert.deepEqual(result.errors, [])
    return functionsOf(result)
  }
  const { code, errors } = vtc.compileTemplate({ source: template, filename: 'a.vue', ...options })
  assert.deepEqual(errors, [])
  return new Function('require', `'use strict';${code};return {render, staticRenderFns}`)(file => `<${file}>`)
}

/** A component with the slots `head`, `foot` and the default one, each given `n`. */
const panel = load('<section><slot name="head" :n="1"/><slot :n="2"/><slot name="foot" :n="3"/></section>')

function instantiate(template, { data = {}, methods, components, ...how } = {}) {
  return new Vue({
    ...load(template, how),
    data: () => ({ ...data }),
    methods,
    filters: { twice: value => `${value}${value}`, 'with-suffix': (value, suffix) => value + suffix },
    components: { panel, ...components },
  })
}

function htmlOf(vm) {
  let text
  renderer.renderToString(vm, (error, result) => (text = error ?? result))
  if (text instanceof Error) throw text
  return text.replace(' data-server-rendered="true"', '')
}

const html = (template, how) => htmlOf(instantiate(template, how))

/** Calls the root's listeners for an event whose target has the value "typed", and returns the instance. */
function fire(template, type, how) {
  const vm = instantiate(template, how)
  const event = { type, target: { value: 'typed' }, stopPropagation() {}, preventDefault() {} }
  for (const listener of [vm._render().data.on[type]].flat()) listener(event)
  return vm
}

/** The codes of all errors, and of all tips. */
function codes(template, options) {
  const { errors, tips } = vtc.compile(template, { ...options, outputSourceRange: true })
  return { errors: errors.map(({ code }) => code), tips: tips.map(({ code }) => code) }
}

module.exports = { codes, fire, html, htmlOf, instantiate, load }
