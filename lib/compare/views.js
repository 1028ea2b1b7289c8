'use strict'
// What can be compared. A view calls one function of a compiler, and turns the result into text.

const { Script } = require('vm')

/** @import { CompiledResult, CompilerOptions, ParseComponentOptions, SFCDescriptor } from '../types' */
/** @import { Input } from './inputs' */

/**
 * @typedef {object} View
 * @property {string} name
 * @property {boolean} [isServer]
 * @property {(compiler: any, input: Input) => any} call
 * @property {(result: any) => string} print Throws if a build could not use the result.
 */

/** @param {CompiledResult} result */
function printFunctions({ render, staticRenderFns }) {
  const bodies = [render, ...staticRenderFns]
  // In production, the official compiler leaves it to the loader to find that its code does not parse.
  for (const body of bodies) new Script(`(function(){${body}})`)
  return bodies.join('\n')
}

/**
 * `compile` or `ssrCompile`, which builds on Vue 2.6 call.
 * @param {CompilerOptions} options
 * @param {boolean} isServer
 * @returns {View}
 */
const renderView = (options, isServer) => ({
  name: isServer ? 'server code' : 'render code',
  isServer,
  call: (compiler, { source }) => compiler[isServer ? 'ssrCompile' : 'compile'](source, { ...options }),
  print: printFunctions,
})

/**
 * `compileTemplate`, which builds on Vue 2.7 call.
 * @param {CompilerOptions} options
 * @param {boolean} isServer
 * @returns {View}
 */
const moduleView = (options, isServer) => ({
  name: isServer ? 'server module' : 'module',
  isServer,
  call: (compiler, { file, source, bindingsFor, isFunctional }) =>
    compiler.compileTemplate({
      source,
      filename: file,
      bindings: bindingsFor && bindingsFor(compiler),
      isFunctional,
      isProduction: true,
      optimizeSSR: isServer,
      transformAssetUrls: true,
      compilerOptions: { ...options },
    }),
  print: result => result.code,
})

/**
 * @param {ParseComponentOptions} options
 * @returns {View}
 */
const blocksView = options => ({
  name: 'blocks',
  // Builds ignore these errors, which the official compiler gives for every <br>.
  call: (compiler, { source }) => ({ ...compiler.parseComponent(source, { ...options }), errors: [] }),
  /** @param {SFCDescriptor} descriptor */
  print: ({ template, script, scriptSetup, styles, customBlocks }) =>
    [template, script, scriptSetup, ...styles, ...customBlocks]
      .filter(block => block != null)
      // Vue 2.6 takes <script setup> for the script, so the order is that of the file.
      .sort((one, other) => one.start - other.start)
      .map(({ type, attrs, start, end, content }) => `<${type} ${JSON.stringify(attrs)} ${start}-${end}>${content}`)
      .join('\n'),
})

module.exports = { blocksView, moduleView, renderView }
