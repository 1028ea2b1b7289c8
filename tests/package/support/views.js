'use strict'
// The views of the parity test: those of vtc-compare, and some that no build looks at.

const { blocksView, moduleView, renderView } = require('../../../lib/compare/views')

/** What Vue's emitter leaves on the tree, and the links that would make it circular. */
const UNPUBLISHED = /Processed$|^(parent|processed|ssrOptimizability|wrapData|wrapListeners)$/

/** JSON with sorted keys, in which false, null and absent are one. A v-if's first block is its own element. */
function printTree(ast) {
  return JSON.stringify(ast ?? null, (key, value) => {
    if (UNPUBLISHED.test(key) || value === false || value === null) return undefined
    if (typeof value !== 'object' || Array.isArray(value)) return value
    const copy = { ...value }
    if (value.ifConditions) {
      copy.ifConditions = value.ifConditions.map(({ exp, block }) => ({ exp, block: block === value ? 'self' : block }))
    }
    return Object.fromEntries(Object.entries(copy).sort(([one], [other]) => (one < other ? -1 : 1)))
  })
}

const server = renderView({ scopeId: 'data-v-1' }, true)

/** Nearly every list differs, since vtc's take any iterable, so both spellings are printed as one. */
const printServer = result => server.print(result).replaceAll('_ssrList(', '_l(').replaceAll('}).join("")', '})')

module.exports = {
  compile: renderView({}, false),
  condense: renderView({ whitespace: 'condense' }, false),
  ssr: { ...server, print: printServer },
  module: moduleView({}, false),
  ast: { ...renderView({ outputSourceRange: true }, false), name: 'tree', print: ({ ast }) => printTree(ast) },
  blocks: blocksView({}),
  'padded blocks': blocksView({ pad: 'line' }),
}
