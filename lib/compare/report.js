'use strict'
// Writes a verdict for a terminal, with the dangerous groups first.

const { backend } = require('../index')
const { CAUSES, CHANGED_BY_VUE } = require('./causes')
const { formatDifference, visible } = require('./format')

/** @import { Difference } from './compare' */
/** @import { Verdict } from './verdict' */

const PIECES_SHOWN = 3

/** @param {string[]} lines */
const indented = lines => lines.map(line => `  ${line}`)
/** @param {number} count */
const filesText = count => `${count} ${count === 1 ? 'file' : 'files'}`
/** @param {Difference[]} differences */
const filesOf = differences => new Set(differences.map(({ input }) => input.file))

/**
 * Client and server code often differ alike, so a file is shown once.
 * @param {Difference[]} differences
 */
function onePerFile(differences) {
  const files = filesOf(differences)
  return differences.filter(({ input }) => files.delete(input.file))
}

/**
 * vtc's errors, under a heading for each code.
 * @param {Difference[]} differences
 */
function errorLines(differences) {
  /** @type {Map<string, string[]>} */
  const byCode = new Map()
  for (const { input, vtc } of onePerFile(differences)) {
    for (const { msg, code, start = 0 } of vtc.errors) {
      const { origin, file, source } = input
      const place =
        origin && code ? `${origin.file}:${origin.line + source.slice(0, start).split('\n').length - 1}` : file
      const heading = code ? `${code} (docs/diagnostics.md)` : 'Other errors'
      byCode.set(heading, [...(byCode.get(heading) || []), visible(`${place}: ${msg}`)])
    }
  }
  return [...byCode].flatMap(([heading, lines]) => [heading, ...indented(lines)])
}

/**
 * @param {Verdict} verdict
 * @param {boolean} showsAll
 * @returns {{ heading: string, label: string, files: Set<string>, lines: string[] }[]}
 */
function groupsOf({ stopped, unexplained, explained, skipped }, showsAll) {
  /** @param {Difference} difference */
  const show = difference => formatDifference(difference, showsAll ? Infinity : PIECES_SHOWN)
  /** @param {boolean} isHarmless */
  function byCause(isHarmless) {
    const found = explained.filter(({ cause }) => Boolean(cause.isHarmless) === isHarmless)
    const lines = [...CAUSES, CHANGED_BY_VUE].flatMap(cause => {
      const differences = onePerFile(found.filter(one => one.cause === cause).map(one => one.difference))
      if (differences.length === 0) return []
      const shown = isHarmless && !showsAll ? differences.slice(0, 1) : differences
      const rest = differences.length - shown.length
      return [
        `${cause.title} (docs/${cause.docs})`,
        ...indented([...shown.flatMap(show), ...(rest > 0 ? [`and ${filesText(rest)} more, which --all shows`] : [])]),
      ]
    })
    return { files: filesOf(found.map(one => one.difference)), lines }
  }
  return [
    {
      heading: 'Would stop building',
      label: 'would stop building',
      files: filesOf(stopped),
      lines: errorLines(stopped),
    },
    {
      heading: 'Unexplained, so check these yourself',
      label: 'unexplained',
      files: filesOf(unexplained),
      lines: onePerFile(unexplained).flatMap(show),
    },
    {
      heading: 'Not compared',
      label: 'not compared',
      files: new Set(skipped.map(({ file }) => file)),
      lines: skipped.map(({ file, reason }) => visible(`${file}: ${reason}`)),
    },
    { heading: "A fault of Vue's is corrected", label: 'corrected', ...byCause(false) },
    { heading: 'Spelled differently by an older Vue, and harmless', label: 'harmless', ...byCause(true) },
  ]
}

/** @param {Verdict} verdict */
function conclusionOf({ stopped, unexplained, skipped, explained }) {
  if (stopped.length > 0) return 'not yet. First mend the files that would stop building.'
  if (unexplained.length + skipped.length > 0)
    return 'unsure. First check the files that are unexplained or not compared.'
  if (explained.some(({ cause }) => !cause.isHarmless))
    return 'safe to switch, unless a page relies on a corrected fault.'
  return 'safe to switch.'
}

/**
 * @param {Verdict} verdict
 * @param {boolean} showsAll
 * @returns {string[]} Lines.
 */
function formatVerdict(verdict, showsAll) {
  const { files, official, vueVersion, build, refused, milliseconds } = verdict
  const groups = groupsOf(verdict, showsAll).filter(group => group.files.size > 0)
  const broken = {
    heading: 'Refused by both compilers, which is no difference',
    files: filesOf(refused),
    lines: errorLines(refused),
  }
  // A file counts in the first group that has it.
  const same = new Set(files)
  const counts = groups.flatMap(group => {
    const count = [...group.files].filter(file => same.delete(file)).length
    return count > 0 ? [`${count} ${group.label}`] : []
  })
  /** @param {number} time */
  const column = time => time.toFixed(1).padStart(10)
  return [
    `Compared for Vue ${visible(vueVersion)}: ${build.sides.join(' and ')} code, whitespace: '${build.whitespace}'`,
    `${column(milliseconds.official)} ms  ${visible(official)}`,
    `${column(milliseconds.vtc)} ms  vtc (${backend})`,
    '',
    ...[...groups, broken].flatMap(({ heading, files: { size }, lines }) =>
      size > 0 ? [`${heading}: ${filesText(size)}`, ...indented(lines), ''] : [],
    ),
    ...(groups.length > 0 ? ["The docs are in vtc's checkout, and in its package."] : []),
    `Files: ${[`${same.size} the same`, ...counts].join(', ')}`,
    `Verdict: ${conclusionOf(verdict)}`,
  ]
}

module.exports = { formatVerdict }
