'use strict'
// Builds and runs the programs in examples/embedding outside the checkout.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const official = require('vue-template-compiler')
const { BUILD, ROOT, project } = require('../cli/support')

const CART = '<template>\n  <div data-test="cart">\n    <cart-item :名="a"/>\n  </div>\n</template>\n'

function examples(t) {
  const folder = project(t, { 'Cart.vue': CART, 'Bad.vue': '<template>\n  <p><b v-else/></p>\n</template>' })
  fs.cpSync(`${ROOT}/examples/embedding`, folder.root, { recursive: true })
  // Meson's path would let a program load the library from the build folder.
  const env = { ...process.env, LD_LIBRARY_PATH: '' }
  const attempt = (command, ...args) => folder.exec(command, args, { env })
  const must = (...args) => {
    const { status, stdout, stderr, error } = attempt(...args)
    assert.equal(status, 0, `${args.join(' ')}\n${error ?? stdout + stderr}`)
    return stdout
  }
  return { ...folder, env, attempt, must }
}

function checkC({ must, attempt }, program) {
  const template = '<p>\n  {{ 汉 }} </p>'
  const { render, staticRenderFns } = official.compile(template, { whitespace: 'condense' })
  assert.deepEqual(JSON.parse(must(program, template)), { render, staticRenderFns })
  const { status, stderr } = attempt(program, '<p><b v-else/></p>')
  assert.deepEqual([status, stderr], [1, '1:7: else-without-if: v-else has no v-if before it\n'])
}

function checkCpp({ must, attempt, pipe }, program) {
  const module = pipe(CART.replace(' data-test="cart"', ''), 'build', '-').stdout
  assert.equal(must(program, 'Cart.vue'), `// line 3: <cart-item>\n${module}`)
  const { status, stderr } = attempt(program, 'Bad.vue')
  assert.deepEqual([status, stderr], [1, 'Bad.vue:2:9: v-else has no v-if before it\n'])
}

test('an installed copy', async t => {
  const folder = examples(t)
  const { must, env } = folder
  must('meson', 'install', '-C', BUILD, '--no-rebuild', '--destdir', folder.at('root'))
  const installed = folder.list('root')
  const find = name =>
    path.join(
      'root',
      installed.find(file => file.endsWith(name)),
    )
  const libraries = path.dirname(find('/libvtc.a'))
  env.PKG_CONFIG_PATH = path.dirname(find('/vtc.pc'))
  env.PKG_CONFIG_SYSROOT_DIR = 'root'
  const flags = (...args) =>
    must('pkg-config', ...args, 'vtc')
      .trim()
      .split(/\s+/)

  await t.test('has the command, the libraries, two headers and a pkg-config file', () => {
    const { version } = require('../../package.json')
    assert.deepEqual(installed.map(file => path.basename(file)).sort(), [
      'libvtc.a',
      'libvtc.so',
      'libvtc.so.2',
      `libvtc.so.${version}`,
      'vtc',
      'vtc.h',
      'vtc.hpp',
      'vtc.pc',
    ])
    assert.equal(must(find('bin/vtc'), '--version'), `vtc ${flags('--modversion')[0]}\n`)
  })

  await t.test('exports only the public interface', () => {
    const symbols = must('nm', '-DC', '--defined-only', '--format=just-symbols', find('/libvtc.so')).trim().split('\n')
    const isPublic = /^(vtc_|(\w+ )*vtc::(tree::|Compiler::~?\w+=?\(|compile|parse_tree|version|find_fault))/
    assert.ok(symbols.includes('vtc_compile'))
    assert.deepEqual(
      symbols.filter(symbol => !isPublic.test(symbol)),
      [],
    )
  })

  await t.test('links statically into a C program', () => {
    const libs = flags('--static', '--libs').map(flag => (flag === '-lvtc' ? '-l:libvtc.a' : flag))
    must('cc', 'compile.c', ...flags('--cflags'), ...libs, '-o', 'static')
    checkC(folder, './static')
  })

  env.LD_LIBRARY_PATH = folder.at(libraries)
  const strictly = ['-Wall', '-Wextra', '-Wpedantic', '-Werror']

  await t.test('serves C', () => {
    must('cc', '-std=c99', ...strictly, 'compile.c', ...flags('--cflags', '--libs'), '-o', 'compile')
    checkC(folder, './compile')
  })

  await t.test('serves C++', () => {
    must('c++', '-std=c++17', ...strictly, 'components.cpp', ...flags('--cflags', '--libs'), '-o', 'components')
    checkCpp(folder, './components')
  })

  await t.test('serves Python', () => {
    assert.equal(must('python3', 'compile.py', 'Cart.vue'), folder.run('build', 'Cart.vue').stdout)
    const { status, stderr } = folder.attempt('python3', 'compile.py', 'Bad.vue')
    assert.deepEqual([status, stderr], [1, '2:9: v-else has no v-if before it\n'])
  })
})

test('a Meson subproject needs no Node, Boost or CLI11', t => {
  const folder = examples(t)
  for (const name of [
    'meson.build',
    'meson_options.txt',
    'grammar',
    'include',
    'lexer',
    'lib/transport',
    'src',
    'tools/generate',
  ])
    fs.cpSync(path.join(ROOT, name), folder.at(`subprojects/vtc/${name}`), { recursive: true })
  const log = folder.must('meson', 'setup', 'out', '--force-fallback-for=vtc', '--buildtype=plain')
  assert.match(log, /Program lemon found/)
  assert.doesNotMatch(log, /(Program node|dependency (CLI11|Boost)).* found/i)
  folder.must('ninja', '-C', 'out')
  checkC(folder, 'out/compile')
  checkCpp(folder, 'out/components')
})
