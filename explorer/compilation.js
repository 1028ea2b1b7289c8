// Calls the compiler as the switches say.

import { compile, compileTemplate } from '../lib/browser/main.mjs'
import { CODE_LINE_END } from './origins.js'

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

/** Lists the functions, each under a heading. @type {(source: string, settings: Settings) => Compilation} */
function compileFunctions(source, settings) {
  const compiled = compile(source, { ...optionsOf(settings), sourceMap: true })
  const bodies = [compiled.render, ...compiled.staticRenderFns]
  const code = bodies.map((body, index) => `// ${index ? `staticRenderFns[${index - 1}]` : 'render'}\n${body}`)
  if (compiled.map) {
    // Each `;` ends a line, so the headings and blank lines get theirs.
    const lines = compiled.map.mappings.split(';')
    compiled.map.mappings = bodies
      .map(body => `;${lines.splice(0, body.split(CODE_LINE_END).length).join(';')}`)
      .join(';;')
  }
  return Object.assign(compiled, { source, code: code.join('\n\n') })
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
