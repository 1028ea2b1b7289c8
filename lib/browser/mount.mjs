// Makes runtime-only Vue compile templates as it mounts.

import { readOptions, wrongType } from '../api/arguments.js'
import * as memoizing from '../runtime/index.js'

/** @import { VueConstructor, compileToFunctions } from './index' */
/** @import { CompilerOptions } from '../types' */

/** By selector. Mounting may remove a template from the page while its component is still in use. */
const selectedTemplates = /** @type {Map<string, string>} */ (new Map())

/** @param {string} selector */
function select(selector) {
  const template = selectedTemplates.get(selector) ?? document.querySelector(selector)?.innerHTML
  if (template) selectedTemplates.set(selector, template)
  return template
}

/**
 * Nothing if there is no template, and an error if the option gives none.
 * @param {any} option The `template` option.
 * @param {Element | null | undefined} mountPoint
 * @returns {string | Error | undefined}
 */
function findTemplate(option, mountPoint) {
  if (!option) return mountPoint?.outerHTML
  if (typeof option === 'string' && !option.startsWith('#')) return option
  if (typeof option === 'string')
    return select(option) || new Error(`the template "${option}" is not in the page, or is empty`)
  // `instanceof` would refuse an element from another frame.
  return typeof option.innerHTML === 'string'
    ? option.innerHTML
    : wrongType('template', 'a string or an element', option)
}

/**
 * @param {VueConstructor} Vue
 * @param {typeof compileToFunctions} compile
 * @param {CompilerOptions} [givenDefaults]
 */
export function addCompiler(Vue, compile, givenDefaults) {
  const defaults = readOptions('options', givenDefaults)
  const mount = Vue?.prototype?.$mount
  if (typeof mount !== 'function') throw wrongType('Vue', 'the constructor of Vue 2', Vue)

  // Vue.util.warn does nothing in production builds, where a broken template still has to be seen.
  /** @type {(message: string, vm: any) => void} */
  const warn = (message, vm) => {
    const name = vm?.$options?.name ?? vm?.$options?._componentTag
    const trace = name ? `\n\n(in <${name}>)` : ''
    if (Vue.config.warnHandler) Vue.config.warnHandler(message, vm, trace)
    else if (!Vue.config.silent) console.error(`[vtc] ${message}${trace}`)
  }

  /** @type {(template: string, options?: CompilerOptions, vm?: unknown) => ReturnType<typeof compile>} */
  const compileAndWarn = (template, given, vm) => {
    const options = { warn, vueVersion: Vue.version, ...defaults, ...given }
    if (options.memoize) memoizing.install(Vue)
    return compile(template, options, vm)
  }
  if (defaults.memoize) memoizing.install(Vue)
  Vue.compile = compileAndWarn

  /** @type {(this: any, target?: string | Element, hydrating?: boolean) => unknown} */
  Vue.prototype.$mount = function (target, hydrating) {
    const mountPoint = typeof target === 'string' ? (target ? document.querySelector(target) : null) : target
    if (mountPoint && (mountPoint === document.body || mountPoint === document.documentElement)) {
      warn('Vue replaces its mount point, so that cannot be <html> or <body>. Mount on an element inside.', this)
      return this
    }
    const options = this.$options
    const template = !options.render && findTemplate(options.template, mountPoint)
    if (template instanceof Error) {
      warn(template.message, this)
      // A missing template renders nothing, but Vue's runtime throws on an option of another type.
      if (template instanceof TypeError) return this
    } else if (template) {
      const { delimiters = defaults.delimiters, comments = defaults.comments } = options
      Object.assign(options, compileAndWarn(template, { delimiters, comments }, this))
    }
    // Vue reports a selector that matches nothing.
    return mount.call(this, mountPoint ?? target, hydrating)
  }
}
