'use strict'
// The browser module, and what `install` adds to Vue.
/* global Vue, vtc */

const assert = require('node:assert/strict')
const { test } = require('node:test')
const native = require('../..')
const { describeForEachVue } = require('./support')

describeForEachVue((site, vue) => {
  /** Runs `action` in a new page, where it must print nothing. */
  async function quietly(body, action, argument) {
    await site.openWithCompiler(body)
    const result = await site.page.evaluate(action, argument)
    assert.deepEqual(site.messages, [])
    return result
  }
  const render = (body, options) => quietly(body, options => new Vue(options).$mount().$el.outerHTML, options)

  test('Vue has no compiler of its own', async () => {
    await site.open()
    assert.deepEqual(await site.page.evaluate(() => [Vue.version, typeof Vue.compile]), [vue.version, 'undefined'])
  })

  test('code is compiled for the Vue that was installed', async () => {
    const template = '<p><slot>a</slot></p>'
    await site.open()
    const rendered = await site.page.evaluate(async template => {
      const { compile, install } = await import('/vtc-browser.mjs')
      Vue.version = '2.6.12'
      install(Vue)
      return compile(template).render
    }, template)
    assert.equal(rendered, native.compile(template, { vueVersion: '2.6.12' }).render)
  })

  test('a template in a string', async () => {
    assert.equal(await render('', { template: '<p :id="a">{{ a + 1 }}</p>', data: { a: 1 } }), '<p id="1">2</p>')
  })

  test('a template named by its id, also once it has left the page', async () => {
    const body = '<script type="text/x-template" id="t"><b>{{ 1 < 2 }}</b></script>'
    const html = await quietly(body, () => {
      const first = new Vue({ template: '#t' }).$mount()
      document.getElementById('t').remove()
      return [first, new Vue({ template: '#t' }).$mount()].map(vm => vm.$el.outerHTML)
    })
    assert.deepEqual(html, ['<b>true</b>', '<b>true</b>'])
  })

  test('a template in an element', async () => {
    const html = await quietly(
      '<template id="t"><p><i v-for="n in 2">{{ n }}</i></p></template>',
      () => new Vue({ template: document.getElementById('t') }).$mount().$el.outerHTML,
    )
    assert.equal(html, '<p><i>1</i><i>2</i></p>')
  })

  test("the mount point's own HTML, as the browser escapes it", async () => {
    const body = '<div id="app"><a v-if="a < 2 && a > 0" href="?a=1&amp;b=2">{{ a > 0 && "x&y" }}</a></div>'
    const html = await quietly(body, () => (new Vue({ el: '#app', data: { a: 1 } }), document.body.innerHTML))
    assert.equal(html, '<div id="app"><a href="?a=1&amp;b=2">x&amp;y</a></div>')
  })

  test('render comes before template, and template before the mount point', async () => {
    const html = await quietly('<p id="a">own</p><p id="b">own</p>', () => {
      new Vue({ el: '#a', template: '<i>template</i>', render: h => h('i', 'render') })
      new Vue({ template: '<i>template</i>' }).$mount(document.getElementById('b'))
      return document.body.innerHTML
    })
    assert.equal(html, '<i>render</i><i>template</i>')
  })

  test('components, inline templates, delimiters and comments', async () => {
    const options = {
      template: '<p>[[ 1 ]]{{ 1 }}<!--kept--><inner/><inline inline-template><u>[[ 3 ]]</u></inline></p>',
      delimiters: ['[[', ']]'],
      comments: true,
      components: { inner: { template: '<b>{{ 2 }}<!--dropped--></b>' }, inline: {} },
    }
    assert.equal(await render('', options), '<p>1{{ 1 }}<!--kept--><b>2</b><u>3</u></p>')
  })

  test('Vue.compile caches by template and options', async () => {
    const facts = await quietly('', () => {
      const template = '<p>{{ 1 }}<!--c--></p>'
      const { render } = Vue.compile(template)
      return {
        html: new Vue({ ...Vue.compile(template) }).$mount().$el.outerHTML,
        isShared: new Vue({ template }).$mount().$options.render === render,
        ignoresOptions: [{ comments: true }, { delimiters: ['[', ']'] }].some(
          options => Vue.compile(template, options).render === render,
        ),
      }
    })
    assert.deepEqual(facts, { html: '<p>1</p>', isShared: true, ignoresOptions: false })
  })

  test('an error reaches the console once, with a code frame and the component', async () => {
    await site.openWithCompiler()
    await site.page.evaluate(() => {
      const options = { name: 'cart', template: '<div>\n  <p v-else>x</p>\n</div>' }
      for (const _ of [1, 2]) new Vue(options).$mount()
    })
    assert.equal(site.messages.length, 1)
    assert.match(site.messages[0], /v-else.*\n2 {2}\| {4}<p v-else>x<\/p>\n {3}\| {7}\^{6}\n.*\(in <cart>\)$/s)
  })

  test('warnHandler takes the errors, and silent hides them', async () => {
    const handled = await quietly('', () => {
      const handled = []
      Vue.config.silent = true
      Vue.compile('<p>{{ 1 + }}</p>')
      Vue.config.warnHandler = message => handled.push(message)
      Vue.compile('<p>{{ 2 + }}</p>')
      return handled
    })
    assert.equal(handled.length, 1)
    assert.match(handled[0], /<p>\{\{ 2 \+/)
  })

  for (const [options, message] of [
    [{ template: '#missing' }, /"#missing" is not in the page/],
    [{ template: 7 }, /"template" must be a string or an element, but is number/],
    [{ el: 'body' }, /cannot be <html> or <body>/],
    [{ el: '#missing', template: '<p/>' }, /Cannot find element: #missing/],
  ]) {
    test(`${JSON.stringify(options)} is reported`, async () => {
      await site.openWithCompiler('<p>untouched</p>')
      await site.page.evaluate(options => void (options.el ? new Vue(options) : new Vue(options).$mount()), options)
      assert.match(site.messages[0], message)
      assert.equal(await site.page.innerHTML('body'), '<p>untouched</p>')
    })
  }

  test('the same bytes as in Node, for any text and with hooks', async () => {
    // JSON keeps the lone surrogates on their way to and from the page.
    const compileAll = (compiler, json) => {
      const source = JSON.parse(json)
      const modules = [{ transformCode: (element, code) => `${code}/*${element.attrsMap.title}*/` }]
      return JSON.stringify([
        compiler.compile(source, { modules }).render,
        compiler.ssrCompile(source).render,
        compiler.compileTemplate({ source, sourceMap: true, isProduction: true }).map,
        compiler.compile(source).ast.children[0].text,
      ])
    }
    const json = JSON.stringify(`<p title="\uFEFF\uD800">\uDC00\0${'汉😀'.repeat(300_000)}{{ a }}</p>`)
    const inPage = await quietly('', `(${compileAll})(vtc, ${JSON.stringify(json)})`)
    assert.ok(inPage === compileAll(native, json))
  })

  test('an element named "process" is not taken for Node', async () => {
    const errors = await quietly('<p id="process"></p>', () => vtc.compile('<div><style></style></div>').errors)
    assert.equal(errors.length, 1)
  })

  test('wrong arguments are type errors', async () => {
    await site.openWithCompiler()
    await assert.rejects(site.page.evaluate('vtc.install({})'), /TypeError: "Vue" must be/)
    await assert.rejects(
      site.page.evaluate('vtc.compileTemplate({ source: "p", preprocessLang: "pug" })'),
      /only in Node/,
    )
  })

  test('a missing vtc.wasm is named', async t => {
    const wasm = site.files.get('/vtc.wasm')
    t.after(() => site.files.set('/vtc.wasm', wasm))
    site.files.delete('/vtc.wasm')
    await assert.rejects(site.openWithCompiler(), /could not load http:.*\/vtc\.wasm \(HTTP 404\)/)
    site.files.set('/vtc.wasm', '<!doctype html>')
    await assert.rejects(site.openWithCompiler(), /could not load http:.*\/vtc\.wasm \(.*magic/)
  })
})
