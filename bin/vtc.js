#!/usr/bin/env node
'use strict'
// Runs the native vtc command for this platform.

const { spawn } = require('node:child_process')
const path = require('node:path')

/** @type {NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM']

const platform = `${process.platform}-${process.arch}`
const child = spawn(path.join(__dirname, '..', 'dist', platform, 'vtc'), process.argv.slice(2), { stdio: 'inherit' })

for (const signal of FORWARDED_SIGNALS) process.on(signal, () => child.kill(signal))

child.on('error', error => {
  console.error(
    `vtc: this package has no vtc command that runs on ${platform} (${error.message}).\n` +
      "To build one, run `npm pack` in a checkout of vtc's sources on this platform, and install that tarball.\n" +
      'The JavaScript API and vtc-compare work without it.',
  )
  process.exitCode = 2
})

child.on('exit', (status, signal) => {
  // Node ignores SIGPIPE, so the status is set as a shell would set it.
  process.exitCode = signal ? 128 + require('node:os').constants.signals[signal] : (status ?? 0)
})
