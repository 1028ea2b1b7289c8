'use strict'
// What can be compared. A view calls one function of a compiler, and turns the result into text.

/** @import { CompiledResult, CompilerOptions, SFCDescriptor } from '../types' */
/** @import { Input } from './inputs' */

/**
 * @typedef {object} View
 * @property {string} name
 * @property {(compiler: any, input: Input) => any} call
 * @property {(result: any) => string} print
 */

/** @param {CompiledResult} result */
const printFunctions = ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n')

/**
 * `compile` or `ssrCompile`, which builds on Vue 2.6 call.
 * @param {CompilerOptions} options
 * @param {boolean} isServer
 * @returns {View}
 */
const renderView = (options, isServer) => ({
  name: 'render code',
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
  name: 'module',
  call: (compiler, { file, source, bindings, isFunctional }) =>
    compiler.compileTemplate({
      source,
      filename: file,
      bindings,
      isFunctional,
      isProduction: true,
      optimizeSSR: isServer,
      transformAssetUrls: true,
      compilerOptions: { ...options },
    }),
  print: result => result.code,
})

/** @type {View} */
const blocksView = {
  name: 'blocks',
  // Builds ignore these errors, which the official compiler gives for every <br>.
  call: (compiler, { source }) => ({ ...compiler.parseComponent(source), errors: [] }),
  /** @param {SFCDescriptor} descriptor */
  print: ({ template, script, scriptSetup, styles, customBlocks }) =>
    [template, script, scriptSetup, ...styles, ...customBlocks]
      .filter(block => block != null)
      // Vue 2.6 takes <script setup> for the script, so the order is that of the file.
      .sort((one, other) => one.start - other.start)
      .map(({ type, attrs, start, end, content }) => `<${type} ${JSON.stringify(attrs)} ${start}-${end}>${content}`)
      .join('\n'),
}

module.exports = { blocksView, moduleView, renderView }
