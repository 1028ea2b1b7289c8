// Runs compiled code on Vue's own runtime.
process.env.NODE_ENV = 'production'
const parse5 = require('parse5')
const { release } = require('../../support/releases')

const STRINGS = ['a', '', 'x y', '"', "'", '<i>', '&', '&amp;', '"><b a=\'', '</div>', '\\', '字😀', 'false', '0']

/** Values for all the names that generated templates use. */
function generateData(random) {
  const text = () => random.pick(STRINGS)
  return {
    a: text(),
    b: text(),
    c: text(),
    é: text(),
    n: random.below(4),
    yes: !random.oneIn(4),
    no: random.oneIn(4),
    nil: null,
    list: random.several(1, 3, text),
    rows: [0, 1].map(id => ({ id, name: text(), on: random.oneIn(2) })),
    user: { name: text(), ']': text(), home: { city: text(), street: text() } },
    field: 'name',
    attribute: random.pick(['title', 'data-c', null]),
    event: 'click',
    slotName: random.pick(['head', 'default']),
    kind: random.pick(['text', 'checkbox', 'radio']),
    box: 'x-box',
    markup: '<u title="&quot;">&lt;</u>',
    bag: { title: text(), alt: text(), class: 'bag', style: { top: '1px' } },
    classes: { p: true, [text()]: true, q: false },
    styles: { color: text(), display: random.pick(['block', undefined]) },
  }
}

const fromBodies = ({ render, staticRenderFns }) => ({
  render: new Function(render),
  staticRenderFns: staticRenderFns.map(body => new Function(body)),
})

const fromModule = ({ code }, require) =>
  new Function('require', `'use strict';${code}\nreturn { render, staticRenderFns }`)(require)

/** Renders every slot that it is given. */
const XBox = {
  render(h) {
    const names = Object.keys(this.$scopedSlots).filter(name => !name.startsWith('$'))
    const slot = name => h('div', { attrs: { id: name } }, this.$scopedSlots[name]({ text: `<"${name}&` }))
    return h('div', names.sort().map(slot))
  },
}

/** An instance that has been passed slots. Its methods note their arguments in `calls`. */
function instantiate(Vue, functions, data, calls = [], extra = {}) {
  function f(...values) {
    calls.push(JSON.stringify(values))
    return values.join('&')
  }
  const shared = {
    data: () => ({
      ...structuredClone(data),
      api: { go: f, delete: f },
      // On the server, v-show writes into a bound style object, so each use gets its own.
      get styles() {
        return structuredClone(data.styles)
      },
      get bag() {
        return structuredClone(data.bag)
      },
    }),
    created() {
      this.$a = '$'
      this._setupProxy = this
    },
    methods: { f },
    directives: { mark: {} },
    filters: { upper: x => String(x).toUpperCase(), wrap: (...all) => `<${all}>`, 'to-text': String },
  }
  // Vue caches a constructor on the options, which another release must not find.
  const components = { XBox: { ...XBox }, XInline: shared }
  shared.components = components
  const scopedSlots = { head: props => JSON.stringify(props) }
  const component = { ...shared, ...functions, ...extra }
  return new Vue({ render: h => h(component, { scopedSlots }, [h('em', '<&>')]) })
}

function runtimeOf(Vue, { createRenderer }) {
  const renderer = createRenderer()
  Vue.config.errorHandler = error => {
    throw error
  }
  function toHtml(vm) {
    let outcome
    renderer.renderToString(vm, (error, html) => (outcome = { error, html }))
    if (outcome.error) throw outcome.error
    return outcome.html
  }
  return {
    /** Throws what rendering throws. */
    renderHtml: (functions, data, extra) => toHtml(instantiate(Vue, functions, data, [], extra)),
    /** The instance of the component itself, and its vnodes. */
    renderVnodes(functions, data, calls) {
      const parent = instantiate(Vue, functions, data, calls)
      const placeholder = parent._render()
      const vm = new placeholder.componentOptions.Ctor({ _isComponent: true, _parentVnode: placeholder, parent })
      return { vm, vnode: vm._render() }
    },
  }
}

function runtimeFor(version) {
  const { Vue, serverRenderer } = release(version)
  return runtimeOf(Vue, serverRenderer)
}

const { renderHtml, renderVnodes } = runtimeOf(
  require('vue/dist/vue.runtime.common.prod.js'),
  require('vue-server-renderer'),
)

function canonicalAttribute({ name, value }) {
  if (name === 'class') value = value.split(/\s+/).filter(Boolean).join(' ')
  if (name === 'style') {
    const declarations = value.replace(/\/\*.*?\*\//g, '').split(';')
    const tight = declarations.map(text => text.trim().replace(/\s+/g, ' ').replace(/ ?: ?/, ':'))
    value = tight.filter(text => text !== '' && !text.endsWith(':')).join(';')
  }
  return value === '' && (name === 'class' || name === 'style') ? [] : [` ${name}=${JSON.stringify(value)}`]
}

/** What a browser makes of the HTML, one node to a line, without the differences that have no effect. */
function canonicalHtml(html) {
  const lines = []
  const onParseError = ({ code }) => code === 'duplicate-attribute' && lines.push(code)
  const write = node => {
    if (node.nodeName === '#text') return lines.push(JSON.stringify(node.value))
    if (node.nodeName === '#comment') return lines.push(`<!--${node.data}-->`)
    lines.push(`<${node.nodeName}${node.attrs.flatMap(canonicalAttribute).sort().join('')}>`)
    ;(node.content ?? node).childNodes.forEach(write)
    lines.push(`</${node.nodeName}>`)
  }
  parse5.parseFragment(html, { onParseError }).childNodes.forEach(write)
  return lines.join('\n')
}

module.exports = { canonicalHtml, fromBodies, fromModule, generateData, renderHtml, renderVnodes, runtimeFor }
