'use strict'
// What only Windows has: drives, backslashes, names that ignore case, and its console.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { IS_WINDOWS, ROOT, VTC, project } = require('../cli/support')

const ERROR = '<p>汉<b v-else/></p>'

/** Wine shows this machine's files as drive Z. */
const onDrive = path => `Z:${path.replaceAll('/', '\\')}`

describe('on Windows', { skip: !IS_WINDOWS }, () => {
  test('a path may have a drive and backslashes, and messages have slashes', t => {
    const folder = project(t, { 'src/购物 😀/é.html': '<p>汉</p>', 'src/old/a.html': ERROR, 'b/c.html': '<p/>' })
    const paths = [onDrive(folder.at('src')), onDrive(folder.at('b/c.html')).toLowerCase()]
    const { status, stderr } = folder.run(
      'build',
      ...paths,
      '--exclude',
      'old\\*.html',
      '-o',
      '.\\out\\',
      '--source-map',
    )
    assert.deepEqual([status, stderr], [0, 'Built 2 files: no errors, no tips\n'])
    assert.deepEqual(folder.list('out'), [
      'b/c.html.js',
      'b/c.html.js.map',
      '购物 😀/é.html.js',
      '购物 😀/é.html.js.map',
    ])
    const { sources } = JSON.parse(folder.read('out/购物 😀/é.html.js.map'))
    assert.deepEqual(sources, [encodeURI('../../src/购物 😀/é.html')])
    assert.equal(folder.report('src\\old').diagnostics[0].file, 'src/old/a.html')
  })

  test('a drive is part of a file URL, and a map on another drive uses one', t => {
    const folder = project(t, { 'a.html': ERROR, 'b.html': '<p/>' })
    const url = name => encodeURI(`file:///Z:${folder.at(name)}`)
    const { runs } = JSON.parse(folder.run('check', onDrive(folder.at('a.html')), '--format', 'sarif').stdout)
    assert.equal(runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri, url('a.html'))
    assert.equal(folder.run('build', 'b.html', '-o', 'C:\\out', '--source-map').status, 0)
    assert.deepEqual(JSON.parse(folder.shell('cat "$WINEPREFIX/drive_c/out/b.html.js.map"').stdout).sources, [
      url('b.html'),
    ])
  })

  test('a path may be longer than 260 characters', t => {
    const name = `${`${'a'.repeat(60)}/`.repeat(5)}a.html`
    const folder = project(t, { [`src/${name}`]: '<p/>' })
    assert.equal(folder.run('build', 'src', '-o', 'out', '--source-map').status, 0)
    assert.deepEqual(folder.list('out'), [`${name}.js`, `${name}.js.map`])
  })

  test('two outputs whose names differ only in case are one', t => {
    const { status, stderr } = project(t, { 'x/É.html': '<a/>', 'y/é.html': '<b/>' }).run(
      'build',
      'x',
      'y',
      '-o',
      'out',
    )
    assert.deepEqual([status, stderr.match(/output-conflict/g).length], [2, 2])
  })

  test('an output is replaced once another program lets go of it', t => {
    const folder = project(t, {
      'a.html': '<p>new</p>',
      'out/a.html.js': 'old',
      'hold.js': `const fs = require('fs')
        const held = fs.openSync('out/a.html.js')
        const child = require('child_process').fork(process.argv[2], ['build', 'a.html', '-o', 'out'])
        child.on('exit', status => (process.exitCode = status))
        const timer = setInterval(() => {
          if (fs.readdirSync('out').length === 1 && child.exitCode === null) return
          clearInterval(timer)
          setTimeout(() => {
            console.log(fs.readFileSync(held, 'utf8'), fs.readdirSync('out').length)
            fs.closeSync(held)
          }, 100)
        }, 5)`,
    })
    const { status } = folder.exec('bash', [
      '-c',
      '"$VTC_NODE" hold.js "$0" >log 2>&1 </dev/null',
      `${ROOT}/bin/vtc.js`,
    ])
    assert.deepEqual([status, folder.read('log')], [0, 'old 2\nBuilt 1 file: no errors, no tips\n'])
    assert.match(folder.read('out/a.html.js'), /new/)
  })

  test('a console gets colours, and text in any script', t => {
    const { stdout } = project(t, { 'é.html': ERROR }).exec('script', ['-qec', '"$VTC" check .', '/dev/null'], {
      env: { ...process.env, TERM: 'xterm', VTC },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    for (const part of ['[1;31m', 'é.html', '汉']) assert.ok(stdout.includes(part), stdout)
  })
})
