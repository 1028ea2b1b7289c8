'use strict'
// Memoized templates where only a browser will do: CSS transitions, and the module's `install`.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { describeForEachVue } = require('./support')

const PAGE = `<style>
  .v-enter-active, .v-leave-active, .v-move { transition: all 40ms }
  .v-enter, .v-leave-to { opacity: 0 }
  li { height: 20px } .tall { height: 60px }
</style>
<div id="app" :lang="turn">
  <transition-group tag="ul"><li v-for="id in ids" :key="id" :class="{ tall: id === tall }" @click="hits.push(id)">{{ id }}</li></transition-group>
  <transition mode="out-in"><p v-if="isOn" key="a" @click="hits.push('a')">a</p><p v-else key="b" @click="hits.push('b')">b</p></transition>
  <transition><b v-show="isOn">shown</b></transition>
  <fade><keep-alive><component :is="isOn ? 'one' : 'two'"></component></keep-alive></fade>
</div>`

/** Runs in the page: the elements that each change animates, and the page once it is at rest. */
async function play(memoize) {
  const { install } = await import('/vtc-browser.mjs')
  install(window.Vue, { memoize })
  const page = text => ({ template: `<em @click="n++">${text}{{ n }}</em>`, data: () => ({ n: 0 }) })
  const vm = new window.Vue({
    el: '#app',
    data: { turn: 0, ids: [1, 2, 3], tall: 0, isOn: true, hits: [] },
    components: {
      fade: { template: '<transition mode="out-in"><slot/></transition>' },
      one: page('one'),
      two: page('two'),
    },
  })
  const moving = () => [...document.querySelectorAll('[class*="v-"]')]
  const steps = [
    () => vm.ids.reverse(),
    () => (vm.tall = 3),
    () => (vm.tall = 2),
    () => vm.turn++,
    () => vm.ids.splice(1, 1, 4, 5),
    () => (vm.isOn = false),
    () => vm.turn++,
    () => (vm.isOn = true),
  ]
  const record = []
  for (const step of steps) {
    step()
    await vm.$nextTick()
    record.push(moving().map(element => `${element.textContent} ${element.className}`))
    for (let frames = 0, quiet = 0; quiet < 3; quiet = moving().length > 0 ? 0 : quiet + 1) {
      if (++frames > 600) throw new Error(`a transition never ends: ${vm.$el.outerHTML}`)
      await new Promise(requestAnimationFrame)
    }
    for (const element of vm.$el.querySelectorAll('li, p, em')) element.click()
    await vm.$nextTick()
    record.push(vm.$el.outerHTML, vm.hits.splice(0))
  }
  return { record, isMemoized: String(vm.$options.render).includes('_M(') }
}

describeForEachVue(site => {
  test('transitions play as they do without memoize', async () => {
    const runs = []
    for (const memoize of [false, true]) {
      await site.open(PAGE)
      runs.push(await site.page.evaluate(play, memoize))
      assert.deepEqual(site.messages, [])
    }
    assert.deepEqual(runs[0].record[0], ['3 v-move', '1 v-move'])
    assert.deepEqual(runs[1], { record: runs[0].record, isMemoized: true })
  })
})
