'use strict'
// What `vtc-compare --write` does to a project's files. package-managers.test.js installs the results.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { describe, mock, test } = require('node:test')
const { gzipSync } = require('node:zlib')

const { run } = require('../../lib/compare/command')
const { Project, ROOT, TARBALL } = require('./support/project')

const COMPILER = 'vue-template-compiler'
const SFC = '@vue/compiler-sfc'
const YAML = 'pnpm-workspace.yaml'
const ENTRY = `'vue>${SFC}': '${TARBALL}'`
const VUE = { name: 'vue', version: '2.7.16', dependencies: { [SFC]: '2.7.16' } }
const installed = (...manifests) =>
  Object.fromEntries(manifests.map(manifest => [`node_modules/${manifest.name}/package.json`, manifest]))

delete process.env.npm_config_user_agent

/** Runs the command in this process, since starting it takes far longer than what is tested here. */
class QuickProject extends Project {
  compare(...args) {
    const printers = ['log', 'error'].map(name => mock.method(console, name, () => {}))
    process.chdir(this.folder)
    const status = run(args)
    const [stdout, stderr] = printers.map(printer => printer.mock.calls.map(call => call.arguments[0]).join('\n'))
    mock.restoreAll()
    return { status, stdout, stderr, output: stdout + stderr }
  }
}

/** An installed project, with just enough of a tarball to be taken for vtc's. */
function projectWith(files) {
  const project = new QuickProject({
    'A.vue': '<template><p /></template>',
    'package.json': {},
    ...installed(VUE),
    ...files,
  })
  fs.mkdirSync(project.path('vendor'))
  fs.writeFileSync(project.path('vendor', 'vtc.tgz'), gzipSync(fs.readFileSync(`${ROOT}/package.json`)))
  return project
}

/** Switches, and checks that doing it again changes nothing. */
function switched(files) {
  const project = projectWith(files)
  project.switchToVtc()
  const manifest = project.read('package.json')
  assert.match(project.compare('.', '--write').stdout, /nothing to change/)
  assert.equal(project.read('package.json'), manifest)
  return project
}
const manifestAfter = (manifest, files) =>
  JSON.parse(switched({ 'package.json': manifest, ...files }).read('package.json'))

function assertRefused(project, message, ...args) {
  const manifest = fs.readFileSync(project.path('package.json'))
  const { status, stderr } = project.compare('.', '--write', ...args)
  assert.match(stderr, message)
  assert.equal(status, 2)
  assert.deepEqual(fs.readFileSync(project.path('package.json')), manifest)
}

const BEFORE = `{
  "author": "Zoë \\u00e9",
  "files": ["a", "b"],

  "devDependencies": {
    "eslint": "8",
    "webpack": "4"
  }
}
`
const AFTER = `{
  "author": "Zoë \\u00e9",
  "files": ["a", "b"],

  "devDependencies": {
    "${SFC}": "${TARBALL}",
    "eslint": "8",
    "${COMPILER}": "${TARBALL}",
    "webpack": "4"
  },
  "overrides": {
    "vue": {
      "${SFC}": "2.8.0"
    }
  }
}
`
const STYLES = {
  'two spaces': text => text,
  'four spaces': text => text.replaceAll('  ', '    '),
  tabs: text => text.replaceAll('  ', '\t'),
  'a BOM and CRLF': text => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'no final newline': text => text.trimEnd(),
  'one line': text => JSON.stringify(JSON.parse(text)),
}
for (const [name, style] of Object.entries(STYLES)) {
  test(`package.json keeps its formatting: ${name}`, () =>
    assert.equal(switched({ 'package.json': style(BEFORE) }).read('package.json'), style(AFTER)))
}

for (const [name, before, after] of [
  ['no file', undefined, `overrides:\n  ${ENTRY}\n`],
  [
    'no overrides',
    '# Ours\npackages:\n    - a # first',
    `# Ours\npackages:\n    - a # first\noverrides:\n    ${ENTRY}`,
  ],
  ['an empty table', 'overrides: # none\nb: 1\n', `overrides: # none\n  ${ENTRY}\nb: 1\n`],
  [
    'comments',
    'overrides:\n   # Why\n   a: "1" # CVE\n\n# Next\nb: 1\n',
    `overrides:\n   # Why\n   a: "1" # CVE\n   ${ENTRY}\n\n# Next\nb: 1\n`,
  ],
  [
    'a BOM and CRLF',
    '\uFEFF# A\r\n\r\noverrides:\r\n  a: 1.0.0\r\n',
    `\uFEFF# A\r\n\r\noverrides:\r\n  a: 1.0.0\r\n  ${ENTRY}\r\n`,
  ],
  ['a table in braces', 'overrides: { a: b } # c\n', `overrides: { a: b, ${ENTRY} } # c\n`],
  ['empty braces', 'overrides: {}\n', `overrides: {${ENTRY}}\n`],
  ['an older entry', `overrides:\n  'vue>${SFC}': 2.7.14 # c\n`, `overrides:\n  ${ENTRY} # c\n`],
]) {
  test(`${YAML} keeps its formatting: ${name}`, () => {
    const files = { 'package.json': { packageManager: 'pnpm@11.0.0+sha512.00' }, ...(before && { [YAML]: before }) }
    assert.equal(switched(files).read(YAML), after)
  })
}

test('YAML that an edit would give another meaning is left to the user', () => {
  const project = projectWith({ [YAML]: 'overrides: &all\n  a: b\nother: *all\n' })
  assertRefused(project, /cannot edit .*pnpm-workspace\.yaml safely: set overrides/, '--manager', 'pnpm@11')
})

test('pnpm 10 gets its override in the file that holds the others', () => {
  const files = { 'pnpm-lock.yaml': '', 'node_modules/.modules.yaml': 'packageManager: pnpm@10.17.1\n' }
  assert.deepEqual(manifestAfter({}, files).pnpm, { overrides: { [`vue>${SFC}`]: TARBALL } })
  const project = switched({ ...files, [YAML]: 'overrides:\n  a: b\n' })
  assert.equal(project.read(YAML), `overrides:\n  a: b\n  ${ENTRY}\n`)
  assert.doesNotMatch(project.read('package.json'), /pnpm/)
  const both = manifestAfter({ resolutions: { c: 'd' } }, { ...files, [YAML]: 'overrides:\n  a: b\n' })
  assert.deepEqual(both.pnpm, { overrides: { [`vue>${SFC}`]: TARBALL } })
})

test("npm's overrides stay, and each rule for Vue gets the new one", () => {
  const overrides = { a: '1', vue: '$vue', 'vue@2': { b: '2' }, nuxt: { vue: '2.7.16' } }
  const ours = { [SFC]: '2.8.0' }
  assert.deepEqual(manifestAfter({ overrides }).overrides, {
    a: '1',
    vue: { '.': '$vue', ...ours },
    'vue@2': { b: '2', ...ours },
    nuxt: { vue: { '.': '2.7.16', ...ours } },
  })
})

test('an override that pins the official compiler gives way, and those of other packages stay', () => {
  const others = { [`@acme/${COMPILER}`]: '2.0.0', [SFC]: '3.4.0' }
  assert.deepEqual(
    manifestAfter({ overrides: { [COMPILER]: '2.7.16', ...others, a: { [COMPILER]: '2.7.16' } } }).overrides,
    {
      ...others,
      a: { [COMPILER]: '2.8.0' },
      vue: { [SFC]: '2.8.0' },
    },
  )
  assert.deepEqual(
    manifestAfter({ resolutions: { [`**/${COMPILER}`]: '2.7.16', ...others } }, { 'yarn.lock': '' }).resolutions,
    {
      [`**/${COMPILER}`]: TARBALL,
      ...others,
      [`**/vue/${SFC}`]: TARBALL,
    },
  )
})

test("Vue 3's package keeps its place, where the project depends on it or a peer needs it", () => {
  const overrides = { vue: { [SFC]: 'file:../../vendor/vtc.tgz' } }
  const nested = {
    ...installed({ name: SFC, version: '3.5.0' }),
    [`node_modules/vue/node_modules/${SFC}/package.json`]: {},
  }
  assert.deepEqual(manifestAfter({ devDependencies: { [SFC]: '^3' } }, nested), {
    devDependencies: { [SFC]: '^3', [COMPILER]: TARBALL },
    overrides,
  })
  const cli = installed({ name: 'cli', version: '4.5.0', peerDependencies: { [SFC]: '^3' } })
  assert.deepEqual(manifestAfter({ devDependencies: { cli: '4' } }, cli), {
    devDependencies: { cli: '4', [COMPILER]: TARBALL },
    overrides,
  })
})

test("an optional peer on Vue 3's package takes vtc, and npm's lock file forgets Vue's nested copy", () => {
  const nested = `node_modules/vue/node_modules/${SFC}`
  const project = switched({
    'package.json': { devDependencies: { cli: '4' } },
    ...installed({
      name: 'cli',
      version: '4.5.0',
      peerDependencies: { [SFC]: '^3' },
      peerDependenciesMeta: { [SFC]: { optional: true } },
    }),
    [`${nested}/package.json`]: {},
    'package-lock.json': {
      packages: { 'node_modules/vue': {}, [nested]: {}, [`${nested}/node_modules/a`]: {}, [`${nested}-b`]: {} },
      dependencies: { vue: { dependencies: { [SFC]: {} } } },
    },
  })
  assert.deepEqual(JSON.parse(project.read('package.json')).overrides, {
    vue: { [SFC]: '2.8.0' },
    cli: { [SFC]: '2.8.0' },
  })
  assert.deepEqual(JSON.parse(project.read('package-lock.json')), {
    packages: { 'node_modules/vue': {}, [`${nested}-b`]: {} },
    dependencies: { vue: { dependencies: {} } },
  })
})

test('a line stays in its field', () => {
  const files = installed({ name: 'vue', version: '2.6.14' })
  assert.deepEqual(manifestAfter({ dependencies: { [COMPILER]: '2.6.14' } }, files), {
    dependencies: { [COMPILER]: TARBALL },
  })
})

describe('on Vue 2.6, the tools that use @vue/component-compiler-utils', () => {
  const UTILITIES = '@vue/component-compiler-utils'
  const ALIAS = { 'vue-component-compiler-utils-official': `npm:${UTILITIES}@3.1.2` }
  const user = name => ({ name, version: '15.9.0', dependencies: { [UTILITIES]: '^3.1.0' } })
  const FILES = installed(
    { name: 'vue', version: '2.6.14' },
    { name: UTILITIES, version: '3.1.2' },
    { name: 'framework', dependencies: { 'vue-loader': '15' } },
    ...['vue-loader', 'vue-jest', 'stranger'].map(user),
  )
  const devDependencies = { 'vue-loader': '15', 'vue-jest': '4', stranger: '1' }

  test('get vtc, and the project keeps its release for styles', () =>
    assert.deepEqual(manifestAfter({ devDependencies }, FILES), {
      devDependencies: { ...devDependencies, ...ALIAS, [COMPILER]: TARBALL, [UTILITIES]: TARBALL },
      overrides: { 'vue-loader': { [UTILITIES]: '2.8.0' }, 'vue-jest': { [UTILITIES]: '2.8.0' } },
    }))

  test('also in an install for production, if that has them', () =>
    assert.deepEqual(manifestAfter({ dependencies: { framework: '1' } }, { ...FILES, 'yarn.lock': '' }), {
      dependencies: { framework: '1', ...ALIAS },
      devDependencies: { [COMPILER]: TARBALL },
      resolutions: { [`**/vue-loader/${UTILITIES}`]: TARBALL },
    }))

  test('keep it where their styles could change, or npm cannot replace it', () => {
    const other = {
      [`node_modules/vue-jest/node_modules/${UTILITIES}/package.json`]: { name: UTILITIES, version: '3.3.0' },
    }
    for (const [files, manifest, reason] of [
      [{}, { overrides: { [UTILITIES]: { postcss: '8' } } }, /overrides or patches it/],
      [{ 'package-lock.json': { lockfileVersion: 1 } }, {}, /npm 6 has no overrides/],
      [other, {}, /another release/],
    ]) {
      const project = projectWith({ ...FILES, ...files, 'package.json': { devDependencies, ...manifest } })
      assert.match(project.switchToVtc().match(/^vue-jest keeps .*/m)[0], reason)
      assert.equal(JSON.parse(project.read('package.json')).overrides?.['vue-jest'], undefined)
    }
  })
})

test('without --write, the change is shown and not made', () => {
  const project = projectWith({ 'package.json': BEFORE })
  const { status, stdout } = project.compare('.')
  assert.match(
    stdout,
    /which --write makes:\n\npackage\.json\n[^]*^\+ {4}"vue-template-compiler": "file:vendor\/vtc\.tgz",$/m,
  )
  assert.equal(project.read('package.json'), BEFORE)
  assert.equal(status, 0)
})

test('with a file that would stop building, the change is made and the status is 1', () => {
  const project = projectWith({ 'package.json': BEFORE, 'B.vue': '<template><div><span>x</div></template>' })
  assert.equal(project.compare('.', '--write').status, 1)
  assert.equal(project.read('package.json'), AFTER)
})

test('--tarball moves a project to a new tarball, which it then keeps', () => {
  const project = switched({ 'package.json': BEFORE })
  fs.cpSync(project.path('vendor', 'vtc.tgz'), project.path('vendor', 'vtc 2.tgz'))
  project.compare('.', '--write', '--tarball', 'vendor/vtc 2.tgz')
  project.compare('.', '--write')
  assert.equal(project.read('package.json'), AFTER.replaceAll('vtc.tgz', 'vtc 2.tgz'))
})

test('what stands in the way is named, and nothing is written', () => {
  assertRefused(projectWith({}), /A\.vue is not a tarball/, '--tarball', 'A.vue')
  assertRefused(projectWith({ 'yarn.lock': '', 'package-lock.json': '' }), /more than one package manager.*--manager/)
  assertRefused(projectWith({ 'pnpm-lock.yaml': '' }), /release of pnpm is not known/)
  assertRefused(projectWith({ 'bun.lock': '' }), /package manager is bun/)
  assertRefused(projectWith({ 'package-lock.json': { lockfileVersion: 1 } }), /npm 6 has no overrides/)
  assertRefused(projectWith(installed({ name: 'vue', version: '3.5.0' })), /no Vue 2 is installed/)
  assertRefused(projectWith({ 'package.json': '{ "a": 1, }' }), /cannot read .*package\.json/)
  const project = projectWith({})
  fs.rmSync(project.path('vendor', 'vtc.tgz'))
  assertRefused(project, /put vtc's tarball at vendor\/vtc\.tgz/)
  fs.writeFileSync(project.path('package.json'), '{ "author": "Zoë" }', 'latin1')
  assertRefused(project, /is not UTF-8/)
})
