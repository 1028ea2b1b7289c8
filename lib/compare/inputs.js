'use strict'
// Reads a project's components, and gets their templates ready as a build does.

const fs = require('fs')
const path = require('path')

const vtc = require('../index')

/** @import { BindingMetadata } from '../types' */

/**
 * @typedef {object} Input
 * @property {string} file
 * @property {string} source
 * @property {boolean} [isFunctional]
 * @property {(compiler: any) => BindingMetadata | undefined} [bindingsFor]
 * @property {{ file: string, line: number }} [origin] Where the text starts, unless a preprocessor made it.
 */

/** @typedef {{ file: string, reason: string }} Skipped */

/**
 * Links to folders are not followed, since they can form a loop.
 * @param {string} folder
 * @returns {string[]}
 */
const findComponents = folder =>
  fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap(entry => {
      const file = path.join(folder, entry.name)
      if (!entry.isDirectory()) return entry.name.endsWith('.vue') ? [file] : []
      return entry.name === 'node_modules' || entry.name.startsWith('.') ? [] : findComponents(file)
    })
    .sort()

/**
 * @param {string} source
 * @param {string} preprocessLang
 * @param {string} filename
 */
function htmlOf(source, preprocessLang, filename) {
  const result = vtc.compileTemplate({ source, filename, preprocessLang, compilerOptions: { outputSourceRange: true } })
  const failure = /** @type {any[]} */ (result.errors).find(({ code }) => code.includes('preprocessor'))
  if (failure) throw new Error(failure.msg)
  return result.source
}

/**
 * Builds hand each compiler the bindings that it found itself, which also tell vtc that the script is TypeScript.
 * @param {Input} component
 * @returns {Input['bindingsFor']}
 */
function bindingsOf({ file: filename, source }) {
  const known = new Map()
  return compiler => {
    if (!known.has(compiler))
      known.set(compiler, compiler.compileScript(compiler.parse({ source, filename }), { id: 'compare' }).bindings)
    return known.get(compiler)
  }
}

/**
 * @param {any} official
 * @param {Input} component
 * @returns {Input | undefined} Nothing if it has no template.
 */
function templateOf(official, component) {
  const { template, script, scriptSetup } = official.parseComponent(component.source)
  if (!template) return undefined
  const { src, lang = 'html', start, content, attrs } = template
  const { file } = component
  const origin = src
    ? { file: path.join(file, '..', src), line: 1 }
    : { file, line: component.source.slice(0, start).split('\n').length }
  const source = src ? fs.readFileSync(origin.file, 'utf8') : content
  const bindingsMatter = scriptSetup || (script && !script.src && /^tsx?$/.test(script.lang))
  return {
    file,
    ...(lang === 'html' ? { source, origin } : { source: htmlOf(source, lang, file) }),
    bindingsFor: bindingsMatter ? bindingsOf(component) : undefined,
    isFunctional: Boolean(attrs.functional),
  }
}

/**
 * @param {any} official Cuts out the templates, so that both compilers get the same text.
 * @param {string[]} files
 */
function readInputs(official, files) {
  /** @type {{ components: Input[], templates: Input[], skipped: Skipped[] }} */
  const inputs = { components: [], templates: [], skipped: [] }
  for (const file of files) {
    try {
      const component = { file, source: fs.readFileSync(file, 'utf8') }
      inputs.components.push(component)
      const template = templateOf(official, component)
      if (template) inputs.templates.push(template)
    } catch (error) {
      inputs.skipped.push({ file, reason: /** @type {Error} */ (error).message })
    }
  }
  return inputs
}

module.exports = { findComponents, readInputs }
