'use strict'
// Which files are read, and how their bytes are understood.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { IS_WINDOWS, project } = require('./support')

const COMPONENT = '<template>\n  <pre title="a\nb">\n汉 {{ `c\nd` }}\n  </pre>\n</template>\n'

test('folders are walked for templates, except node_modules and what is hidden or excluded', t => {
  const names = [
    'a/b.vue',
    'a/b.html',
    'C.VUE',
    'd.js',
    'node_modules/e.vue',
    'a/.git/f.vue',
    '._g.vue',
    'old/h.vue',
    'i.spec.vue',
  ]
  const folder = project(
    t,
    Object.fromEntries(names.map(name => [`src/${name}`, /vue$/i.test(name) ? COMPONENT : '<p/>'])),
  )
  folder.write('shared/j.html', '<p/>')
  fs.symlinkSync('../shared', folder.at('src/linked'))
  fs.symlinkSync('..', folder.at('src/a/loop'))
  if (!IS_WINDOWS) folder.shell('mkfifo src/pipe.html')
  const { status, stderr } = folder.run('build', '--exclude', 'old', '--exclude', '*.spec.vue', 'src', '-o', 'out')
  assert.deepEqual([status, stderr], [0, 'Built 4 files: no errors, no tips\n'])
  assert.deepEqual(folder.list('out'), ['C.VUE.js', 'a/b.html.js', 'a/b.vue.js', 'linked/j.html.js'])
  assert.equal(folder.report('src/node_modules').files, 1)
})

test('each real folder is visited once, under its own name', t => {
  const folder = project(t)
  const names = [...'abcdefgh']
  for (const name of names) folder.write(`src/${name}/x.html`, '<p/>')
  for (const from of names) {
    for (const to of names) fs.symlinkSync(`../${to}`, folder.at(`src/${from}/to-${to}`))
  }
  for (const paths of [['src'], ['src/a'], names.map(name => `src/${name}`)])
    assert.equal(folder.report(...paths).files, names.length)
  assert.equal(folder.run('build', 'src', '-o', 'out').status, 0)
  assert.deepEqual(
    folder.list('out'),
    names.map(name => `${name}/x.html.js`),
  )
})

test('--exclude takes the patterns of a shell', t => {
  const names = ['[id].html', 'a.html', 'ab.html', 'b-.html', 'old/a.html', '汉.html']
  const folder = project(t, Object.fromEntries(names.map(name => [`src/${name}`, '<p :a="+"/>'])))
  for (const [pattern, ...excluded] of [
    ['?.html', 'a.html', 'old/a.html', '汉.html'],
    ['*a*b*l', 'ab.html'],
    ['src/o*.html', 'old/a.html'],
    ['old/*', 'old/a.html'],
    ['[a-b][b-].html*', 'ab.html', 'b-.html'],
    ['[!a-z]*', '[id].html', '汉.html'],
    ['[[]id].html', '[id].html'],
    ['[i*', '[id].html'],
    ['a'],
  ]) {
    assert.deepEqual(
      folder.report('src', '--exclude', pattern).diagnostics.map(({ file }) => file.slice('src/'.length)),
      names.filter(name => !excluded.includes(name)),
      pattern,
    )
  }
})

test('a file keeps its path below the output folder, and never leaves it', t => {
  const folder = project(t, { 'here/a/b.html': '<p/>', 'here/c.html': '<p/>', 'd.html': '<p/>' })
  assert.equal(folder.shell('cd here && "$0" build a/b.html ./a/b.html "$PWD/c.html" ../d.html -o out').status, 0)
  assert.deepEqual(folder.list('here/out'), ['a/b.html.js', 'c.html.js', 'd.html.js'])
})

test('a path with nothing to check is a failure', t => {
  const folder = project(t, { 'empty/a.txt': '', 'links/ok.html': '<p/>' })
  fs.symlinkSync('gone', folder.at('links/a.vue'))
  for (const [path, code] of [
    ['empty', 'no-input'],
    ['none', 'cannot-read'],
    // Wine hides a broken link.
    ...(IS_WINDOWS ? [] : [['links', 'cannot-read']]),
  ]) {
    assert.equal(folder.run('check', path).status, 2)
    assert.deepEqual(
      folder.report(path).diagnostics.map(item => item.code),
      [code],
    )
  }
})

test('standard input is a template or a component', t => {
  const folder = project(t, { 'a.vue': COMPONENT, 'b.html': '<p>b</p>', 'src/c.html': '<p>b</p>' })
  const [component, template] = ['a.vue', 'b.html'].map(name => folder.run('build', name).stdout)
  assert.equal(folder.pipe(`<!-- <p> -->\n${COMPONENT}`, 'build', '-').stdout, component)
  assert.equal(folder.pipe('<p>b</p>', 'build', '-').stdout, template)
  if (!IS_WINDOWS) assert.equal(folder.shell('"$0" build <(cat a.vue)').stdout, component)
  assert.match(folder.pipe('<p :a="+"/>', 'check', '-').stdout, /<stdin>:1:8/)
  folder.pipe('<docs/><template src="c.html"/>', 'build', '-', '--stdin-name', 'src/d.vue', '-o', 'out')
  assert.equal(folder.read('out/src/d.vue.js'), template)
})

test('a byte order mark and other line ends change nothing', t => {
  const folder = project(t)
  const forms = [text => `\uFEFF${text}`, text => text.replaceAll('\n', '\r\n'), text => text.replaceAll('\n', '\r')]
  for (const [name, text] of [
    ['a.vue', COMPONENT],
    ['a.html', '<pre :a="b // c\n">\nd\n</pre>'],
    ['a.html', '<p v-else>\n<b v-else/>\n</p>'],
  ]) {
    const results = content => {
      folder.write(name, content)
      return [['build', '--source-map'], ['check'], ['ast', '--ranges']].map(args => folder.run(...args, name).output)
    }
    const clean = results(text)
    for (const form of forms) assert.deepEqual(results(form(text)), clean)
  }
})

test('an empty template gets a tip', t => {
  const folder = project(t, { 'a.html': '', 'b.vue': '<template>\n<!-- later -->\n</template>', 'c.vue': '' })
  assert.deepEqual(
    folder.report('.').diagnostics.map(({ severity, code }) => `${severity} ${code}`),
    ['tip empty-template', 'tip empty-template', 'tip no-template'],
  )
})

test('a file that is not UTF-8 is told so, with the place', t => {
  const folder = project(t)
  const text = '<template>\n  <p>café</p>\n</template>'
  for (const [bytes, place, detail] of [
    [Buffer.from(text, 'latin1'), '2:9', '0xE9 at offset 19'],
    [Buffer.from(`\uFEFF${text}`, 'utf16le'), '1:1', '0xFF at offset 0'],
    [Buffer.from('<template><p/></template>', 'utf16le'), '1:1', '0x00 at offset 1'],
    [Buffer.from('<p>汉汉').subarray(0, -1), '1:5', '0xE6 at offset 6'],
  ]) {
    folder.write('a.vue', bytes)
    const { status, stdout, stderr } = folder.run('build', 'a.vue')
    assert.deepEqual([status, stdout], [1, ''])
    assert.ok(stderr.includes(`not UTF-8: byte ${detail}\n --> a.vue:${place}\n`), stderr)
  }
})

test('an input over 64 MiB is refused before its end', t => {
  const folder = project(t, { 'huge.html': '', 'full.html': '<p/>'.padEnd(64 << 20) })
  fs.truncateSync(folder.at('huge.html'), 2 ** 36)
  for (const { status, stdout } of [folder.run('check', 'huge.html'), folder.shell('yes | "$0" check -')]) {
    assert.equal(status, 1)
    assert.match(stdout, /input-too-large/)
  }
  assert.equal(folder.shell('cat full.html | "$0" check - full.html').status, 0)
})

test('every thread has room for the deepest template', t => {
  const deep = '<c v-if="a" v-for="b in c" :key="b" v-slot="d">'.repeat(1999) + '</c>'.repeat(1999)
  const folder = project(t)
  for (let i = 0; i < 8; ++i) folder.write(`${i}.html`, `<div>${deep}</div>`)
  const { status, stderr } = folder.shell('ulimit -s 256 && "$0" build . -j 4 -o out')
  assert.deepEqual([status, stderr], [0, 'Built 8 files: no errors, no tips\n'])
})
