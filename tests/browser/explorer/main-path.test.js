'use strict'
// What most visits do. These tests run in Firefox too.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const vtc = require('../../..')
const { ROOT } = require('../support')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  test('starts with a working example, and asks no other host for anything', async () => {
    const origins = new Set()
    ui.page.on('request', request => origins.add(new URL(request.url()).origin))
    await ui.open()
    await ui.preview('button').nth(1).click()
    await ui.preview('p:has-text("pears: 1")').waitFor()
    assert.equal(await ui.page.textContent('#problem-count'), 'no errors, no tips')
    assert.deepEqual([...origins], [new URL(ui.address).origin])
    assert.deepEqual(ui.messages, [])
  })

  test('each key updates the code and the preview', async () => {
    await ui.open({ template: '<p>x', form: 'with' })
    await ui.replaceText('template', '<p>x</p>')
    for (const _ of '</p>') await ui.page.keyboard.press('ArrowLeft')
    for (const typed of ['xa', 'xab']) {
      await ui.page.keyboard.press(typed.at(-1))
      assert.equal(await ui.editorText('code'), `// render\nwith(this){return _c('p',[_v("${typed}")])}`)
      await ui.preview(`p:text-is("${typed}")`).waitFor()
    }
  })

  test('diagnostics are underlined and listed, and pause the preview', async () => {
    await ui.open({ template: '<p>good</p>' })
    await ui.preview('p').waitFor()
    await ui.replaceText('template', '<p>\n<i v-else/><c v-for="a in b"/></p>')
    assert.equal(await ui.marked('.cm-lintRange-error'), 'v-else')
    assert.equal(await ui.marked('.cm-lintRange-warning'), 'v-for="a in b"')
    assert.equal(await ui.page.textContent('#problem-count'), '1 error, 1 tip')
    assert.match(await ui.page.textContent('#problems .error'), /^2:4v-else.*else-without-if$/)
    assert.match(await ui.page.textContent('#preview-note'), /Paused/)
    assert.equal(await ui.preview('p').textContent(), 'good')
    await ui.replaceText('template', '<p>mended</p>')
    await ui.preview('p:text-is("mended")').waitFor()
    assert.equal(await ui.page.locator('.cm-lintRange, #problems li').count(), 0)
  })

  test('a pasted .vue file compiles, and runs with its script and style', async () => {
    const file = fs.readFileSync(path.join(ROOT, 'examples', 'todo.vue'), 'utf8')
    await ui.open()
    await ui.replaceText('template', file)
    assert.deepEqual(await ui.problems(), [])
    const options = { isProduction: false, compilerOptions: { whitespace: 'condense' } }
    const { code } = vtc.compileTemplate({ source: vtc.parseComponent(file).template.content, ...options })
    assert.equal(await ui.editorText('code'), code)
    await ui.preview('p:text-is("All done.")').waitFor()
    await ui.preview('#stage input').pressSequentially('milk\n')
    await ui.preview('li:text-is("milk")').click()
    const line = await ui.preview('li.done').evaluate(item => getComputedStyle(item).textDecorationLine)
    assert.equal(line, 'line-through')
    assert.equal(await ui.preview('#warnings p').count(), 0)
    assert.deepEqual(ui.messages, [])
  })

  test('the code and the tree lead to the source', async () => {
    await ui.open()
    assert.equal(await ui.originOf('customer'), 'customer')
    await ui.page.click('#tree .node:has-text("v-else")')
    assert.equal(await ui.marked('.origin'), '<i v-else>none yet</i>')
  })

  test('an update shows what it rebuilt and skipped', async () => {
    await ui.open()
    await ui.preview('button').first().click()
    await ui.preview('#update:has-text("Update 1: 11 rebuilt 2 skipped")').waitFor()
    const skipped = await ui.preview('[data-update=skipped]').evaluateAll(all => all.map(one => one.localName))
    assert.deepEqual(skipped, ['header', 'h2'])
  })

  for (const [id, text] of [
    ['template', '<div><p :a="[b]" c=\'d\'>Hi {{ f(1) }}</p>\n  <br\n/></div>'],
    ['data', '{\n  "a": [\n    1\n  ],\n"b": {}\n}'],
  ]) {
    test(`typing ${id} key by key gives that text`, async () => {
      await ui.open()
      await ui.selectAll(id)
      await ui.page.keyboard.type(text)
      assert.equal(await ui.editorText(id), text)
    })
  }

  test('a reload straight after typing loses nothing', async () => {
    await ui.open({ template: '' })
    // With timers stopped, the address cannot catch up.
    await ui.page.evaluate(() => void (window.setTimeout = () => 0))
    await ui.selectAll('template')
    await ui.page.keyboard.type('<p>A whole sentence.</p>')
    await Promise.all([ui.page.waitForEvent('load'), ui.page.evaluate(() => location.reload())])
    await ui.ready()
    assert.equal(await ui.editorText('template'), '<p>A whole sentence.</p>')
    await ui.page.waitForFunction(() => location.hash.includes('whole+sentence'))
  })

  for (const [mistake, place, selected, message] of [
    ["'x'", '3:8', "'x'", /double quotes/],
    ['[1,2,]', '3:12', ',', /remove the comma/],
    ['1 2', '3:10', '2', /unexpected 2/],
  ]) {
    test(`${mistake} in the data is listed with its place`, async () => {
      await ui.open({ data: `{\n  "a": 1,\n  "b": ${mistake}\n}` })
      assert.equal(await ui.page.textContent('#problem-count'), '1 error, no tips')
      assert.equal(await ui.page.textContent('#problems .place'), `Data ${place}`)
      assert.match((await ui.problems())[0], message)
      await ui.page.click('#problems button')
      assert.equal(await ui.selection(), selected)
    })
  }
})
