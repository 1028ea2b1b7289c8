'use strict'
// Where a template block in another language ends.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const vtc = require('../..')

const CONTENTS = {
  'a pair in a comment': '\np a\n//- <template>x</template>\np b\n',
  'pairs that nest': '\n<template v-if="a < b"><template #c/><TEMPLATE>d</TEMPLATE>\n</template>\np e\n',
  'a mention of the start tag': '\n//- use <template> here\np a\n',
  'a mention of the end tag': '\n//- ends at </template>\np a\n',
  'a pair and a mention': '\n//- <template>x</template> and <template>\np a\n',
  'one line': 'p a',
}

for (const [name, content] of Object.entries(CONTENTS)) {
  test(name, () => {
    const { template, script, customBlocks, errors } = vtc.parseComponent(
      `<template lang="pug">${content}</template>\n<script>a</script>\n<docs>\n<template>b</template>\n</docs>`,
    )
    assert.deepEqual([template.content, script.content, customBlocks.length, errors], [content, 'a', 1, []])
  })
}

test('a block with no end is an error', () =>
  assert.equal(vtc.parseComponent('<template lang="pug">p a').errors.length, 1))

test('lang="HTML" is HTML', () => {
  const source = '<p title="</template>"><template>a</template>b</p>'
  const { template } = vtc.parseComponent(`<template lang="HTML">${source}</template>`)
  assert.equal(template.content, source)
  assert.equal(
    vtc.compileTemplate({ source, preprocessLang: template.lang }).code,
    vtc.compileTemplate({ source }).code,
  )
})
