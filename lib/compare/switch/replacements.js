'use strict'
// What vtc replaces, and where. recipes.js turns each row into the change that a package manager needs.

/**
 * @typedef {object} Replacement
 * @property {string} name
 * @property {string} vue The releases of Vue with which it is replaced.
 * @property {string} [under] The one package for which it is replaced, where Vue 3 has a package of the same name.
 * @property {boolean} [isDeclared] It is always a dependency of the project, which thus gets vtc's commands.
 */

/** @type {Replacement[]} */
const REPLACEMENTS = [
  { name: 'vue-template-compiler', vue: '2', isDeclared: true },
  { name: '@vue/compiler-sfc', vue: '2.7', under: 'vue' },
]

module.exports = { REPLACEMENTS }
