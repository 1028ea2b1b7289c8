'use strict'
// `compileTemplate` with a `compiler` of the user's own, from whose output we remove `with`.

const { expectType, readOptions, unpolluted } = require('./arguments')
const { failedModule, moduleRequest, readModule } = require('./compile-template')
const { PacketWriter } = require('../transport/packet')
const { Flag, Operation } = require('../transport/protocol')

/** @import { Engine } from '../transport/engine' */
/** @import { Request } from './request' */
/** @import { ModuleOptions, SFCTemplateCompileOptions, SFCTemplateCompileResults, CustomCompiler } from '../types' */

const STOCK_COMPILER = /[\\/]vue-template-compiler[\\/](index|build)\.js$/

/** @type {WeakMap<object, boolean>} */
const verdicts = new WeakMap()

/**
 * Some tools pass vue-template-compiler whether or not the user chose it, so it stands for "the default".
 * @param {CustomCompiler} compiler
 */
function isStockCompiler(compiler) {
  expectType('compiler.compile', compiler.compile, 'function')
  // A project may hold one copy of us under each name.
  if (Symbol.for('vtc') in compiler.compile) return true
  let isStock = verdicts.get(compiler.compile)
  if (isStock === undefined) {
    isStock = Object.entries(require.cache).some(
      ([file, loaded]) => STOCK_COMPILER.test(file) && loaded && loaded.exports.compile === compiler.compile,
    )
    verdicts.set(compiler.compile, isStock)
  }
  return isStock
}

/**
 * @param {Engine} engine
 * @param {Request} request
 * @returns {ModuleOptions}
 */
const assetModule = (engine, { flags, details }) => ({
  postTransformNode(element) {
    for (const attribute of unpolluted(element).attrs || []) {
      if (!/^"([^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*"$/.test(attribute.value)) continue
      const packet = new PacketWriter().text(element.tag).text(attribute.name).text(JSON.parse(attribute.value))
      attribute.value = engine.call(Operation.RequireAsset | flags, packet.finish(), details) || attribute.value
    }
  },
})

/**
 * @param {Engine} engine
 * @param {string} source
 * @param {Partial<SFCTemplateCompileOptions>} options
 * @param {CustomCompiler} compiler
 * @returns {SFCTemplateCompileResults}
 */
function compileWith(engine, source, options, compiler) {
  const given = readOptions('compilerOptions', options.compilerOptions)
  // The other compiler runs the hooks, and gives no positions to make a map from.
  const compilerOptions = unpolluted({ outputSourceRange: given.outputSourceRange, vueVersion: given.vueVersion })
  const request = moduleRequest(engine, unpolluted({ ...options, sourceMap: false, compilerOptions }))
  const modules = [...(request.flags & Flag.Assets ? [assetModule(engine, request)] : []), ...(given.modules || [])]
  const compile = (options.optimizeSSR && compiler.ssrCompile) || compiler.compile
  const passed = { ...given, modules, bindings: options.bindings, filename: options.filename }
  const compiled = unpolluted(compile.call(compiler, source, passed))
  const { render, staticRenderFns, errors = [], tips = [] } = compiled
  const ast = compiled.ast || undefined
  if (errors.length > 0) return { ...failedModule(engine, source, errors), ast, tips }

  const bodies = new PacketWriter()
  bodies.list([render, ...staticRenderFns], body => bodies.text(String(body)))
  const adopted = readModule(engine.run(Operation.Adopt, bodies.finish(), request), source, options.filename)
  return { ...adopted, ast, tips: [...tips, ...adopted.tips] }
}

module.exports = { compileWith, isStockCompiler }
