'use strict'
// What vtc replaces, and where. recipes.js turns each row into the change that a package manager needs.

const { UTILITIES, UTILITIES_ALIAS } = require('../../api/official-packages')

/**
 * @typedef {object} Replacement
 * @property {string} name
 * @property {string} vue The releases of Vue with which it is replaced.
 * @property {string} [under] The one package for which it is replaced.
 * @property {boolean} [isAlsoVue3s] Vue 3 has a package of the same name, which has to stay.
 * @property {boolean} [isDeclared] It is always a dependency of the project, which thus gets vtc's commands.
 * @property {string} [alias] The name under which the project keeps the original, for vtc to call.
 */

/** Others may load files from inside that package, which vtc does not have. */
const USERS_OF_UTILITIES = ['vue-loader', 'vite-plugin-vue2', '@vue/vue2-jest', 'vue-jest']

/** @type {Replacement[]} */
const REPLACEMENTS = [
  { name: 'vue-template-compiler', vue: '2', isDeclared: true },
  { name: '@vue/compiler-sfc', vue: '2.7', under: 'vue', isAlsoVue3s: true },
  ...USERS_OF_UTILITIES.map(under => ({ name: UTILITIES, vue: '2.6', under, alias: UTILITIES_ALIAS })),
]

module.exports = { REPLACEMENTS }
