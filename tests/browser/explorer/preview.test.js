'use strict'
// The preview and its sandbox.

const assert = require('node:assert/strict')
const { once } = require('node:events')
const http = require('node:http')
const { test } = require('node:test')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  const update = text => ui.preview(`#update:has-text("${text}")`).waitFor()

  test('the preview follows the data, and shows what goes wrong', async () => {
    await ui.open({ template: '<p>{{ a.b }}</p>', data: '{"a":{"b":1}}' })
    await ui.preview('p:text-is("1")').waitFor()
    for (const broken of ['{"a"', '[]']) {
      await ui.replaceText('data', broken)
      assert.match(await ui.page.textContent('#preview-note'), /Paused: the data has errors/)
    }
    await ui.replaceText('data', '{"a":{"b":2}}')
    await ui.preview('p:text-is("2")').waitFor()
    await ui.replaceText('data', '{"a":null}')
    assert.match(await ui.preview('#warnings p').textContent(), /TypeError.*\(in render\)/)
    await ui.replaceText('data', '{"a":{"b":3}}')
    await ui.preview('p:text-is("3")').waitFor()
    assert.equal(await ui.preview('#warnings p').count(), 0)
  })

  test('a listener with no method gives a warning, and the preview stays live', async () => {
    const template = '<p><button @click="add">{{ n }}</button><i v-if="n < 2" @click="add"/>old</p>'
    await ui.open({ template, data: '{"n":1}' })
    await ui.preview('#warnings p:has-text("Invalid handler")').waitFor()
    await ui.replaceText('data', '{"n":2}')
    await ui.preview('button:text-is("2")').waitFor()
    await ui.replaceText('template', template.replace('old', 'new'))
    await ui.preview('#stage p:has-text("new")').waitFor()
    assert.match(await ui.preview('#warnings p').first().textContent(), /"add" is not defined/)
    assert.deepEqual(ui.messages, [])
  })

  test('a functional template gets the data as its props', async () => {
    await ui.open({ template: '<p><b><i>s</i></b><slot/>{{ props.x }}</p>', data: '{"x":1}' })
    await ui.page.getByLabel('Functional').click()
    await ui.preview('p:has-text("s1")').waitFor()
    await ui.replaceText('data', '{"x":2}')
    await ui.preview('p:has-text("s2")').waitFor()
    assert.equal(await ui.preview('#warnings p').count(), 0)
    await ui.replaceText('template', '<p>{{ x }}</p>')
    assert.match(await ui.preview('#warnings p').textContent(), /write props\.x/)
  })

  test('editing the data updates the live instance, and Restart starts again', async () => {
    const template = '<div><p v-for="row in rows" @click="row.n++">{{ Object.values(row).join("") }};</p></div>'
    const json = (...rows) => JSON.stringify({ rows })
    const [a, b, c] = ['a', 'b', 'c'].map(name => ({ name, n: 0 }))
    const shows = text =>
      ui
        .preview('#stage')
        .filter({ hasText: new RegExp(`^${text}$`) })
        .waitFor()
    await ui.open({ template, data: json(a, b) })
    await ui.preview('p').last().click()
    await shows('a0;b1;')
    await ui.replaceText('data', json(c, a, b))
    await shows('c0;a0;b1;')
    await ui.replaceText('data', json({ name: 'c' }, a, { ...b, more: '!' }))
    await shows('c;a0;b1!;')
    await update('Update 3:')
    await ui.page.click('#restart')
    await shows('c;a0;b0!;')
  })

  test('without hoisting nothing is skipped, and the outlines can be hidden', async () => {
    await ui.open({ optimize: false })
    await ui.preview('button').first().click()
    await update('13 rebuilt 0 skipped')
    const outline = () => ui.preview('h2').evaluate(heading => getComputedStyle(heading).outlineStyle)
    assert.equal(await outline(), 'solid')
    await ui.preview('#outlines').click()
    assert.equal(await outline(), 'none')
  })

  test('with Memoize, an update skips the parts that did not change', async () => {
    const rebuilt = () => ui.preview('[data-update=rebuilt]').evaluateAll(all => all.map(one => one.localName))
    await ui.open({ memoize: true })
    await ui.preview('button').first().click()
    await update('Update 1:')
    const rows = await ui.preview('#stage p').evaluateAll(all => all.map(row => row.dataset.update))
    assert.deepEqual(rows, ['rebuilt', 'skipped', 'skipped'])
    await ui.replaceText('data', (await ui.editorText('data')).replace('the picnic', 'lunch'))
    await update('Update 2: 2 rebuilt 11 skipped')
    assert.deepEqual(await rebuilt(), ['section', 'footer'])
    assert.equal(await ui.preview('#warnings p').count(), 0)
  })

  test('an update looks inside child components', async () => {
    await ui.open({
      data: '',
      template: `<template><p @click="n++">{{ n }}<fixed/><counter/></p></template>
    <script>
    const Fixed = { render: h => h('u', 'fixed') }
    const Counter = { data: () => ({ n: 0 }), render(h) { return h('b', { on: { mouseup: () => this.n++ } }, this.n) } }
    export default { components: { Fixed, Counter }, data: () => ({ n: 0 }) }
    </script>`,
    })
    await ui.preview('u').click()
    await update('1 rebuilt 2 skipped')
    await ui.preview('b').dispatchEvent('mouseup')
    await update('Update 2: 1 rebuilt 2 skipped')
    assert.equal(await ui.preview('[data-update=rebuilt]').textContent(), '1')
  })

  test('a shared template reaches neither the explorer nor another server', async t => {
    const requests = []
    const other = http.createServer((request, response) => (requests.push(request.url), response.end()))
    await once(other.listen(0, '127.0.0.1'), 'listening')
    t.after(() => other.close())
    const url = `http://127.0.0.1:${other.address().port}/`
    const view = '$event.view'
    await ui.open({
      template: `<div><img src="${url}image" @error="log.push('image')">
      <button id="read" @click="try { ${view}.parent.document } catch (e) { log.push(e.name) }">a</button>
      <button id="fetch" @click="${view}.fetch('${url}').catch(() => log.push('fetch'))">b</button>
      <button id="leave" @click="${view}.location = '${url}'">c</button>
      <p>{{ log.join() }}</p>{{ '<img id=injected>' }}</div>`,
      data: '{"log":[]}',
    })
    await ui.preview('p:text-is("image")').waitFor()
    await ui.preview('#read').click()
    await ui.preview('#fetch').click()
    await ui.preview('p:text-is("image,SecurityError,fetch")').waitFor()
    assert.equal(await ui.page.locator('img:not(.cm-widgetBuffer)').count(), 0)
    const refusal = ui.page.waitForEvent('console', message => /Framing|Refused to frame/.test(message.text()))
    await ui.preview('#leave').click()
    await refusal
    assert.deepEqual(requests, [])
  })
})
