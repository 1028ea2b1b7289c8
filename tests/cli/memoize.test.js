'use strict'
// What `build --memoize` writes, run on Vue with the plugin.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { pathToFileURL } = require('node:url')
const Vue = require('vue')
const { project } = require('./support')

Vue.use(require('../../runtime'))

const FILES = {
  'a.html': '<ul><li v-for="row in rows" :key="row.id">{{ row.name }}</li></ul>',
  'b.vue': '<template src="a.html"/>',
}

/** What a second render gives for each of two rows, of which the second has changed. */
function renderAgain({ render }) {
  const vm = new Vue({ render, data: { rows: ['a', 'b'].map(name => ({ id: name, name })) } })
  const before = vm._render().children
  vm.rows[1].name = 'c'
  return vm._render().children.map((row, at) => (row === before[at] ? 'reused' : row.children[0].text))
}

test('a row that did not change is reused, in every format and through <template src>', async t => {
  const folder = project(t, FILES)
  const build = (...args) => folder.run('build', ...args).stdout
  const load = (name, ...args) => {
    folder.write(name, build(...args))
    return import(pathToFileURL(folder.at(name)))
  }
  assert.deepEqual(renderAgain(await load('plain.mjs', 'a.html')), ['a', 'c'])
  for (const module of [
    await load('a.mjs', 'a.html', '--memoize'),
    await load('b.mjs', 'b.vue', '--memoize'),
    (await load('a.cjs', 'a.html', '--memoize', '--format', 'cjs')).default,
    { render: new Function(JSON.parse(build('a.html', '--memoize', '--format', 'json')).render) },
  ])
    assert.deepEqual(renderAgain(module), ['reused', 'c'])
})

test('server code ignores the flag', t => {
  const folder = project(t, FILES)
  const { stdout } = folder.run('build', 'a.html', '--ssr', '--memoize')
  assert.match(stdout, /_ssrNode/)
  assert.equal(stdout, folder.run('build', 'a.html', '--ssr').stdout)
})
