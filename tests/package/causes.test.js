'use strict'
// Each cause that vtc-compare knows explains its own example, and nothing explains a fault.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')

process.env.NODE_ENV = 'production'

const { CAUSES, CHANGED_BY_VUE } = require('../../lib/compare/causes')
const { compare } = require('../../lib/compare/compare')
const { explain } = require('../../lib/compare/explain')
const { lastOfficial } = require('../../lib/compare/official')
const { blocksView, moduleView } = require('../../lib/compare/views')
const corpus = require('../support/corpus')
const { ROOT } = require('./support/project')

/** By the start of the cause's title. */
const EXAMPLES = {
  TypeScript: '<p :a="(b as C).d" />',
  'An interpolation is read': `<p>{{ a<b ? '}}' : c }}</p>`,
  'In an interpolation, &': '<p>{{ a&&notes }}</p>',
  'White space in an interpolation': `<p>{{ s.split('  ') }}</p>`,
  '`this`': '<p><i v-for="n in 2">{{ this.a }}</i><slot>{{ this.b }}</slot></p>',
  'A variable does not hide': '<p><i v-for="_v in a">{{ _v }}</i></p>',
  'Comments and commas': '<p :a="b // note" :c="d, e" />',
  'Filters are split': `<p>{{ '8' / 2 | f }}</p>`,
  'v-for is split': '<p><i v-for="(a, i)in list" /></p>',
  'A backslash': '<p a\\b="1" />',
  'A handler that': '<p @a="async () => f()" @b="api?.go" @c="保存" @d="go;" @e="(e => go())" />',
  'Listeners with': '<p @[a]="b" @a="c" />',
  'v-model and .sync assign': `<p><input v-model="(o.a)"><input v-model="a || ''"><kid :a.sync="b ? c : d" /></p>`,
  'v-model and .sync work': '<input v-model="props.form.city">',
  'An input with': '<p><input :type="t" v-model="a" v-once></p>',
  'Character references': '<p title="&copy;" />',
  'A style attribute': `<p style="content: ';'" />`,
  'No-break': '<p><i />\u3000<i /></p>',
  'White space in <pre>': '<pre>\r\na</pre>',
  'End tags': '<select><option>a<option>b</select>',
  'An unquoted value': '<p><a href=/find?q=1>x</a></p>',
  CDATA: '<svg><![CDATA[a]]></svg>',
  'Everything inside v-pre': '<p v-pre><slot /></p>',
  'Two v-bind': '<p v-bind="a" v-bind.prop="b" />',
  'v-once stays': '<kid><template #a="{ v }"><i v-once>{{ v }}</i></template></kid>',
  'Slots of one name': '<kid><template #a v-if="b">1</template><template #a v-if="c">2</template></kid>',
  'A slot with v-for': '<kid><template v-for="s in all" v-if="s.on" #[s.name]>x</template></kid>',
  'Slots and lists': '<kid><template #a><i v-if="b" /><slot v-else /></template></kid>',
  'Asset URLs': '<img src="./my icon.svg#a">',
  'Local variables': '<p @a="for (const i of b) f(i)" />',
  'The text __render__': '<p> __render__ </p>',
  'Static attributes': `<div><p title='"' /></div>`,
  'A bound string': `<div><p :title="'it\\'s'" /></div>`,
  'v-show keeps': '<div><p v-show="a" :style="b" /></div>',
  'Attributes are not': '<div><p id="a" v-bind="b" /></div>',
  'Dynamic attributes': '<div><p :[a]="b" /></div>',
  'An empty <template>': '<div><template v-if="a"></template></div>',
  'The branches beside': '<div><p v-if="a" v-html="b" /><kid v-else /></div>',
  'A void element': '<div><img v-if="a"><kid v-else /></div>',
  'v-for iterates': '<div><p v-for="a in b">{{ a }}</p></div>',
  'A custom block': '<docs><script></docs>\n<script>a</script>',
}

const viewFor = ({ only }) =>
  only === 'blocks' ? blocksView({}) : moduleView({ whitespace: 'condense' }, only === 'server')

function titlesFor(input, view, official = lastOfficial()) {
  const [difference] = compare(official.api, view, [{ file: 'A.vue', ...input }]).differences
  assert.ok(difference, `the compilers agree on ${input.source}`)
  return explain(official, difference)?.map(({ cause }) => cause.title)
}

for (const [start, source] of Object.entries(EXAMPLES)) {
  const cause = CAUSES.find(({ title }) => title.startsWith(start))
  test(cause.title, () => {
    assert.deepEqual(titlesFor({ source, isFunctional: cause.only === 'functional' }, viewFor(cause)), [cause.title])
  })
}

test('a template may have several causes, and one that only seems present is not named', () => {
  const source = '<p title="&copy;" @a="api?.go"><i v-once style="top: 0;\nleft: 0">a</i></p>'
  assert.deepEqual(titlesFor({ source }, viewFor({})), [
    'A handler that Vue never calls is called',
    'Character references in attributes are decoded',
  ])
})

test('a known cause does not cover for another difference in the same template', () => {
  const official = lastOfficial()
  const compileTemplate = options =>
    official.api.compileTemplate({ ...options, source: options.source.replace('tea', 'rice') })
  const faulty = { ...official, api: { compileTemplate } }
  assert.equal(titlesFor({ source: '<p title="&copy;">tea</p>' }, viewFor({}), faulty), undefined)
})

test('every difference in real components is explained', () => {
  const official = lastOfficial()
  const differences = [false, true].flatMap(
    isServer => compare(official.api, moduleView({}, isServer), corpus.templates()).differences,
  )
  assert.ok(differences.length > 10)
  assert.deepEqual(
    differences.filter(one => !explain(official, one)).map(({ input }) => input.file),
    [],
  )
})

test('each cause links to a section of the docs', () => {
  for (const { docs } of [...CAUSES, CHANGED_BY_VUE]) {
    const [page, anchor] = docs.split('#')
    const headings = fs.readFileSync(path.join(ROOT, 'docs', page), 'utf8').match(/(?<=^#+ ).*/gm)
    const anchors = headings.map(heading =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replace(/ /g, '-'),
    )
    assert.ok(anchors.includes(anchor), docs)
  }
})
