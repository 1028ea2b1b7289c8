'use strict'
// The calls that are timed in Node. Each reads its result, so that no string is left as an unjoined rope.

const { everyNth, inChinese, oneLiners } = require('./inputs')

/** @typedef {(compiler: any, source: string) => unknown} Call */

/** @param {string} text */
const touch = text => text.charCodeAt(text.length >> 1)

/** @param {'compile' | 'ssrCompile'} method @param {object} [options] @returns {Call} */
const toFunctions = (method, options) => (compiler, source) => {
  const { render, staticRenderFns } = compiler[method](source, options)
  staticRenderFns.forEach(touch)
  return touch(render)
}

/** The options that vue-loader passes. @param {string} source @param {boolean} isProduction */
const loaderOptions = (source, isProduction) => ({
  source,
  filename: 'Component.vue',
  isProduction,
  prettify: !isProduction,
  transformAssetUrls: true,
  compilerOptions: { outputSourceRange: true },
})

/** @param {boolean} isProduction @returns {Call} */
const toModule = isProduction => (compiler, source) =>
  touch(compiler.compileTemplate(loaderOptions(source, isProduction)).code)

/**
 * Vize has the same input but not the same output: it writes Vue 3 code, and always returns an outline of its tree.
 * @type {Call}
 */
const toVizeModule = (vize, source) => touch(vize.compile(source, { mode: 'module', prefixIdentifiers: true }).code)

/** Like the hook that vue-loader gives Vue 2.6: it sees every element and rewrites the URLs of images. */
const imageHook = {
  /** @param {{ tag: string, attrs?: { name: string, value: string }[] }} element */
  postTransformNode(element) {
    if (element.tag !== 'img') return
    for (const attribute of element.attrs ?? []) {
      if (attribute.name === 'src') attribute.value = `require(${attribute.value})`
    }
  },
}

/** @param {any} node @returns {number} */
const countNodes = node => {
  let count = 1
  for (const child of node.children ?? []) count += countNodes(child)
  for (const slot of Object.values(node.scopedSlots ?? {})) count += countNodes(slot)
  for (const { block } of node.ifConditions?.slice(1) ?? []) count += countNodes(block)
  return count
}

/**
 * @typedef {object} Job
 * @property {string} work
 * @property {string[]} sources
 * @property {Call} call
 * @property {Call} [vizeCall] Set if the peer is Vize.
 */

/** @param {{ file: string, template: string }[]} components @returns {Record<string, Job>} */
function jobsFor(components) {
  const sources = components.map(({ template }) => template)
  const chinese = inChinese(sources)
  const compile = toFunctions('compile', { outputSourceRange: true })
  const ssrCompile = toFunctions('ssrCompile', { outputSourceRange: true })
  return {
    compile: { work: '`compile`', sources, call: compile },
    chinese: { work: '`compile`, Chinese text', sources: chinese, call: compile },
    server: { work: '`ssrCompile`', sources, call: ssrCompile },
    serverChinese: { work: '`ssrCompile`, Chinese text', sources: chinese, call: ssrCompile },
    oneLine: { work: '`compile`, one line', sources: oneLiners(), call: toFunctions('compile') },
    module: { work: '`compileTemplate` for production', sources, call: toModule(true) },
    // Prettier needs several seconds for the whole corpus.
    pretty: { work: '`compileTemplate` with `prettify`', sources: everyNth(sources, 8), call: toModule(false) },
    vize: { work: '`compileTemplate` for production', sources, call: toModule(true), vizeCall: toVizeModule },
    blocks: {
      work: '`parseComponent`',
      sources: components.map(({ file }) => file),
      call: (compiler, source) => touch(compiler.parseComponent(source).template.content),
    },
    hook: {
      work: '`compile` with a hook',
      sources,
      call: toFunctions('compile', { outputSourceRange: true, modules: [imageHook] }),
    },
    ast: {
      work: '`compile` and walking `ast`',
      sources,
      call: (compiler, source) => countNodes(compiler.compile(source).ast),
    },
  }
}

module.exports = { jobsFor, loaderOptions }
