// Text comes out as that text, wherever it stands, and never as code or markup.
const assert = require('node:assert')
const { test } = require('node:test')
const parse5 = require('parse5')
const vtc = require('../..')
const { samples } = require('./support/random')
const { fromBodies, fromModule, renderHtml, renderVnodes } = require('./support/runtime')

const PIECES = [
  ...'" \' ` \\ \\\\ \\u0041 \\n < > & &amp; &quot; / */ /* // ${f()} "+f()+" \'+f()+\' );f();( } ] , : ; $& = .'.split(
    ' ',
  ),
  ...'</script> <b> with(this){ _vm. __render__ __proto__ constructor toString 0 1 a B - é 字 😀'.split(' '),
  ...[' ', '\n', '\t', '\u2028', '\u2029', '\ud800', '\udc00', '\x01', '\x7f', '\u00a0'],
]

const escape = text => text.replace(/[&<"]/g, character => ({ '&': '&amp;', '<': '&lt;', '"': '&quot;' })[character])

/** Text without what the place gives a meaning. The letters at its ends keep it from being trimmed. */
function textFor(random, forbidden = /$^/) {
  const pieces = PIECES.filter(piece => !forbidden.test(piece))
  return `z${random.several(1, 4, () => random.pick(pieces)).join('')}z`
}

const NOT_IN_NAME = /[\s"'<>/=]/
const NOT_IN_ARGUMENT = /[\s"'<>/=.\]]/
const keyOf = object => Object.keys(object)[0]
const slotOf = vnode => Object.keys(vnode.data.scopedSlots).find(name => !name.startsWith('$'))

/** The template for an element, how to read the text back from its vnode, and what the text cannot hold. */
const PLACES = {
  text: [text => `<p>${escape(text)}</p>`, vnode => vnode.children[0].text],
  'text beside an interpolation': [text => `<p>${escape(text)}{{ '' }}</p>`, vnode => vnode.children[0].text],
  'text in v-pre': [text => `<p v-pre>${escape(text)}</p>`, vnode => vnode.children[0].text],
  textarea: [text => `<textarea>${escape(text)}</textarea>`, vnode => vnode.children[0].text],
  comment: [text => `<p><!--${text}--></p>`, vnode => vnode.children[0].text, /^-$/],
  'attribute value': [text => `<p a="${escape(text)}"/>`, vnode => vnode.data.attrs.a],
  'attribute value in v-pre': [text => `<p v-pre :a="${escape(text)}"/>`, vnode => vnode.data.attrs[':a']],
  class: [text => `<p class="${escape(text)}"/>`, vnode => vnode.data.staticClass, /^[ \n\t]$/],
  'style value': [text => `<p style="a:${escape(text)}"/>`, vnode => vnode.data.staticStyle.a, /[;("'\\\n]|\*|^\/$/],
  'style name': [
    text => `<p style="${escape(text)}:a"/>`,
    vnode => keyOf(vnode.data.staticStyle),
    /[:;("'\\\n]|\*|^\/$/,
  ],
  key: [text => `<p key="${escape(text)}"/>`, vnode => vnode.key],
  ref: [text => `<p ref="${escape(text)}"/>`, vnode => vnode.data.ref],
  is: [text => `<p is="${escape(text)}"/>`, vnode => vnode.tag],
  'slot attribute': [text => `<p slot="${escape(text)}"/>`, vnode => vnode.data.slot],
  'radio value': [text => `<input type="radio" v-model="a" value="${escape(text)}">`, vnode => vnode.data.attrs.value],
  'tag name': [text => `<${text}/>`, vnode => vnode.tag, /[^\w.é字-]/],
  'attribute name': [text => `<p ${text}="a"/>`, vnode => keyOf(vnode.data.attrs), NOT_IN_NAME],
  'bound name': [text => `<p :${text}="1"/>`, vnode => keyOf(vnode.data.attrs), NOT_IN_ARGUMENT],
  'property name': [text => `<p :${text}.prop="1"/>`, vnode => keyOf(vnode.data.domProps), /[\s"'<>/=.\]-]/],
  '.sync name': [text => `<p :${text}.sync="a"/>`, vnode => keyOf(vnode.data.on).slice(7), /[\s"'<>/=.\]B-]|toS/],
  'event name': [text => `<p @${text}="f"/>`, vnode => keyOf(vnode.data.on), NOT_IN_ARGUMENT],
  'directive name': [text => `<p v-${text}/>`, vnode => vnode.data.directives[0].name, /[\s"'<>/=.\]:]/],
  'directive argument': [text => `<p v-a:${text}/>`, vnode => vnode.data.directives[0].arg, NOT_IN_ARGUMENT],
  modifier: [text => `<p v-a.${text}/>`, vnode => keyOf(vnode.data.directives[0].modifiers), NOT_IN_ARGUMENT],
  'slot name': [text => `<x-box><template #${text}/></x-box>`, slotOf, NOT_IN_ARGUMENT],
  'old slot name': [text => `<x-box><p slot="${escape(text)}" slot-scope="a"/></x-box>`, slotOf],
  'string in a binding': [text => `<p :a="${escape(JSON.stringify(text))}"/>`, vnode => vnode.data.attrs.a],
  'string in an interpolation': [
    text => `<p>{{ ${escape(JSON.stringify(text))} }}</p>`,
    vnode => vnode.children[0].text,
  ],
  "a directive's expression": [
    text => `<p v-a="${escape(JSON.stringify(text))}"/>`,
    vnode => JSON.parse(vnode.data.directives[0].expression),
  ],
}

const OPTIONS = { comments: true }

function checked(result, template) {
  assert.deepStrictEqual(result.errors, [], JSON.stringify(template))
  return result
}

const toModule = (source, options, require) =>
  fromModule(checked(vtc.compileTemplate({ source, compilerOptions: OPTIONS, ...options }), source), require)

for (const [name, [write, read, forbidden]] of Object.entries(PLACES)) {
  test(`client code: ${name}`, () => {
    for (const random of samples(150)) {
      const text = textFor(random, forbidden)
      const template = write(text)
      for (const functions of [fromBodies(checked(vtc.compile(template, OPTIONS), template)), toModule(template)]) {
        const calls = []
        assert.strictEqual(read(renderVnodes(functions, { a: 1 }, calls).vnode), text, JSON.stringify(template))
        assert.deepStrictEqual(calls, [])
      }
    }
  })
}

const valueOf = element => element.attrs[0].value
const contentOf = element => element.childNodes[0].value
/** vue-server-renderer itself quotes a bound style as JSON. */
// eslint-disable-next-line no-control-regex
const ESCAPED_IN_JSON = /[\\\n\t\x01]/
const literal = text => escape(JSON.stringify(text))

/** The data has the text as `a`. Here it is read back from the element that a browser makes of the HTML. */
const SERVER_PLACES = {
  text: [PLACES.text[0], contentOf],
  'text beside an interpolation': [PLACES['text beside an interpolation'][0], contentOf],
  'text in v-pre': [PLACES['text in v-pre'][0], contentOf],
  textarea: [PLACES.textarea[0], contentOf],
  comment: [PLACES.comment[0], element => element.childNodes[0].data, /^-$/],
  'attribute value': [PLACES['attribute value'][0], valueOf],
  'attribute name': [PLACES['attribute name'][0], element => element.attrs[0].name, /[\s"'<>/=B]|toS/],
  class: [PLACES.class[0], valueOf, PLACES.class[2]],
  style: [PLACES['style value'][0], element => valueOf(element).replace(/^a:|;$/g, ''), PLACES['style value'][2]],
  'string in a binding': [PLACES['string in a binding'][0], valueOf],
  'string in :class': [text => `<p :class="${literal(text)}"/>`, valueOf],
  'string in v-text': [text => `<p v-text="${literal(text)}"/>`, contentOf],
  'string in an interpolation': [PLACES['string in an interpolation'][0], contentOf],
  'data in an interpolation': [() => '<p>{{ a }}</p>', contentOf],
  'data in a binding': [() => '<p :title="a"/>', valueOf],
  'data in :class': [() => '<p :class="a"/>', valueOf],
  'data in :style': [() => '<p :style="{ a }"/>', element => valueOf(element).slice(2, -1), ESCAPED_IN_JSON],
  'data in v-text': [() => '<p v-text="a"/>', contentOf],
  'data in v-model': [() => '<input v-model="a">', valueOf],
  'data in the v-model of a textarea': [() => '<textarea v-model="a"/>', contentOf],
}

for (const [name, [write, read, forbidden = /$^/]] of Object.entries(SERVER_PLACES)) {
  test(`server code: ${name}`, () => {
    for (const random of samples(150)) {
      // HTML is sent as UTF-8, which has no lone surrogates.
      const text = textFor(random, new RegExp(`${forbidden.source}|^[\\ud800-\\udfff]$`))
      const template = `<div>${write(text)}</div>`
      const html = renderHtml(fromBodies(checked(vtc.ssrCompile(template, OPTIONS), template)), { a: text })
      const children = parse5.parseFragment(html).childNodes[0].childNodes
      assert.deepStrictEqual(children.map(read), [text], JSON.stringify(template))
      assert.strictEqual(renderHtml(toModule(template, { optimizeSSR: true }), { a: text }), html)
    }
  })
}

test('the path of an asset reaches require', () => {
  for (const random of samples(300)) {
    const path = `./${textFor(random)}`
    const functions = toModule(`<img src="${escape(path)}">`, { transformAssetUrls: true }, request => [request])
    assert.deepStrictEqual(renderVnodes(functions, {}).vnode.data.attrs.src, [path])
  }
})

test('the name of a key modifier is looked up, and the name of a slot outlet too', () => {
  for (const random of samples(300)) {
    const text = textFor(random, NOT_IN_ARGUMENT)
    const { render } = vtc.compile(`<p @keyup.${text}="f"><slot name="${escape(text)}"/></p>`)
    const seen = []
    const _c = (_tag, { on }) => on.keyup({ type: 'keyup' })
    new Function(render).call({ _c, _t: name => seen.push(name), _k: (_code, name) => seen.push(name) })
    assert.deepStrictEqual(seen, [text, text])
  }
})
