'use strict'
// The explorer, as tools/explore serves it.

const assert = require('node:assert/strict')
const { spawn, spawnSync } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const os = require('node:os')
const path = require('node:path')
const { after, before, describe, test } = require('node:test')
const vtc = require('../..')
const { ROOT, launchChromium, watchConsole } = require('./support')

const SCRIPT = path.join(ROOT, 'tools', 'explorer.js')

describe('the page', () => {
  let server, browser, address, page, messages

  before(async () => {
    server = spawn(process.execPath, [SCRIPT, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] })
    const [banner] = await once(server.stdout, 'data')
    address = String(banner).match(/http:\/\/127\.0\.0\.1:\d+\//)[0]
    browser = await launchChromium()
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    page = await context.newPage()
    messages = watchConsole(page)
  })
  after(async () => {
    server.kill()
    await browser?.close()
  })

  async function visit(url) {
    await page.goto('about:blank')
    messages.length = 0
    await page.goto(url)
    await page.locator('#problem-count:not(:empty)').waitFor()
  }
  const open = (state = {}) => visit(`${address}#${new URLSearchParams(state)}`)
  const editorText = async id => (await page.locator(`#${id} .cm-line`).allTextContents()).join('\n')
  const marked = async selector => (await page.locator(`#template ${selector}`).allTextContents()).join('')
  const preview = selector => page.frameLocator('#preview').locator(selector)
  async function replaceText(id, text) {
    await page.click(`#${id} .cm-content`)
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.insertText(text)
  }

  test('starts with a working example, and asks no other host for anything', async () => {
    const origins = new Set()
    page.on('request', request => origins.add(new URL(request.url()).origin))
    await open()
    await preview('button').nth(1).click()
    await preview('p:has-text("pears: 1")').waitFor()
    assert.equal(await page.textContent('#problem-count'), 'no errors, no tips')
    assert.deepEqual([...origins], [new URL(address).origin])
    assert.deepEqual(messages, [])
  })

  test('each key updates the code and the preview', async () => {
    await open({ template: '<p>x', form: 'with' })
    await replaceText('template', '<p>x</p>')
    for (const _ of '</p>') await page.keyboard.press('ArrowLeft')
    for (const typed of ['xa', 'xab']) {
      await page.keyboard.press(typed.at(-1))
      assert.equal(await editorText('code'), `// render\nwith(this){return _c('p',[_v("${typed}")])}`)
      await preview(`p:text-is("${typed}")`).waitFor()
    }
  })

  test('the forms and the options give what the compiler gives', async () => {
    const source = '<div>\n  <!--c--><p><b>s</b></p>\n  <i>{{ a }}</i>\n</div>'
    const options = { source, isProduction: false, compilerOptions: { whitespace: 'condense' } }
    await open({ template: source, data: '{"a":1}' })
    let last = await editorText('code')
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
      await page.getByLabel(label).click()
      const code = await editorText('code')
      assert.equal(code, vtc.compileTemplate(options).code, label)
      assert.notEqual(code, last, label)
      last = code
    }
  })

  test('diagnostics are underlined and listed, and pause the preview', async () => {
    await open({ template: '<p>good</p>' })
    await preview('p').waitFor()
    await replaceText('template', '<p>\n<i v-else/><c v-for="a in b"/></p>')
    assert.equal(await marked('.cm-lintRange-error'), 'v-else')
    assert.equal(await marked('.cm-lintRange-warning'), 'v-for="a in b"')
    assert.equal(await page.textContent('#problem-count'), '1 error, 1 tip')
    assert.match(await page.textContent('#problems .error'), /^2:4v-else.*else-without-if$/)
    assert.match(await page.textContent('#preview-note'), /Paused/)
    assert.equal(await preview('p').textContent(), 'good')
    await replaceText('template', '<p>mended</p>')
    await preview('p:text-is("mended")').waitFor()
    assert.equal(await page.locator('.cm-lintRange, #problems li').count(), 0)
  })

  test('the tree marks static roots, shows a node, and stays folded over an edit', async () => {
    const template = '\n  <div><p><b>s</b></p><i v-if="a"/><u v-else/><c><template #x>t</template></c></div>'
    const rows = () => page.locator('#tree .node:visible').allTextContents()
    await open({ template })
    assert.deepEqual(await rows(), ['div', 'pstatic root', 'b', '"s"', 'iv-if', 'uv-else', 'c', 'template#x', '"t"'])
    await page.click('#tree .node:has-text("v-if")')
    assert.equal(await marked('.origin'), '<i v-if="a"/>')
    assert.equal(await page.textContent('#fields dt:text-is("if") + dd'), '"a"')
    await page.click('summary:has(.badge)', { position: { x: 5, y: 10 } })
    await replaceText('template', template.replace('>t<', '>new<'))
    assert.deepEqual(await rows(), ['div', 'pstatic root', 'iv-if', 'uv-else', 'c', 'template#x', '"new"'])
  })

  for (const form of ['module', 'server']) {
    test(`selecting ${form} code highlights its source`, async () => {
      await open({ template: '<div>\r\n  汉😀\u2028<c-d :a="first.name"/>\r\n  {{ second + 1 }}\r\n</div>', form })
      for (const [token, source] of [
        ['name', 'first.name'],
        ['second', 'second + 1'],
        ["'c-d'", '<c-d :a="first.name"/>'],
      ]) {
        await page.locator('#code').getByText(token, { exact: true }).click()
        assert.equal(await marked('.origin'), source)
      }
      await page.locator('#code').getByText('staticRenderFns').click()
      assert.equal(await marked('.origin'), '')
    })
  }

  test('the preview follows the data, and shows what goes wrong', async () => {
    await open({ template: '<p>{{ a.b }}</p>', data: '{"a":{"b":1}}' })
    await preview('p:text-is("1")').waitFor()
    for (const broken of ['{"a"', '[]']) {
      await replaceText('data', broken)
      assert.match(await page.textContent('#preview-note'), /not a JSON object/)
    }
    await replaceText('data', '{"a":{"b":2}}')
    await preview('p:text-is("2")').waitFor()
    await replaceText('data', '{"a":null}')
    assert.match(await preview('#warnings p').textContent(), /TypeError.*\(in render\)/)
  })

  test('a copied link brings everything back', async () => {
    const [template, data] = ['<p title="&#%+">汉😀 {{ a }}</p>', '{"a":"b&c=d"}']
    await open()
    await replaceText('template', template)
    await replaceText('data', data)
    await page.getByLabel('Keep comments').click()
    await page.getByLabel('Server').click()
    await page.waitForURL(/form=server/)
    await page.click('#share')
    await page.locator('#share:text-is("Copied")').waitFor()
    await visit(await page.evaluate(() => navigator.clipboard.readText()))
    assert.deepEqual([await editorText('template'), await editorText('data')], [template, data])
    assert.ok((await page.getByLabel('Keep comments').isChecked()) && (await page.getByLabel('Server').isChecked()))
  })

  test('a link pasted into the open page loads, even if damaged', async () => {
    await open()
    await page.goto(`${address}#form="]&pretty&template=<p>%E6%B1</p>`)
    await preview('p:text-is("\uFFFD")').waitFor()
    assert.deepEqual(messages, [])
  })

  test('a shared template reaches neither the explorer nor another server', async t => {
    const requests = []
    const other = http.createServer((request, response) => (requests.push(request.url), response.end()))
    await once(other.listen(0, '127.0.0.1'), 'listening')
    t.after(() => other.close())
    const url = `http://127.0.0.1:${other.address().port}/`
    const view = '$event.view'
    await open({
      template: `<div><img src="${url}image" @error="log.push('image')">
        <button id="read" @click="try { ${view}.parent.document } catch (e) { log.push(e.name) }">a</button>
        <button id="fetch" @click="${view}.fetch('${url}').catch(() => log.push('fetch'))">b</button>
        <button id="leave" @click="${view}.location = '${url}'">c</button>
        <p>{{ log.join() }}</p>{{ '<img id=injected>' }}</div>`,
      data: '{"log":[]}',
    })
    await preview('p:text-is("image")').waitFor()
    await preview('#read').click()
    await preview('#fetch').click()
    await preview('p:text-is("image,SecurityError,fetch")').waitFor()
    assert.equal(await page.locator('img:not(.cm-widgetBuffer)').count(), 0)
    const refusal = page.waitForEvent('console', message => /Framing|Refused to frame/.test(message.text()))
    await preview('#leave').click()
    await refusal
    assert.deepEqual(requests, [])
  })

  test('the server offers nothing but the explorer', async () => {
    for (const name of ['package.json', 'explorer/state.js'])
      assert.equal((await fetch(address + name)).status, 404)
  })
})

test('--out writes the static files', t => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc explorer '))
  t.after(() => fs.rmSync(folder, { recursive: true }))
  assert.equal(spawnSync(process.execPath, [SCRIPT, '--out', folder]).status, 0)
  assert.deepEqual(fs.readdirSync(folder).sort(), [
    'explorer.css',
    'explorer.js',
    'frame.html',
    'frame.js',
    'index.html',
    'vtc.wasm',
  ])
})

test('a bad port is bad usage', () => {
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, '--port', 'x'], { encoding: 'utf8' })
  assert.equal(status, 2)
  assert.match(stderr, /--port must be a number/)
})
