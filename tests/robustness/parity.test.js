// Where the official compiler is right, the code is the same.
const assert = require('node:assert')
const { test } = require('node:test')
const official = require('vue-template-compiler')
const officialSfc = require('vue-compiler-sfc-official')
const vtc = require('../..')
const { assertSameText, assume, forAll } = require('./support/property')
const { generate } = require('./support/templates')

const uncorrected = random => generate(random, { hasCorrections: false })
const allCode = ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n')

test('compile gives the official code', () => {
  forAll(
    4000,
    uncorrected,
    ({ template, options }) => {
      const expected = official.compile(template, options)
      assume(expected.errors.length === 0)
      const actual = vtc.compile(template, options)
      assert.deepStrictEqual(actual.errors, [])
      assertSameText(allCode(actual), allCode(expected))
    },
    0.9,
  )
})

const BINDINGS = {
  a: 'setup-ref',
  b: 'setup-let',
  n: 'setup-maybe-ref',
  f: 'setup-const',
  XBox: 'setup-const',
  c: 'props',
}

/** A functional component's context lacks these, so its code differs, and with it the hash of any slot around. */
const BORROWED_METHOD = /_vm\.(?=\$set|\$forceUpdate)/g
const withoutSlotHashes = code => code.replace(/,null,false,\d+/g, ',null,false')

test('compileTemplate gives the official code', () => {
  const make = random => {
    const { template, options } = uncorrected(random)
    const variant = random.pick([{}, { isFunctional: true }, { bindings: BINDINGS }])
    return {
      template,
      options: { compilerOptions: options, isProduction: random.oneIn(2), prettify: false, ...variant },
    }
  }
  forAll(
    1000,
    make,
    ({ template, options }) => {
      const request = { source: template, filename: 'a.vue', ...options }
      assume(official.compile(template, options.compilerOptions).errors.length === 0)
      let actual = vtc.compileTemplate(request).code
      let expected = officialSfc.compileTemplate(request).code
      if (options.isFunctional && expected.search(BORROWED_METHOD) >= 0) {
        actual = withoutSlotHashes(actual)
        expected = withoutSlotHashes(expected.replace(BORROWED_METHOD, '_vm.parent.'))
      }
      assertSameText(actual, expected)
    },
    0.9,
  )
})
