// Turns the module in a `<script>` into the body of a function of `require` and `module`, for the preview to run.

import { parse } from 'acorn'

/** @import * as Acorn from 'acorn' */
/** @import { SFCBlock } from '../lib/types' */
/** @import { Problem } from './problems.js' */

export const WITHOUT_SCRIPT = 'the preview runs without the script, on the values in Data'
const EXPORT = 'module.exports = '

/** @param {Acorn.Identifier | Acorn.Literal} node */
const nameOf = node => (node.type === 'Identifier' ? node.name : node.value)

/** @param {Acorn.ImportDeclaration} node */
const bindImports = ({ source, specifiers }) =>
  specifiers.map(specifier => {
    const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'
    const member = specifier.type === 'ImportNamespaceSpecifier' ? '' : `[${JSON.stringify(name)}]`
    return `const ${specifier.local.name} = require(${source.raw})${member}`
  })

/** @type {(node: Acorn.Statement | Acorn.ModuleDeclaration, code: string) => string} */
function withoutModuleSyntax(node, code) {
  switch (node.type) {
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
      return ''
    case 'ExportDefaultDeclaration':
      return EXPORT + code.slice(node.start, node.end).replace(/^export\s+default/, '')
    case 'ExportNamedDeclaration': {
      if (node.declaration) return code.slice(node.declaration.start, node.end)
      const main = node.specifiers.find(({ exported }) => nameOf(exported) === 'default')
      return main && !node.source ? EXPORT + nameOf(main.local) : ''
    }
    default:
      return code.slice(node.start, node.end)
  }
}

/** @type {(block: SFCBlock) => { body: string, problems: Problem[] }} */
export function readScript({ content, start }) {
  let statements
  try {
    statements = parse(content, { ecmaVersion: 'latest', sourceType: 'module' }).body
  } catch (error) {
    const { message, pos = 0 } = /** @type {Error & { pos?: number }} */ (error)
    const reason = `the script is not valid JavaScript: ${message.replace(/ \(\d+:\d+\)$/, '')}`
    const span = { from: start + pos, to: start + pos + 1 }
    return /^<[a-z]/i.test(content.slice(pos))
      ? { body: '', problems: [{ ...span, severity: 'warning', message: `JSX needs a build: ${WITHOUT_SCRIPT}` }] }
      : { body: '', problems: [{ ...span, severity: 'error', message: reason }] }
  }
  const imports = statements.filter(node => node.type === 'ImportDeclaration')
  return {
    body: [...imports.flatMap(bindImports), ...statements.map(node => withoutModuleSyntax(node, content))].join(';\n'),
    problems: imports
      .filter(({ source }) => source.value !== 'vue')
      .map(({ source }) => ({
        from: start + source.start,
        to: start + source.end,
        severity: 'warning',
        message: `the preview can import only 'vue', and uses a stand-in for ${source.raw}`,
      })),
  }
}
