'use strict'
// `compileScript`. A plain script goes on as it is; Vue's package compiles the others.

const { readOptions, requiredOptions } = require('./arguments')
const { markAsTypeScript, plainBindings } = require('./bindings')
const { withLazyField } = require('./lazy-field')
const { compilerSfc } = require('./official-packages')
const { findUsedNames, isTypeScript } = require('./used-names')

/** @import { Engine } from '../transport/engine' */
/** @import { SFCDescriptor, SFCScriptBlock, SFCScriptCompileOptions } from '../types' */

/** A wrong guess is harmless: it decides only whether the template's code declares `_setup`, which it does not use. */
const EXPORTS_OPTIONS_OBJECT = /export\s+default[\s(]*\{/

const NAME = /^[\w$\x80-\uffff]+$/

/**
 * @param {SFCScriptBlock} script
 * @param {SFCScriptCompileOptions | undefined} options
 * @param {boolean} isOld Vue 2.6 has no `_setup`.
 * @returns {SFCScriptBlock}
 */
function compilePlain(script, options, isOld) {
  if (script.lang && script.lang !== 'jsx' && !isTypeScript(script)) return script
  const { content, lang } = script
  /** @type {SFCScriptBlock | undefined} */
  let analysis
  const analyze = () =>
    /** @type {SFCScriptBlock} */ (
      analysis || (analysis = compilerSfc().compileScript({ script: { content, lang }, cssVars: [] }, options))
    )
  const facts = { declaresSetup: !isOld && !EXPORTS_OPTIONS_OBJECT.test(content), isTypeScript: isTypeScript(script) }
  const compiled = { ...script, map: script.map, bindings: plainBindings(facts, () => analyze().bindings) }
  return withLazyField(compiled, 'scriptAst', () => analyze().scriptAst)
}

/**
 * Vue's package searches the template's text for each import, so it is shown one that is just a list of names.
 * @type {(engine: Engine, descriptor: SFCDescriptor) => SFCDescriptor}
 */
function withNamesAsTemplate(engine, descriptor) {
  const used = findUsedNames(engine, descriptor)
  const template = used && { content: `<p ref="${[...used].filter(name => NAME.test(name))}"></p>` }
  return { ...descriptor, template }
}

/**
 * @param {Engine} engine
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} [options]
 * @returns {SFCScriptBlock}
 */
function compileScript(engine, descriptor, options) {
  const { script, scriptSetup, cssVars } = requiredOptions(descriptor, 'descriptor')
  readOptions('options', options)
  // vue-loader calls this on Vue 2.6 too, whose descriptor has no `cssVars`.
  const isOld = cssVars === undefined
  if (script && !scriptSetup && (isOld || cssVars.length === 0)) return compilePlain(script, options, isOld)
  const compiled = compilerSfc().compileScript(
    scriptSetup ? withNamesAsTemplate(engine, descriptor) : descriptor,
    options,
  )
  if (compiled.bindings && isTypeScript(compiled)) markAsTypeScript(compiled.bindings)
  return compiled
}

module.exports = { compileScript }
