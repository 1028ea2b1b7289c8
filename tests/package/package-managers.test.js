'use strict'
// The instructions for other package managers, each followed in a project that already has a lock file.

const assert = require('node:assert/strict')
const { before, test } = require('node:test')

const { Project } = require('./support/project')
const { recipe } = require('./support/recipes')

const tools = new Project({
  'package.json': {
    dependencies: {
      'npm-9': 'npm:npm@9.2.0',
      'npm-10': 'npm:npm@10.8.2',
      pnpm: '10.17.1',
      'yarn-1': 'npm:yarn@1.22.22',
      'yarn-4': 'npm:@yarnpkg/cli-dist@4.9.2',
    },
  },
})
const registry = tools.run('npm', ['config', 'get', 'registry']).trim()

before(() => tools.npm('install', '--ignore-scripts'))

const npm = version => ({
  program: `npm-${version}/bin/npm-cli.js`,
  install: ['install', '--prefer-offline', '--no-audit', '--no-fund', '--no-update-notifier'],
  exec: ['exec', '--no', '--'],
  change: () => recipe('Vue 2.7 with npm'),
})

const MANAGERS = {
  'npm 9': npm(9),
  'npm 10, in one line': {
    ...npm(10),
    change: project =>
      JSON.parse(JSON.stringify(recipe('In one line')).replace('/opt/vtc.tgz', project.path('vendor', 'vtc.tgz'))),
  },
  pnpm: {
    program: 'pnpm/bin/pnpm.cjs',
    install: ['install', '--no-frozen-lockfile', '--store-dir', tools.path('store')],
    exec: ['exec'],
    change: () => recipe('Vue 2.7 with pnpm'),
    env: { npm_config_update_notifier: 'false' },
  },
  'Yarn 1': {
    program: 'yarn-1/bin/yarn.js',
    install: ['install', '--non-interactive'],
    exec: ['--silent', 'run'],
    change: () => recipe('Vue 2.7 with Yarn'),
    env: { YARN_REGISTRY: registry, YARN_CACHE_FOLDER: tools.path('cache'), YARN_DISABLE_SELF_UPDATE_CHECK: 'true' },
  },
  "Yarn 4, with Plug'n'Play": {
    program: 'yarn-4/bin/yarn.js',
    install: ['install', '--no-immutable'],
    exec: ['run'],
    change: () => recipe('Vue 2.7 with Yarn'),
    env: {
      YARN_NPM_REGISTRY_SERVER: registry,
      YARN_UNSAFE_HTTP_WHITELIST: new URL(registry).hostname,
      YARN_GLOBAL_FOLDER: tools.path('global'),
      YARN_ENABLE_TELEMETRY: 'false',
      YARN_ENABLE_HARDENED_MODE: 'false',
    },
  },
}

for (const [name, { program, install, exec, change, env }] of Object.entries(MANAGERS)) {
  test(name, () => {
    const project = Project.app()
    const { devDependencies } = JSON.parse(project.read('package.json'))
    const kept = ['vite', '@vitejs/plugin-vue2', 'vue-template-compiler'].map(tool => [tool, devDependencies[tool]])
    project.write({
      'package.json': { name: 'app', dependencies: { vue: '2.7.16' }, devDependencies: Object.fromEntries(kept) },
    })
    const manage = (...args) => project.run('node', [tools.path('node_modules', program), ...args], { env })

    manage(...install)
    project.addTarball()
    project.amend(change(project))
    project.amend(recipe('Jest and Vue Test Utils'))
    manage(...install)

    manage(...exec, 'vite', 'build')
    assert.match(project.read('dist/app.js'), /title:"© Shop"/)
    assert.match(manage(...exec, 'vtc', '--version'), /2\.8\.0/)
    project.write({ 'same/A.vue': '<template><p /></template>' })
    assert.match(manage(...exec, 'vtc-compare', 'same'), /compiler-sfc 2\.7\.16\n.* vtc \(native\)/)
  })
}
