'use strict'
// Vue's own packages, which compile `<script setup>` and styles. Each has an alias, since a project's override would
// resolve its own name to us.

const UTILITIES = '@vue/component-compiler-utils'
/** The project installs this, so that it keeps its release and no other project pays for it. */
const UTILITIES_ALIAS = 'vue-component-compiler-utils-official'

/** @returns {any} */
const compilerSfc = () => require('vue-compiler-sfc-official')

/** @param {string} request */
function resolveInProject(request) {
  try {
    return require.resolve(request, { paths: [__dirname, process.cwd()] })
  } catch {
    return undefined
  }
}

function loadForOldVue() {
  const utilities = resolveInProject(UTILITIES_ALIAS)
  if (utilities) return require(utilities)
  const manifest = resolveInProject(`${UTILITIES}/package.json`)
  // Then we were called in the place of @vue/compiler-sfc.
  if (!manifest || require(manifest).name === UTILITIES) return compilerSfc()
  throw new Error(
    `vtc stands in for ${UTILITIES}, and needs that package for styles: ` +
      `add "${UTILITIES_ALIAS}": "npm:${UTILITIES}@^3.3.0" to devDependencies`,
  )
}

/** @type {any} */
let forOldVue

/**
 * The package that the project's tools would call without us.
 * @param {boolean} isOld Its Vue is older than 2.7.
 */
const packageForVue = isOld => (isOld ? forOldVue || (forOldVue = loadForOldVue()) : compilerSfc())

module.exports = { UTILITIES, UTILITIES_ALIAS, compilerSfc, packageForVue }
