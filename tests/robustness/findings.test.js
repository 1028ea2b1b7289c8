// Inputs on which a property once failed.
const assert = require('node:assert')
const { test } = require('node:test')
const official = require('vue-template-compiler')
const vtc = require('../..')
const { FORMS, codesOf } = require('./support/forms')
const { fromBodies, renderHtml } = require('./support/runtime')

for (const template of ['<a><i v-for="( x ) in b"/></a>', '<input type="radio" v-model=" b ">']) {
  test(`white space stays as in Vue in ${template}`, () => {
    assert.strictEqual(vtc.compile(template).render, official.compile(template).render)
  })
}

const RENDERINGS = [
  ['<i v-for="a in 2" v-if="false"/><u v-else v-for="c in 1"/>', '<u></u><u></u>'],
  ['<i v-for="a in 2" v-if="false"/><template v-else>x</template>', 'xx'],
  ['<i v-if="false" v-for="a in 2" v-once/><u v-else/>', '<u></u><u></u>'],
  [`<br :title="('a')">`, '<br title="a">'],
  ['<i v-once v-for="a in 2" v-if="false"/>', '<!---->'],
  ['<slot name="none" v-once v-for="a in 2"/>', ''],
]

for (const [content, expected] of RENDERINGS) {
  test(`client and server code render ${content}`, () => {
    for (const compile of [vtc.compile, vtc.ssrCompile]) {
      const html = renderHtml(fromBodies(compile(`<b>${content}</b>`)), {})
      assert.strictEqual(html, `<b data-server-rendered="true">${expected}</b>`)
    }
  })
}

test('an object literal cannot be assigned to', () => {
  for (const template of ['<input v-model="{a}">', '<x-y :a.sync="{a:b}"/>']) {
    assert.deepStrictEqual(codesOf(FORMS.client(template)), ['not-assignable'])
  }
})
