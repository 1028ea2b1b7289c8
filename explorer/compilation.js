// Calls the compiler as the switches say.

import { compile, compileTemplate } from '../lib/browser/main.mjs'

/** @import { ASTElement, CompilerOptions, Diagnostic, SourceMap } from '../lib/types' */
/** @import { Settings } from './switches.js' */

/**
 * @typedef {object} Compilation
 * @property {string} source
 * @property {string} code
 * @property {SourceMap} [map]
 * @property {Diagnostic[]} errors
 * @property {Diagnostic[]} tips
 * @property {ASTElement | undefined} ast Made when first read.
 */

/** @type {(settings: Settings) => CompilerOptions} */
const optionsOf = ({ condense, comments, optimize, memoize }) => ({
  whitespace: condense ? 'condense' : 'preserve',
  comments,
  optimize,
  memoize,
  outputSourceRange: true,
})

/** @type {(source: string, settings: Settings) => Compilation} */
function compileFunctions(source, settings) {
  const compiled = compile(source, optionsOf(settings))
  const statics = compiled.staticRenderFns.map((body, index) => `// staticRenderFns[${index}]\n${body}`)
  return Object.assign(compiled, { source, code: [`// render\n${compiled.render}`, ...statics].join('\n\n') })
}

/** @type {(source: string, settings: Settings) => Compilation} */
export const compileForm = (source, settings) =>
  settings.form === 'with'
    ? compileFunctions(source, settings)
    : compileTemplate({
        source,
        compilerOptions: optionsOf(settings),
        optimizeSSR: settings.form === 'server',
        prettify: settings.pretty,
        isFunctional: settings.functional,
        sourceMap: true,
      })
