'use strict'

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const official = require('vue-template-compiler')
const vtc = require('../..')
const { html } = require('../support/render')

const PAGE = `<div id="a" data-test="b" class="c">
  <p><b>static</b></p>
  <li v-for="item in items" :key="item.id" @click.stop="pick(item)" v-mark:top.big="item">{{ item.name }}</li>
  <img v-if="photo" src="./d.png" :data-test="e"><span v-else v-html="f" v-t="'g'">h</span>
  <x-y #foot="{ n }"><i title="j">{{ n }}</i></x-y>
</div>`

const codeOf = ({ render, staticRenderFns, errors }) => ({ render, staticRenderFns, errors })
const withModule = (module, template = PAGE, options = {}) => vtc.compile(template, { ...options, modules: [module] })

/** The hooks have to change the code, and in the same way as in Vue. */
function sameAsVue(name, makeOptions, template = PAGE) {
  test(name, () => {
    const ours = codeOf(vtc.compile(template, makeOptions()))
    assert.deepEqual(ours, codeOf(official.compile(template, makeOptions())))
    assert.notDeepEqual(ours, codeOf(vtc.compile(template)))
  })
}
const moduleAsVue = (name, module) => sameAsVue(name, () => ({ modules: [module] }))

describe('changes take effect as in Vue', () => {
  moduleAsVue('removing attributes', {
    preTransformNode(element) {
      for (const name of ['data-test', ':data-test']) {
        const index = element.attrsList.findIndex(attribute => attribute.name === name)
        if (index >= 0) element.attrsList.splice(index, 1)
        delete element.attrsMap[name]
      }
      return element
    },
  })
  moduleAsVue('adding directives', {
    preTransformNode(element) {
      if (element.tag !== 'b') return
      element.attrsList.push({ name: 'v-if', value: 'bold' }, { name: '@click', value: 'go' })
      element.attrsMap['v-if'] = 'bold'
    },
  })
  moduleAsVue('returning a copy', {
    preTransformNode: element => (element.tag === 'b' ? { ...element, tag: 'strong' } : undefined),
  })
  moduleAsVue('attrs, key, class and tag', {
    postTransformNode(element) {
      for (const attribute of element.attrs ?? [])
        if (attribute.name === 'src') attribute.value = `require(${attribute.value})`
      if (element.tag === 'i') Object.assign(element, { tag: 'my-icon', key: 'n', staticClass: '"k"' })
    },
  })
  moduleAsVue('events and directives', {
    postTransformNode(element) {
      if (element.tag !== 'li') return
      element.events.click = [element.events.click, { value: 'track($event)', modifiers: { self: true } }]
      element.directives[0].arg = 'bottom'
    },
  })
  moduleAsVue('children and their text', {
    postTransformNode(element) {
      if (element.tag === 'b') element.children[0].text = 'changed'
      if (element.tag === 'li') element.children[0].expression += '+"!"'
      if (element.tag === 'i')
        element.children.push({ type: 2, expression: '_s(more)', text: '{{ more }}', tokens: [] })
      if (element.tag !== 'p') return
      element.children.unshift({ type: 3, text: 'before' })
      element.children.push({
        type: 1,
        tag: 'hr',
        attrsList: [],
        attrsMap: {},
        attrs: [{ name: 'a', value: '1' }],
        children: [],
      })
    },
  })
  moduleAsVue('an own property, then props and children while code is generated', {
    transformNode(element) {
      if (element.attrsMap['v-t']) element.translation = element.attrsMap['v-t']
      if (element.tag === 'b') element.isDynamicNow = true
    },
    genData(element) {
      if (!element.translation) return ''
      element.props = [...(element.props ?? []), { name: 'lang', value: `$t(${element.translation})` }]
      element.children = []
      return 'translated:true,'
    },
  })
  moduleAsVue('code, by the place in the tree', {
    transformCode(element, code) {
      const isBranch = element.parent?.children.some(child =>
        child.ifConditions?.some(({ block }) => block === element),
      )
      return isBranch ? `branch(${code},${element.parent.children.indexOf(element)})` : code
    },
  })
  sameAsVue('a list that was kept from an earlier call', () => {
    let kept
    const postTransformNode = element => {
      if (element.tag === 'img') kept = element.attrs
      if (element.tag === 'div') kept.pop()
    }
    return { modules: [{ postTransformNode }] }
  })
  sameAsVue('directives', () => ({
    directives: {
      html: (element, { value }) => void (element.props ??= []).push({ name: 'innerHTML', value: `clean(${value})` }),
      mark: (element, directive) => (directive.value = `[${directive.value}]`),
      t() {},
    },
  }))
  sameAsVue(
    'the platform predicates',
    () => ({
      isUnaryTag: tag => tag === 'icon',
      canBeLeftOpenTag: tag => tag === 'cell',
      isReservedTag: tag => tag !== 'p',
      isPreTag: tag => tag === 'label',
      mustUseProp: (tag, type, name) => type === 't' && name === 'b',
      getTagNamespace: tag => (tag === 'shape' ? 'svg' : undefined),
    }),
    '<page><icon type="t" :b="1" :c="2"><cell><cell></cell><label> <icon> </label><shape><br></br></shape><p/></page>',
  )
})

test('staticKeys keeps an element static', () => {
  const transformNode = element => void (element.note = 1)
  assert.deepEqual(withModule({ transformNode }).staticRenderFns, [])
  assert.deepEqual(codeOf(withModule({ transformNode, staticKeys: ['note'] })), codeOf(vtc.compile(PAGE)))
})

test('a node is one object in every hook and in ast, and can be read afterwards', () => {
  const seen = []
  let calls = 0
  const note = element => void (calls++, element.tag === 'li' && seen.push(element))
  const result = withModule({
    preTransformNode: note,
    transformNode: note,
    postTransformNode: element => note(element) ?? (element.own = 1),
  })
  const before = calls
  assert.deepEqual([seen.length, new Set(seen).size, seen[0].own, seen[0].alias], [3, 1, 1, 'item'])
  assert.equal(result.ast.children[2], seen[0])
  assert.equal(seen[0].parent, result.ast)
  assert.equal(calls, before)
})

describe('a change that cannot be applied is an error that names the field', () => {
  const changes = {
    for: element => (element.for = 'others'),
    ifConditions: element => element.ifConditions?.pop(),
    parent: element => element.tag === 'b' && delete element.parent,
    wrapData: element => (element.wrapData = code => code),
    tag: element => (element.tag = "a'b"),
    children: element => element.children.push(element),
  }
  for (const [field, postTransformNode] of Object.entries(changes)) {
    test(field, () =>
      assert.match(withModule({ postTransformNode }).errors[0], new RegExp(`a hook changed "${field}"`)),
    )
  }
  test('invalid code', () => {
    assert.match(withModule({ transformCode: (_, code) => `(${code}` }).errors[0], /invalid JavaScript/)
    assert.match(withModule({ postTransformNode: element => (element.key = 'a b') }).errors[0], /invalid JavaScript/)
  })
})

test('hooks can warn', () => {
  const module = { postTransformNode: (element, { warn }) => element.tag === 'b' && warn('bold', element, true) }
  const { tips } = withModule(module, '\n<p><b/></p>', { outputSourceRange: true })
  assert.deepEqual(tips, [{ msg: 'bold', start: 4, end: 8, code: 'hook' }])
})

test('a hook may throw', () => {
  const error = new Error('from a hook')
  let calls = 0
  const postTransformNode = () => {
    calls++
    throw error
  }
  assert.throws(
    () => withModule({ postTransformNode }),
    thrown => thrown === error,
  )
  assert.equal(calls, 1)
  assert.deepEqual(codeOf(vtc.compile(PAGE)), codeOf(official.compile(PAGE)))
})

test('a hook may compile, and the inner hooks may read the outer tree', () => {
  const postTransformNode = outer => {
    const inner = withModule(
      { postTransformNode: element => (element.key = JSON.stringify(outer.attrsMap.id)) },
      '<b id="inner"/>',
    )
    outer.attrs.push({ name: 'inner', value: JSON.stringify(inner.render) })
  }
  assert.match(withModule({ postTransformNode }, '<p id="outer"/>').render, /"id":"outer","inner":.*key:\\"outer\\"/)
})

test('names in the code of hooks get a prefix in modules', () => {
  const modules = [{ transformCode: (element, code) => (element.tag === 'b' ? `(shown&&n?${code}:_e())` : code) }]
  const how = { api: 'compileTemplate', options: { compilerOptions: { modules } }, data: { shown: true } }
  assert.equal(html('<p><i v-for="n in [0, 1]"><b>{{ n }}</b></i></p>', how), '<p><i><!----></i><i><b>1</b></i></p>')
})

test('server code does not bypass a hook on v-html', () => {
  const directives = { html: element => void (element.props = [{ name: 'innerHTML', value: '"clean"' }]) }
  assert.equal(
    html('<div><p v-html="\'<script>\'"/></div>', { api: 'ssrCompile', options: { directives } }),
    '<div><p>clean</p></div>',
  )
})
