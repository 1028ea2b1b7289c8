'use strict'
// Each package manager, switched by hand as the docs say and by --write, in a project that already has a lock file.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')

const { managerFor } = require('./support/managers')
const { Project } = require('./support/project')
const { recipe } = require('./support/recipes')

const RECIPES = {
  'npm 9': () => recipe('Vue 2.7 with npm'),
  'npm 10': project =>
    JSON.parse(JSON.stringify(recipe('In one line')).replace('/opt/vtc.tgz', project.path('vendor', 'vtc.tgz'))),
  'pnpm 10': () => recipe('Vue 2.7 with pnpm'),
  'Yarn 1': () => recipe('Vue 2.7 with Yarn'),
  'Yarn 4': () => recipe('Vue 2.7 with Yarn'),
}

for (const [name, change] of Object.entries(RECIPES)) {
  test(`by hand: ${name}`, () => {
    const project = Project.app()
    const { devDependencies } = JSON.parse(project.read('package.json'))
    const kept = ['vite', '@vitejs/plugin-vue2', 'vue-template-compiler'].map(tool => [tool, devDependencies[tool]])
    project.write({
      'package.json': { name: 'app', dependencies: { vue: '2.7.16' }, devDependencies: Object.fromEntries(kept) },
    })
    if (!name.startsWith('npm')) fs.rmSync(project.path('package-lock.json'))
    const { install, exec } = managerFor(project, name)

    install()
    project.addTarball()
    project.amend(change(project))
    project.amend(recipe('Jest and Vue Test Utils'))
    install()

    exec('vite', 'build')
    assert.match(project.read('dist/app.js'), /title:"© Shop"/)
    assert.match(exec('vtc', '--version'), /2\.8\.0/)
    project.write({ 'same/A.vue': '<template><p /></template>' })
    assert.match(exec('vtc-compare', 'same'), /compiler-sfc 2\.7\.16\n.* vtc \(native\)/)
  })
}

/** What Vue and vtc need by a range. Pinning these keeps the tests reproducible, and gives each project overrides. */
const PINS = {
  '@babel/parser': '7.23.6',
  csstype: '3.1.3',
  'de-indent': '1.0.2',
  he: '1.2.0',
  nanoid: '3.3.7',
  picocolors: '1.0.0',
  postcss: '8.4.32',
  prettier: '2.8.8',
  'source-map': '0.6.1',
  'source-map-js': '1.0.2',
}
const pinsAsYaml = Object.entries(PINS).map(([name, version]) => `  '${name}': ${version}\n`)

/** The files of a project whose manager is told the pins. */
function pinned(name, manifest) {
  if (/^pnpm 1[12]/.test(name))
    return { 'package.json': manifest, 'pnpm-workspace.yaml': `# Ours\noverrides:\n${pinsAsYaml.join('')}` }
  const field = { npm: { overrides: PINS }, pnpm: { pnpm: { overrides: PINS } }, Yarn: { resolutions: PINS } }
  return { 'package.json': { ...manifest, ...field[name.split(' ')[0]] } }
}

/** Like Nuxt, it brings Vue and the compiler with it, here at the very version. */
const framework = new Project({
  'package.json': {
    name: 'framework',
    version: '1.0.0',
    dependencies: { vue: '2.7.16', 'vue-template-compiler': '2.7.16' },
  },
})
framework.npm('pack')

/** Prints what a chain of packages ends in: the back end for vtc, else the version. */
const PROBE = `const { createRequire } = require('module')
  const load = chain => chain.reduce((from, name) => createRequire(from).resolve(name + '/package.json'), __filename)
  console.log(process.argv.slice(2).map(chain => load(chain.split('>'))).map(file => {
    const { name, version } = require(file)
    return name.endsWith('-native') ? require(file.replace(/package.json$/, '')).backend : version
  }).join(' '))`

const LAYOUTS = {
  'Vue is a dependency': {
    managers: ['pnpm 10', 'Yarn 1'],
    dependencies: { vue: '2.7.16', 'vue-template-compiler': '2.7.16' },
    expected: { 'vue>@vue/compiler-sfc': 'native', 'vue-template-compiler': 'native', 'vue>csstype': PINS.csstype },
  },
  'Vue is an indirect dependency': {
    managers: ['npm 10', 'pnpm 10', 'pnpm 11', 'pnpm 12', 'Yarn 1', 'Yarn 4'],
    dependencies: { framework: 'file:framework.tgz' },
    expected: {
      'framework>vue>@vue/compiler-sfc': 'native',
      'framework>vue-template-compiler': 'native',
      'framework>vue>csstype': PINS.csstype,
    },
  },
  "Vue 3's compiler is a dependency": {
    managers: ['npm 10'],
    dependencies: { vue: '2.7.16', '@vue/compiler-sfc': '3.2.47' },
    expected: { 'vue>@vue/compiler-sfc': 'native', '@vue/compiler-sfc': '3.2.47' },
  },
  'the project has Vue 3 too': {
    managers: ['npm 10', 'pnpm 12', 'Yarn 1', 'Yarn 4'],
    dependencies: { framework: 'file:framework.tgz', vue3: 'npm:vue@3.2.47' },
    expected: { 'framework>vue>@vue/compiler-sfc': 'native', 'vue3>@vue/compiler-sfc': '3.2.47' },
  },
}

for (const [layout, { managers, dependencies, expected }] of Object.entries(LAYOUTS)) {
  for (const name of managers) {
    test(`--write: ${name}, where ${layout}`, () => {
      const project = new Project({
        ...pinned(name, { name: 'app', private: true, dependencies }),
        'src/A.vue': '<template><p /></template>',
        'probe.js': PROBE,
      })
      fs.cpSync(framework.path('framework-1.0.0.tgz'), project.path('framework.tgz'))
      const { install, reinstall, node } = managerFor(project, name)
      install()
      project.addTarball()
      assert.match(project.switchToVtc('src'), /^Compared for Vue 2\.7\.16/)
      install()
      const probe = () =>
        node('probe.js', ...Object.keys(expected))
          .trim()
          .split(' ')
      assert.deepEqual(probe(), Object.values(expected))

      fs.rmSync(project.path('node_modules'), { recursive: true, force: true })
      reinstall()
      assert.deepEqual(probe(), Object.values(expected))
      assert.match(project.compare('src', '--write').stdout, /nothing to change/)
    })
  }
}

for (const name of ['npm 10', 'pnpm 12', 'Yarn 1', 'Yarn 4']) {
  test(`--write: ${name}, in a workspace`, () => {
    const files = pinned(name, { name: 'root', private: true, workspaces: ['apps/*'] })
    if (name === 'pnpm 12') files['pnpm-workspace.yaml'] += 'packages:\n  - apps/*\n'
    const { dependencies, expected } = LAYOUTS['Vue is a dependency']
    const project = new Project({
      ...files,
      'apps/shop/package.json': { name: 'shop', version: '1.0.0', dependencies },
      'apps/shop/A.vue': '<template><p /></template>',
      'apps/shop/probe.js': PROBE,
    })
    const { install, node } = managerFor(project, name)
    install()
    project.addTarball()
    project.switchToVtc('apps/shop')
    install()
    assert.equal(node('apps/shop/probe.js', ...Object.keys(expected)).trim(), Object.values(expected).join(' '))
  })
}

/** All of vue-loader that matters here. */
const loader = new Project({
  'package.json': {
    name: 'vue-loader',
    version: '15.9.8',
    dependencies: { '@vue/component-compiler-utils': '^3.1.0' },
  },
  'index.js': "module.exports = require('@vue/component-compiler-utils')",
})
loader.npm('pack')

for (const name of ['npm 10', 'pnpm 12', 'Yarn 1', 'Yarn 4']) {
  test(`--write: ${name}, on Vue 2.6`, () => {
    const dependencies = { vue: '2.6.14', 'vue-template-compiler': '2.6.14', 'vue-loader': 'file:loader.tgz' }
    const project = new Project({
      'package.json': { name: 'app', private: true, dependencies },
      'src/A.vue': '<template><p /></template>',
      'probe.js': `const { backend, compileStyle } = require('vue-loader')
        const { code, rawResult } = compileStyle({ source: 'p{top:v-bind(a)}', filename: 'A.vue', id: 'b' })
        console.log(backend, code.trim(), rawResult.processor.version[0])`,
    })
    fs.cpSync(loader.path('vue-loader-15.9.8.tgz'), project.path('loader.tgz'))
    const { install, reinstall, node } = managerFor(project, name)
    install()
    project.addTarball()
    project.switchToVtc('src')
    install()
    assert.equal(node('probe.js'), 'native p[b]{top:v-bind(a)} 7\n')
    fs.rmSync(project.path('node_modules'), { recursive: true, force: true })
    reinstall()
    assert.equal(node('probe.js'), 'native p[b]{top:v-bind(a)} 7\n')
    assert.match(project.compare('src', '--write').stdout, /nothing to change/)
  })
}

test('--write: npm 6 is told that it has no overrides', () => {
  const project = new Project({
    'package.json': { dependencies: { vue: '2.7.16' } },
    'A.vue': '<template><p /></template>',
  })
  project.useNode(12)
  project.install('2024-01-01')
  project.addTarball()
  const manifest = project.read('package.json')
  const { status, stderr } = project.compare('.', '--write')
  assert.match(stderr, /npm 6 has no overrides.* npm 8\.3 or later/)
  assert.equal(status, 2)
  assert.equal(project.read('package.json'), manifest)
})
