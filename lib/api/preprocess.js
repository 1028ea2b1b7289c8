'use strict'
// Hands a template in another language, such as Pug, to the preprocessor that the user has installed.

const { createRequire } = require('module')
const path = require('path')

const { hasOwn, readOptions } = require('./arguments')

/** @import { SFCTemplateCompileOptions } from '../types' */

/**
 * With pnpm or Yarn, the user's packages can be found from the user's file but not from ours.
 * @param {string} name
 * @param {string} filename
 */
function requireBeside(name, filename) {
  const userRequire = createRequire(path.resolve(filename))
  try {
    userRequire.resolve(name)
  } catch {
    return undefined
  }
  return userRequire(name)
}

/**
 * @param {string} source
 * @param {string} language
 * @param {Partial<SFCTemplateCompileOptions>} options
 * @returns {{ html: string, problem: undefined } | { html: undefined, problem: { msg: string, code: string } }}
 */
function preprocess(source, language, { filename = 'anonymous.vue', preprocessOptions }) {
  /** @type {(code: string, msg: string) => { html: undefined, problem: { msg: string, code: string } }} */
  const failure = (code, msg) => ({ html: undefined, problem: { msg, code } })
  const missing = failure(
    'missing-preprocessor',
    `${filename} has a template in "${language}", but no preprocessor for that is installed, or none that works synchronously: install one, or remove lang`,
  )
  /** @type {Record<string, any>} */
  const engines = require('@vue/consolidate')
  if (!hasOwn(engines, language) || !engines[language].render) return missing
  if (!engines.requires[language]) engines.requires[language] = requireBeside(language, filename)

  // An engine that cannot be loaded, or that works only asynchronously, has not called back in time.
  /** @type {ReturnType<typeof preprocess>} */
  let outcome = missing
  /** @type {(error: NodeJS.ErrnoException | null, html: string) => void} */
  const done = (error, html) => {
    if (!error) outcome = { html, problem: undefined }
    else
      outcome =
        error.code === 'MODULE_NOT_FOUND' ? missing : failure('preprocessor-failed', `${language}: ${error.message}`)
  }
  // With another doctype, Pug gives `v-slot:a` its own name as a value.
  const defaults = language === 'pug' || language === 'jade' ? { filename, doctype: 'html' } : { filename }
  try {
    const options = { ...defaults, ...readOptions('preprocessOptions', preprocessOptions) }
    // Some engines also return a promise, which would otherwise be an unhandled rejection.
    Promise.resolve(engines[language].render(source, options, done)).catch(() => {})
  } catch (error) {
    done(/** @type {Error} */ (error), '')
  }
  return outcome
}

module.exports = { preprocess }
