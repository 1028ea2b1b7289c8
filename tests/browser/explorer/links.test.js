'use strict'
// The state in the address.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  // Copied from the explorer of 2.8.0, with what it showed for each.
  for (const { name, fragment, template, data, checked, preview } of require('./links-version-1.json')) {
    test(`a link of version 1 opens whole: ${name}`, async () => {
      await ui.visit(ui.address + fragment)
      assert.deepEqual([await ui.editorText('template'), await ui.editorText('data')], [template, data])
      const inputs = ui.page.locator('input:checked')
      assert.deepEqual(
        await inputs.evaluateAll(all => all.map(one => (one.type === 'radio' ? one.value : one.name))),
        checked,
      )
      if (preview) await ui.preview(`#stage:has-text("${preview}")`).waitFor()
      assert.equal(new URL(ui.page.url()).hash, fragment)
    })
  }

  test('a copied link brings everything back', async () => {
    const [template, data] = ['<p title="&#%+">汉😀 {{ a }}</p>', '{"a":"b&c=d"}']
    await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await ui.open()
    await ui.replaceText('template', template)
    await ui.replaceText('data', data)
    await ui.page.getByLabel('Keep comments').click()
    await ui.page.getByLabel('Memoize').click()
    await ui.page.getByLabel('Server').click()
    await ui.page.waitForURL(/form=server/)
    await ui.page.click('#share')
    await ui.page.locator('#share:text-is("Copied")').waitFor()
    await ui.visit(await ui.page.evaluate(() => navigator.clipboard.readText()))
    assert.deepEqual([await ui.editorText('template'), await ui.editorText('data')], [template, data])
    for (const label of ['Keep comments', 'Memoize', 'Server'])
      assert.ok(await ui.page.getByLabel(label).isChecked(), label)
  })

  test('a link pasted into the open page loads, even if damaged', async () => {
    await ui.open()
    await ui.page.goto(`${ui.address}#form="]&pretty&template=<p>%E6%B1</p>`)
    await ui.preview('p:text-is("\uFFFD")').waitFor()
    assert.deepEqual(ui.messages, [])
  })

  test('undo goes back to what a link opened, and no further', async () => {
    await ui.open({ template: '<p>first</p>', data: '{}' })
    for (const template of ['<p>first</p>', '<p>second</p>']) {
      await ui.page.evaluate(fields => (location.hash = new URLSearchParams(fields)), { template, data: '{}' })
      await ui.page.locator('#template', { hasText: template }).waitFor()
      for (const [id, text] of [
        ['template', template],
        ['data', '{}'],
      ]) {
        await ui.replaceText(id, 'changed')
        for (const _ of [1, 2, 3]) await ui.page.keyboard.press('ControlOrMeta+z')
        assert.equal(await ui.editorText(id), text)
      }
    }
  })

  test("a link wins over the tab's last keys", async () => {
    await ui.open()
    await ui.replaceText('template', '<p>typed</p>')
    await ui.open({ template: '<p>linked</p>' })
    await ui.page.reload()
    await ui.ready()
    assert.equal(await ui.editorText('template'), '<p>linked</p>')
  })

  test('a template too long for a link says so, and outlasts a reload', async () => {
    await ui.open()
    await ui.replaceText('template', `<p>kept<!--\n${`${'汉'.repeat(60)}\n`.repeat(2000)}--></p>`)
    await ui.page.click('#share')
    assert.equal(await ui.page.textContent('#share'), 'Too long for a link')
    await ui.page.reload()
    await ui.preview('p:text-is("kept")').waitFor()
  })
})
