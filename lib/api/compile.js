'use strict'
// `compile` and `ssrCompile`.

const { expectType, readOptions } = require('./arguments')
const { deferred } = require('./deferred')
const { withLazyField } = require('./lazy-field')
const { Flag, Operation } = require('../transport/protocol')
const { makeRequest } = require('./request')
const { readSourceMap } = require('./source-map')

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
  if (options.sourceMap) flags |= Flag.SourceMap
  const run = engine.run(Operation.Compile, template, makeRequest(engine, options, flags, options.bindings))
  const render = run.reply.text()
  const staticRenderFns = run.reply.texts()
  const hasRoot = run.reply.number() !== 0
  const map = readSourceMap(run, template)
  /** @type {Diagnostic[]} */
  const errors = []
  /** @type {Diagnostic[]} */
  const tips = []
  run.readDiagnostics(errors, tips)
  /** @type {Omit<CompiledResult, 'ast'>} */
  const result = { render, staticRenderFns, errors, tips }
  if (map) result.map = map
  // The tools for Vue 2.6 take `ast` from every result, and never look inside.
  const { target, hooks } = run.request
  const isTakenUnread = hasRoot && !hooks && target !== undefined && target.isOld
  return withLazyField(result, 'ast', () => (isTakenUnread ? deferred(root => run.tree(root)) : run.tree()))
}

module.exports = { compile }
