'use strict'
// The AST pane.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  const rows = () => ui.page.locator('#tree .node').allTextContents()
  const selectedRow = () => ui.page.textContent('#tree [aria-selected=true]')

  test('the tree marks static roots, shows a node, and stays folded over an edit', async () => {
    const template = '\n  <div><p><b>s</b></p><i v-if="a"/><u v-else/><c><template #x>t</template></c></div>'
    await ui.open({ template })
    assert.deepEqual(await rows(), ['div', 'pstatic root', 'b', '"s"', 'iv-if', 'uv-else', 'c', 'template#x', '"t"'])
    await ui.page.click('#tree .node:has-text("v-if")')
    assert.equal(await ui.marked('.origin'), '<i v-if="a"/>')
    assert.equal(await ui.page.textContent('#fields dt:text-is("if") + dd'), '"a"')
    await ui.page.click('.row:has(.badge) .fold')
    await ui.replaceText('template', template.replace('>t<', '>new<'))
    assert.deepEqual(await rows(), ['div', 'pstatic root', 'iv-if', 'uv-else', 'c', 'template#x', '"new"'])
  })

  for (const [template, expected] of [
    ['<ul><li>one<li>two</ul>', ['<li>one', 'one', '<li>two', 'two']],
    [
      '<ul><li><b>1</b> <li :a="b<c" d="</li>"><li></li ></ul>',
      ['<li><b>1</b>', '<b>1</b>', '1', '<li :a="b<c" d="</li>">', '<li></li >'],
    ],
    ['<div><p>a<hr><p></DIV>', ['<p>a', 'a', '<hr>', '<p>']],
    [' <textarea title="a>b">x &amp; <i></textarea>', ['x &amp; <i>']],
  ]) {
    test(`each node of ${template} has its own source`, async () => {
      await ui.open({ template })
      const sources = []
      for (const node of await ui.page.locator('#tree .node').all()) {
        await node.click()
        sources.push(await ui.marked('.origin'))
      }
      assert.deepEqual(sources, [template.trim(), ...expected])
    })
  }

  test('the tree is one stop for Tab, with arrow keys inside', async () => {
    await ui.open({ template: '<div><p><b>s</b></p><i/></div>' })
    await ui.page.focus('#code .cm-content')
    await ui.page.keyboard.press('Tab')
    assert.equal(await ui.page.locator('#tree:focus').count(), 1)
    await ui.page.keyboard.press('Tab')
    assert.equal(await ui.page.locator('#restart:focus').count(), 1)
    await ui.page.keyboard.press('Shift+Tab')
    for (const [key, row, count] of [
      ['ArrowDown', 'div', 5],
      ['ArrowRight', 'p', 5],
      ['ArrowLeft', 'p', 3],
      ['ArrowDown', 'i', 3],
      ['ArrowUp', 'p', 3],
      ['ArrowRight', 'p', 5],
      ['End', 'i', 5],
      ['ArrowLeft', 'div', 5],
    ]) {
      await ui.page.keyboard.press(key)
      assert.deepEqual([(await selectedRow()).replace('static root', ''), (await rows()).length], [row, count], key)
    }
    assert.equal(
      await ui.page.textContent(`#${await ui.page.getAttribute('#tree', 'aria-activedescendant')}`),
      await selectedRow(),
    )
  })

  test('a long template has only the rows in view, and a key does not rebuild them', async () => {
    await ui.open({ template: `<div>\n${'<p :a="b">{{ c }}</p>\n'.repeat(2000)}<hr></div>`, data: '{"b":1,"c":2}' })
    await ui.page.click('#tree .node')
    assert.ok((await rows()).length < 50)
    await ui.page.keyboard.press('End')
    assert.equal(await selectedRow(), 'hr')
    assert.equal(await ui.marked('.origin'), '<hr>')

    await ui.page.focus('#template .cm-content')
    await ui.page.evaluate(() => void (window.setTimeout = () => 0))
    await ui.page.keyboard.type(' ')
    assert.equal(await selectedRow(), 'hr')
  })
})

describeExplorer(
  ui => {
    test("a tapped node's fields stay in view", async () => {
      await ui.open()
      const node = ui.page.locator('#tree .node:has-text("v-else")')
      await ui.page.locator('#tree-pane').scrollIntoViewIfNeeded()
      const before = await ui.page.evaluate(() => scrollY)
      assert.ok(before > 400)
      await node.tap()
      await ui.page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))))
      assert.equal(await ui.page.evaluate(() => scrollY), before)
      assert.equal(await ui.page.textContent('#fields dd'), '<i v-else>none yet</i>')
      const [row, fields] = [await node.boundingBox(), await ui.page.locator('#fields').boundingBox()]
      assert.ok(row.y > 0 && row.y + row.height <= fields.y && fields.y + fields.height <= 844)
    })
  },
  { name: 'on a phone', viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
)
