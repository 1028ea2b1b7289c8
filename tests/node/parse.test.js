'use strict'
// `parse`: descriptors, source maps and the variables of styles.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { TraceMap, eachMapping } = require('@jridgewell/trace-mapping')
const official = require('vue-compiler-sfc-official')
const vtc = require('../..')
const { components } = require('../support/corpus')

const mappedBlocks = ({ script, styles }) => [script, ...styles].filter(block => block?.map)

/** Whether each mapped line of a block leads to the line of the file that holds it. */
function leadsToItsLines({ map, content }, source) {
  const [lines, fileLines] = [content, source].map(text => text.split('\n'))
  let isRight = true
  eachMapping(new TraceMap(map), ({ generatedLine, originalLine }) => {
    isRight &&= Boolean(fileLines[originalLine - 1]?.includes(lines[generatedLine - 1].trim()))
  })
  return isRight
}

describe('real components get the official descriptor', () => {
  for (const compilerParseOptions of [undefined, { pad: 'line' }, { deindent: false }]) {
    test(`with ${JSON.stringify(compilerParseOptions)}`, () => {
      let maps = 0
      for (const { file, source } of components()) {
        const options = { source, filename: file, sourceRoot: 'src\\app', compilerParseOptions }
        const [ours, theirs] = [vtc, official].map(({ parse }) => parse(options))
        for (const [index, block] of mappedBlocks(theirs).entries()) {
          const own = mappedBlocks(ours)[index]
          assert.ok(leadsToItsLines(own, source), file)
          // Vue searches the file for the content, and so maps a block that it has de-indented to lines past the end.
          if (compilerParseOptions || source.includes(block.content)) maps++
          else block.map.mappings = own.map.mappings
        }
        const rest = { errors: [], shouldForceReload: null }
        assert.deepEqual({ ...ours, ...rest }, { ...theirs, ...rest }, file)
      }
      assert.ok(maps > 500)
    })
  }
})

test('an indented style, a repeated one and CRLF are mapped to their own lines', () => {
  const source = '<style>\n  a {}\n\n  b {}\n</style>\n<style>\nc {}\n</style>\n<style>\nc {}\n</style>'
  for (const text of [source, source.replaceAll('\n', '\r\n')]) {
    assert.deepEqual(
      vtc.parse({ source: text }).styles.map(({ map }) => map.mappings),
      [';AACA;;AAEA', ';AAMA', ';AASA'],
    )
  }
})

test('blocks with no map, or an empty one', () => {
  const source = '<script src="a"/><script setup>b</script><style></style><style src="c">d</style><i18n>e</i18n>'
  for (const options of [{}, { sourceMap: false }, { needMap: false }, { needMap: false, sourceMap: true }]) {
    const [ours, theirs] = [vtc, official].map(({ parse }) => ({
      ...parse({ source, filename: JSON.stringify(options), ...options }),
      shouldForceReload: null,
    }))
    assert.deepEqual(ours, theirs)
  }
})

describe('cssVars', () => {
  const STYLES = {
    'a { b: v-bind(c); d: v-bind (\n e ); f: v-bind(c) }': ['c', 'e'],
    [`a { b: v-bind('c.d'); e: v-bind("f + ')'"); g: calc(v-bind(h(i, (j))) * 2) }`]: ['c.d', "f + ')'", 'h(i, (j))'],
    '/* v-bind(a) */ b { c: v-bind(/* ) */ d) } /* v-bind(e)': ['d', 'e'],
    "// v-bind(it's\na { b: v-bind(颜色) } v-bind v-bind(c": ['颜色'],
    "a { b: v-bind(); c: v-bind('') }": [''],
    'a { b: c }</style><style>a { b: v-bind(d) }</style><style>a { b: v-bind("d") }': ['d'],
  }
  for (const [style, expected] of Object.entries(STYLES)) {
    test(style, () => {
      const source = `<template><p>v-bind(z)</p></template><style>${style}</style>`
      for (const { parse } of [vtc, official]) assert.deepEqual(parse({ source }).cssVars, expected)
    })
  }
  test('many calls, closed or not', () => {
    const closed = Array.from({ length: 50_000 }, (_, index) => `v-bind(a${index})`).join('')
    assert.equal(vtc.parse({ source: `<style>${closed}${'v-bind(/*'.repeat(50_000)}</style>` }).cssVars.length, 50_000)
  })
})

test('a file whose script takes Babel keeps its descriptor, so that vue-loader compiles it once', () => {
  const options = { source: '<script setup>let a</script>', filename: 'a.vue' }
  assert.equal(vtc.parse(options), vtc.parse(options))
  for (const change of [{ filename: 'b.vue' }, { sourceMap: false }, { compilerParseOptions: { pad: 'line' } }])
    assert.notEqual(vtc.parse({ ...options, ...change }), vtc.parse(options))
})

test("a compiler of the user's own splits the file", () => {
  const compiler = { parseComponent: source => official.parseComponent(source.replace('red', 'v-bind(a)')) }
  assert.deepEqual(vtc.parse({ source: '<style>p { color: red }</style>', compiler }).cssVars, ['a'])
})
