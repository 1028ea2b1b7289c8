'use strict'
// The plugin keeps the dependencies of a memoized render itself. Exactly the changes that Vue would notice must count.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { makeSide } = require('./support/sides')
const { subscribersOf } = require('./support/subscribers')

const TEMPLATE =
  '<p :id="turn + count()"><b v-for="n in 1">{{ store.on ? store.a : twiceB }}</b><i v-if="ends" v-end/></p>'

for (const [version, build] of [
  ['2.6.10', 'prod'],
  ['2.7.16', 'prod'],
  ['2.7.16', 'dev'],
]) {
  describe(`Vue ${version}, ${build}`, () => {
    /** `rendersAfter` changes the store, and gives the number of renders that followed. */
    async function start(duringRender = () => {}) {
      const side = makeSide({ version, build })
      const store = side.Vue.observable({ on: true, a: 0, b: 0 })
      let renders = 0
      const vm = side.mount({
        ...side.compile(TEMPLATE),
        data: () => ({ store, turn: 0, ends: false }),
        computed: { twiceB: () => store.b * 2 },
        directives: { end: { bind: () => vm.$destroy() } },
        methods: { count: () => (duringRender(side, store), renders++) },
      })
      for (let turn = 0; turn < 2; turn++) await Object.assign(vm, { turn: turn + 1 }).$nextTick()
      const rendersAfter = async change => {
        renders = 0
        Object.assign(store, change)
        await vm.$nextTick()
        return renders
      }
      return { vm, store, rendersAfter }
    }

    test('follows what the last render read, also through a computed value', async () => {
      const { vm, rendersAfter } = await start()
      const renders = []
      for (const change of [{ b: 1 }, { a: 1 }, { on: false }, { a: 2 }, { b: 2 }, { b: 3 }, { on: true }, { a: 3 }])
        renders.push(await rendersAfter(change))
      assert.deepEqual([renders, vm.$el.textContent], [[0, 1, 1, 0, 1, 1, 1, 1], '3'])
    })

    test('goes on after $forceUpdate, and after a render outside its watcher', async () => {
      const { vm, rendersAfter } = await start()
      vm.$forceUpdate()
      await vm.$nextTick()
      vm.$watch(() => void vm._render(), assert.fail)()
      assert.deepEqual([await rendersAfter({ a: 1 }), await rendersAfter({ a: 2 })], [1, 1])
    })

    test('goes on when a render mounts another instance that reads the same', async () => {
      const { vm, rendersAfter } = await start(({ compile, mount }, store) => {
        if (store.a >= 0)
          mount({ ...compile('<p><b v-for="n in 1">{{ store.a }}</b></p>'), data: { store } }).$destroy()
      })
      assert.deepEqual([await rendersAfter({ a: 1 }), await rendersAfter({ a: 2 }), vm.$el.textContent], [1, 1, '2'])
    })

    test('leaves no subscription when it is destroyed', async () => {
      const { vm, store } = await start()
      assert.equal(subscribersOf(store), 1)
      vm.$destroy()
      assert.equal(subscribersOf(store), 0)
    })

    test('leaves none when it is destroyed in its own patch', async () => {
      const { vm, store } = await start()
      await Object.assign(vm, { ends: true }).$nextTick()
      assert.equal(subscribersOf(store), 0)
    })
  })
}

test('renderTracked still hears of each read', async () => {
  const side = makeSide()
  const keys = []
  const vm = side.mount({
    ...side.compile('<p><b v-for="n in 1">{{ a }}</b></p>'),
    data: { a: 0 },
    renderTracked: ({ key }) => keys.push(key),
  })
  for (const a of [1, 2]) await Object.assign(vm, { a }).$nextTick()
  assert.deepEqual(keys, ['a', 'a', 'a'])
})
