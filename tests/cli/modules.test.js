'use strict'
// What `build` and `ast` write: compared with the official compiler, and run on Vue.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { pathToFileURL } = require('node:url')
const acorn = require('acorn')
const Vue = require('vue')
const sfc = require('vue-compiler-sfc-official')
const { createRenderer } = require('vue-server-renderer')
const official = require('vue-template-compiler')
const corpus = require('../support/corpus')
const { IS_WINDOWS, ROOT, project } = require('./support')

const render = options => createRenderer().renderToString(new Vue(options))
const html = async options => (await render(options)).replace(' data-server-rendered="true"', '')
const functions = ({ render, staticRenderFns }) => ({ render, staticRenderFns })
const codes = ({ stderr }) => [...stderr.matchAll(/^\w+\[(.+?)\]/gm)].map(match => match[1])

/** Builds one file and loads the module. */
function load(folder, format, ...args) {
  const { status, stdout, stderr } = folder.run('build', '--format', format, ...args)
  assert.equal(status, 0, stderr)
  const name = `module-${fs.readdirSync(folder.root).length}.${format === 'esm' ? 'mjs' : 'cjs'}`
  folder.write(name, stdout)
  return format === 'esm' ? import(pathToFileURL(folder.at(name))) : require(folder.at(name))
}

test('each kind of module renders the example', async t => {
  const folder = project(t)
  const file = `${ROOT}/examples/todo.vue`
  const data = () => ({ draft: '', items: [{ id: 1, title: '<茶>', done: true }] })
  const template = official.parseComponent(fs.readFileSync(file, 'utf8')).template.content
  const expected = await html({ data, ...official.compileToFunctions(template) })
  assert.match(expected, /&lt;茶&gt;/)
  assert.equal(folder.run('build', file).stdout, folder.run('build', file, '--format', 'esm').stdout)
  for (const format of ['esm', 'cjs']) {
    for (const flags of [[], ['--pretty'], ['--production'], ['--ssr'], ['--source-map']]) {
      const module = await load(folder, format, file, ...flags)
      assert.deepEqual(Object.keys(module), ['render', 'staticRenderFns'])
      assert.equal(await html({ data, ...module }), expected)
      assert.equal(module.render._withStripped, flags[0] === '--production' ? undefined : true)
    }
  }
})

test('real components compile to what the official compiler gives', t => {
  const folder = project(t)
  const [spec] = corpus.PACKAGES
  const source = corpus.unpack(spec)
  assert.equal(folder.run('build', source, '-o', 'out', '--format', 'json').status, 0)
  // vtc corrects a v-model on a conditional.
  const templates = corpus.templates([spec]).filter(({ source }) => !/v-model="[^"]*\?/.test(source))
  assert.ok(templates.length > 100)
  for (const { file, source: template } of templates) {
    const built = JSON.parse(folder.read(`out${file.slice(source.length)}.json`))
    assert.deepEqual(functions(built), functions(official.compile(template)), file)
  }
})

test('each compiler option has a flag', t => {
  const template = '<div :a="b">\n <!-- c --> <p><b>x</b></p>  <i>[[ y ]]  {{ z }}</i>\n</div>'
  const folder = project(t, { 'a.html': template })
  const build = flags => JSON.parse(folder.run('build', '--format', 'json', ...flags, 'a.html').stdout)
  for (const [flags, options, compile = official.compile] of [
    [['--delimiters', '[[ ]]'], { delimiters: ['[[', ']]'] }],
    [['--whitespace', 'condense'], { whitespace: 'condense' }],
    [['--whitespace', 'remove'], { preserveWhitespace: false }],
    [['--comments'], { comments: true }],
    [['--no-optimize'], { optimize: false }],
    [['--ssr', '--scope-id', 'data-v-1'], { scopeId: 'data-v-1' }, official.ssrCompile],
  ]) {
    assert.deepEqual(build(flags), functions(compile(template, options)))
    assert.notDeepEqual(build(flags), build([]))
  }
  assert.deepEqual(build(['--pretty']), build([]))

  folder.write('a.html', '<p :a="\'b\'&#10;"/>')
  assert.deepEqual(
    build(['--decode-newlines']),
    functions(official.compile(folder.read('a.html'), { shouldDecodeNewlines: true })),
  )
  folder.write('a.html', '<div><style>b{}</style></div>')
  assert.deepEqual(codes(folder.run('build', 'a.html')), ['side-effect-tag'])
  assert.match(build(['--side-effect-tags']).staticRenderFns[0], /_c\('style'/)
})

test('--vue-version decides how a fallback is passed, also through <template src>', t => {
  const folder = project(t, { 'a.html': '<p><slot>spare</slot></p>', 'b.vue': '<template src="a.html"/>' })
  for (const file of ['a.html', 'b.vue']) {
    const fallback = (...flags) => folder.run('build', file, ...flags).stdout.match(/"default",(\[|function)/)[1]
    assert.equal(fallback(), 'function')
    assert.deepEqual(
      ['2.6', '2.6.12', '2.6.13', '2.7'].map(version => fallback('--vue-version', version)),
      ['[', '[', 'function', 'function'],
    )
  }
})

test('--vue-version 2.6 gives ES5, and a tip for what stays', async t => {
  const folder = project(t, {
    'a.html': '<p>{{ [...(a?.b ?? [1])].map(n => `${n}!`).join() }}</p>',
    'b.vue': '<template>\n  <p>{{ a + 1n }}</p>\n</template>',
  })
  const old = ['--vue-version', '2.6']
  acorn.parse(folder.run('build', 'a.html', '--format', 'cjs', ...old).stdout, { ecmaVersion: 5 })
  assert.equal(await html({ ...load(folder, 'cjs', 'a.html', ...old), data: { a: null } }), '<p>1!</p>')
  const { stdout, stderr } = folder.run('check', 'b.vue', ...old)
  assert.match(stdout + stderr, /newer-syntax[^]*b\.vue:2:13/)
})

test('f<T>(x) is a call with --typescript, or beside a script in TypeScript', t => {
  const template = '<p :a="f<T>(x)"/>'
  const folder = project(t, { 'a.html': template })
  const value = (...args) =>
    JSON.parse(folder.run('build', '--format', 'json', ...args).stdout).render.match(/"a":(.*?)}/)[1]
  assert.deepEqual([value('a.html'), value('a.html', '--typescript')], ['f<T>(x)', 'f(x)'])
  for (const block of [`<template>${template}</template>`, '<template src="a.html"/>']) {
    for (const [language, expected] of Object.entries({ js: 'f<T>(x)', ts: 'f(x)', tsx: 'f(x)' })) {
      folder.write('b.vue', `${block}<script lang="${language}"></script>`)
      assert.equal(value('b.vue'), expected)
    }
  }
})

test('other delimiters also decide where the template of a component ends', t => {
  const folder = project(t, { 'a.vue': '<template><p>[[ a<b ? "</template>" : c ]]</p></template>' })
  const { stdout, stderr } = folder.run('build', 'a.vue', '--delimiters', '[[ ]]')
  assert.equal(stderr, '')
  assert.match(stdout, /_vm\.a<_vm\.b \? "<\/template>" : _vm\.c/)
})

test('text that looks like code stays text', async t => {
  const text = 'export { render } require("./x") \\ ` ${a} */ \u2028 \n//# sourceMappingURL=x'
  const name = IS_WINDOWS ? "a'.html" : 'a"\n*/.html'
  const folder = project(t, { [name]: `<p title='${text}'>${text}</p>` })
  for (const format of ['esm', 'cjs']) {
    const module = await load(folder, format, name, '--assets', '--source-map')
    const node = new Vue({ ...module })._render()
    assert.deepEqual([node.data.attrs.title, node.children[0].text], [text, text])
  }
})

test('<template functional> renders in every format', async t => {
  const template = '<p :id="props.id"><b><i>static</i></b><slot/></p>'
  const folder = project(t, {
    'a.vue': `<template functional>${template}</template>`,
    'b.vue': '<template functional src="c.html"/>',
    'c.html': template,
  })
  const json = JSON.parse(folder.run('build', 'a.vue', '--format', 'json').stdout)
  const withContext = body => (_, context) => new Function(body).call(context)
  assert.equal(json.functional, true)
  for (const module of [
    await load(folder, 'esm', 'a.vue'),
    await load(folder, 'cjs', 'a.vue'),
    await load(folder, 'esm', 'b.vue'),
    await load(folder, 'esm', 'c.html', '--functional'),
    {
      functional: true,
      _compiled: true,
      render: withContext(json.render),
      staticRenderFns: json.staticRenderFns.map(withContext),
    },
  ]) {
    const page = { render: h => h({ ...module, props: ['id'] }, { props: { id: 'x' } }, 'inner') }
    assert.equal(await html(page), '<p id="x"><b><i>static</i></b>inner</p>')
  }
})

test('<template src> is read from beside the component, and its errors are reported once', t => {
  const folder = project(t, {
    'src/a/a.vue': '<template src="../t.html"></template>',
    'src/t.html': '<p>{{ a }}</p>',
  })
  assert.equal(folder.run('build', 'src/a/a.vue').stdout, folder.run('build', 'src/t.html').stdout)
  folder.write('src/t.html', '<p>\n<b v-else/></p>')
  folder.write('t.html.js', '<p/>')
  for (const target of ['src/a/a.vue', 'src', './src']) {
    const found = folder.report(target).diagnostics.map(({ file, line }) => [file, line])
    assert.deepEqual(found, [['src/t.html', 2]])
  }
  for (const [src, message] of [
    ['none.html', /cannot read none.html/],
    ['@/t.html', /only a bundler[^]*vue-loader/],
    ['src', /not a template file/],
    ['t.html.js', /not a template file/],
  ]) {
    folder.write('b.vue', `\n<template src="${src}"/>`)
    const { status, stdout, stderr } = folder.run('build', 'b.vue')
    assert.deepEqual([status, stdout], [2, ''])
    assert.match(stderr, message)
    assert.match(stderr, /b\.vue:2:11/)
  }
})

test('<script setup> is checked, but built only with its bindings', t => {
  const source =
    '<template><Child v-model="count" :a="other"/></template>\n' +
    '<script setup>\nimport { ref } from "vue"\nimport Child from "./c.vue"\nconst count = ref(0)\n</script>'
  const descriptor = sfc.parse({ source })
  const { bindings } = sfc.compileScript(descriptor)
  const folder = project(t, { 'a.vue': source, 'bindings.json': JSON.stringify(bindings) })
  assert.equal(folder.run('check', 'a.vue').status, 0)

  const refused = folder.run('build', 'a.vue')
  assert.deepEqual([refused.status, refused.stdout, codes(refused)], [1, '', ['script-setup']])
  assert.match(refused.stderr, /a\.vue:2:1[^]*vue-loader or Vite/)

  const { code } = sfc.compileTemplate({ source: descriptor.template.content, bindings, prettify: false })
  assert.match(code, /_setup\.count/)
  assert.equal(
    folder.run('build', 'a.vue', '--bindings', 'bindings.json').stdout,
    `${code}\nexport { render, staticRenderFns }\n`,
  )
})

test('a component that cannot be compiled rightly says so', t => {
  const folder = project(t, { 'b.html': '<p/>' })
  for (const [source, status, expected, ...flags] of [
    ['<template lang="pug">p a</template>', 1, ['template-language']],
    ['<template lang="pug" src="a.pug"/>', 1, ['template-language']],
    ['<script>export default {}</script>', 1, ['no-template']],
    ['<template><p/>', 1, ['unclosed-block']],
    ['<template><b></template>', 1, ['missing-end-tag']],
    ['<template><p/></template><script>', 1, ['unclosed-block']],
    ['<template><a/></template><template><b/></template>', 0, ['replaced-template']],
    ['<template src="b.html"><p/></template>', 0, ['content-beside-src']],
    ['<template><p/></template><style scoped></style>', 0, ['missing-scope-id'], '--ssr'],
    ['<template><img :src="require(\'./a.png\')"></template>', 0, ['require-in-es-module']],
    ['<template><img :src="require(a)"></template>', 0, ['require-in-es-module'], '--assets'],
    ['<template><img :src="require(a)"></template>', 0, [], '--format', 'cjs'],
  ]) {
    folder.write('a.vue', source)
    const result = folder.run('build', 'a.vue', ...flags)
    assert.deepEqual([result.status, codes(result), result.stdout === ''], [status, expected, status !== 0], source)
  }
})

test('--assets imports files in an ES module, and requires them in CommonJS', async t => {
  const folder = project(t, {
    'a.html': `<p><b><img src="./x.cjs#top"></b><img :src="require('./y.cjs')" srcset="./x.cjs 2x"><v-img to="./y.cjs"/></p>`,
    'x.cjs': 'module.exports = "/x.png"',
    'y.cjs': 'module.exports = "/y.png"',
  })
  const components = { VImg: { render: h => h('a') } }
  for (const format of ['esm', 'cjs']) {
    const module = await load(folder, format, '--asset-attribute', 'v-img:to', 'a.html')
    assert.equal(
      await html({ components, ...module }),
      '<p><b><img src="/x.png#top"></b><img src="/y.png" srcset="/x.png 2x"><a to="/y.png"></a></p>',
    )
  }
  folder.write('b.html', '<p><img src="./a.png"><img src="/b.png"></p>')
  assert.match(folder.run('build', 'b.html', '--asset-base', '/static').stdout, /"\/static\/a.png"/)
  assert.match(folder.run('build', 'b.html', '--absolute-assets').stdout, /^import \w+ from "\/b.png"$/m)
})

for (const flags of [['--format', 'esm'], ['--format', 'cjs'], ['--pretty'], ['--ssr']]) {
  test(`a stack trace points into the .vue file: ${flags.join(' ')}`, t => {
    const name = 'my src/购物 #1.vue'
    const source = [
      '\uFEFF<script>',
      'export default {}',
      '</script>',
      '<template>',
      '  <div>',
      '    <p title="😀 汉">{{ explode(1) }}</p>',
      '  </div>',
      '</template>',
    ]
    const folder = project(t, {
      [name]: source.join('\r\n'),
      'package.json': JSON.stringify({ type: flags[1] === 'cjs' ? 'commonjs' : 'module' }),
      'main.cjs': `
        const Vue = require(${JSON.stringify(require.resolve('vue'))})
        const { createRenderer } = require(${JSON.stringify(require.resolve('vue-server-renderer'))})
        import(require('node:url').pathToFileURL(process.argv[2]))
          .then(({ render }) => new Vue({ render, methods: { explode() { throw new Error('boom') } } }))
          .then(page => createRenderer().renderToString(page))
          .catch(error => console.log(error.stack))`,
    })
    assert.equal(folder.run('build', name, '-o', 'out', '--source-map', ...flags).status, 0)
    folder.write('inline.js', folder.run('build', name, '--source-map', ...flags).stdout)
    const place = `${folder.at(name)}:6:${source[5].indexOf('explode') + 1}`
    for (const module of [`out/${name}.js`, 'inline.js']) {
      const { stdout } = folder.exec(process.execPath, ['--enable-source-maps', 'main.cjs', module])
      assert.ok(decodeURIComponent(stdout).includes(place), stdout)
    }
  })
}

test('ast prints the tree in the shape that Vue has', t => {
  const template = '<p a="{,}[]">{{ b }}<i v-for="c in d"/></p>'
  const folder = project(t, { 'a.vue': `<template>${template}</template><script setup></script>` })
  const tree = JSON.parse(folder.run('ast', 'a.vue', '--ranges').stdout)
  const { ast } = official.compile(template, { outputSourceRange: true })
  const essence = ({ tag, start, end, attrsMap, expression, alias, children = [] }) => [
    [tag, start, end, { ...attrsMap }, expression, alias],
    children.map(essence),
  ]
  assert.deepEqual(essence(tree), essence(ast))
  assert.equal(folder.run('ast', 'a.vue', '--ranges', '--pretty').stdout, `${JSON.stringify(tree, null, 2)}\n`)

  const broken = folder.pipe('<p><b></p>', 'ast', '-')
  assert.deepEqual([broken.status, JSON.parse(broken.stdout).tag, codes(broken)], [1, 'p', ['missing-end-tag']])
})
