'use strict'
// The changes to package.json are read from docs/switching.md, so the tests do just what it says.

const fs = require('node:fs')
const path = require('node:path')

const { ROOT } = require('./project')

/**
 * The first JSON block under a heading.
 * @param {string} heading
 */
function recipe(heading) {
  const sections = fs.readFileSync(path.join(ROOT, 'docs', 'switching.md'), 'utf8').split(/^#+ /m)
  const json = sections.find(section => section.startsWith(`${heading}\n`))?.match(/```json\n([^`]*)```/)
  if (!json) throw new Error(`docs/switching.md has no JSON under "${heading}"`)
  return JSON.parse(json[1])
}

module.exports = { recipe }
