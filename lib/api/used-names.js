'use strict'
// Which names of `<script setup>` a component's template uses.

const { needsPreprocessor } = require('./compile-template')
const { Flag, Operation } = require('../transport/protocol')

/** @import { Engine } from '../transport/engine' */
/** @import { ImportBinding, SFCBlock, SFCDescriptor, SFCScriptBlock } from '../types' */

/** With these, Pug's HTML depends on data that only the build has, or on files that change by themselves. */
const OPEN_ENDED_PUG = new Set(
  'if case each eachOf while code blockcode interpolated-code interpolation &attributes include extends'.split(' '),
)

/** @param {SFCBlock | null | undefined} script */
const isTypeScript = script => script != null && (script.lang === 'ts' || script.lang === 'tsx')

/** @type {(template: SFCBlock, filename: string | undefined) => string | undefined} */
function htmlOf({ content, lang, src }, filename) {
  if (src) return undefined
  if (!needsPreprocessor(lang)) return content
  if (lang !== 'pug') return undefined
  let isOpenEnded = false
  /** @param {{ type: string }[]} tokens */
  const postLex = tokens => {
    if (tokens.some(({ type }) => OPEN_ENDED_PUG.has(type))) isOpenEnded = true
    // With no tokens but the last, which ends the input, none of the template's code runs.
    return isOpenEnded ? tokens.slice(-1) : tokens
  }
  const { html } = require('./preprocess').preprocess(content, lang, {
    filename,
    preprocessOptions: { plugins: [{ postLex }] },
  })
  return isOpenEnded ? undefined : html
}

/**
 * @param {Engine} engine
 * @param {SFCDescriptor} descriptor
 * @returns {{ values: Set<string>, types: string[] } | undefined} Nothing if it may use any.
 */
function findUsedNames(engine, { template, scriptSetup, filename }) {
  const html = template ? htmlOf(template, filename) : undefined
  if (html === undefined) return undefined
  const flags = isTypeScript(scriptSetup) ? Flag.TypeScript : 0
  const { reply } = engine.run(Operation.ListNames, html, { flags, details: '', hooks: undefined })
  return { values: new Set(reply.texts()), types: reply.texts() }
}

/**
 * The names that a script uses as types.
 * @param {SFCScriptBlock} compiled
 */
function findTypeNames({ scriptAst, scriptSetupAst }) {
  const names = []
  /** @type {any[]} */
  const waiting = [scriptAst, scriptSetupAst]
  while (waiting.length > 0) {
    const node = waiting.pop()
    if (typeof node !== 'object' || node === null) continue
    let name = node.type === 'TSExpressionWithTypeArguments' ? node.expression : node.typeName
    while (name && name.left) name = name.left
    if (name) names.push(name.name)
    for (const inner of Object.values(node)) waiting.push(inner)
  }
  return names
}

/**
 * Whether the template needs an import that the script, as it was compiled before, does not return.
 * @param {Engine} engine
 * @param {SFCDescriptor} descriptor
 * @param {Record<string, ImportBinding> | undefined} imports
 */
function usesNewImport(engine, descriptor, imports) {
  const unused = Object.entries(imports || {}).filter(([, { isUsedInTemplate }]) => !isUsedInTemplate)
  if (!descriptor.scriptSetup || unused.length === 0) return false
  const used = findUsedNames(engine, descriptor)
  return !used || unused.some(([name]) => used.values.has(name))
}

module.exports = { findTypeNames, findUsedNames, isTypeScript, usesNewImport }
