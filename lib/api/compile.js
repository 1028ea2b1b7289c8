'use strict'
// `compile` and `ssrCompile`.

const { expectType, readOptions } = require('./arguments')
const { withLazyTree } = require('./lazy-tree')
const { Operation } = require('../transport/protocol')
const { makeRequest } = require('./request')

/** @import { Engine } from '../transport/engine' */
/** @import { CompiledResult, CompilerOptions, Diagnostic } from '../types' */

/**
 * @param {Engine} engine
 * @param {number} flags
 * @param {string} template
 * @param {CompilerOptions} [givenOptions]
 * @returns {CompiledResult}
 */
function compile(engine, flags, template, givenOptions) {
  expectType('template', template, 'string')
  const options = readOptions('options', givenOptions)
  const run = engine.run(Operation.Compile, template, makeRequest(engine, options, flags, options.bindings))
  const render = run.reply.text()
  const staticRenderFns = []
  for (let left = run.reply.number(); left > 0; left--) staticRenderFns.push(run.reply.text())
  /** @type {Diagnostic[]} */
  const errors = []
  /** @type {Diagnostic[]} */
  const tips = []
  run.readDiagnostics(errors, tips)
  return withLazyTree({ render, staticRenderFns, errors, tips }, run)
}

module.exports = { compile }
