// Finds where generated code came from. A source map says where an origin starts; the AST and the code say where it ends.

import { TraceMap, eachMapping } from '@jridgewell/trace-mapping'
import { allNodes, spanFinder } from './nodes.js'

/** @import { Compilation } from './compilation.js' */
/** @import { Span } from './editors.js' */

/** A span of the code, and the offset in the template that it maps to. @typedef {Span & { origin?: number }} Stretch */
/** @typedef {Span & { kind: 'element' | 'attribute' | 'text' | 'interpolated' }} Part */

/** What a module puts before a name of the template, or a helper. */
const NAME_PREFIX = '_vm.'
export const CODE_LINE_END = /[\n\u2028\u2029]/g

/** @type {(text: string, lineEnd: RegExp) => number[]} */
const lineStarts = (text, lineEnd) => [0, ...Array.from(text.matchAll(lineEnd), end => end.index + 1)]

/** @param {Compilation} compiled */
function readStretches({ code, source, map }) {
  const [codeLines, sourceLines] = [lineStarts(code, CODE_LINE_END), lineStarts(source, /\n/g)]
  /** @type {Stretch[]} */
  const stretches = []
  if (!map) return stretches
  eachMapping(
    new TraceMap({ ...map, version: 3 }),
    ({ generatedLine, generatedColumn, originalLine, originalColumn }) => {
      const from = codeLines[generatedLine - 1] + generatedColumn
      const last = stretches.at(-1)
      if (last) last.to = Math.min(last.to, from)
      const origin = originalLine === null ? undefined : sourceLines[originalLine - 1] + originalColumn
      stretches.push({ from, to: codeLines[generatedLine] ?? code.length, origin })
    },
  )
  return stretches
}

/** The attribute or text at each offset of the template, and each element at its start. @param {Compilation} compiled */
function partsByOffset(compiled) {
  const spanOf = spanFinder(compiled)
  /** @type {(Part | undefined)[]} */
  const parts = new Array(compiled.source.length)
  /** @type {(span: Span | undefined, kind: Part['kind']) => unknown} */
  const add = (span, kind) =>
    span && parts.fill({ ...span, kind }, span.from, kind === 'element' ? span.from + 1 : span.to)
  for (const node of allNodes(compiled.ast)) {
    add(spanOf(node), node.type === 1 ? 'element' : node.type === 2 ? 'interpolated' : 'text')
    if (node.type === 1) for (const attribute of Object.values(node.rawAttrsMap)) add(spanOf(attribute), 'attribute')
  }
  return parts
}

/** The end of an expression, which lasts for as long as the code repeats it. @type {(code: string, source: string, from: number) => number} */
function repeatedEnd(code, source, from) {
  let to = from
  for (let at = 0; at < code.length; at++, to++) {
    if (code.startsWith(NAME_PREFIX, at) && !source.startsWith(NAME_PREFIX, to)) at += NAME_PREFIX.length
    if (code[at] !== source[to]) break
  }
  return to
}

/**
 * @param {string} code From the stretch up to the next that has no origin.
 * @param {string} source
 * @param {number} from
 * @param {Part | undefined} part
 * @returns {Span}
 */
function originSpan(code, source, from, part) {
  const [, helper, filter = ''] = code.match(/^(?:_vm\.)?(_[fsv])\((?:"(.*?)")?/) ?? []
  if (helper === '_f') return { from, to: from + filter.length }
  if (part?.kind === 'interpolated' && helper !== '_v') {
    const [piece] = source.slice(from, part.to).split('{{', 1)
    if (helper === '_s') return { from, to: from + piece.lastIndexOf('}}') }
    if (from === part.from || source.startsWith('}}', from - 2)) return { from, to: from + piece.length }
  } else if (part && (part.kind !== 'attribute' || from === part.from)) {
    return part
  }
  const to = repeatedEnd(code, source, from)
  return to === from && part ? part : { from, to }
}

/** Gives the parts of the template that a selection in the code maps to. @type {(compiled: Compilation) => (selection: Span) => Span[]} */
export function originFinder(compiled) {
  const { code, source } = compiled
  const stretches = readStretches(compiled)
  const parts = partsByOffset(compiled)

  /** Leaves out the white space around it, unless that is all. @param {Span} span */
  function trim({ from, to }) {
    const text = source.slice(from, to)
    const start = from + Math.max(text.search(/\S/), 0)
    return { from: start, to: start + (text.trim() || text).length }
  }

  return selection =>
    stretches.flatMap(({ from, to, origin }, index) => {
      if (origin === undefined || to <= selection.from || (from > selection.from && from >= selection.to)) return []
      while (stretches[index + 1]?.origin !== undefined) index++
      return trim(originSpan(code.slice(from, stretches[index].to), source, origin, parts[origin]))
    })
}
