'use strict'

const { expectOptional, expectType } = require('./arguments')

const CONTEXT_LINES = 2

/** Control characters other than the tab, which a terminal would act on. */
const CONTROLS = /[^\P{Cc}\t]/gu

/**
 * The lines around a range of `source`, numbered, with the range underlined. The layout is Vue's.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
function generateCodeFrame(source, start, end) {
  expectType('source', source, 'string')
  expectOptional('start', start, 'number')
  expectOptional('end', end, 'number')
  const from = Math.min(Math.max(start || 0, 0), source.length)
  const to = Math.min(Math.max(end == null ? source.length : end, from), source.length)

  const lines = source.split('\n')
  /** @param {number} offset */
  const lineOf = offset => source.slice(0, offset).split('\n').length - 1
  const first = lineOf(from)
  const last = to > from ? lineOf(to - 1) : first
  const top = Math.max(first - CONTEXT_LINES, 0)
  let lineStart = lines.slice(0, top).reduce((offset, line) => offset + line.length + 1, 0)

  const frame = []
  for (let index = top; index < lines.length && index <= Math.max(last, first + CONTEXT_LINES); index++) {
    const line = lines[index].replace(/\r$/, '').replace(CONTROLS, '\uFFFD')
    const label = String(index + 1).padEnd(3)
    frame.push(`${label}|  ${line}`)
    if (index >= first && index <= last) {
      const column = Math.max(from - lineStart, 0)
      const width = Math.max(Math.min(to - lineStart, line.length) - column, index === first ? 1 : 0)
      frame.push(`${' '.repeat(label.length)}|  ${line.slice(0, column).replace(/[^\t]/g, ' ')}${'^'.repeat(width)}`)
    }
    lineStart += lines[index].length + 1
  }
  return frame.join('\n')
}

module.exports = { generateCodeFrame }
