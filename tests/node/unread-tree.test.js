'use strict'
// The tools for Vue 2.6 take `ast` from every result, which must cost nothing until they look inside.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { inspect } = require('node:util')
const vtc = require('../..')
const { Connection } = require('../../lib/transport/engine')

const TEMPLATE = '<p v-if="a"><i :b="c"/></p><u v-else/>'

for (const [name, options] of Object.entries({
  'on Vue 2.6': { vueVersion: '2.6.14' },
  'with hooks': { modules: [{ postTransformNode() {} }] },
})) {
  describe(name, () => {
    const tree = () => vtc.compile(TEMPLATE, options).ast

    test('the template is compiled again only for a look inside', context => {
      const result = vtc.compile(TEMPLATE, options)
      const { mock } = context.mock.method(Connection.prototype, 'call')
      const { ast } = result
      assert.equal(mock.callCount(), 0)
      assert.equal(ast.children[0].parent, ast)
      assert.equal(ast.ifConditions[0].block, ast)
      assert.ok(mock.callCount() > 0)
    })

    test('any first look finds the whole tree', () => {
      assert.ok('if' in tree())
      assert.ok(Object.keys(tree()).includes('children'))
      assert.equal(Object.freeze(tree()).if, 'a')
      assert.equal(Object.assign(tree(), { tag: 'b' }).tag, 'b')
      assert.match(inspect(tree()), /if: 'a'/)
      assert.deepEqual(Object.getOwnPropertySymbols(tree()), [])
    })

    test('a template with no element has none', () => assert.equal(vtc.compile('a', options).ast, undefined))
  })
}

test('on Vue 2.6 it equals that of 2.7, which is a plain object', () =>
  assert.deepEqual(vtc.compile(TEMPLATE, { vueVersion: '2.6' }).ast, structuredClone(vtc.compile(TEMPLATE).ast)))
