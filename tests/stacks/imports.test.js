'use strict'
// The official packages have no "exports", so any of their files can be imported.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { test } = require('node:test')
const { nodePath } = require('../support/nodes')
const { makeProject } = require('./support')

const { folder } = makeProject(['vue@2.6.10'])
const evaluate = (node, ...args) => execFileSync(node, args, { cwd: folder, encoding: 'utf8' }).trim()

const FILES = ['index', 'build', 'browser'].map(name => `vue-template-compiler/${name}`)
FILES.push('@vue/compiler-sfc/dist/compiler-sfc')
const RENDER = `with(this){return _c('p',[_t("default",[_v("a")])],2)}`
const COMPILE = `compile('<p><slot>a</slot></p>').render`

for (const file of FILES) {
  test(file, () => {
    for (const name of [file, `${file}.js`])
      assert.equal(evaluate(process.execPath, '-p', `require('${name}').${COMPILE}`), RENDER)
    assert.equal(evaluate(nodePath(12), '-p', `require('${file}').${COMPILE}`), RENDER)
    const asModule = `import compiler from '${file}.js'; console.log(compiler.${COMPILE})`
    assert.equal(evaluate(process.execPath, '--input-type=module', '-e', asModule), RENDER)
  })
}

test('the manifest', () => {
  for (const name of ['package', 'package.json'])
    assert.match(evaluate(process.execPath, '-p', `require('vue-template-compiler/${name}').version`), /^2\./)
})
