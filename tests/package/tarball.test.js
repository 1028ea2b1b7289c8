'use strict'
// The tarball, installed outside the checkout on a machine that has Node and nothing to build with.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { before, test } = require('node:test')

const { Project, ROOT, TARBALL } = require('./support/project')

const RENDER = `with(this){return _c('p',[_v(_s(a))])}`
const PLATFORM = `${process.platform}-${process.arch}`

const project = new Project({
  'package.json': { dependencies: { 'vue-template-compiler': TARBALL } },
  'A.vue': '<template><p>{{ a }}</p></template>',
  'Broken.vue': '<template><div><p v-else /></div></template>',
})
const installed = (...names) => project.path('node_modules', 'vue-template-compiler', ...names)
const onlyNode = { PATH: project.path('path') }

/** Runs a program, and gives the value that it prints as JSON. */
function evaluate(file, program, env) {
  project.write({ [file]: program })
  return JSON.parse(project.run('node', [file], { env: { ...onlyNode, ...env } }))
}

/** Runs `body` as on a platform that the tarball was not packed for. */
function withoutNativeFiles(body) {
  fs.renameSync(installed('dist', PLATFORM), installed('dist', 'other'))
  try {
    body()
  } finally {
    fs.renameSync(installed('dist', 'other'), installed('dist', PLATFORM))
  }
}

before(() => {
  project.addTarball()
  fs.mkdirSync(project.path('path'))
  fs.symlinkSync(process.execPath, project.path('path', 'node'))
  const npm = project.run('sh', ['-c', 'command -v npm']).trim()
  project.run('node', [fs.realpathSync(npm), 'install', '--prefer-offline', '--no-audit'], { env: onlyNode })
})

test('it holds the built files and no sources', () => {
  const files = fs.readdirSync(installed(), { recursive: true })
  for (const file of [`${PLATFORM}/vtc`, `${PLATFORM}/vtc.node`, 'vtc.wasm', 'vtc-browser.mjs'])
    assert.ok(files.includes(`dist/${file}`), file)
  assert.deepEqual(
    files.filter(file => /^(src|tests|tools|build|bench)$|\.(cpp|hpp)$/.test(file)),
    [],
  )
})

test('require and named imports give every function of both official packages', () => {
  const names = Object.keys({ ...require('vue-template-compiler'), ...require('vue-compiler-sfc-official') })
  assert.equal(names.length, 12)
  const print = `console.log(JSON.stringify([${names}].map(value => typeof value).concat(compile('<p>{{ a }}</p>').render)))`
  const expected = [...names.map(() => 'function'), RENDER]
  for (const entry of ['vue-template-compiler', 'vue-template-compiler/build', 'vue-template-compiler/build.js']) {
    assert.deepEqual(evaluate('use.cjs', `const { ${names} } = require('${entry}')\n${print}`), expected)
    assert.deepEqual(evaluate('use.mjs', `import { ${names} } from '${entry}'\n${print}`), expected)
  }
})

test('/package.json can be imported, and /build is found without "exports" too', () => {
  const program = `console.log(JSON.stringify([
    require('vue-template-compiler/package.json').version,
    require('./node_modules/vue-template-compiler/build') === require('vue-template-compiler'),
  ]))`
  assert.deepEqual(evaluate('use.cjs', program), ['2.8.0', true])
})

test('/browser resolves to the browser module', () => {
  const program = `console.log(JSON.stringify(new URL(import.meta.resolve('vue-template-compiler/browser')).pathname))`
  assert.equal(decodeURI(evaluate('use.mjs', program)), installed('dist', 'vtc-browser.mjs'))
})

test('compiling a template loads no other package', () => {
  const program = `require('vue-template-compiler').compileTemplate({ source: '<p/>' })
    console.log(JSON.stringify(Object.keys(require.cache)))`
  assert.deepEqual(
    evaluate('use.cjs', program).filter(file => !file.startsWith(installed('/'))),
    [project.path('use.cjs')],
  )
})

test('scripts and styles are compiled', () => {
  const program = `const { parse, compileScript, compileStyle } = require('vue-template-compiler')
    const descriptor = parse({ source: '<script setup>let a</script><style>p{}</style>' })
    console.log(JSON.stringify([
      compileScript(descriptor, { id: 'x' }).bindings,
      compileStyle({ source: descriptor.styles[0].content, id: 'data-v-1', scoped: true }).code.trim(),
    ]))`
  const [bindings, css] = evaluate('use.cjs', program)
  assert.equal(bindings.a, 'setup-let')
  assert.match(css, /^p\[data-v-1\]/)
})

for (const backend of ['native', 'wasm']) {
  test(`worker threads compile side by side: ${backend}`, () => {
    const program = `const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads')
      const { once } = require('node:events')
      const { backend, compile } = require('vue-template-compiler')
      if (isMainThread) {
        Promise.all([1, 2, 3, 4].map(workerData => once(new Worker(__filename, { workerData }), 'message')))
          .then(results => console.log(JSON.stringify(results.flat())))
      } else {
        const modules = [{ postTransformNode: element => (element.tag = 'h' + workerData) }]
        const renders = new Set(Array.from({ length: 500 }, () => compile('<p/>', { modules }).render))
        parentPort.postMessage([backend, ...renders])
      }`
    assert.deepEqual(
      evaluate('use.cjs', program, { VTC_BACKEND: backend }),
      [1, 2, 3, 4].map(level => [backend, `with(this){return _c('h${level}')}`]),
    )
  })
}

test('the declarations serve a strict TypeScript project', () => {
  fs.cpSync(path.join(__dirname, 'consumer'), project.folder, { recursive: true })
  const tsc = [require.resolve('typescript/bin/tsc'), '--noEmit', '--strict', '--target', 'es2022']
  project.run('node', [...tsc, '--module', 'nodenext', 'commonjs.cts', 'module.mts'])
  project.run('node', [...tsc, '--module', 'commonjs', '--moduleResolution', 'node10', 'commonjs.cts'])
})

test('vtc runs the native command, with its input, output and status', () => {
  const native = path.join(ROOT, 'dist', PLATFORM, 'vtc')
  const statuses = [['--version'], ['check', 'A.vue'], ['check', 'Broken.vue'], ['ast', '-']].map(args => {
    const options = { env: onlyNode, input: args.includes('-') ? '<p>{{ a }}</p>' : undefined }
    const [actual, expected] = [project.bin('vtc'), native].map(command => project.attempt(command, args, options))
    assert.deepEqual([actual.status, actual.stdout], [expected.status, expected.stdout])
    return actual.status
  })
  assert.deepEqual(statuses, [0, 0, 1, 0])
})

test('on another platform, the API uses WebAssembly and vtc says how to build the command', () =>
  withoutNativeFiles(() => {
    const program = `const { backend, compile } = require('vue-template-compiler')
      console.log(JSON.stringify([backend, compile('<p>{{ a }}</p>').render]))`
    assert.deepEqual(evaluate('use.cjs', program), ['wasm', RENDER])
    const { status, stderr } = project.attempt(project.bin('vtc'), ['--version'])
    assert.match(stderr, /no vtc command that runs on [^]*npm pack/)
    assert.equal(status, 2)
  }))
