'use strict'

const { execFileSync } = require('node:child_process')

/**
 * What a command prints. Throws if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] Added to the environment.
 */
const outputOf = ([file, ...args], env) =>
  execFileSync(file, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim()

module.exports = { outputOf }
