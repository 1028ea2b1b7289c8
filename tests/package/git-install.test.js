'use strict'
// Installing from a git URL builds the package.

const assert = require('node:assert/strict')
const { test } = require('node:test')

const { Project, ROOT } = require('./support/project')

test('npm builds and installs the package from a local git URL', () => {
  // A repository of its own holds the files as they are now, committed or not.
  const repository = new Project()
  const git = (...args) => repository.run('git', ['--git-dir', repository.path('.git'), ...args], { cwd: ROOT })
  repository.run('git', ['init', '--quiet'])
  git('--work-tree', ROOT, 'add', '--all')
  git('-c', 'user.name=test', '-c', 'user.email=', 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '-m', 'Test')
  assert.doesNotMatch(git('ls-tree', '--name-only', 'HEAD'), /^(dist|build)$/m)

  const project = new Project({
    'package.json': { devDependencies: { 'vue-template-compiler': `git+file://${repository.folder}` } },
    'Broken.vue': '<template><div><p v-else /></div></template>',
  })
  project.npm('install')

  const program = `const { backend, compile } = require('vue-template-compiler'); backend + compile('<p/>').render`
  for (const VTC_BACKEND of ['native', 'wasm'])
    assert.equal(
      project.run('node', ['-p', program], { env: { VTC_BACKEND } }),
      `${VTC_BACKEND}with(this){return _c('p')}\n`,
    )
  assert.match(project.attempt(project.bin('vtc'), ['check', 'Broken.vue']).output, /else-without-if/)
})
