'use strict'
// The tests that hold for Vue 2.6 and 2.7 alike.

const assert = require('node:assert/strict')
const { test } = require('node:test')

const { OFFICIAL_TITLE, assertAppWorks, assertContent, assertHooksRan, openBuild, openPage } = require('./app')

/** Installs the project with the official compiler, switches it with `changes`, and runs webpack and Jest. */
function testTools(project, officialName, changes) {
  const webpack = (mode, ...env) =>
    project.run(project.bin('webpack'), ['--mode', mode, ...env.flatMap(name => ['--env', name])])

  test('before the switch, the page shows the work of the official compiler', () => {
    project.npm('install')
    webpack('production')
    assert.equal(openBuild(project).querySelector('h1').title, OFFICIAL_TITLE)
  })

  test("before the switch, vtc-compare uses the project's own compiler", () => {
    project.addTarball()
    const { status, stdout } = project.attempt('npx', [
      ...['--yes', '--cache', project.path('.npm'), '--package', './vendor/vtc.tgz'],
      ...['vtc-compare', 'src'],
    ])
    assert.match(stdout, /Character references in attributes are decoded .*\n +src\/App\.vue/)
    assert.match(stdout, /^Files: 3 the same, 1 would stop building, 1 corrected$/m)
    assert.ok(stdout.includes(` ms  ${officialName}\n`), stdout)
    assert.equal(status, 1)
  })

  test('npm installs the switch, and every peer range accepts it', () => {
    for (const change of changes) project.amend(change)
    project.npm('install', '--strict-peer-deps')
    project.npm('ls', 'vue-template-compiler', '@vue/compiler-sfc', '@vue/component-compiler-utils')
  })

  test('webpack: production', async () => {
    webpack('production')
    await assertAppWorks(project)
  })

  test('webpack: development', async () => {
    webpack('development')
    await assertAppWorks(project)
  })

  test('webpack: thread-loader', async () => {
    webpack('production', 'threads')
    await assertAppWorks(project)
  })

  test('webpack: a server build', () => {
    webpack('production', 'server')
    assert.match(project.read('dist/app.js'), /\._ssrNode\(/)
    assertContent(project, openPage(project, project.run('node', ['dist/app.js'])))
  })

  test('webpack: hooks', async () => {
    webpack('production', 'hooks')
    await assertHooksRan(project)
  })

  test('webpack: a template error reaches the terminal with its code frame', () => {
    const { status, output } = project.attempt(project.bin('webpack'), ['--mode=production', '--env=entry=Broken.vue'])
    assert.match(output, /v-else has no v-if before it/)
    const [, line, underline] = output.match(/^( *\d+ +\|.*<p v-else>Empty<\/p>)\n(.*)$/m) ?? assert.fail(output)
    assert.equal(line.slice(underline.indexOf('^'), underline.length), 'v-else')
    assert.equal(status, 1)
  })

  test('Jest with vue2-jest and test-utils', () => {
    const { numPassedTests } = JSON.parse(project.run(project.bin('jest'), ['--json']))
    assert.equal(numPassedTests, 2)
  })
}

module.exports = { testTools }
