'use strict'
// Starts the system's browsers, headless.

const fs = require('node:fs')
const path = require('node:path')
const { chromium, firefox } = require('playwright-core')

/** @type {(name: string, variable: string) => string} */
function findProgram(name, variable) {
  const candidates = (process.env.PATH ?? '').split(path.delimiter).map(folder => path.join(folder, name))
  const program = process.env[variable] ?? candidates.find(fs.existsSync)
  if (!program) throw new Error(`${name} is not on PATH; install it, or set ${variable} to its path`)
  return program
}

const launchChromium = () =>
  chromium.launch({ executablePath: findProgram('chromium', 'CHROMIUM'), args: ['--disable-gpu', '--disable-quic'] })

// This channel speaks WebDriver BiDi, and so needs no Firefox patched for Playwright.
const launchFirefox = () =>
  firefox.launch({ channel: 'moz-firefox', executablePath: findProgram('firefox-esr', 'FIREFOX') })

module.exports = { launchChromium, launchFirefox }
