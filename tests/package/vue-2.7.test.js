'use strict'
// webpack, Vite and Jest on Vue 2.7, switched with npm.

const assert = require('node:assert/strict')
const { test } = require('node:test')

const { assertAppWorks, assertHooksRan } = require('./support/app')
const { assertHotReload, checkPlainScript, checkScriptSetup } = require('./support/hot-reload')
const { addStockList, buildWithWebpack, documented } = require('./support/memoize')
const { Project } = require('./support/project')
const { recipe } = require('./support/recipes')
const { assertStockListWorks, checkMemoizedStockList } = require('./support/stock-list')
const { testTools } = require('./support/tool-tests')

const project = Project.app()

testTools(project, '@vue/compiler-sfc 2.7.16', [recipe('Vue 2.7 with npm'), recipe('Jest and Vue Test Utils')])

test('Vite', async () => {
  project.run(project.bin('vite'), ['build'])
  await assertAppWorks(project)
})

test('Vite: hooks', async () => {
  project.run(project.bin('vite'), ['build', '--mode=hooks'])
  await assertHooksRan(project)
})

test('Vite: a template error reaches the terminal', () => {
  const { status, output } = project.attempt(project.bin('vite'), ['build', '--mode=broken'])
  assert.match(output, /v-else has no v-if before it/)
  assert.equal(status, 1)
})

for (const program of ['serve-webpack.js', 'serve-vite.mjs']) {
  test(`${program}: hot reload, with TypeScript in templates and the imports of <script setup>`, () =>
    assertHotReload(project, program, [checkPlainScript, checkScriptSetup]))
}

test('after the switch, vtc-compare does not take vtc for the official compiler', () => {
  const { stdout } = project.attempt(project.bin('vtc-compare'), ['src'])
  assert.match(stdout, /^Files: 3 the same, 1 would stop building, 1 corrected$/m)
  assert.match(stdout, /nothing to change/)
  assert.match(stdout, / ms {2}@vue\/compiler-sfc 2\.7\.16\n/)
})

test('memoize: webpack, with <script setup>', async () => {
  addStockList(project, { scriptSetup: true })
  for (const isMemoized of [false, true]) {
    buildWithWebpack(project, isMemoized)
    await assertStockListWorks(project, { isMemoized, vueVersion: '2.7.16' })
  }
})

test('memoize: Vite, with <script setup> and hot reload', async () => {
  addStockList(project, { scriptSetup: true })
  for (const isMemoized of [false, true]) {
    project.write({
      'memoized/index.html': `<!doctype html><link rel="icon" href="data:,">
        <div id="app"></div><script type="module" src="/main.js"></script>`,
      'memoized/vite.config.mjs': `
        import vue from '@vitejs/plugin-vue2'
        export default { plugins: [${isMemoized ? documented('vue({') : 'vue()'}] }`,
    })
    project.run(project.bin('vite'), ['build', 'memoized', '--outDir=../dist', '--emptyOutDir'])
    await assertStockListWorks(project, { isMemoized, vueVersion: '2.7.16' })
  }
  await assertHotReload(project, 'serve-vite.mjs', [checkMemoizedStockList], 'memoized')
})

test('memoize: Jest', () => {
  addStockList(project)
  project.write({
    'memoized/babel.config.js': project.read('babel.config.js'),
    'memoized/jest.config.js': `
      const config = require('../jest.config.js')
      config.transform['\\\\.js$'] = 'babel-jest'
      module.exports = { ...config, ${documented('setupFiles')} }`,
  })
  const { numPassedTests } = JSON.parse(
    project.run(project.bin('jest'), ['--json', '--config=memoized/jest.config.js']),
  )
  assert.equal(numPassedTests, 1)
})
