'use strict'
// What generated apps are made of: state, the changes to it, and components that treat their slots as libraries do.

const { subscribersOf } = require('./subscribers')

const makeState = note => ({
  n: 1,
  word: 'w',
  p: true,
  q: false,
  fails: false,
  chosen: [],
  grid: [[1]],
  flags: { red: true, big: false },
  look: { top: '1px' },
  attributes: { alt: 't', class: { bound: true } },
  listeners: { keyup: () => note('keyup 0') },
  handler: () => note('handler 0'),
  items: [1, 2, 3].map(id => ({ id, name: `i${id}`, on: id !== 2, tags: [id] })),
})

function makeComponents({ Vue, compile }, store, note) {
  const logged = (name, definition) => ({
    ...definition,
    created: () => note(`${name} created`),
    destroyed: () => note(`${name} destroyed`),
    activated: () => note(`${name} activated`),
  })
  const elements = nodes => (nodes ?? []).filter(node => node.tag)
  const addClass = (node, name) => {
    node.data ??= {}
    node.data.class = { [name]: true }
  }
  const field = logged('field', {
    ...compile(
      '<kbd @mousedown="press" v-bind="$attrs">{{ value }}/{{ shown }}/{{ read && read() }}/{{ presses }}</kbd>',
    ),
    props: ['value', 'shown', 'read'],
    data: () => ({ presses: 0 }),
    methods: {
      press() {
        this.$emit('input', `p${++this.presses % 3}`)
        this.$emit('update:shown', this.presses % 4)
      },
    },
  })
  const loading = []
  const components = {
    field,
    lister: { functional: true, props: ['list'], render: (h, { props }) => h('q', JSON.stringify(props.list)) },
    unlisted: { ...compile('<q>{{ $attrs.list }}</q>'), inheritAttrs: false },
    keeper: {
      ...compile('<kbd @mousedown="tags.push(0)">{{ tags }}</kbd>'),
      props: ['first'],
      data: ({ first }) => ({ tags: first?.tags ?? [] }),
    },
    appender: {
      ...compile('<q>{{ all }}</q>'),
      props: ['list', 'last'],
      computed: { all: ({ list = [], last }) => (list.push(last), list.join()) },
    },
    lazy: resolve => loading.push(() => resolve(field)),
    optedOut: { ...compile('<div>{{ quiet.n }}<slot/></div>'), props: ['quiet'], memoize: false },
    shifter: logged('shifter', {
      ...compile(`<div><template v-if="shift % 2"><div @click.stop="own">a</div><div/></template><slot name="top" :n="store.b">
        <field :value="store.b"/></slot><slot/></div>`),
      props: ['shift'],
      data: () => ({ store }),
      methods: { own: () => note('shifter') },
    }),
    repeater: {
      ...compile('<ul><slot v-for="(item, index) in list" :item="item" :index="index"/></ul>'),
      props: ['list'],
    },
    forwarder: {
      ...compile('<stripes :name="name"><i v-if="name % 2"/><slot/></stripes>'),
      props: ['name'],
    },
    handWritten: {
      props: ['list'],
      render(h) {
        return h('ol', [store.b, this.list.map((item, index) => this.$scopedSlots.default({ item, index }))])
      },
    },
    stripes: {
      props: ['name'],
      render(h) {
        const children = elements(this.$slots.top ?? this.$slots.default)
        children.forEach((child, at) => addClass(child, `s${this.name}-${at}-${children.length}`))
        return h('div', children)
      },
    },
    firstOnly: logged('firstOnly', {
      render(h) {
        return elements(this.$slots.default)[0] ?? h()
      },
    }),
    hider: {
      ...compile(`<div><div v-if="store.c % 2" @click.stop="own">a</div><slot v-if="store.c % 3"/>
        <div v-else @click.stop="own"><span/><b/><div/></div></div>`),
      data: () => ({ store }),
      methods: { own: () => note('hider') },
    },
    picker: {
      render(h) {
        const children = elements(this.$slots.default)
        return children[store.c % (children.length + 1)] ?? h()
      },
    },
    ownSlot: { functional: true, render: (h, { parent }) => parent.$slots.default },
    indirect: compile('<div><own-slot/></div>'),
    relay: compile('<hider><div v-on="$listeners">relay</div><slot/></hider>'),
    hover: {
      render(h) {
        const [root] = elements(this.$scopedSlots.default({ item: { name: store.a, tags: [] }, index: 0 }))
        if (root && store.b % 2) this._g((root.data ??= {}), { mouseup: () => note('hover') })
        return h('div', [root])
      },
    },
    validator: {
      data: () => ({ item: { name: 'own', tags: [] } }),
      render(h) {
        const nodes = this.$scopedSlots.default({ item: this.item, index: store.a })
        const visit = node => {
          const listeners = node.data?.model && node.componentOptions?.listeners
          if (listeners) listeners.input = [listeners.input, () => note(`validated ${store.b}`)].flat()
          node.children?.forEach(visit)
        }
        nodes?.forEach(visit)
        return h('div', nodes)
      },
    },
    wrap: { functional: true, render: (h, { data, children }) => h('div', data, [store.a, children]) },
    spread: { functional: true, render: (h, { children }) => children },
    viaFunction: {
      functional: true,
      render: (h, { scopedSlots }) => h('p', scopedSlots.default({ item: { name: store.b, tags: [] }, index: 1 })),
    },
    rawInput: {
      functional: true,
      render: (h, { props }) => h('input', { attrs: { name: 'fixed' }, domProps: { value: props.value } }),
    },
  }
  for (const [name, definition] of Object.entries(components)) Vue.component(name, definition)
  return { finishLoading: () => loading.splice(0).forEach(finish => finish()) }
}

const HOST = `<main><app ref="app"><u @click.stop="note('host')">{{ store.a }}</u>
  <template #extra="{ value }"><field :value="value" :shown="store.b"/></template></app></main>`

/** Mounts an app on one side. */
function startApp(side, template) {
  const { Vue, compile, mount, frames } = side
  const notes = []
  const note = text => notes.push(text)
  const warnings = new Set()
  Vue.config.errorHandler = error => note(`threw ${error.message}`)
  Vue.config.warnHandler = message => warnings.add(message)
  const store = Vue.observable({ a: 0, b: 0, c: 0 })
  // Vue itself mixes up the listeners of slots that shift while their parent does not render.
  Vue.mixin({
    beforeCreate() {
      const { render } = this.$options
      this.$options.render = function (h) {
        return store.c < 0 ? h() : render.call(this, h)
      }
    },
  })
  const library = makeComponents(side, store, note)
  const watch = (element, { value }) => element.setAttribute('data-seen', value.top)
  const app = {
    ...compile(template),
    data: () => makeState(note),
    beforeCreate() {
      this.quiet = { n: 0 }
    },
    directives: { watch },
    filters: { loud: text => `${text}!` },
    methods: {
      note: (...values) => note(values.join()),
      counted: (place, value) => (note(`evaluated ${place}`), value),
      risky() {
        if (this.fails) throw new Error('on purpose')
      },
    },
  }
  const root = mount({ ...compile(HOST), components: { app }, data: () => ({ store }), methods: { note } })
  return { root, app: root.$refs.app, store, note, notes, warnings, frames, ...library }
}

const fire = (element, type) => element?.dispatchEvent(new Event(type))

/** All that a user could notice. Which component renders first is not among it. */
function observe({ root, app, notes }) {
  const all = [...root.$el.querySelectorAll('*')]
  // A render that throws has read a little more by then, and so may be tried more often.
  const sinceLast = notes.splice(0).filter(text => !(app.fails && /^(evaluated|threw on purpose)/.test(text)))
  const evaluated = sinceLast.filter(text => text.startsWith('evaluated'))
  if (!app._isDestroyed)
    for (const element of all) for (const type of ['click', 'mouseup', 'keyup', 'focus']) fire(element, type)
  const refs = Object.entries(app.$refs).flatMap(([name, ref]) =>
    [ref ?? []].flat().map(one => `${name}:${all.indexOf(one.$el ?? one)}`),
  )
  const fields = [...root.$el.querySelectorAll('input, select')].map(field => `${field.value}:${field.checked}`)
  return [root.$el.outerHTML, fields, refs.sort(), evaluated, sinceLast.sort(), notes.splice(0)].join('\n')
}

function destroy({ root, store, note }) {
  try {
    root.$destroy()
    note(`${subscribersOf(store)} subscribers left`)
  } catch (error) {
    note(`threw ${error.message}`)
  }
}

const nth = (list, step) => list[step % list.length]
function type({ root }, selector, step, event) {
  const input = nth(root.$el.querySelectorAll(selector), step)
  if (input) input.value = `typed${step}`
  if (event) fire(input, event)
}

const CHANGES = {
  n: ({ app }) => (app.n = (app.n % 3) + 1),
  word: ({ app }, step) => (app.word = `w${step}`),
  p: ({ app }) => (app.p = !app.p),
  q: ({ app }) => (app.q = !app.q),
  both: ({ app }) => Object.assign(app, { p: !app.p, q: !app.q, n: (app.n % 3) + 1 }),
  flag: ({ app }) => (app.flags.big = !app.flags.big),
  look: ({ app }, step) => (app.look.top = `${step}px`),
  attribute: ({ app }, step) => app.$set(app.attributes, nth(['alt', 'rel'], step), step),
  boundClass: ({ app }) => (app.attributes.class.bound = !app.attributes.class.bound),
  handler: ({ app, note }, step) => (app.handler = () => note(`handler ${step}`)),
  listener: ({ app, note }, step) => (app.listeners.keyup = () => note(`keyup ${step}`)),
  choose: ({ app }) => (app.chosen.length > 0 ? app.chosen.pop() : app.chosen.push(1)),
  grow: ({ app }, step) => app.grid[0].push(step),
  rename: ({ app }, step) => (nth(app.items, step).name = `r${step}`),
  toggle: ({ app }, step) => (nth(app.items, step).on = !nth(app.items, step).on),
  tag: ({ app }, step) => nth(app.items, step).tags.splice(0, step % 2, step),
  replace: ({ app }) => (app.items = app.items.map((item, at) => (at === 1 ? { ...item } : item))),
  insert: ({ app }, step) =>
    app.items.length < 5 && app.items.splice(step % 2, 0, { id: step + 9, name: 'new', on: true, tags: [] }),
  remove: ({ app }, step) => app.items.length > 1 && app.items.splice(step % app.items.length, 1),
  rotate: ({ app }) => app.items.push(app.items.shift()),
  storeA: ({ store }) => store.a++,
  storeB: ({ store }) => store.b++,
  storeC: ({ store }) => store.c++,
  frames: ({ frames }) => frames.splice(0).forEach(callback => callback()),
  force: ({ app }) => (app.fails || app.quiet.n++, app.$forceUpdate()),
  load: ({ finishLoading }) => finishLoading(),
  fail: ({ app }) => (app.fails = !app.fails),
  press: ({ root }, step) => fire(nth(root.$el.querySelectorAll('kbd'), step), 'mousedown'),
  edit: (world, step) => type(world, '[name=model]', step, 'input'),
  refusedEdit: (world, step) => (type(world, '[name=held]', step), (world.app.word = `v${step}`)),
}

module.exports = { CHANGES, destroy, observe, startApp }
