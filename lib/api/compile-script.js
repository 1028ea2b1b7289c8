'use strict'
// `compileScript`. A plain script goes on as it is; Vue's package compiles the others.

const { readOptions, requiredOptions } = require('./arguments')
const { markAsTypeScript, plainBindings } = require('./bindings')
const { withLazyField } = require('./lazy-field')
const { compilerSfc } = require('./official-packages')
const { findTypeNames, findUsedNames, isTypeScript } = require('./used-names')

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
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions | undefined} options
 * @param {string[]} [names] The imports to return, if not all.
 * @returns {SFCScriptBlock}
 */
function compileReturning(descriptor, options, names) {
  const template = names && { content: `<p ref="${names.filter(name => NAME.test(name))}"></p>` }
  return compilerSfc().compileScript({ ...descriptor, template }, options)
}

/** @type {typeof compileScript} */
function compileSetup(engine, descriptor, options) {
  const used = findUsedNames(engine, descriptor)
  if (!used || !descriptor.template.lang || (options && options.isProd))
    return compileReturning(descriptor, options, used && [...used.values])
  // Vite makes a template with `lang` a module of its own, which loses its bindings if a hot update also reloads the
  // script. So the script returns all that a later edit might use.
  const whole = compileReturning(descriptor, options)
  const types = new Set([...used.types, ...(isTypeScript(whole) ? findTypeNames(whole) : [])])
  const imports = Object.keys(whole.imports || {})
  const values = imports.filter(name => used.values.has(name) || !types.has(name))
  return values.length === imports.length ? whole : compileReturning(descriptor, options, values)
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
  const compiled = scriptSetup
    ? compileSetup(engine, descriptor, options)
    : compilerSfc().compileScript(descriptor, options)
  if (compiled.bindings && isTypeScript(compiled)) markAsTypeScript(compiled.bindings)
  return compiled
}

module.exports = { compileScript }
