'use strict'
// Names the folder of dist/ that holds the addon and the command for this machine.

const fs = require('fs')

/** Whether Node is linked with musl, as on Alpine. A system may have both C libraries. */
function runsOnMusl() {
  // A program names its loader near its start.
  const start = Buffer.alloc(4096)
  try {
    const file = fs.openSync(process.execPath, 'r')
    fs.readSync(file, start, 0, start.length, 0)
    fs.closeSync(file)
  } catch {
    // A sandbox may let Node run but not be read.
  }
  return start.includes('/ld-musl-')
}

const platform = `${process.platform}-${process.arch}${process.platform === 'linux' && runsOnMusl() ? '-musl' : ''}`

module.exports = { platform }
