// Makes an instance from the compiled template, the script and the data.

import * as vue from 'vue'
import { warn } from './panel.js'

/** @import { Component, Scene } from '../preview.js' */

const Vue = vue.default

const Placeholder = Vue.extend({
  render(h) {
    return h('div', { attrs: { 'data-stand-in': this.$vnode.componentOptions?.tag } }, this.$slots.default)
  },
})
/** Serves as a component, as a mixin, and as a helper such as `mapState`. */
const standIn = new Proxy(Placeholder, { apply: () => ({}) })

/** As text, such as an image's `src`, a module is its name. @param {string} name */
const importModule = name =>
  name === 'vue' ? vue : new Proxy({}, { get: (_, key) => (key === Symbol.toPrimitive ? () => name : standIn) })

/** Runs code with the names that a bundler would supply. @type {(body: string, module?: object) => any} */
const run = (body, module) => new Function('require', 'process', 'module', body)(importModule, { env: {} }, module)

/** The script's default export, as a constructor. @param {string} script */
function runScript(script) {
  const module = { exports: /** @type {any} */ ({}) }
  run(`'use strict';{${script}\n}`, module)
  return typeof module.exports === 'function' ? module.exports : Vue.extend(module.exports)
}

/**
 * Data is the props of a functional template, or has them under `props`.
 * @type {(Base: any, functions: { render: Function }, data: Scene['data']) => import('vue').default}
 */
function functionalHost(Base, functions, data) {
  /** @type {(this: any, h: Function) => unknown} */
  function renderHost(h) {
    const { $data } = this
    /** @type {(h: Function, context: object) => unknown} */
    function render(h, context) {
      // Rather than fail on each name, a template that was not written as functional shows how to mend it.
      for (const name of Object.keys($data).filter(name => !(name in context))) {
        const get = () => (warn(`A functional template has no "${name}": write props.${name}`), $data[name])
        Object.defineProperty(context, name, { get })
      }
      return functions.render.call(context, h, context)
    }
    return h(Base.extend({ ...functions, render, functional: true, _compiled: true }), { props: $data.props ?? $data })
  }
  return new Vue({ data, render: /** @type {any} */ (renderHost) })
}

/** @type {(component: Component, data: Scene['data'], mountPoint: Element) => import('vue').default} */
export function mount({ code, script, isFunctional }, data, mountPoint) {
  const Base = runScript(script)
  const functions = run(`${code}\nreturn { render, staticRenderFns }`)
  if (isFunctional) return functionalHost(Base, functions, data).$mount(mountPoint)

  /** @param {boolean} areProps */
  const pick = areProps =>
    Object.fromEntries(Object.entries(data).filter(([name]) => name in (Base.options.props ?? {}) === areProps))
  return new Base({ ...functions, propsData: pick(true), data: pick(false) }).$mount(mountPoint)
}
