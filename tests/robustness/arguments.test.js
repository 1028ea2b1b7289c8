// Wrong arguments are named, and nothing is read from Object.prototype.
const assert = require('node:assert')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { isDeepStrictEqual } = require('node:util')
const vtc = require('../..')
const { hooks } = require('./support/forms')

const VALUES = {
  string: 'a',
  number: 1,
  boolean: true,
  symbol: Symbol('a'),
  function: () => {},
  object: {},
  array: [1],
  null: null,
  undefined: undefined,
}

const STRING = ['string']
const OBJECT = ['object']
const optional = (...types) => [...types, 'null', 'undefined']

const COMPILER_OPTIONS = {
  delimiters: optional(),
  whitespace: optional('string'),
  scopeId: optional('string'),
  bindings: optional('object'),
  modules: optional('array'),
  directives: optional('object'),
  isUnaryTag: optional('function'),
  canBeLeftOpenTag: optional('function'),
  isReservedTag: optional('function'),
  isPreTag: optional('function'),
  mustUseProp: optional('function'),
  getTagNamespace: optional('function'),
}

const optionsOf = (table, call) =>
  Object.entries(table).map(([name, types]) => [name, types, value => call({ [name]: value })])

const compilerArguments = compile => [
  ['template', STRING, value => compile(value)],
  ['options', optional('object'), value => compile('<p/>', value)],
  ...optionsOf(COMPILER_OPTIONS, options => compile('<p/>', options)),
  ['modules[]', optional('object'), value => compile('<p/>', { modules: [value] })],
  ['genData', optional('function'), value => compile('<p/>', { modules: [{ genData: value }] })],
  ['directives.a', optional('function'), value => compile('<p/>', { directives: { a: value } })],
]

const functionArguments = compile => [
  ...compilerArguments(compile),
  ['warn', optional('function'), warn => compile('<p/>', { warn })],
]

const sourceArguments = call => [
  ['options', OBJECT, call],
  ['source', STRING, source => call({ source })],
]

/** For each export: the name of an argument or option, the types that it takes, and a call that passes it. */
const EXPORTS = {
  compile: compilerArguments,
  ssrCompile: compilerArguments,
  compileToFunctions: functionArguments,
  ssrCompileToFunctions: functionArguments,
  parseComponent: call => [
    ['source', STRING, value => call(value)],
    ['options', optional('object'), value => call('', value)],
  ],
  generateCodeFrame: call => [
    ['source', STRING, value => call(value)],
    ['start', optional('number'), value => call('a', value)],
    ['end', optional('number'), value => call('a', 0, value)],
  ],
  compileTemplate: call => [
    ...sourceArguments(call),
    ...optionsOf(
      {
        filename: optional('string'),
        preprocessLang: optional('string'),
        compiler: optional('object'),
        compilerOptions: optional('object'),
        bindings: optional('object'),
        transformAssetUrls: optional('boolean', 'object'),
        transformAssetUrlsOptions: optional('object'),
      },
      options => call({ source: '<p/>', ...options }),
    ),
    ['base', optional('string'), base => call({ source: '<p/>', transformAssetUrlsOptions: { base } })],
  ],
  parse: call => [
    ...sourceArguments(call),
    ...optionsOf({ filename: optional('string'), compiler: optional('object') }, options =>
      call({ source: '', ...options }),
    ),
  ],
  compileScript: call => [
    ['descriptor', OBJECT, value => call(value)],
    ['options', optional('object'), value => call(vtc.parse({ source: '<script>a</script>' }), value)],
  ],
  compileStyle: sourceArguments,
  compileStyleAsync: sourceArguments,
  rewriteDefault: call => [
    ['input', STRING, value => call(value, 'a')],
    ['as', STRING, value => call('', value)],
    ['parserPlugins', optional('array'), value => call('', 'a', value)],
  ],
}

test('the table has every exported function', () => {
  assert.deepStrictEqual(
    Object.keys(EXPORTS).sort(),
    Object.keys(vtc)
      .filter(name => typeof vtc[name] === 'function')
      .sort(),
  )
})

for (const [exported, argumentsOf] of Object.entries(EXPORTS)) {
  test(`${exported} names an argument of the wrong type`, () => {
    const accepted = []
    for (const [name, types, call] of argumentsOf(vtc[exported])) {
      for (const [type, value] of Object.entries(VALUES)) {
        if (types.includes(type)) continue
        try {
          call(value)
        } catch (error) {
          if (error instanceof TypeError && error.message.includes(`"${name}`)) continue
        }
        accepted.push(`${name}: ${type}`)
      }
    }
    assert.deepStrictEqual(accepted, [])
  })
}

const TEMPLATE = `<div id="a" v-hooked>
  <!-- b --><p class="c" style="d: e" v-if="f">{{ g }}</p><i v-else><b>h</b></i>
  <x-y v-for="j in k" #l="m"><img src="./n"><slot/></x-y><input v-model="o" @p.stop="q">
</div>`
const FILE = `<template>\n  ${TEMPLATE}</template><script>a</script><style scoped>b</style><docs/>`

const withoutCycles = (key, value) =>
  key === 'parent' || key === 'block' ? undefined : typeof value === 'function' ? String(value) : value

const plainData = result => JSON.parse(JSON.stringify(result, withoutCycles))

const CALLS = {
  compile: () => ({ ...vtc.compile(TEMPLATE) }),
  'compile with options': () => ({ ...vtc.compile(TEMPLATE, { bindings: {}, outputSourceRange: true }) }),
  'compile with an error': () => ({ ...vtc.compile('<p :a="+"/>', {}) }),
  'compile with hooks': () => ({ ...vtc.compile(TEMPLATE, hooks()) }),
  ssrCompile: () => ({ ...vtc.ssrCompile(TEMPLATE, {}) }),
  compileToFunctions: () => vtc.compileToFunctions('<p>{{ a }}</p>', {}),
  compileTemplate: () => ({ ...vtc.compileTemplate({ source: TEMPLATE }) }),
  'compileTemplate with options': () =>
    vtc.compileTemplate({
      source: TEMPLATE,
      compilerOptions: {},
      transformAssetUrls: {},
      transformAssetUrlsOptions: {},
      sourceMap: true,
    }),
  'compileTemplate with a compiler': () =>
    vtc.compileTemplate({
      source: TEMPLATE,
      transformAssetUrls: true,
      compiler: { compile: (...all) => vtc.compile(...all) },
    }),
  parseComponent: () => vtc.parseComponent(FILE, {}),
  generateCodeFrame: () => vtc.generateCodeFrame(FILE, 20, 30),
}

/** Every name that the package's types declare or its code reads from an object. */
function propertyNames() {
  const folder = path.join(__dirname, '../../lib')
  const files = fs.readdirSync(folder, { recursive: true }).filter(name => /\.[jt]s$/.test(name))
  const code = files.map(name => fs.readFileSync(path.join(folder, name), 'utf8')).join('\n')
  return [...new Set(code.match(/(?<=\.)[a-z_]\w*|\b[a-z_]\w*(?=\??:)/gi))].filter(name => !(name in {}))
}

test('a polluted Object.prototype changes no result', () => {
  const outcome = call => {
    try {
      return call()
    } catch (error) {
      return String(error)
    }
  }
  const calls = Object.entries(CALLS).map(([name, call]) => [name, call, plainData(call())])
  const names = propertyNames()
  assert.ok(names.includes('staticClass') && names.includes('delimiters'))
  const changed = new Set()
  for (const property of [...names, '0', '1', 'hooked']) {
    for (const value of ['polluted()', () => 'polluted()']) {
      Object.prototype[property] = value
      const results = calls.map(([, call]) => outcome(call))
      delete Object.prototype[property]
      calls.forEach(([name, , expected], index) => {
        if (!isDeepStrictEqual(plainData(results[index]), expected)) changed.add(`${property} changes ${name}`)
      })
    }
  }
  assert.deepStrictEqual([...changed], [])
})
