'use strict'
// Reads a project's components, and gets their templates ready as a build does.

const fs = require('node:fs')
const path = require('node:path')

const { preprocess } = require('../api/preprocess')

/** @import { BindingMetadata } from '../types' */

/**
 * @typedef {object} Input
 * @property {string} file
 * @property {string} source
 * @property {boolean} [isFunctional]
 * @property {BindingMetadata} [bindings]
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
 * @param {any} official
 * @param {Input} component
 * @returns {Input | undefined} Nothing if it has no template.
 */
function templateOf(official, { file, source: component }) {
  const descriptor = official.parseComponent(component)
  const { template, scriptSetup } = descriptor
  if (!template) return undefined
  let source = template.src ? fs.readFileSync(path.resolve(file, '..', template.src), 'utf8') : template.content
  if (template.lang && template.lang !== 'html') {
    const { html, problem } = preprocess(source, template.lang, { filename: file })
    if (problem) throw new Error(problem.msg)
    source = html
  }
  const bindings = scriptSetup ? official.compileScript?.(descriptor, { id: 'compare' }).bindings : undefined
  return { file, source, bindings, isFunctional: Boolean(template.attrs.functional) }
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
