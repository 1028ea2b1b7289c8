'use strict'
// On real components, vtc gives the official compiler's bytes, but for the corrections listed here.

const assert = require('node:assert/strict')
const { test } = require('node:test')

const { compare, piecesOf } = require('../../lib/compare/compare')
const { formatDifference } = require('../../lib/compare/format')
const corpus = require('../support/corpus')
const views = require('./support/views')

// In production, the official compiler leaves out its checks.
delete process.env.NODE_ENV
const official = { ...require('vue-compiler-sfc-official'), ...require('vue-template-compiler') }

const CONDITIONAL_MODEL = {
  'v-model assigns to the chosen branch': {
    official: /presentText : (_vm\.)?inputValue=/,
    vtc: /presentText=\$\$v/,
    files: ['element-ui@2.15.14/packages/cascader/src/cascader.vue'],
  },
}

/** By view and kind: what the differing pieces hold on each side, and the files. */
const EXPECTED = {
  ...Object.fromEntries(['compile', 'condense', 'module', 'ast'].map(view => [view, CONDITIONAL_MODEL])),
  ssr: {
    ...CONDITIONAL_MODEL,
    'a void element gets no end tag': {
      official: /"<\/img>"/,
      vtc: /_ssrNode\(\("<img"/,
      files: ['element-ui@2.15.14/packages/empty/src/index.vue', 'view-design@4.7.0/src/components/avatar/avatar.vue'],
    },
    'v-bind with an object does not double attributes': {
      official: /_ssrAttrs\(/,
      vtc: /_b\(/,
      files: [
        'element-ui@2.15.14/packages/input/src/input.vue',
        'element-ui@2.15.14/packages/skeleton/src/index.vue',
        'buefy@0.9.29/src/components/input/Input.vue',
        'buefy@0.9.29/src/components/table/Table.vue',
        'buefy@0.9.29/src/components/upload/Upload.vue',
      ],
    },
    'v-show keeps a bound display': {
      official: /\? '' : 'none'/,
      vtc: /\? null : \{ display: 'none'/,
      files: [
        'view-design@4.7.0/src/components/affix/affix.vue',
        'view-design@4.7.0/src/components/badge/badge.vue',
        'view-design@4.7.0/src/components/color-picker/color-picker.vue',
        'view-design@4.7.0/src/components/table/table.vue',
        'vux@2.11.2/src/components/swipeout/swipeout-item.vue',
      ],
    },
    'a slot in an else branch is rendered': {
      official: /<slot /,
      vtc: /_t\("separator"\)/,
      files: ['view-design@4.7.0/src/components/breadcrumb/breadcrumb-item.vue'],
    },
    "a textarea's value is its content": {
      official: /_ssrAttr\("value"/,
      vtc: /_c\('textarea'/,
      files: ['view-design@4.7.0/src/components/input/input.vue'],
    },
    'a static attribute is escaped': {
      official: /\{\\"mediaTitle/,
      vtc: /\{&quot;mediaTitle/,
      files: ['vux@2.11.2/src/components/video/index.vue'],
    },
  },
}

const sideOf = (difference, side) =>
  piecesOf(difference)
    .map(piece => piece.before + piece[side] + piece.after)
    .join('\n')

const components = corpus.components()
const templates = corpus.templates()

for (const [name, view] of Object.entries(views)) {
  test(name, () => {
    const inputs = view.name === 'blocks' ? components : templates
    assert.ok(inputs.length > 450)
    const { differences, refused } = compare(official, view, inputs)
    assert.deepEqual(refused, [])

    const unexpected = new Set(differences)
    for (const [kind, expected] of Object.entries(EXPECTED[name] ?? {})) {
      for (const file of expected.files) {
        const difference = differences.find(found => found.input.file.endsWith(file))
        assert.equal(difference?.kind, 'output', `${file} should differ: ${kind}`)
        assert.match(sideOf(difference, 'official'), expected.official)
        assert.match(sideOf(difference, 'vtc'), expected.vtc)
        unexpected.delete(difference)
      }
    }
    assert.equal([...unexpected].flatMap(difference => formatDifference(difference, Infinity)).join('\n'), '')
  })

  test(`${name}: a known correction shows as a difference`, () => {
    const source = view.name === 'blocks' ? '<docs><script></docs>\n<script>a</script>' : '<p><a title="&copy;" /></p>'
    assert.equal(compare(official, view, [{ file: 'A.vue', source }]).differences[0]?.kind, 'output')
  })
}
