'use strict'

const fs = require('node:fs')
const path = require('node:path')

const ROOT = path.join(__dirname, '..', '..')

/** A file that lasts from one run to the next. @param {string} name */
function keptFile(name) {
  const folder = path.join(ROOT, '.cache', 'bench')
  fs.mkdirSync(folder, { recursive: true })
  return path.join(folder, name)
}

/** A script that runs as a process of its own. @param {string} name */
const program = name => path.join(__dirname, '..', 'programs', name)

module.exports = { ROOT, keptFile, program }
