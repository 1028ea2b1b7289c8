'use strict'
// webpack and Jest on Vue 2.6, switched with npm.

const { Project } = require('./support/project')
const { recipe } = require('./support/recipes')
const { testTools } = require('./support/tool-tests')

const project = Project.app()
project.amend({
  dependencies: { vue: '2.6.14', 'vue-server-renderer': '2.6.14' },
  devDependencies: { 'vue-template-compiler': '2.6.14', '@vitejs/plugin-vue2': undefined, vite: undefined },
})
project.write({ 'src/ClickCounter.vue': project.read('vue-2.6/ClickCounter.vue') })

testTools(project, 'vue-template-compiler 2.6.14', [recipe('Vue 2.6')])
