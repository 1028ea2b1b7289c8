'use strict'
// `compileToFunctions` and `ssrCompileToFunctions`.

const { expectOptional, expectType, readOptions } = require('./arguments')
const { generateCodeFrame } = require('./code-frame')
const { compile } = require('./compile')
const { Flag } = require('../transport/protocol')
const { Recent } = require('./recent')
const { makeRequest } = require('./request')

/** @import { Engine } from '../transport/engine' */
/** @import { CompiledFunctions, CompilerOptions, Diagnostic, RangedDiagnostic, RenderFunction } from '../types' */

const EVAL_REFUSED =
  'This page or process forbids making functions from text, so templates cannot be compiled here. ' +
  "Compile them ahead of time, with `vtc build` or a bundler, or allow 'unsafe-eval' in the Content Security Policy."

/** @type {Recent<CompiledFunctions>} */
const cache = new Recent(2000)

/** @param {string} message */
const warnOnConsole = message => console.error(`[vtc] ${message}`)

/** @type {RenderFunction} */
const renderNothing = () => {}

/** Each frame reads the whole template. */
const MOST_FRAMES = 20

/**
 * @param {string} template
 * @param {Diagnostic[]} diagnostics With ranges.
 */
const withFrames = (template, diagnostics) =>
  /** @type {RangedDiagnostic[]} */ (diagnostics).map(({ msg, start, end }, index) =>
    end && index < MOST_FRAMES ? `${msg}\n\n${generateCodeFrame(template, start, end)}` : msg,
  )

/**
 * @param {Engine} engine
 * @param {number} flags
 * @param {string} template
 * @param {CompilerOptions} options
 * @param {unknown} vm
 * @returns {CompiledFunctions}
 */
function build(engine, flags, template, options, vm) {
  const warn = options.warn || warnOnConsole
  const { render, staticRenderFns, errors, tips } = compile(engine, flags | Flag.Ranges, template, options)
  for (const error of withFrames(template, errors)) warn(`Error compiling template: ${error}`, vm)
  for (const tip of withFrames(template, tips)) console.warn(`[vtc] ${tip}`)

  let isRefused = false
  /** @param {string} body */
  const toFunction = body => {
    try {
      return /** @type {RenderFunction} */ (new Function(body))
    } catch (error) {
      // Invalid code has been reported as an error already.
      if (/** @type {Error} */ (error).name === 'EvalError') isRefused = true
      else if (errors.length === 0) throw error
      return renderNothing
    }
  }
  const functions = { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }
  if (isRefused) warn(EVAL_REFUSED, vm)
  return functions
}

/**
 * @param {Engine} engine
 * @param {number} flags
 * @param {string} template
 * @param {CompilerOptions} [givenOptions]
 * @param {unknown} [vm] Passed on to `warn`.
 */
function compileToFunctions(engine, flags, template, givenOptions, vm) {
  expectType('template', template, 'string')
  const options = readOptions('options', givenOptions)
  expectOptional('warn', options.warn, 'function')
  const request = makeRequest(engine, options, flags, options.bindings)
  // Hooks may give another result each time.
  if (request.hooks) return build(engine, flags, template, options, vm)

  const key = `${request.flags} ${request.details.length} ${request.details}${template}`
  return cache.get(key, () => build(engine, flags, template, options, vm))
}

module.exports = { compileToFunctions }
