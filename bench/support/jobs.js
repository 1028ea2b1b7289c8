'use strict'
// The calls that are timed in Node. Each reads its result, so that no string is left as an unjoined rope.

const { everyNth, inChinese, oneLiners } = require('./inputs')
const official = require('./official')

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

/** @param {boolean} memoize @returns {Call} */
const toMemoizedModule = memoize => (compiler, source) =>
  touch(compiler.compileTemplate({ ...loaderOptions(source, true), compilerOptions: { memoize } }).code)

/** All that vue-loader and Vite ask for a component on Vue 2.7, styles aside. @type {Call} */
function toComponent(compiler, source) {
  const descriptor = compiler.parse({ source, filename: 'Component.vue', sourceMap: true })
  const { content, map, bindings } = compiler.compileScript(descriptor, { id: 'a', isProd: true })
  const { code } = compiler.compileTemplate({ ...loaderOptions(descriptor.template.content, true), bindings })
  return touch(content) + touch(map?.mappings ?? '') + touch(code)
}

/** @param {string} file */
function hasPlainScript(file) {
  const { script, scriptSetup } = official.parse({ source: file, sourceMap: false })
  return script && !scriptSetup
}

/**
 * vue-loader's template step on Vue 2.6.
 * @param {string} work
 * @param {string[]} sources
 * @param {boolean} isProduction
 * @returns {Job}
 */
function forOldVue(work, sources, isProduction) {
  /** @type {(utilities: any, compiler: any, source: string) => unknown} */
  const step = (utilities, compiler, source) => {
    const compilerOptions = { outputSourceRange: true, vueVersion: '2.6.14' }
    return touch(utilities.compileTemplate({ ...loaderOptions(source, isProduction), compiler, compilerOptions }).code)
  }
  return {
    work,
    sources,
    call: (compiler, source) => step(compiler, compiler, source),
    peer: {
      name: 'official',
      module: '@vue/component-compiler-utils',
      call: (utilities, source) => step(utilities, official, source),
    },
  }
}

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
 * @property {{ name: string, module: string, call: Call }} [peer] Set if that is another package than `official`.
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
    vize: {
      work: '`compileTemplate` for production',
      sources,
      call: toModule(true),
      peer: { name: 'Vize', module: '@vizejs/native', call: toVizeModule },
    },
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
    // Far more files than the official `parse` remembers.
    component: {
      work: '`parse`, `compileScript` and `compileTemplate`',
      sources: components.map(({ file }) => file).filter(hasPlainScript),
      call: toComponent,
    },
    memoize: {
      work: '`compileTemplate` with `memoize`',
      sources,
      call: toMemoizedModule(true),
      peer: { name: 'vtc without', module: require.resolve('../..'), call: toMemoizedModule(false) },
    },
    oldModule: forOldVue('`compileTemplate` for Vue 2.6, production', sources, true),
    oldPretty: forOldVue('`compileTemplate` for Vue 2.6, with `prettify`', everyNth(sources, 8), false),
  }
}

module.exports = { jobsFor, loaderOptions }
