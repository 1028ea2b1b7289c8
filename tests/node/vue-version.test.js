'use strict'
// Which Vue the code is compiled for.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { describe, test } = require('node:test')
const vtc = require('../..')
const { components } = require('../support/corpus')
const { release } = require('../support/releases')
const { codes } = require('../support/render')

const ROOT = path.join(__dirname, '../..')
const FALLBACK = '<p><slot>spare</slot></p>'
const formOf = code => (code.includes('_t("default",[') ? 'array' : code.includes('spare') ? 'function' : 'refused')

describe('vueVersion', () => {
  const forms = { '2.6.10': 'array', '2.6.12': 'array', 2.6: 'array', '2.6.13': 'function', '2.7.0-beta.1': 'function' }
  for (const [vueVersion, form] of Object.entries({ ...forms, 2.7: 'function', '2.5.22': 'refused' })) {
    test(vueVersion, () => {
      const compilerOptions = { vueVersion }
      const codes = [
        vtc.compile(FALLBACK, compilerOptions).render,
        vtc.compile(FALLBACK, { vueVersion, modules: [{ genData() {} }] }).render,
        vtc.ssrCompile(FALLBACK, compilerOptions).render,
        String(vtc.compileToFunctions(FALLBACK, { vueVersion, warn() {} }).render),
        vtc.compileTemplate({ source: FALLBACK, isProduction: true, compilerOptions }).code,
      ]
      assert.deepEqual(codes.map(formOf), Array(5).fill(form))
    })
  }
  for (const vueVersion of ['2.6.9', '3.5.0'])
    test(`${vueVersion} gets one error`, () =>
      assert.deepEqual(codes(FALLBACK, { vueVersion }).errors, ['unsupported-vue-version']))
  for (const vueVersion of ['', '2', '^2.6.10', '2.6.x', '2.6.', '2.6.270', 2.6])
    test(`${JSON.stringify(vueVersion)} is no version`, () =>
      assert.throws(() => vtc.compile(FALLBACK, { vueVersion }), /^TypeError: "vueVersion" must be/))
})

test('a method with modifiers keeps its `this` where it has one today', () => {
  const template = '<a @click.stop="router.back"/>'
  for (const vueVersion of ['2.6.12', '2.6.13'])
    assert.equal(vtc.compile(template, { vueVersion }).render, release(vueVersion).compiler.compile(template).render)
})

for (const vueVersion of ['2.6.10', '2.7.3', '2.7.4']) {
  test(`a functional template renders its static trees on ${vueVersion}`, () => {
    const source = '<div :id="props.id"><p><b>a</b></p></div>'
    const { code } = vtc.compileTemplate({ source, isFunctional: true, compilerOptions: { vueVersion } })
    const component = new Function(`${code};return { render, staticRenderFns, functional: true, _compiled: true }`)()
    const vnode = new (release(vueVersion).Vue)({ render: h => h(component) })._render()
    assert.equal(vnode.children[0].children[0].tag, 'b')
  })
}

describe("the default is the project's Vue", () => {
  /** `vues` has a version for each folder that has Vue, and `home` is the folder that has us. */
  function formIn(vues, { home = '.', cwd = '.', file } = {}) {
    const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc project ')))
    try {
      for (const [folder, version] of Object.entries(vues)) {
        fs.mkdirSync(path.join(root, folder, 'node_modules/vue'), { recursive: true })
        fs.writeFileSync(path.join(root, folder, 'node_modules/vue/package.json'), JSON.stringify({ version }))
      }
      const copy = path.join(root, home, 'node_modules/vtc')
      fs.cpSync(path.join(ROOT, 'lib'), path.join(copy, 'lib'), { recursive: true })
      fs.symlinkSync(path.join(ROOT, 'dist'), path.join(copy, 'dist'))
      const options = { source: FALLBACK, isProduction: true, filename: file && path.join(root, file) }
      const script = `require(${JSON.stringify(`${copy}/lib`)}).compileTemplate(${JSON.stringify(options)}).code`
      return formOf(execFileSync(process.execPath, ['-p', script], { cwd: path.join(root, cwd), encoding: 'utf8' }))
    } finally {
      fs.rmSync(root, { recursive: true })
    }
  }
  const MONOREPO = { '.': '2.7.16', app: '2.6.10' }

  test('2.6', () => assert.equal(formIn({ '.': '2.6.10' }), 'array'))
  test('too old', () => assert.equal(formIn({ '.': '2.5.17' }), 'refused'))
  test('none', () => assert.equal(formIn({}), 'function'))
  test('only Vue 3', () => assert.equal(formIn({ '.': '3.5.0' }), 'function'))
  test('in a package of a monorepo', () => assert.equal(formIn(MONOREPO, { cwd: 'app' }), 'array'))
  test('at its root, with our copy in the package', () => assert.equal(formIn(MONOREPO, { home: 'app' }), 'array'))
  test('at its root, for a file in the package', () => assert.equal(formIn(MONOREPO, { file: 'app/a.vue' }), 'array'))
  test('in the package, for a file that packages share', () =>
    assert.equal(formIn(MONOREPO, { cwd: 'app', file: 'shared/a.vue' }), 'array'))
  test('for a file of a dependency that has its own Vue', () =>
    assert.equal(formIn({ '.': '2.6.10', 'node_modules/ui': '2.7.16' }, { file: 'node_modules/ui/a.vue' }), 'array'))
  test("an indirect dependency in pnpm's store", () =>
    assert.equal(formIn({ 'node_modules/.pnpm': '2.6.10' }, { home: 'node_modules/.pnpm/vtc@1' }), 'array'))
})

describe('parseComponent on Vue 2.6', () => {
  const old = release('2.6.10').compiler
  const FILE = `<template src=""/><script setup>\n  a\n</script><script lang="ts">\n  b = \`\n  c\`\n</script>
<style module scoped src="d"></style><i18n src="e" lang="f">\n  g\n</i18n>`

  for (const options of [{}, { pad: 'line' }, { pad: 'space', deindent: false }]) {
    test(JSON.stringify(options), () => {
      for (const { source } of [{ source: FILE }, ...components(['buefy@0.9.29'])])
        assert.deepEqual(vtc.parseComponent(source, { ...options, vueVersion: '2.6.10' }), {
          ...old.parseComponent(source, options),
          errors: [],
        })
    })
  }
  test("parse keeps 2.7's descriptor, which compileScript needs", () => {
    const descriptor = vtc.parse({ source: FILE, compilerParseOptions: { vueVersion: '2.6' } })
    assert.equal(descriptor.scriptSetup.content, '\n  a\n')
  })
})
