'use strict'
// The options and results of the functions that take a template or a .vue file.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { describe, test } = require('node:test')
const official = require('vue-template-compiler')
const vtc = require('../..')

const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]
const runNode = (flags, script, env) =>
  execFileSync(
    process.execPath,
    [...flags, '-e', `const vtc = require(${JSON.stringify(require.resolve('../..'))}); ${script}`],
    {
      encoding: 'utf8',
      env: { ...process.env, ...env },
    },
  )

describe('compile', () => {
  const template = '<div> <!-- a --> <p><b>c</b></p>\n <my-item/> <i>${ d }  {{ e }}</i> </div>'
  for (const options of [
    { delimiters: ['${', '}'] },
    { comments: true },
    { whitespace: 'condense' },
    { preserveWhitespace: false },
    { optimize: false },
    { bindings: { MyItem: 'setup-const' } },
  ]) {
    test(`the option ${Object.keys(options)}`, () => {
      assert.deepEqual(codeOf(vtc.compile(template, options)), codeOf(official.compile(template, options)))
      assert.notDeepEqual(codeOf(vtc.compile(template, options)), codeOf(vtc.compile(template)))
    })
  }

  test('a blank template renders an empty div', () => {
    assert.deepEqual({ ...vtc.compile(' \n') }, { ...official.compile(' \n') })
  })

  test('ast is an own property with the cycles of Vue', () => {
    const result = vtc.compile('<x-y><i v-if="a"/><b v-else/><template #s>c</template></x-y>')
    const { ast } = { ...result }
    const [branch] = ast.children
    assert.equal(result.ast, ast)
    assert.equal(branch.ifConditions[0].block, branch)
    for (const inner of [branch, branch.ifConditions[1].block, ast.scopedSlots['"s"']]) assert.equal(inner.parent, ast)
    result.ast = null
    assert.equal(result.ast, null)
  })

  test('NODE_ENV changes no check, and VUE_ENV=server permits <style>', () => {
    const script = "console.log(vtc.compile('<div><style>a{}</style></div>').errors.length)"
    assert.equal(runNode([], script, { NODE_ENV: 'production', VUE_ENV: '' }), '1\n')
    assert.equal(runNode([], script, { VUE_ENV: 'server' }), '0\n')
  })
})

describe('compileToFunctions', () => {
  test('caches by template and options', () => {
    const template = '<p> <b/> </p>'
    const first = vtc.compileToFunctions(template, { comments: true })
    assert.equal(vtc.compileToFunctions(template, { comments: true }), first)
    assert.notEqual(vtc.compileToFunctions(template), first)
    assert.notEqual(vtc.compileToFunctions(template, { comments: true, delimiters: ['[', ']'] }), first)
    assert.notEqual(vtc.ssrCompileToFunctions(template, { comments: true }), first)
  })

  test('gives errors to warn, with a frame and the instance', () => {
    const calls = []
    const { render } = vtc.compileToFunctions('<p :a="b c"/>', { warn: (...given) => calls.push(given) }, 'vm')
    assert.equal(calls.length, 1)
    assert.match(calls[0][0], /invalid JavaScript[^]*\| {2}<p :a="b c"\/>\n {3}\| {11}\^$/)
    assert.equal(calls[0][1], 'vm')
    assert.equal(render(), undefined)
  })

  test('says so where functions cannot be made from text', () => {
    const output = runNode(
      ['--disallow-code-generation-from-strings'],
      "vtc.compileToFunctions('<p/>', { warn: console.log })",
    )
    assert.match(output, /Content Security Policy/)
  })
})

describe('parseComponent', () => {
  const file = [
    '<!-- <script>no</script> -->',
    '<template functional>\r\n    <p>\r\n      a\r\n\r\n    </p>\r\n</template>',
    '<script>\n  one\n</script><script setup lang="coffee">\n\ttwo\n</script>',
    '<style scoped module="m" src="./a.css"/><i18n locale=en>\n {}\n</i18n>',
  ].join('\n')
  for (const options of [{}, { pad: 'line' }, { pad: 'space' }, { deindent: true }, { deindent: false }]) {
    test(JSON.stringify(options), () =>
      assert.deepEqual(vtc.parseComponent(file, options), official.parseComponent(file, options)),
    )
  }

  test('an element left open does not swallow the script', () => {
    const { script, errors } = vtc.parseComponent('<template><div></template><script>a</script>')
    assert.equal(script.content, 'a')
    assert.match(errors.join(), /<div> is never closed/)
  })
})

describe('generateCodeFrame', () => {
  const source = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'].join('\n')
  test('has the layout of Vue', () => {
    assert.equal(vtc.generateCodeFrame(source, 15, 17), official.generateCodeFrame(source, 15, 17))
  })
  test('underlines several lines', () => {
    assert.equal(vtc.generateCodeFrame('ab\r\n\tcd', 1, 6), '1  |  ab\n   |   ^\n2  |  \tcd\n   |  ^^')
  })
  test('takes a range past the end', () => assert.equal(vtc.generateCodeFrame('a', 5, 9), '1  |  a\n   |   ^'))
})
