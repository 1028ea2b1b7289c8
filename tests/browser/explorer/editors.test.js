'use strict'
// Typing, searching and focus.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  test('an input method composes in the template, while errors come and go around it', async () => {
    await ui.open({ template: '<p>{{  }}</p>', data: '{"日本":"ok"}' })
    await ui.page.focus('#template .cm-content')
    for (const _ of '<p>{{ ') await ui.page.keyboard.press('ArrowRight')
    await compose(['1', '1n', 'に', 'にほ、', 'にほん'], '日本')
    assert.equal(await ui.editorText('template'), '<p>{{ 日本 }}</p>')
    assert.match(await ui.editorText('code'), /_vm\.日本/)
    await ui.preview('#stage p:text-is("ok")').waitFor()
    assert.deepEqual([await ui.problems(), ui.messages], [[], []])
  })

  test('an input method composes in the data and in the preview', async () => {
    await ui.open({ template: '<p><input v-model="a"><b>{{ a }}</b></p>', data: '{"a":""}' })
    await ui.page.focus('#data .cm-content')
    for (const _ of '{"a":"') await ui.page.keyboard.press('ArrowRight')
    await compose(['h', 'ha', 'han'], '汉')
    assert.equal(await ui.editorText('data'), '{"a":"汉"}')
    await ui.preview('b:text-is("汉")').waitFor()
    await ui.preview('#stage input').click()
    await compose(['z', 'zi'], '字')
    await ui.preview('b:text-is("汉字")').waitFor()
  })

  async function compose(steps, result) {
    const session = await ui.page.context().newCDPSession(ui.page)
    for (const text of steps)
      await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
    await session.send('Input.insertText', { text: result })
    await session.detach()
  }

  test('an editor that has the focus shows a ring', async () => {
    await ui.open()
    for (const id of ['template', 'code', 'data']) {
      await ui.page.focus(`#${id} .cm-content`)
      const style = await ui.page.locator(`#${id} .cm-focused`).evaluate(editor => getComputedStyle(editor).outline)
      assert.match(style, /solid 2px/)
    }
  })

  for (const colorScheme of ['dark', 'light']) {
    test(`the search panel is readable in ${colorScheme} mode`, async () => {
      await ui.page.emulateMedia({ colorScheme })
      await ui.open()
      await ui.page.click('#template .cm-content')
      await ui.page.keyboard.press('ControlOrMeta+f')
      const styles = await ui.page
        .locator('.cm-textfield, .cm-button')
        .evaluateAll(all =>
          all
            .map(one => getComputedStyle(one))
            .map(style => [style.color, style.backgroundColor, style.backgroundImage]),
        )
      const brightness = color => Number(color.match(/\d+/g)[1])
      assert.ok(styles.length > 2)
      for (const [text, background, image] of styles) {
        assert.equal(image, 'none')
        assert.ok(Math.abs(brightness(text) - brightness(background)) > 150, `${text} on ${background}`)
      }
    })
  }

  test('a flood of errors is counted, and the first are listed', async () => {
    await ui.open({ template: `<div>${'<i v-else/>'.repeat(60)}${'<c v-for="a in b"/>'.repeat(45)}</div>` })
    assert.equal(await ui.page.textContent('#problem-count'), '60 errors, 45 tips')
    assert.deepEqual((await ui.problems()).slice(100), ['and 5 more'])
  })
})
