#!/usr/bin/env node
'use strict'
// Runs the native vtc command for this platform.

const { spawn } = require('child_process')
const fs = require('fs')
const path = require('path')

const { findInstalledVue } = require('../lib/api/installed-vue')
const { platform } = require('../lib/transport/platform')

/** @type {NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM']

const isWindows = process.platform === 'win32'
const command = path.join(__dirname, '..', 'dist', platform, isWindows ? 'vtc.exe' : 'vtc')

/** @param {Error} error */
function explain(error) {
  console.error(
    `vtc: this package has no vtc command that runs on ${platform}${fs.existsSync(command) ? ` (${error.message})` : ''}.\n` +
      "To build one, run `npm pack` in a checkout of vtc's sources on this platform, and install that tarball.\n" +
      'The JavaScript API and vtc-compare work without it.',
  )
  process.exitCode = 2
}

function run() {
  const env = { VTC_VUE_VERSION: findInstalledVue(), ...process.env }
  const child = spawn(command, process.argv.slice(2), { stdio: 'inherit', env })
  // On Windows the console tells the command itself, and `kill` would end it in the middle of a write.
  for (const signal of FORWARDED_SIGNALS) process.on(signal, () => isWindows || child.kill(signal))
  child.on('error', explain)
  child.on('exit', (status, signal) => {
    // Node ignores SIGPIPE, so the status is set as a shell would set it.
    process.exitCode = signal ? 128 + require('os').constants.signals[signal] : status || 0
  })
}

try {
  run()
} catch (error) {
  // Node throws some failures to start, and emits others.
  explain(/** @type {Error} */ (error))
}
