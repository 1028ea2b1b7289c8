'use strict'
// The code pane and the switches.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const vtc = require('../../..')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  test('the forms and the options give what the compiler gives', async () => {
    const source = '<div>\n  <!--c--><p><b>s</b></p>\n  <i>{{ a }}</i>\n</div>'
    const options = { source, isProduction: false, compilerOptions: { whitespace: 'condense' } }
    await ui.open({ template: source, data: '{"a":1}' })
    let last = await ui.editorText('code')
    assert.equal(last, vtc.compileTemplate(options).code)
    for (const [label, change] of [
      ['Condense white space', () => (options.compilerOptions.whitespace = 'preserve')],
      ['Keep comments', () => (options.compilerOptions.comments = true)],
      ['Hoist static trees', () => (options.compilerOptions.optimize = false)],
      ['Pretty', () => (options.prettify = false)],
      ['Functional', () => (options.isFunctional = true)],
      ['Server', () => (options.optimizeSSR = true)],
    ]) {
      change()
      await ui.page.getByLabel(label).click()
      const code = await ui.editorText('code')
      assert.equal(code, vtc.compileTemplate(options).code, label)
      assert.notEqual(code, last, label)
      last = code
    }
  })

  for (const form of ['module', 'with', 'server']) {
    test(`selecting ${form} code highlights its source`, async () => {
      await ui.open({ template: '<div>\r\n  汉😀\u2028<c-d :a="first.name"/>\r\n  {{ second + 1 }}\r\n</div>', form })
      assert.equal(await ui.originOf('name'), 'first.name')
      assert.equal(await ui.originOf('second'), 'second + 1')
      assert.equal(await ui.originOf('c-d'), '<c-d :a="first.name"/>')
      assert.equal(await ui.originOf('render'), '')
    })
  }

  for (const form of ['module', 'with']) {
    test(`text, attributes and filters in ${form} code lead to their source`, async () => {
      const template = `
        <div class="box big" title="a &amp; b" style="color: red">
          <button @click.stop="count++" v-tip:top="hint">Add</button>
          Only {{ cost({ a: { b }}) |
            money('x') }} today
          <ul><li>one<li>two</ul><textarea>raw</textarea><p><b>hoisted</b></p>
        </div>`
      await ui.page.setViewportSize({ width: 1440, height: 1400 })
      await ui.open({ template, form })
      for (const [word, source] of Object.entries({
        Add: 'Add',
        big: 'class="box big"',
        title: 'title="a &amp; b"',
        red: 'style="color: red"',
        stopPropagation: '@click.stop="count++"',
        count: 'count++',
        rawName: 'v-tip:top="hint"',
        Only: 'Only',
        today: 'today',
        _s: "cost({ a: { b }}) |            money('x')",
        money: 'money',
        li: '<li>one',
        raw: 'raw',
        hoisted: 'hoisted',
      }))
        assert.equal(await ui.originOf(word), source, word)
    })
  }

  test("text and attributes in the server's strings lead to their source", async () => {
    await ui.open({
      template: '<div><p title="a" class="big" style="color: red">Add<!--note--></p></div>',
      form: 'server',
      comments: true,
    })
    const sources = []
    for (const word of ['title', 'big', 'red', 'Add', 'note']) sources.push(await ui.originOf(word))
    assert.deepEqual(sources, ['title="a"', 'class="big"', 'style="color: red"', 'Add', '<!--note-->'])
  })

  test('with an error, the last good code stays until the form changes', async () => {
    await ui.open({ template: '<p>good</p>', form: 'with' })
    await ui.replaceText('template', '<p :a="1 +">bad</p>')
    assert.match(await ui.editorText('code'), /with\(this\).*good/)
    assert.match(await ui.page.textContent('#code-note'), /Paused/)
    await ui.page.getByLabel('Server').click()
    assert.equal(await ui.editorText('code'), '')
  })

  test('a highlight ends with a switch', async () => {
    await ui.open()
    for (const label of ['Keep comments', 'Server']) {
      assert.equal(await ui.originOf('customer'), 'customer')
      await ui.page.getByLabel(label).click()
      assert.equal(await ui.marked('.origin'), '')
    }
  })

  test('switches that would do nothing are disabled', async () => {
    for (const [state, expected] of [
      [{}, []],
      [{ form: 'with' }, ['pretty', 'functional']],
      [{ form: 'server' }, ['optimize', 'memoize']],
      [{ functional: true }, ['memoize']],
    ]) {
      await ui.open(state)
      assert.deepEqual(await ui.page.locator('input:disabled').evaluateAll(all => all.map(one => one.name)), expected)
    }
  })

  for (const form of ['module', 'with']) {
    test(`${form} code wraps, but not inside words`, async () => {
      const attributes = Array.from({ length: 30 }, (_, n) => `:attribute${n}="someLongName${n}"`).join(' ')
      await ui.open({ template: `<p ${attributes}/>`, form, pretty: false })
      await ui.page.locator('#code .tok-propertyName, #code .tok-string').last().waitFor()
      const tokens = await ui.page
        .locator('#code .cm-line span')
        .evaluateAll(all => all.map(one => [one.textContent, [...one.getClientRects()].map(({ top }) => top)]))
      assert.ok(
        new Set(tokens.flatMap(([, tops]) => tops)).size > (await ui.page.locator('#code .cm-line').count()) + 5,
      )
      assert.deepEqual(
        tokens.filter(([text, tops]) => /^\w+$/.test(text) && new Set(tops).size > 1),
        [],
      )
    })
  }
})
