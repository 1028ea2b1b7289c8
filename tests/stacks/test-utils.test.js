'use strict'
// @vue/test-utils compiles templates as it mounts, here for a Vue that needs its own form of slot fallbacks.

const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { describe, test } = require('node:test')
const acorn = require('acorn')
const esbuild = require('esbuild')
const { launchChromium } = require('../support/browsers')
const { nodePath } = require('../support/nodes')
const { makeProject } = require('./support')

const VUE = ['vue@2.6.10', '@vue/test-utils@1.3.6']

for (const [jest, major] of [
  ['jest@24.9.0', 12],
  ['jest@26.6.3', 14],
]) {
  describe(`${jest} on Node ${major}`, () => {
    const { folder, tool } = makeProject([jest, ...VUE], ['mount.js', 'mount.spec.js'])
    for (const backend of ['native', 'wasm']) {
      test(backend, () => {
        const { status, stderr } = spawnSync(nodePath(major), [tool('jest/bin/jest.js'), '--no-cache'], {
          cwd: folder,
          encoding: 'utf8',
          env: { ...process.env, VTC_BACKEND: backend },
        })
        assert.equal(status, 0, stderr)
        assert.match(stderr, /5 passed/)
      })
    }
  })
}

describe('a bundle for browsers', () => {
  const { folder } = makeProject(VUE, ['mount.js'])

  test('mounts in Chromium', async () => {
    const { outputFiles, warnings } = esbuild.buildSync({
      absWorkingDir: folder,
      entryPoints: ['mount.js'],
      platform: 'browser',
      bundle: true,
      write: false,
      globalName: 'mountAndClick',
    })
    assert.deepEqual(warnings, [])
    // webpack 4 reads nothing newer.
    acorn.parse(outputFiles[0].text, { ecmaVersion: 2019 })
    const browser = await launchChromium()
    try {
      const page = await browser.newPage()
      await page.addScriptTag({ content: outputFiles[0].text })
      assert.deepEqual(await page.evaluate('mountAndClick()'), ['spare 0 clicks', 'spare 1 clicks'])
    } finally {
      await browser.close()
    }
  })
})
