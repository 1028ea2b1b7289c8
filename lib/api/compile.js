'use strict'
// `compile` and `ssrCompile`.

const { expectType, readOptions } = require('./arguments')
const { withLazyTree } = require('./lazy-tree')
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
  const staticRenderFns = []
  for (let left = run.reply.number(); left > 0; left--) staticRenderFns.push(run.reply.text())
  const map = readSourceMap(run, template)
  /** @type {Diagnostic[]} */
  const errors = []
  /** @type {Diagnostic[]} */
  const tips = []
  run.readDiagnostics(errors, tips)
  /** @type {Omit<CompiledResult, 'ast'>} */
  const result = { render, staticRenderFns, errors, tips }
  if (map) result.map = map
  return withLazyTree(result, run)
}

module.exports = { compile }
