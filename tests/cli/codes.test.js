'use strict'
// The docs list exactly the codes that vtc can give.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT } = require('./support')

/** Preprocessors run in JavaScript, which words their failures itself. */
const PREPROCESSOR_CODES = ['Error missing-preprocessor', 'Error preprocessor-failed']

const read = file => fs.readFileSync(path.join(ROOT, file), 'utf8')

/** Each code in the first column of a table, after its severity. */
const listed = (table, severityOf) =>
  [...table.matchAll(/^\| (`.+?`) +\| (.*?) *\|/gm)].flatMap(([, codes, second]) =>
    codes.match(/[\w-]+/g).map(code => `${severityOf(second)} ${code}`),
  )

test('each registered code stands once in the docs, with its severity, and no other does', () => {
  const registry = read('src/support/problems.inc').matchAll(/^PROBLEM\(\w+, "([\w-]+)", (\w+)/gm)
  const registered = new Set([...registry].map(([, code, severity]) => `${severity} ${code}`))
  const [, errors, tips] = read('docs/diagnostics.md').split(/^## (?:Errors|Tips)$/m)
  const [, aboutFiles] = read('docs/cli.md').split(/^## Codes about files$/m)
  const documented = [
    ...listed(errors, () => 'Error'),
    ...listed(tips, () => 'Tip'),
    ...listed(aboutFiles, status => (status === 'tip' ? 'Tip' : 'Error')),
  ]
  assert.deepEqual(documented.sort(), [...registered, ...PREPROCESSOR_CODES].sort())
})
