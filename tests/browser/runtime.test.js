'use strict'
// Our code drives Vue's runtime, with real clicks and keys. Each test runs on the `with` form and on the module.
/* global Vue, vtc, vm */

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { describeForEachVue } = require('./support')

/** Runs in the page, and makes the global `vm`. */
function mountInPage({ form, template, data, components }) {
  const compile = source => {
    if (form === 'with') return Vue.compile(source)
    const { code, errors } = vtc.compileTemplate({ source })
    if (errors.length > 0) throw new Error(errors[0])
    return new Function(`'use strict';${code};return { render, staticRenderFns }`)()
  }
  window.vm?.$destroy()
  document.body.innerHTML = '<div></div>'
  const children = Object.entries(components).map(([name, { template, ...rest }]) => [
    name,
    { ...rest, ...compile(template) },
  ])
  window.vm = new Vue({
    el: 'div',
    data,
    components: Object.fromEntries(children),
    ...compile(`<main>${template}</main>`),
  })
}

function declareTests(site, form) {
  /** `act` gets the page, which must print nothing. */
  const scenario = (name, { template, data = {}, components = {} }, act) =>
    test(name, async () => {
      if (site.page.url() === 'about:blank') await site.openWithCompiler()
      site.messages.length = 0
      await site.page.evaluate(mountInPage, { form, template, data, components })
      await act(site.page)
      assert.deepEqual(site.messages, [])
    })
  const state = () => site.page.evaluate(() => JSON.parse(JSON.stringify(vm.$data)))
  const set = fields => site.page.evaluate(fields => (Object.assign(vm, fields), vm.$nextTick()).then(() => {}), fields)
  const text = () => site.page.textContent('main')

  scenario(
    'clicks and their modifiers',
    {
      template: `<p @click="log.push('outer')" @click.self="log.push('self')">
        <a id="plain" @click="log.push($event.type)">a</a>
        <a id="stop" href="#away" @click.stop.prevent="log.push('stop')">b</a>
        <a id="once" @click.once.stop="log.push('once')">c</a>
        <a id="right" @click.right.prevent="log.push('right')">d</a>
        <a id="shift" @click.shift.exact="log.push('shift')" @click.stop>e</a></p>`,
      data: { log: [] },
    },
    async page => {
      for (const id of ['plain', 'stop', 'once', 'once', 'shift']) await page.click(`#${id}`)
      await page.click('#right', { button: 'right' })
      await page.click('#shift', { modifiers: ['Shift', 'Alt'] })
      await page.click('#shift', { modifiers: ['Shift'] })
      assert.deepEqual((await state()).log, ['click', 'outer', 'stop', 'once', 'outer', 'right', 'shift'])
      assert.doesNotMatch(page.url(), /away/)
    },
  )

  scenario(
    'key modifiers',
    {
      template: `<input @keydown.enter.exact="log.push('enter')" @keydown.ctrl.enter="log.push('ctrl')"
        @keyup.esc="log.push('esc')" @keydown.page-down="log.push('page')" @keydown.65="log.push('a')"
        @keydown.delete="log.push('delete')" @keydown.left="log.push('left')">`,
      data: { log: [] },
    },
    async page => {
      for (const key of ['x', 'Enter', 'Control+Enter', 'Escape', 'PageDown', 'a', 'Backspace', 'ArrowLeft'])
        await page.press('input', key)
      assert.deepEqual((await state()).log, ['enter', 'ctrl', 'esc', 'page', 'a', 'delete', 'left'])
    },
  )

  scenario(
    'a dynamic event name, and handlers that Vue never calls',
    {
      template: `<button @[event]="count++" @click="async () => log.push('async')" @click.capture="if (count) log.push('if')">b</button>`,
      data: { event: 'mousedown', count: 0, log: [] },
    },
    async page => {
      await page.click('button')
      await set({ event: 'keyup' })
      await page.click('button')
      assert.deepEqual(await state(), { event: 'keyup', count: 1, log: ['if', 'async', 'if', 'async'] })
    },
  )

  scenario(
    'v-model on text, with each modifier',
    {
      template: `<input id="plain" v-model="form[key]"><input id="trim" v-model.trim="trim">
        <input id="number" v-model.number="number"><textarea v-model="(form.area)"/><input id="lazy" v-model.lazy="lazy">`,
      data: { form: { area: '' }, key: 'added', trim: '', number: 0, lazy: '' },
    },
    async page => {
      const typed = { '#plain': 'a', '#trim': ' b ', '#number': '1.5', textarea: 'c\nd', '#lazy': 'e' }
      for (const [selector, value] of Object.entries(typed)) await page.fill(selector, value)
      assert.deepEqual(await state(), {
        form: { area: 'c\nd', added: 'a' },
        key: 'added',
        trim: 'b',
        number: 1.5,
        lazy: '',
      })
      await page.press('#lazy', 'Tab')
      assert.equal((await state()).lazy, 'e')
      await set({ form: { other: 'f' }, key: 'other' })
      assert.equal(await page.inputValue('#plain'), 'f')
    },
  )

  scenario(
    'v-model waits for an input method',
    { template: '<input v-model="a">{{ a }}', data: { a: '' } },
    async page => {
      await page.focus('input')
      const devtools = await page.context().newCDPSession(page)
      await devtools.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 })
      assert.deepEqual([await page.inputValue('input'), await text()], ['ni', ''])
      await devtools.send('Input.insertText', { text: '你' })
      assert.deepEqual([await page.inputValue('input'), await text()], ['你', '你'])
    },
  )

  scenario(
    'v-model on checkboxes and radio buttons',
    {
      template: `<input id="flag" type="checkbox" v-model="flag">
        <input id="word" type="checkbox" v-model="word" true-value="yes" false-value="no">
        <input v-for="n in 3" :id="'c' + n" type="checkbox" :value="String(n)" v-model.number="list">
        <input v-for="n in 2" :id="'r' + n" type="radio" :value="{ n }" v-model="pick">`,
      data: { flag: false, word: 'no', list: [2], pick: null },
    },
    async page => {
      for (const id of ['flag', 'word', 'c3', 'c2', 'c1', 'r2']) await page.click(`#${id}`)
      assert.deepEqual(await state(), { flag: true, word: 'yes', list: [3, 1], pick: { n: 2 } })
      await set({ flag: false, list: [2], pick: { n: 1 } })
      assert.deepEqual(await page.$$eval(':checked', all => all.map(input => input.id)), ['word', 'c2', 'r1'])
    },
  )

  scenario(
    'v-model on selects',
    {
      template: `<select id="one" v-model="one"><option v-for="n in 3" :value="{ n }">{{ n }}</option></select>
        <select id="many" multiple v-model.number="many"><option>1</option><option>2</option><option>3</option></select>`,
      data: { one: { n: 2 }, many: [2] },
    },
    async page => {
      assert.deepEqual(await page.locator('option:checked').allTextContents(), ['2', '2'])
      await page.selectOption('#one', { index: 2 })
      await page.selectOption('#many', ['1', '3'])
      assert.deepEqual(await state(), { one: { n: 3 }, many: [1, 3] })
    },
  )

  scenario(
    'v-model on an input whose type changes',
    { template: '<input :type="type" v-model="a">', data: { type: 'range', a: '' } },
    async page => {
      await page.fill('input', '30')
      assert.equal((await state()).a, '30')
      await set({ type: 'checkbox', a: false })
      await page.click('input')
      assert.equal((await state()).a, true)
    },
  )

  scenario(
    'v-model, .sync and .native on a component',
    {
      template: '<field v-model.trim="a" :item-count.sync="form.count" @click.native="clicks++"/>',
      data: { a: 'x', form: { count: 1 }, clicks: 0 },
      components: {
        field: {
          props: ['value', 'itemCount'],
          template: `<button @click="$emit('input', value + 'y '); $emit('update:item-count', itemCount + 1)">{{ value }}</button>`,
        },
      },
    },
    async page => {
      await page.click('button')
      assert.deepEqual([await state(), await text()], [{ a: 'xy', form: { count: 2 }, clicks: 1 }, 'xy'])
    },
  )

  scenario(
    'a keyed list keeps its DOM nodes when reordered',
    { template: '<b v-for="item in items" :key="item">{{ item }}</b>', data: { items: ['a', 'b', 'c'] } },
    async page => {
      await page.$$eval('b', nodes => nodes.forEach(node => (node.madeFor = node.textContent)))
      await set({ items: ['c', 'd', 'a', 'b'] })
      assert.equal(await text(), 'cdab')
      assert.deepEqual(await page.$$eval('b', nodes => nodes.map(node => node.madeFor)), ['c', undefined, 'a', 'b'])
    },
  )

  scenario(
    'static trees and v-once are not rebuilt',
    { template: '<p><b>static</b></p><i v-once>{{ a }}</i><u>{{ a }}</u>', data: { a: 1 } },
    async page => {
      const before = await page.evaluateHandle(() => vm._vnode.children)
      await set({ a: 2 })
      assert.equal(await text(), 'static12')
      assert.deepEqual(await before.evaluate(old => old.map((vnode, i) => vnode === vm._vnode.children[i])), [
        true,
        true,
        false,
      ])
    },
  )

  const box = { template: '<p><slot name="top" :n="7">fallback</slot></p>' }

  scenario(
    'slots update when the branches around them switch',
    {
      template: `<box v-if="a === 1"><template #top>one</template></box>
        <box v-else-if="a === 2"><template #top>two</template></box>
        <box v-else><template #top>three</template></box>`,
      data: { a: 1 },
      components: { box },
    },
    async () => {
      for (const a of [2, 3, 2, 1, 3]) {
        await set({ a })
        assert.equal(await text(), ['one', 'two', 'three'][a - 1])
      }
    },
  )

  scenario(
    'conditional slots of one name each render',
    {
      template: `<box><template v-if="a === 1" #top="{ n }">first {{ n }}</template><template v-if="a === 2" #top>second</template></box>`,
      data: { a: 0 },
      components: { box },
    },
    async () => {
      for (const a of [1, 2, 0, 1]) {
        await set({ a })
        assert.equal(await text(), ['fallback', 'first 7', 'second'][a])
      }
    },
  )
}

describeForEachVue(site => {
  for (const form of ['with', 'module']) describe(`the ${form} form`, () => declareTests(site, form))
})
