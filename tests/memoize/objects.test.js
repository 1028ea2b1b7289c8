'use strict'
// What changes while a part's values stay the same: collections that grow in place, literals that a child writes to,
// and slots.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { makeSide, makeSides } = require('./support/sides')

const shown = (h, value) => h('p', JSON.stringify(value))

for (const version of ['2.6.10', '2.7.16']) {
  describe(`Vue ${version}`, () => {
    /** The text after each change, with Vue's own code and with memoized code. */
    async function textsAfter(changes, content, kid) {
      const texts = []
      for (const side of makeSides({ version })) {
        const vm = side.mount({
          ...side.compile(`<div :id="n">${content}</div>`),
          data: () => ({ n: 0, list: [], names: {}, grid: [[]] }),
          components: { kid: { ...kid } },
        })
        const own = []
        for (const change of changes) {
          change(vm)
          await vm.$nextTick()
          own.push(vm.$el.textContent)
        }
        texts.push(own)
      }
      return texts
    }

    const child = {
      props: ['a'],
      render(h) {
        return shown(h, typeof this.a === 'function' ? this.a() : (this.a ?? this.$attrs.b))
      },
    }
    const functional = { functional: true, render: (h, { props }) => shown(h, props.a) }
    const slotted = {
      render(h) {
        return h('p', this.$scopedSlots.default({}))
      },
    }
    const grow = vm => {
      vm.list.push(7)
      vm.grid[0].push(7)
      vm.$set(vm.names, 7, true)
    }
    for (const [where, content, kid] of [
      ['an object literal', '<kid :a="{ list }"/>', child],
      ['an array literal', '<kid :a="[names]"/>', child],
      ['$attrs', '<kid :b="list"/>', child],
      ['a closure', '<kid v-for="line in grid" :key="0" :a="() => line"/>', child],
      ['a scoped slot', '<kid v-for="line in grid" :key="0" #default="_">{{ line.join() }}</kid>', slotted],
      ['a prop of a functional component', '<kid :a="names"/>', functional],
      ['an item of such a prop', '<kid :a="grid"/>', functional],
      ['a bound object', '<kid v-bind="{ a: list }"/>', functional],
    ]) {
      test(`a collection that grows is shown, in ${where}`, async () => {
        const [plain, memoized] = await textsAfter([vm => vm.n++, grow], content, kid)
        assert.match(plain[1], /7/)
        assert.deepEqual(memoized, plain)
      })
    }

    for (const [how, content, render] of [
      ['a functional component', '<kid/>', (h, { parent }) => h('p', parent.$slots.default)],
      ['one that gives a list', '<kid/>', (h, { parent }) => parent.$scopedSlots.default?.()],
      ['a function in a prop', '<kid :a="() => $slots.default"/>'],
    ]) {
      test(`${how} shows the new slots of its parent`, async () => {
        const side = makeSide({ version })
        const caller = {
          props: ['a'],
          render(h) {
            return h('p', this.a())
          },
        }
        const kid = render ? { functional: true, render } : caller
        const holder = { ...side.compile(`<div>${content}</div>`), components: { kid } }
        const view = side.compile('<p><holder><template v-if="n">{{ n }}</template></holder></p>')
        const vm = side.mount({ ...view, data: () => ({ n: 0 }), components: { holder } })
        for (const n of [1, 2]) {
          await Object.assign(vm, { n }).$nextTick()
          assert.equal(vm.$el.textContent, String(n))
        }
      })
    }

    test('rows that share an array look at its items once', async () => {
      const side = makeSide({ version })
      let looks = 0
      const counted = () => new Proxy({}, { get: (item, key) => ((looks += key === '__ob__'), item[key]) })
      const vm = side.mount({
        ...side.compile('<p :id="n"><i v-for="all in grid"><b v-for="item in all" @click="all.pop()"/></i></p>'),
        data: () => ({ n: 0, grid: [Array.from({ length: 100 }, counted)] }),
      })
      looks = 0
      await Object.assign(vm, { n: 1 }).$nextTick()
      assert.ok(looks > 0 && looks < 1000, String(looks))
    })

    const counter = {
      props: ['a', 'b'],
      data: () => ({ changes: 0 }),
      watch: {
        a() {
          this.changes++
        },
      },
      render(h) {
        return shown(h, this.changes)
      },
    }

    test('a literal stays the same while other props and the children change', async () => {
      const content = '<kid :a="{ sizes: [1, n > 1] }" :b="n"><i :id="n"/></kid>'
      const [, memoized] = await textsAfter([vm => vm.n++, vm => vm.n++], content, counter)
      assert.deepEqual(memoized, ['0', '1'])
    })

    test('so does one on the root of a template', async () => {
      const side = makeSide({ version })
      const view = side.compile('<kid :a="[]" :b="n"/>')
      const vm = side.mount({ ...view, data: () => ({ n: 0 }), components: { kid: { ...counter } } })
      for (const n of [1, 2, 3]) await Object.assign(vm, { n }).$nextTick()
      assert.equal(vm.$el.textContent, '0')
    })

    test('a component that opts out gets a new literal each time', async () => {
      const texts = await textsAfter([vm => vm.n++, vm => vm.n++], '<kid :a="[]"/>', { ...counter, memoize: false })
      assert.deepEqual(texts, Array(2).fill(['1', '2']))
    })

    test('a child that is made again does not get the state of the last', async () => {
      const keeper = {
        props: ['a'],
        data: ({ a }) => ({ tags: a.tags }),
        render(h) {
          return shown(h, this.tags)
        },
      }
      const changes = [vm => vm.$children[0].tags.push(1), vm => vm.n++]
      const texts = await textsAfter(changes, '<b :key="n"><kid :a="{ tags: [] }"/></b>', keeper)
      assert.deepEqual(texts, Array(2).fill(['[1]', '[]']))
    })

    test('what a child writes to a literal does not pile up', async () => {
      const appender = {
        props: ['a', 'b'],
        render(h) {
          this.a.push(this.b)
          return shown(h, this.a)
        },
      }
      const texts = await textsAfter([vm => vm.n++, vm => vm.n++], '<kid :a="[9]" :b="n"/>', appender)
      assert.deepEqual(texts, Array(2).fill(['[9,1]', '[9,2]']))
    })
  })
}
