'use strict'
// webpack and Jest on Vue 2.6, switched with npm.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')

const { components } = require('../support/corpus')
const { assertHotReload, checkPlainScript } = require('./support/hot-reload')
const { addStockList, buildWithWebpack } = require('./support/memoize')
const { Project } = require('./support/project')
const { recipe } = require('./support/recipes')
const { assertStockListWorks } = require('./support/stock-list')
const { testTools } = require('./support/tool-tests')

const project = Project.app()
project.amend({
  dependencies: { vue: '2.6.14', 'vue-server-renderer': '2.6.14' },
  devDependencies: { 'vue-template-compiler': '2.6.14', '@vitejs/plugin-vue2': undefined, vite: undefined },
})
project.write({
  'src/ClickCounter.vue': project.read('vue-2.6/ClickCounter.vue'),
  'hot/panels.js': project.read('vue-2.6/panels.js'),
})

testTools(project, 'vue-template-compiler 2.6.14', [recipe('Vue 2.6')])

test('webpack: hot reload, with TypeScript in a template', () =>
  assertHotReload(project, 'serve-webpack.js', [checkPlainScript]))

test('descriptors and styles of real components are those of @vue/component-compiler-utils', () => {
  project.write({ 'files.json': components().map(({ file }) => file) })
  assert.ok(Number(project.run('node', ['vue-2.6/same-results.js', 'files.json'])) > 10)
})

test('memoize: webpack, on the oldest Vue that it supports', async () => {
  project.amend({ dependencies: { vue: '2.6.10' } })
  project.npm('install')
  addStockList(project)
  for (const isMemoized of [false, true]) {
    buildWithWebpack(project, isMemoized)
    await assertStockListWorks(project, { isMemoized, vueVersion: '2.6.10' })
  }
})

test('only styles need that package, and its absence is explained', () => {
  fs.rmSync(project.path('node_modules', 'vue-component-compiler-utils-official'), { recursive: true })
  const { output } = project.attempt(project.bin('webpack'), ['--mode=development'])
  assert.match(output, /add "vue-component-compiler-utils-official": "npm:@vue\/component-compiler-utils/)
  project.run(project.bin('webpack'), ['--mode=development', '--env=entry=ItemList.vue'])
})
