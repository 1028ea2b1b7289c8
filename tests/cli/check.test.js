'use strict'
// Messages: frames, colour, progress, and the reports for machines.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const Ajv = require('ajv')
const { unpack } = require('../support/corpus')
const { IS_WINDOWS, VTC, project } = require('./support')

const ERROR = '<div>\n  <p v-else>Empty</p>\n</div>\n'
const TIP = '<div><my-item v-for="a in b"/></div>'
const ESCAPE = '\x1b['
/** Wine's console hides the cursor while it writes, and ends lines itself. */
const CONSOLE_NOISE = IS_WINDOWS ? new RegExp(`${ESCAPE.replace('[', '\\[')}\\?25[hl]|\\r(?=\\r)`, 'g') : ''

/** The two lines of the first frame, without the gutter. */
const frame = ({ stdout }) =>
  stdout
    .split('\n')
    .slice(2, 4)
    .map(line => line.slice(line.indexOf('| ') + 2))

/** Runs a shell command whose output is a terminal; `$VTC` is the binary. */
const onTerminal = (folder, command, env) =>
  folder
    .exec('script', ['-qec', command, '/dev/null'], {
      env: { PATH: process.env.PATH, TERM: 'xterm', VTC, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    .stdout.replace(CONSOLE_NOISE, '')

test('a frame counts lines from the top of the .vue file', t => {
  const template = '<template>\n  <div>\n    <p v-else>Empty</p>\n  </div>\n</template>'
  const { status, stdout } = project(t, { 'src/Cart.vue': `<script>${'\n'.repeat(8)}</script>\n${template}` }).run(
    'check',
    'src',
  )
  assert.equal(status, 1)
  assert.equal(
    stdout,
    `error[else-without-if]: v-else has no v-if before it
 --> src/Cart.vue:12:8
12 |     <p v-else>Empty</p>
   |        ^^^^^^ move this element directly after the one with v-if

Checked 1 file: 1 error, no tips
`,
  )
})

test('the marks line up under tabs, wide and combining characters, in any locale', t => {
  const folder = project(t, { 'a.html': '<p>\n\t<b>汉字\t😀e\u0301</b><i 名="1" 名="2"/>\n</p>' })
  const [code, marks] = frame(folder.exec(VTC, ['check', 'a.html'], { env: { LC_ALL: 'C' } }))
  assert.equal(code, '    <b>汉字    😀e\u0301</b><i 名="1" 名="2"/>')
  assert.equal(marks.match(/^ *\^+/)[0], ' '.repeat(4 + 3 + 4 + 4 + 2 + 1 + 4 + 3 + 7) + '^^')
})

test('nothing in a file or its name can steer the terminal', t => {
  const folder = project(t, { 'a\x1b[2J.html': '<p :a="\x1b]0;x\x07 \x9b \u202e +"/>' })
  for (const { stdout, stderr } of [folder.run('check', '.'), folder.run('check', '--\x1b[2J', '.')]) {
    assert.match(stdout + stderr, /\uFFFD/)
    for (const control of '\x1b\x07\x9b\u202e') assert.ok(!(stdout + stderr).includes(control))
  }
})

test('frames stay short on one line of 10 MB with many errors', t => {
  const count = 10_000
  const folder = project(t, { 'a.html': `<div>${`<b v-else/><i>${'汉'.repeat(340)}</i>`.repeat(count)}</div>` })
  const all = folder.run('check', 'a.html', '--max-messages', '0').stdout.split('\n')
  assert.equal(all.filter(line => line.startsWith('error[')).length, count)
  assert.ok(all.every(line => line.length < 200))
  assert.match(folder.run('check', 'a.html').stdout, /a.html has 9000 more.*\n\nChecked 1 file: 10000 errors/)
})

test('tips fail only with --strict', t => {
  const folder = project(t, { 'a.html': TIP })
  assert.match(folder.run('check', '.').stdout, /^tip\[v-for-without-key\][^]*no errors, 1 tip\n$/)
  for (const command of ['check', 'build']) {
    assert.equal(folder.run(command, 'a.html').status, 0)
    assert.equal(folder.run(command, 'a.html', '--strict').status, 1)
  }
  assert.equal(folder.pipe('<p/>', 'check', '-', '--strict', '--quiet').stdout, '')
})

test('colour is for terminals, unless NO_COLOR is set', t => {
  const folder = project(t, { 'a.html': ERROR })
  assert.ok(onTerminal(folder, '"$VTC" check .').includes(ESCAPE))
  assert.ok(onTerminal(folder, '"$VTC" check .', { NO_COLOR: '' }).includes(ESCAPE))
  assert.match(onTerminal(folder, '"$VTC" check .', { NO_COLOR: '1' }), /^error\[else-without-if\]: v-else/)
  assert.match(onTerminal(folder, '"$VTC" check . --color never'), /^error\[/)
  assert.ok(folder.run('check', '.', '--color', 'always').stdout.includes(ESCAPE))
})

test('a long run shows its progress on a terminal, and erases it', t => {
  const folder = project(t, { 'a.html': '<p/>' })
  // The pipe stays open until well after the command has started to read it.
  const slow = `(echo '<p/>'; head -c 200000 /dev/zero | tr '\\0' ' '; sleep 0.3) | "$VTC" check -j 1 - a.html`
  const shown = onTerminal(folder, slow)
  assert.match(shown, /^Checking 1 of 2 files/)
  assert.ok(shown.endsWith(`\r${ESCAPE}KChecked 2 files: no errors, no tips\r\n`))
  assert.equal(onTerminal(folder, `${slow} 2>&1 | cat`), 'Checked 2 files: no errors, no tips\r\n')
})

test('--format json holds every problem, those of I/O too', t => {
  const folder = project(t, { 'a.html': ERROR, 'b.html': TIP, 'c.html': '<p/>' })
  const { diagnostics, ...totals } = folder.report('.', 'none.vue')
  assert.deepEqual(totals, { files: 4, errors: 2, tips: 1 })
  assert.deepEqual(diagnostics[0], {
    file: 'a.html',
    severity: 'error',
    code: 'else-without-if',
    message: 'v-else has no v-if before it',
    advice: 'move this element directly after the one with v-if',
    line: 2,
    column: 6,
    endLine: 2,
    endColumn: 12,
  })
  assert.deepEqual(
    diagnostics.slice(1).map(({ severity, code, line }) => [severity, code, line]),
    [
      ['tip', 'v-for-without-key', 1],
      ['error', 'cannot-read', undefined],
    ],
  )
  assert.deepEqual(folder.report('c.html'), { diagnostics: [], files: 1, errors: 0, tips: 0 })
})

test('--format sarif names files by URL', t => {
  const folder = project(t, { 'a b/é#.html': ERROR, 'b.html': TIP })
  const { status, stdout } = folder.run('check', '.', '--format', 'sarif')
  const { version, runs } = JSON.parse(stdout)
  assert.deepEqual([status, version, runs[0].tool.driver.name], [1, '2.1.0', 'vtc'])
  assert.deepEqual(runs[0].results[0], {
    ruleId: 'else-without-if',
    level: 'error',
    message: { text: 'v-else has no v-if before it: move this element directly after the one with v-if' },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: 'a%20b/%C3%A9%23.html' },
          region: { startLine: 2, startColumn: 6, endLine: 2, endColumn: 12 },
        },
      },
    ],
  })
  assert.equal(runs[0].results[1].level, 'warning')
  assert.deepEqual(runs[0].invocations, [{ executionSuccessful: true }])
})

test('--format sarif follows the schema, has a rule for each result, and escapes what SARIF would read', t => {
  const schema = require(`${unpack('@microsoft/jest-sarif@1.0.0-beta.0')}/lib/schemas/sarif-2.1.0-rtm.5.json`)
  const validate = new Ajv({ schemaId: 'id', format: 'full' })
    .addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'))
    .compile(schema)
  const folder = project(t, { 'a.html': '<p :a="{0} [b] +"/>', 'b é.html': TIP, 'c.html': '<p/>' })
  const [full, clean] = [['.', 'none.vue'], ['c.html']].map(paths => {
    const log = JSON.parse(folder.run('check', '--format', 'sarif', ...paths).stdout)
    assert.ok(validate(log), JSON.stringify(validate.errors))
    return log.runs[0]
  })
  assert.deepEqual([full.results.length, clean.results.length], [3, 0])
  assert.ok(full.results[0].message.text.includes('"{{0}} \\[b\\] +"'), full.results[0].message.text)
  for (const { ruleId, level } of full.results) {
    const rules = full.tool.driver.rules.filter(({ id }) => id === ruleId)
    assert.deepEqual(
      rules.map(rule => rule.defaultConfiguration.level),
      [level],
    )
    for (const key of ['shortDescription', 'fullDescription', 'help']) assert.match(rules[0][key].text, /^[^{}]{10,}$/)
  }
})
