'use strict'
// What hooks are given, and how the children that they read and insert stay in step with the compiler.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const vm = require('node:vm')
const official = require('vue-template-compiler')
const vtc = require('../..')
const { html, htmlOf, instantiate } = require('../support/render')

const codeOf = ({ render, staticRenderFns, errors }) => ({ render, staticRenderFns, errors })

/** `makeModule` is given the compiler, and a list for what its hooks see. */
function sameAsVue(name, template, makeModule) {
  test(name, () => {
    const [ours, theirs] = [vtc, official].map(compiler => {
      const seen = []
      return { ...codeOf(compiler.compile(template, { modules: [makeModule(compiler, seen)] })), seen }
    })
    assert.deepEqual(ours, theirs)
    assert.ok(ours.seen.length > 0 || ours.render !== vtc.compile(template).render)
  })
}

sameAsVue('the options describe the web platform', '<p/>', (_, seen) => ({
  postTransformNode(_element, options) {
    seen.push(options.expectHTML, options.staticKeys)
    for (const tag of ['p', 'br', 'pre', 'li', 'svg', 'circle', 'math', 'input', 'video', 'my-tag']) {
      for (const name of ['isReservedTag', 'isUnaryTag', 'isPreTag', 'canBeLeftOpenTag'])
        seen.push(Boolean(options[name](tag)))
      seen.push(options.getTagNamespace(tag))
      for (const type of [undefined, 'button'])
        for (const name of ['value', 'muted', 'id']) seen.push(Boolean(options.mustUseProp(tag, type, name)))
    }
  },
}))

describe('nodes have the fields that they have in Vue', () => {
  const TEMPLATE = `<div :a="b" c="d" @e="f" :g.sync="h" :[i]="j"><p><b>k</b></p> {{ l }}
    <u v-for="m in n" :key="m"><i><b/></i><i v-once :value.prop="o"/></u>
    <x-y v-if="p" @q.native="r"><b>{{ s }}</b><template #t><b/></template></x-y><b v-else>u</b></div>`
  const plainData = tree =>
    JSON.parse(
      JSON.stringify(tree, (key, value) =>
        /^parent$|Processed$/.test(key) || (key === 'block' && value.ifConditions) ? undefined : value,
      ),
    )
  for (const options of [{}, { optimize: false }]) {
    test(`in ast, with ${JSON.stringify(options)}`, () =>
      assert.deepEqual(
        plainData(vtc.compile(TEMPLATE, options).ast),
        plainData(official.compile(TEMPLATE, options).ast),
      ))
  }
  sameAsVue('once they are complete', TEMPLATE, (_, seen) => ({
    postTransformNode: element => seen.push(plainData(element)),
  }))
  sameAsVue('while code is written', TEMPLATE, (_, seen) => ({
    transformCode(element, code) {
      seen.push([element.tag, element.static, element.staticRoot, element.staticInFor].join())
      seen.sort()
      return code
    },
  }))
})

test('false stands for an option that is off', () => {
  const expected = codeOf(vtc.ssrCompile('<p>a</p>'))
  for (const options of [{ modules: [false] }, { modules: [{ genData: false }] }, { scopeId: false }])
    assert.deepEqual(codeOf(vtc.ssrCompile('<p>a</p>', options)), expected)
})

describe('an inserted child', () => {
  for (const hook of ['postTransformNode', 'genData']) {
    sameAsVue(`can be edited later, in ${hook}`, '<div :a="b"><p :c="d"/><i/></div>', (_, seen) => {
      const text = { type: 3, text: 'first' }
      const child = { type: 1, tag: 'b', attrsList: [], attrsMap: {}, hasBindings: true, children: [text] }
      const edit = () => {
        text.text = 'second'
        child.attrs = [{ name: 'e', value: 'f' }]
        child.children.push({ type: 3, text: 'third' })
      }
      return {
        postTransformNode(element) {
          if (element.tag === 'p') element.children.push(child)
          if (element.tag === 'div') seen.push(element.children[0].children.includes(child))
          if (element.tag === 'i' && hook === 'postTransformNode') edit()
        },
        genData(element) {
          if (element.tag === 'p' && hook === 'genData') edit()
          return element === child ? 'same:1,' : ''
        },
      }
    })
  }
  sameAsVue('can stand in two places', '<div><p :a="b"/><p :a="b"/></div>', () => {
    const text = { type: 2, expression: '_s(c)', text: '{{c}}' }
    return { postTransformNode: element => element.tag === 'p' && element.children.push(text, text) }
  })
  sameAsVue('can wrap the children', '<p><b :a="b"/>{{ c }}</p>', () => ({
    postTransformNode(element) {
      if (element.tag === 'p')
        element.children = [{ type: 1, tag: 'u', attrsList: [], attrsMap: {}, plain: true, children: element.children }]
    },
  }))
  const OTHER = '<svg class="a" :b="c" @d.stop="e"><g><path :f="g"/></g> {{ h }}</svg>'
  for (const options of [{}, { outputSourceRange: true }, { modules: [{ postTransformNode() {} }] }]) {
    sameAsVue(`can come from another ast, made with ${Object.keys(options)}`, '<p :i="j"/>', compiler => ({
      postTransformNode: element => element.children.push(compiler.compile(OTHER, options).ast),
    }))
  }
})

test('a node from another ast keeps its conditions and loops', () => {
  const OTHER = `<ul v-if="a"><li v-for="({ b }, c) in d" :key="b">{{ b + c }}</li></ul>
    <x-y v-else-if="f" v-model="g"/><i v-else v-for="h in 2" :id="h"/>`
  const source = `<p>${OTHER}</p>`
  for (const options of [{}, { modules: [{ postTransformNode() {} }] }]) {
    const postTransformNode = element => element.children.push(...vtc.compile(source, options).ast.children)
    const { code, errors } = vtc.compileTemplate({
      source: '<p/>',
      compilerOptions: { modules: [{ postTransformNode }] },
    })
    assert.deepEqual({ code, errors }, { code: vtc.compileTemplate({ source }).code, errors: [] })
  }
})

describe('a node from another ast', () => {
  const OTHERS = [
    '<input v-model.trim="a" @input="b" @blur="c"><input type="checkbox" value="d" v-model="e.f">',
    '<input type="radio" :value="a" v-model.number="b"><select v-model="c"/><input :type="d" v-model="e">',
    '<p v-text="a" :title.prop="b"/><p v-html="c"/><p v-bind="d" v-on="e"/><slot v-bind="f" :g="h"/>',
    '<p :a="b"><i v-pre :c="d" @e="f">{{ g }}<x-y v-if="h"><slot/></x-y><template>i</template></i></p>',
    '<x-y v-slot="{ a }">{{ a + b }}<input v-model="a.c"></x-y><x-y><template #d>e</template>{{ f }}</x-y>',
    '<x-y><template v-for="a in b" #[a]="c">{{ a + c }}</template><p slot="d" slot-scope="e" v-if="e">{{ e }}</p></x-y>',
    '<x-y><template #a v-if="b">c</template><template #d="e" v-else>{{ e }}</template></x-y>',
    '<i v-if="a"/><x-y v-else-if="b" #c>d</x-y><p v-else><x-y #c>e</x-y></p>',
  ]
  const inserting = (compiler, source, options) => ({
    modules: [
      { postTransformNode: element => element.children.push(...compiler.compile(source, options).ast.children) },
    ],
  })

  for (const other of OTHERS) {
    test(`compiles as if it stood there: ${other}`, () => {
      const source = `<div>${other}</div>`
      const origins = [
        [vtc],
        [vtc, { modules: [{ postTransformNode() {} }] }],
        [vtc, { vueVersion: '2.6' }],
        [official],
      ]
      for (const [compiler, options] of origins) {
        for (const optimizeSSR of [false, true]) {
          const compilerOptions = inserting(compiler, source, options)
          const { code, errors } = vtc.compileTemplate({ source: '<div/>', compilerOptions, optimizeSSR })
          assert.deepEqual({ code, errors }, { code: vtc.compileTemplate({ source, optimizeSSR }).code, errors: [] })
        }
      }
    })
  }

  test("renders as it does with Vue's compiler", () => {
    const source = `<div><input v-model="a"><p v-text="a"/><p v-pre :b="c">{{ a }}</p>
      <panel><template #head="{ n }">{{ a + n }}</template></panel></div>`
    const data = { a: 'x' }
    const vm = instantiate('<div/>', { data })
    const { render, staticRenderFns } = official.compile('<div/>', inserting(official, source))
    Object.assign(vm.$options, {
      render: new Function(render),
      staticRenderFns: staticRenderFns.map(body => new Function(body)),
    })
    const page = html('<div/>', { data, options: inserting(vtc, source) })
    assert.equal(page, htmlOf(vm))
    assert.match(page, /<input value="x"><p>x<\/p><p :b="c">{{ a }}<\/p> <section>x1/)
  })
})

describe("the parent's children", () => {
  const LIST = `<ul>${'<li v-if="a"/> <li v-else/> <li :b="c">d</li> <x-y #e>f</x-y>'.repeat(12)}</ul>`
  sameAsVue('are up to date', LIST, (_, seen) => ({
    preTransformNode({ parent }) {
      if (parent) seen.push(parent.children.map(child => child.tag ?? child.text).join())
    },
  }))
  sameAsVue('can be changed while more are read', LIST, () => ({
    postTransformNode({ tag, parent }) {
      if (tag === 'x-y' && parent.children.length > 12) parent.children.splice(2, 1)
    },
  }))
  sameAsVue('can be changed through a list that was kept', LIST, () => {
    let kept
    return {
      preTransformNode: element => void (kept ??= element.children),
      postTransformNode: element => element.tag === 'x-y' && kept.splice(1, 1),
    }
  })
})

test('a timeout inside a hook spoils no later compile', () => {
  const keyed = () => ({ modules: [{ postTransformNode: element => (element.key = `"${element.attrsMap.id}"`) }] })
  const hang = () => {
    const postTransformNode = element => {
      while (element.tag === 'p');
    }
    const run = () => vtc.compile('<p/>', { modules: [{ postTransformNode }] })
    assert.throws(() => vm.runInNewContext('run()', { run }, { timeout: 100 }), /timed out/)
  }
  const expected = official.compile('<p id="a"><b id="b"/></p>', keyed()).render
  hang()
  assert.equal(vtc.compile('<p id="a"><b id="b"/></p>', keyed()).render, expected)
  const modules = [{ preTransformNode: hang }, ...keyed().modules]
  assert.equal(vtc.compile('<p id="a"><b id="b"/></p>', { modules }).render, expected)
})
