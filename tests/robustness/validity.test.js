// Whatever the template, code without an error is JavaScript, and layout changes only white space.
const assert = require('node:assert')
const { test } = require('node:test')
const acorn = require('acorn')
const vtc = require('../..')
const { assertSameText, assume, forAll } = require('./support/property')
const { fromBodies, fromModule } = require('./support/runtime')
const { damage, generate } = require('./support/templates')

const valid = random => generate(random, { hasCorrections: true })

function damaged(random) {
  const { template, options } = valid(random)
  return { template: damage(random, template), options }
}

test('a valid template has no error', () => {
  forAll(2000, valid, ({ template, options }) => {
    assert.deepStrictEqual(vtc.compileTemplate({ source: template, compilerOptions: options }).errors, [])
  })
})

test('the with form is JavaScript unless there is an error, and ranges lie in the template', () => {
  forAll(8000, damaged, ({ template, options }) => {
    for (const compile of [vtc.compile, vtc.ssrCompile]) {
      const result = compile(template, { ...options, outputSourceRange: true })
      for (const { start, end } of [...result.errors, ...result.tips])
        assert.ok(0 <= start && start <= end && end <= template.length, `range ${start} to ${end}`)
      if (result.errors.length === 0) fromBodies(result)
    }
  })
})

const withModuleOptions = make => random => {
  const { template, options } = make(random)
  const bindings = { a: 'setup-ref', b: 'setup-let', f: 'setup-const', XBox: 'setup-const' }
  const more = random.some(2, [
    { isFunctional: true },
    { optimizeSSR: true },
    { transformAssetUrls: true },
    { bindings },
  ])
  return { template, options: Object.assign({ compilerOptions: options }, ...more) }
}

test('a module is always valid in strict mode', () => {
  forAll(8000, withModuleOptions(damaged), ({ template, options }) => {
    const result = vtc.compileTemplate({ source: template, ...options })
    fromModule(result)
    // Only a real module forbids `await` as a name, and HTML comments.
    if (/await|<!--|-->/.test(result.code)) acorn.parse(result.code, { ecmaVersion: 2022, sourceType: 'module' })
  })
})

/** A tree shows, unlike tokens, whether a line end has changed the meaning. */
const treeOf = code =>
  JSON.stringify(acorn.parse(code, { ecmaVersion: 2022 }), (key, value) =>
    key === 'start' || key === 'end' ? undefined : typeof value === 'bigint' ? String(value) : value,
  )

test('prettify adds only white space, and sourceMap changes nothing', () => {
  const make = withModuleOptions(random => (random.oneIn(2) ? valid : damaged)(random))
  forAll(
    1200,
    make,
    ({ template, options }) => {
      const compile = (prettify, sourceMap) =>
        vtc.compileTemplate({ source: template, ...options, prettify, sourceMap })
      const plain = compile(false, false)
      assume(plain.errors.length === 0)
      const pretty = compile(true, false).code
      assertSameText(pretty.replace(/\s/g, ''), plain.code.replace(/\s/g, ''))
      assertSameText(treeOf(pretty), treeOf(plain.code))
      assertSameText(compile(false, true).code, plain.code)
      assertSameText(compile(true, true).code, pretty)
    },
    0.5,
  )
})
