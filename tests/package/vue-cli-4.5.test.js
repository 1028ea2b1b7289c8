'use strict'
// Vue CLI 4.5 on Vue 2.7, with Node 16 and npm 8. It has an optional peer on Vue 3's @vue/compiler-sfc, which its Babel
// preset also installs.

const assert = require('node:assert/strict')
const { test } = require('node:test')

const { Project } = require('./support/project')
const { assertCliAppWorks } = require('./support/vue-cli')

const project = Project.app('vue-cli')

test('--write switches it, and npm accepts the tree', () => {
  project.amend({
    dependencies: { vue: '2.7.16' },
    devDependencies: {
      '@vue/cli-plugin-babel': '4.5.19',
      '@vue/cli-plugin-unit-jest': undefined,
      '@vue/cli-service': '4.5.19',
      '@vue/test-utils': undefined,
      jsdom: '15.2.1',
      'vue-template-compiler': '2.7.16',
    },
  })
  project.useNode(16)
  project.install('2024-07-15')
  project.addTarball()
  project.switchToVtc('src')
  project.install()
  project.npm('ls', 'vue-template-compiler', '@vue/compiler-sfc')
  const vue3s = `require(require.resolve('@vue/compiler-sfc', { paths: ['./node_modules/@vue/babel-plugin-resolve-type'] }))`
  assert.match(project.run('node', ['-p', `${vue3s}.version`]), /^3\./)
})

test('it builds', () => {
  // conda-forge links Node 16 with OpenSSL 3, which lacks the hash that webpack 4 uses.
  project.useNode(14)
  return assertCliAppWorks(project)
})
