'use strict'
// Other releases of Node, each with its own npm, installed from conda-forge on first use.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const CACHE = path.join(__dirname, '..', '..', '.cache', 'nodes')
const RELEASES = { 12: '12.22.6', 14: '14.20.1', 16: '16.20.2', 22: '22.22.2', 24: '24.16.0' }

/**
 * The path of the `node` program.
 * @param {keyof typeof RELEASES} major
 */
function nodePath(major) {
  const prefix = path.join(CACHE, RELEASES[major])
  const stamp = `${prefix}.installed`
  if (!fs.existsSync(stamp)) {
    fs.mkdirSync(CACHE, { recursive: true })
    // Tests run side by side, and only one may install.
    const install = `[ -f "$1" ] || { micromamba create -qy -p "$2" --override-channels -c conda-forge "$3" && touch "$1"; }`
    execFileSync('flock', [`${prefix}.lock`, 'sh', '-c', install, 'sh', stamp, prefix, `nodejs=${RELEASES[major]}`])
  }
  return path.join(prefix, 'bin', 'node')
}

module.exports = { nodePath }
