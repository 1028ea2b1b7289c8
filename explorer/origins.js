// Finds where generated code came from.

import { TraceMap, eachMapping } from '@jridgewell/trace-mapping'
import { allNodes, spanFinder } from './nodes.js'

/** @import { Compilation } from './compilation.js' */
/** @import { Span } from './editors.js' */

/** What a module puts before a name of the template. */
const NAME_PREFIX = '_vm.'

const TEMPLATE_LINE_END = /\r\n?|\n/g
const CODE_LINE_END = /\r\n?|[\n\u2028\u2029]/g

/** @type {(text: string, lineEnd: RegExp) => number[]} */
const lineStarts = (text, lineEnd) => [0, ...Array.from(text.matchAll(lineEnd), end => end.index + end[0].length)]

/** @type {(compiled: Compilation) => Map<number, Span>} */
function elementsByStart(compiled) {
  const spanOf = spanFinder(compiled)
  const spans = allNodes(compiled.ast).flatMap(node => (node.type === 1 && spanOf(node)) || [])
  return new Map(spans.map(span => [span.from, span]))
}

/**
 * A map has no ends, so an expression is taken to last for as long as the code repeats it.
 * @type {(compiled: Compilation, generated: number, from: number) => Span}
 */
function repeatedSpan({ code, source }, generated, from) {
  let to = from
  for (let at = generated; to < source.length; at++, to++) {
    if (code.startsWith(NAME_PREFIX, at) && !source.startsWith(NAME_PREFIX, to)) at += NAME_PREFIX.length
    if (code[at] !== source[to]) break
  }
  return { from, to: from + Math.max(source.slice(from, to).trimEnd().length, 1) }
}

/**
 * The parts of the template that a selection in the code maps to.
 * @type {(compiled: Compilation, selection: Span) => Span[]}
 */
export function findOrigins(compiled, selection) {
  const { code, source, map } = compiled
  if (!map) return []
  const [codeLines, sourceLines] = [lineStarts(code, CODE_LINE_END), lineStarts(source, TEMPLATE_LINE_END)]
  const lineStart = codeLines.findLast(start => start <= selection.from) ?? 0

  /** @type {{ generated: number, original: number }[]} */
  const selected = []
  eachMapping(new TraceMap({ ...map, version: 3 }), mapping => {
    if (mapping.originalLine === null) return
    const generated = codeLines[mapping.generatedLine - 1] + mapping.generatedColumn
    if (generated < lineStart || (generated > selection.from && generated >= selection.to)) return
    // Of the mappings before the selection, only the last one reaches into it.
    if (generated <= selection.from) selected.length = 0
    selected.push({ generated, original: sourceLines[mapping.originalLine - 1] + mapping.originalColumn })
  })

  const elements = elementsByStart(compiled)
  return selected.map(
    ({ generated, original }) => elements.get(original) ?? repeatedSpan(compiled, generated, original),
  )
}
