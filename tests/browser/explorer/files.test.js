'use strict'
// Whole .vue files.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { describeExplorer } = require('./support')

describeExplorer(ui => {
  const stage = text => ui.preview(`#stage:has-text("${text}")`).waitFor()

  test('errors, nodes and code have their places in the file', async () => {
    const file =
      '\uFEFF<!-- c -->\r\n<i18n>{}</i18n>\r\n<template>\r\n    <p>\r\n\r\n      <b :a="first">x</b>\r\n    </p>\r\n</template>'
    await ui.open({ template: file })
    assert.deepEqual(await ui.problems(), [])
    assert.equal(await ui.originOf('first'), 'first')
    await ui.page.click('#tree .node:has-text(":a")')
    assert.equal(await ui.marked('.origin'), '<b :a="first">x</b>')
    await ui.replaceText('template', file.replace(':a="first"', 'v-else'))
    assert.match((await ui.problems()).join('\n'), /^6:10v-else.*$/)
    assert.equal(await ui.marked('.cm-lintRange-error'), 'v-else')
  })

  test('a bare template is not taken for a file', async () => {
    await ui.open({ template: '<div><div>a</div><template><i>b</i></template></div>' })
    await stage('ab')
    await ui.replaceText('template', '<template v-if="a"><p/></template>')
    assert.match((await ui.problems())[0], /root cannot be <template>/)
  })

  test('Data gives props and overrides data, and survives a paste once it is edited', async () => {
    await ui.open({ data: '{"p":1,"b":3}' })
    await ui.replaceText(
      'template',
      `<template><p>{{ [p, a, b, twice].join() }}</p></template>
    <script>export default { props: ['p'], data: () => ({ a: 2, b: 0 }), computed: { twice() { return this.p * 2 } } }</script>`,
    )
    await stage('1,2,3,2')
    await ui.replaceText('data', '{"p":5,"b":3}')
    await stage('5,2,3,10')
    assert.equal(await ui.preview('#warnings p').count(), 0)
  })

  for (const script of [
    "import { defineComponent, ref as r } from 'vue'\nexport default defineComponent({ setup: () => ({ a: r('ran') }) })",
    "export const a = 'ran'\nexport default (Vue.extend({ data: () => ({ a }) })) // end\nimport Vue from 'vue'",
    "import * as vue from 'vue'\nconst c = { setup: () => ({ a: vue.ref('ran') }) }\nexport { c as default }",
    "const text = 'export default'\nmodule.exports = { data: () => ({ a: text.length === 14 && 'ran' }) }",
  ]) {
    test(`the preview runs ${JSON.stringify(script)}`, async () => {
      await ui.open({ template: `<script>${script}</script><template><p>{{ a }}</p></template>`, data: '' })
      await stage('ran')
      assert.deepEqual(await ui.problems(), [])
    })
  }

  test('other imports get stand-ins and a tip', async () => {
    await ui.open({
      data: '{"user":"Ann"}',
      template: `<template><card :title="require('./a.png')">Hello {{ user }}</card></template>
<script>
import Card from './Card.vue'
import { mapState, shared } from 'vuex'
export default { name: process.env.NAME, components: { Card }, mixins: [shared], computed: { ...mapState(['user']) } }
</script>`,
    })
    await ui.preview('[data-stand-in=card]:text-is("Hello Ann")').waitFor()
    assert.equal(await ui.marked('.cm-lintRange-warning'), "'./Card.vue''vuex'")
    assert.equal(await ui.preview('#warnings p').count(), 0)
  })

  test('a broken script is located or reported, and the code stays live', async () => {
    const file = script => `<template><p>text</p></template>\n<script>\n${script}\n</script>`
    await ui.open({ template: file('export default { a b }') })
    assert.match((await ui.problems())[0], /^3:20the script is not valid JavaScript/)
    assert.match(await ui.editorText('code'), /"text"/)
    assert.match(await ui.page.textContent('#preview-note'), /Paused/)
    await ui.replaceText('template', file('missing()'))
    assert.match(await ui.preview('#warnings p').textContent(), /missing is not defined/)
    await ui.replaceText('template', file(''))
    await stage('text')
  })

  test('blocks that need a build are named', async () => {
    const template = '<template><p>{{ a }}</p></template>'
    for (const [file, problem] of [
      ['<template lang="pug">\np a\n</template>', /^1:1<template lang="pug"> needs a build: paste/],
      ['<script>export default {}</script>', /no <template>/],
      [`${template}\n<script setup>const a = 1</script>`, /^2:1<script setup> needs a build/],
      [`${template}\n<script>const b = <i/></script>`, /^2:19JSX needs a build/],
      [`${template}\n<script src="a.js"/>`, /^2:1<script src> is in another file/],
      [`${template}\n<style lang="scss">p { a { b: c } }</style>`, /^2:1<style lang="scss">/],
      [`${template}\n<script lang="ts">let a: number</script>`, /^2:1<script lang="ts">/],
    ]) {
      await ui.open({ template: file, data: '{"a":"from Data"}' })
      const problems = await ui.problems()
      assert.equal(problems.length, 1)
      assert.match(problems[0], problem)
      if (file.startsWith(template)) await stage('from Data')
    }
  })

  test('<template functional> turns the switch on', async () => {
    await ui.open({ template: '<template functional><p>{{ props.x }}</p></template>', data: '{"x":"prop"}' })
    await stage('prop')
    assert.ok(await ui.page.getByLabel('Functional').isChecked())
    assert.match(await ui.editorText('code'), /render\(_c,_vm\)/)
  })

  test('each start of a file is read without a crash', async () => {
    const file =
      '<template>\n  <ul>\n    <li>{{ a }}\n  </ul>\n</template>\n<script>\nexport default {}\n</script>\n<style>a{}</style>'
    await ui.open({ template: '' })
    await ui.selectAll('template')
    await ui.page.keyboard.type(file)
    assert.deepEqual([await ui.problems(), ui.messages], [[], []])
  })
})
