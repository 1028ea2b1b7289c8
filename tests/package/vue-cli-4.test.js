'use strict'
// An app as it stood in 2020: Vue CLI 4.4, Vue 2.6.10, Jest 24, Node 12 and npm 6.

const assert = require('node:assert/strict')
const { before, test } = require('node:test')

const { addStockList, documented } = require('./support/memoize')
const { PUBLISHED_BEFORE, Project } = require('./support/project')
const { assertStockListWorks } = require('./support/stock-list')
const { assertCliAppWorks } = require('./support/vue-cli')

const project = Project.app('vue-cli')

before(() => {
  project.useNode(12)
  project.install('2020-07-01')
  project.addTarball()
  assert.match(project.run('node', ['--version']), /^v12\./)
})

test('vtc-compare, run from the tarball, gives its verdict and switches', () => {
  const env = { npm_config_before: PUBLISHED_BEFORE, npm_config_prefer_offline: 'true' }
  const stdout = project.run('npx', ['--package', './vendor/vtc.tgz', 'vtc-compare', 'src', '--write'], { env })
  assert.match(
    stdout,
    /^Compared for Vue 2\.6\.10: client code, whitespace: 'condense'\n.* vue-template-compiler 2\.6\.10/,
  )
  assert.match(stdout, /^Files: 1 the same, 1 corrected$/m)
  assert.match(stdout, /npm 6 has no overrides/)
  project.install()
})

test('it builds, and shows slot fallbacks', () => assertCliAppWorks(project))

test('Jest 24 passes', () => {
  assert.match(project.run(project.bin('jest'), ['--version']), /^24\./)
  const { numPassedTests } = JSON.parse(project.run(project.bin('vue-cli-service'), ['test:unit', '--json']))
  assert.equal(numPassedTests, 2)
})

test('memoize', async () => {
  addStockList(project)
  const { vue, ...manifest } = JSON.parse(project.read('package.json'))
  project.write({
    'package.json': manifest,
    'vue.config.js': `module.exports = { ...${JSON.stringify(vue)}, ${documented('chainWebpack')} }`,
  })
  project.run(project.bin('vue-cli-service'), ['build', 'memoized/main.js'])
  await assertStockListWorks(project, { isMemoized: true, vueVersion: '2.6.10' })
})
