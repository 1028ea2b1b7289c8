'use strict'
// Nuxt 2, which brings Vue with it and loads vue-template-compiler as well.

const assert = require('node:assert/strict')
const { test } = require('node:test')

const { addStockList, documented } = require('./support/memoize')
const { Project } = require('./support/project')
const { assertStockListWorks } = require('./support/stock-list')

const project = Project.app('nuxt')

test('--write switches every copy of the compiler', () => {
  project.install('2024-07-15')
  project.addTarball()
  const stdout = project.switchToVtc()
  assert.match(stdout, /^Compared for Vue 2\.7\.16: client and server code/)
  assert.match(stdout, /v-show keeps a display style/)
  project.install()
  project.npm('ls', 'vue-template-compiler', '@vue/compiler-sfc')
  const copies = Object.entries(JSON.parse(project.read('package-lock.json')).packages)
    .filter(([folder, { version }]) => /\/(vue-template-compiler|@vue\/compiler-sfc)$/.test(folder) && version < '3')
    .map(([, { version }]) => version)
  assert.deepEqual(copies, ['2.8.0', '2.8.0'])
})

test('it generates a page with components that it found itself', () => {
  project.run(project.bin('nuxt'), ['generate', '--fail-on-error'])
  const page = project.read('dist/index.html')
  assert.match(page, /<h1 title="© Shop">/)
  assert.match(page, /<p>spare<\/p>/)
  assert.match(page, /<div style="display:flex;?">/)
})

test('memoize, on a page that it hydrates', async () => {
  addStockList(project)
  project.write({
    'memoized/pages/index.vue': `<script>import List from '../StockList.vue'; export default { render: h => h(List) }</script>`,
    'memoized.config.js': `
      import config from './nuxt.config.js'
      const documented = { ${documented('loaders')} }
      export default { ...config, ...documented, srcDir: 'memoized', build: { ...config.build, ...documented.build } }`,
  })
  project.run(project.bin('nuxt'), ['generate', '--fail-on-error', '--config-file=memoized.config.js'])
  assert.match(project.read('dist/index.html'), /3 in stock/)
  await assertStockListWorks(project, { isMemoized: true, vueVersion: '2.7.16' })
})
