'use strict'
// What memoize skips, what it must not skip, and how it lives with the rest of Vue.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const path = require('node:path')
const { describe, test } = require('node:test')
const { setFlagsFromString } = require('node:v8')
const { runInNewContext } = require('node:vm')
const plugin = require('../../runtime')
const { makeSide, makeSides } = require('./support/sides')

const rows = count => Array.from({ length: count }, (_, id) => ({ id, name: `n${id}` }))

for (const version of ['2.6.10', '2.7.16']) {
  describe(`Vue ${version}`, () => {
    /** Mounts a template whose `<kid>`s count their renders. `change` gives the number that an update caused. */
    function start(template, data, more = {}, side = makeSide({ version })) {
      let renders = 0
      const counted = render =>
        function (h, context) {
          renders++
          return render.call(this, h, context)
        }
      const components = {
        kid: {
          props: ['a'],
          render: counted(function (h) {
            return h('p', [JSON.stringify(this.a), this.$scopedSlots.default?.({ b: 1 })])
          }),
        },
        pure: { functional: true, render: counted((h, { parent, children }) => h('i', [parent.seen, children])) },
        ...more.components,
      }
      const vm = side.mount({
        ...side.compile(template),
        data: () => ({ other: 0, seen: 0, ...data }),
        ...more,
        components,
      })
      const change = async action => {
        renders = 0
        action(vm)
        await vm.$nextTick()
        return renders
      }
      return { vm, change }
    }

    const skips = (name, content, data) =>
      test(`skips ${name}`, async () => {
        const { change } = start(`<div :id="other">${content}</div>`, data)
        assert.equal(await change(vm => vm.other++), 0)
      })
    skips('a child with slot content', '<kid>{{ a }}</kid>', { a: 1 })
    skips('literals', '<kid :a="{ b: [a], c: () => a, ...d }" :class="[d]"/><kid :a="null || []"/>', { a: 1, d: {} })
    skips('slots in a list', '<kid v-for="{ id } in all" :key="id" #default="{ b }">{{ id + b }}</kid>', {
      all: rows(2),
    })
    skips('a functional child', '<pure><kid>x</kid></pure>')
    skips('what stands beside a directive', '<kid v-show="a">x</kid><input v-model="a"><input :value="a">', { a: 1 })

    test('renders only the child that changed, and the one around it', async () => {
      const { change } = start(
        '<kid><template v-for="row in all"><kid v-if="row" :key="row.id">{{ row.name }}</kid></template></kid>',
        { all: rows(9) },
      )
      assert.equal(await change(vm => (vm.all[4].name = 'x')), 2)
    })

    test('keeps rows that move, and the cells of a row that changes', async () => {
      const { vm, change } = start(
        '<ul><li v-for="row in all" :key="row.id"><b>{{ row.id }}</b><i>{{ row.name }}</i></li></ul>',
        { all: rows(3) },
      )
      const before = vm._vnode.children
      await change(() => (vm.all.reverse()[0].name = 'x'))
      const after = vm._vnode.children
      assert.deepEqual(
        after.map(row => before.indexOf(row)),
        [-1, 1, 0],
      )
      assert.deepEqual(
        after[0].children.map(cell => before[2].children.includes(cell)),
        [true, false],
      )
      assert.equal(vm.$el.textContent, '2x1n10n0')
    })

    test('keeps the cells beside a branch, a field or a directive', async () => {
      const { vm, change } = start(
        `<ul><li v-for="row in all"><i>{{ row.id }}</i><b v-if="other">{{ row.name }}</b><input v-model="row.name"><u v-noop/></li></ul>`,
        { all: rows(1) },
        { directives: { noop() {} } },
      )
      const [before] = vm._vnode.children
      await change(() => vm.other++)
      assert.deepEqual(
        vm._vnode.children[0].children.map(cell => before.children.includes(cell)),
        [true, false, true, false],
      )
    })

    test('forgets a branch that was left, also if the render has no other part', async () => {
      const { vm, change } = start('<div><kid v-if="!other">x</kid></div>')
      for (const other of [1, 0]) await change(() => (vm.other = other))
      assert.equal(vm._vnode.children[0].isCloned, false)
    })

    test('a functional child renders when what it read changes', async () => {
      const { vm, change } = start('<div :id="other"><pure/></div>')
      await change(() => vm.other++)
      assert.equal(await change(() => vm.seen++), 1)
      assert.equal(vm.$el.textContent, '1')
    })

    test('$forceUpdate reaches through memoized children', async () => {
      const side = makeSide({ version })
      const quiet = { n: 0 }
      const inner = { render: h => h('b', quiet.n) }
      const middle = { ...side.compile('<p><inner>x</inner><slot/></p>'), components: { inner } }
      const { vm, change } = start('<div><middle>y</middle></div>', {}, { components: { middle } }, side)
      await change(() => (quiet.n++, vm.$forceUpdate()))
      assert.equal(vm.$el.textContent, '1y')
    })

    test('a component can opt out', async () => {
      const { change } = start('<div :id="other"><kid>x</kid><kid>y</kid></div>', {}, { memoize: false })
      assert.equal(await change(vm => vm.other++), 2)
    })

    test('a component that is registered late appears', async () => {
      const side = makeSide({ version, build: 'prod' })
      const { vm, change } = start('<div :id="other"><late-comer/></div>', {}, {}, side)
      side.Vue.component('late-comer', { render: h => h('b', 'here') })
      await change(() => vm.other++)
      assert.equal(vm.$el.textContent, 'here')
    })

    test('two templates on one instance do not share parts', async () => {
      const side = makeSide({ version })
      const views = ['a', 'b'].map(text => side.compile(`<div><p><b>${text}</b>{{ 1 }}</p></div>`).render)
      const render = function () {
        return views[this.other].call(this)
      }
      const { vm, change } = start('<div/>', {}, { render }, side)
      await change(() => vm.other++)
      assert.equal(vm.$el.textContent, 'b1')
    })

    test('router-view follows the route, in keep-alive too', async () => {
      const pages = []
      for (const side of makeSides({ version })) {
        delete require.cache[require.resolve('vue-router')]
        const Router = require('vue-router')
        side.Vue.use(Router)
        const view = text => ({ ...side.compile(`<p>${text}{{ $route.query.q }}<router-view/></p>`) })
        const children = [
          { path: 'x', component: view('x') },
          { path: 'y', component: view('y') },
        ]
        const router = new Router({
          mode: 'abstract',
          routes: [
            { path: '/a', component: view('a'), children },
            { path: '/b', component: view('b') },
          ],
        })
        const { vm } = start(
          '<div><router-link to="/a">go</router-link><kid><keep-alive><router-view/></keep-alive></kid></div>',
          {},
          { router },
          side,
        )
        const seen = []
        for (const path of ['/a/x', '/a/y?q=1', '/b', '/a/x', '/a', '/b?q=2']) {
          await router.push(path)
          await vm.$nextTick()
          seen.push(vm.$el.outerHTML)
        }
        pages.push(seen)
      }
      assert.match(pages[0][1], /a1<p>y1/)
      assert.deepEqual(pages[1], pages[0])
    })

    test('hydrates, and then updates', async () => {
      const side = makeSide({ version })
      side.Vue.config.warnHandler = assert.fail
      document.body.innerHTML = '<ul data-server-rendered="true"><li>n0</li><li>n1</li></ul>'
      const served = [...document.querySelectorAll('li')]
      const vm = new side.Vue({
        ...side.compile('<ul><li v-for="row in all" :key="row.id" @click="row.name = \'x\'">{{ row.name }}</li></ul>'),
        data: { all: rows(2) },
      }).$mount('ul')
      const [kept] = vm._vnode.children
      served[1].click()
      await vm.$nextTick()
      assert.deepEqual([served.map(item => item.textContent), vm._vnode.children[0] === kept], [['n0', 'x'], true])
    })

    test('hot reload replaces the template', async () => {
      const side = makeSide({ version })
      delete require.cache[require.resolve('vue-hot-reload-api')]
      delete window.__VUE_HOT_MAP__
      const hot = require('vue-hot-reload-api')
      hot.install(side.Vue)
      const template = text => `<div><kid>${text}</kid><kid #default>${text}<kid>${text}</kid></kid></div>`
      const kid = {
        render(h) {
          return h('p', this.$scopedSlots.default())
        },
      }
      const page = { ...side.compile(template('a')), components: { kid } }
      hot.createRecord('page', page)
      const vm = side.mount({ render: h => h(page) })
      hot.rerender('page', side.compile(template('b')))
      await vm.$nextTick()
      assert.equal(vm.$el.textContent, 'bbb')
    })

    test('old trees are freed', async () => {
      setFlagsFromString('--expose-gc')
      const { vm, change } = start(
        '<div><kid v-for="row in all" :key="row.id" @click="other = row.id" #default><b>{{ row.name }}</b><kid/></kid><kid v-if="!other">x</kid></div>',
        { all: [] },
      )
      await change(() => (vm.all = rows(2)))
      const first = [vm._vnode, ...vm.$children, vm.all[0]].map(object => new WeakRef(object))
      for (let turn = 1; turn < 4; turn++)
        await change(() => Object.assign(vm, { other: turn, all: [{ id: 9 + turn }] }))
      await new Promise(setImmediate)
      runInNewContext('gc')()
      assert.deepEqual(
        first.map(reference => reference.deref() === undefined),
        [true, true, true, true, true],
      )
    })
  })
}

test('<script setup> bindings are inputs', async () => {
  const side = makeSide()
  const count = side.Vue.ref(0)
  const Child = {
    props: ['n'],
    render(h) {
      return h('b', this.n.count)
    },
  }
  const bindings = { count: 'setup-ref', Child: 'setup-const' }
  const vm = side.mount({
    ...side.compile('<p><Child :n="{ count }"/></p>', { bindings }),
    setup: () => ({ __sfc: true, count, Child }),
  })
  count.value++
  await vm.$nextTick()
  assert.equal(vm.$el.textContent, '1')
})

test('a child whose slot changed shape does not render again with the next update', async () => {
  const side = makeSide()
  let updates = 0
  const vm = side.mount({
    ...side.compile('<div :id="n"><card><b>{{ word }}</b><i v-if="on">c</i></card></div>'),
    data: () => ({ n: 0, on: false, word: 'w' }),
    components: { card: { ...side.compile('<p><slot/></p>'), updated: () => updates++ } },
  })
  for (const change of [{ on: true }, { n: 1 }]) await Object.assign(vm, change).$nextTick()
  assert.equal(updates, 1)
})

test('a part keeps all its children when Vue patches it into a sibling and then clones it', async () => {
  const source = `<div><div v-if="on"><s/><b>{{ a }}</b><q/></div><p v-else/>
    <div><i>{{ a }}</i><b>{{ a }}</b><u>{{ a }}</u></div><p v-if="on"/><div v-else/></div>`
  const pages = []
  for (const side of makeSides()) {
    const vm = side.mount({ ...side.compile(source, { whitespace: 'condense' }), data: () => ({ on: false, a: 'a' }) })
    vm.on = true
    await vm.$nextTick()
    pages.push(vm.$el.outerHTML)
  }
  assert.equal(pages[1], pages[0])
})

/** What keys on each `<b>` call after each change, and the last page, with Vue's own code and with memoized code. */
async function keysAfter(changes, source, kid = {}) {
  const results = []
  for (const side of makeSides()) {
    const calls = []
    const vm = side.mount({
      ...side.compile(source),
      components: { kid: { ...kid } },
      data: () => ({ n: 0 }),
      methods: { note: name => void calls.push(name) },
    })
    for (const n of changes) {
      await Object.assign(vm, { n }).$nextTick()
      for (const key of ['a', 'Enter'])
        for (const b of vm.$el.querySelectorAll('b')) b.dispatchEvent(Object.assign(new Event('keyup'), { key }))
    }
    results.push([calls.join(), vm.$el.outerHTML])
  }
  return results
}

test('a listener with .once waits for its key after its element was made again', async () => {
  const source = `<div><p :key="n"><u v-for="x in 1"><b @keyup.enter.once="note(x)"/></u></p></div>`
  const [plain, memoized] = await keysAfter([1, 2], source)
  assert.equal(plain[0], '1,1')
  assert.deepEqual(memoized, plain)
})

test('children that take turns as the root of a component keep their listeners', async () => {
  const picker = {
    render() {
      return this.$slots.default[this.$parent.n % 2]
    },
  }
  const source = `<div :id="n"><kid><b @keyup.enter="note('x')"/><b @keyup.enter="note('y')"/></kid></div>`
  const [plain, memoized] = await keysAfter([1, 2, 3], source, picker)
  assert.equal(plain[0], 'y,x,y')
  assert.deepEqual(memoized, plain)
})

test('a component that writes to a conditional named slot gets new vnodes when its props change', async () => {
  const marker = {
    props: ['name'],
    render(h) {
      for (const { data } of this.$slots.top) data.class = this.name
      return h('p', this.$slots.top)
    },
  }
  const source = `<div><kid :name="'c' + n"><template slot="top" v-if="n >= 0"><i v-if="n >= 0" :id="n"/><b v-if="n >= 0" :id="0 * n"/></template></kid></div>`
  const [plain, memoized] = await keysAfter([1, 2], source, marker)
  assert.match(plain[1], /<b id="0" class="c2">/)
  assert.deepEqual(memoized, plain)
})

test('a component that is made again from a reused vnode finds its named slots in $slots', async () => {
  const reader = {
    render(h) {
      return h('p', [this.$slots.top, this.$scopedSlots.default()])
    },
  }
  const [plain, memoized] = await keysAfter(
    [1],
    '<div><p :key="n"><kid><template #top>a</template>b</kid></p></div>',
    reader,
  )
  assert.equal(plain[1], '<div><p><p>ab</p></p></div>')
  assert.deepEqual(memoized, plain)
})

for (const binding of ['v-bind="{ value: 1 }"', `:['value']="1"`, `:['value'].prop="1"`]) {
  test(`a field with ${binding} is set back also after the rest of its row has changed`, async () => {
    const side = makeSide()
    const view = side.compile(`<p :id="n"><b v-for="a in 1"><i>{{ n > 0 }}</i><u><input ${binding}></u></b></p>`)
    const vm = side.mount({ ...view, data: () => ({ n: 0 }) })
    await Object.assign(vm, { n: 1 }).$nextTick()
    vm.$el.querySelector('input').value = 'typed'
    await Object.assign(vm, { n: 2 }).$nextTick()
    assert.equal(vm.$el.querySelector('input').value, '1')
  })
}

test('a prop may have a member named _value', () => {
  const side = makeSide()
  const item = { _value: 1 }
  const kid = { props: ['item'], render: h => h() }
  const vm = side.mount({ ...side.compile('<p><kid :item="item"/></p>'), data: { item }, components: { kid } })
  assert.equal(vm.$children[0].item, item)
})

test('the plugin can be installed through a derived constructor, more than once', () => {
  const [{ Vue }, { compile }] = makeSides()
  const Local = Vue.extend().use(plugin)
  Vue.extend().use(plugin)
  assert.equal(new Local(compile('<p><b v-for="n in 2">{{ n }}</b></p>')).$mount().$el.textContent, '12')
})

test('the plugin and its code also run on a server', () => {
  const script = `
    const renderer = require('vue-server-renderer').createRenderer()
    const Vue = require('vue').use(require('./runtime'))
    const view = require('.').compileToFunctions('<p><b v-for="a in 2" :key="a">{{ a }}</b></p>', { memoize: true })
    renderer.renderToString(new Vue(view)).then(console.log)`
  const output = execFileSync(process.execPath, ['-e', script], { cwd: path.join(__dirname, '../..') })
  assert.equal(String(output), '<p data-server-rendered="true"><b>1</b><b>2</b></p>\n')
})

test('without the plugin, the code says what is missing', () => {
  const [plain, memoized] = makeSides()
  const errors = []
  plain.Vue.config.errorHandler = error => errors.push(error.message)
  plain.Vue.config.silent = true
  plain.mount(memoized.compile('<p/>'))
  assert.match(errors[0], /compiled with memoize.*Vue\.use\(require\('vue-template-compiler\/runtime'\)\)/)
})
