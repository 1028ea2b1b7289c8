// Shows errors and tips: underlined in their editors, and as a list.

import { setDiagnostics } from '@codemirror/lint'
import { byId, create } from './dom.js'

/** @import { Diagnostic, RangedDiagnostic } from '../lib/types' */
/** @import { Editor, Span } from './editors.js' */

/** `source` is the compiler's code for it. @typedef {import('@codemirror/lint').Diagnostic} Problem */

/** A list of thousands would slow down typing. */
const MAX_LISTED = 100

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`

/** @param {Problem} problem */
export const isError = problem => problem.severity === 'error'

/** @type {(result: { errors: Diagnostic[], tips: Diagnostic[] }, place: (span: Span) => Span) => Problem[]} */
export const fromCompiler = ({ errors, tips }, place) =>
  /** @type {RangedDiagnostic[]} */ ([...errors, ...tips]).map(({ msg, start, end, code }, index) => ({
    ...place({ from: start, to: end }),
    severity: index < errors.length ? 'error' : 'warning',
    message: msg,
    source: code,
  }))

/** @type {(editor: Editor, prefix: string, problem: Problem) => HTMLElement} */
function listItem(editor, prefix, { from, to, severity, message, source = '' }) {
  const line = editor.state.doc.lineAt(from)
  const place = create('span', 'place', `${prefix}${line.number}:${from - line.from + 1}`)
  const button = create('button', severity, place, create('span', '', `${message} `, create('code', '', source)))
  button.addEventListener('click', () => {
    editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true })
    editor.focus()
  })
  return create('li', '', button)
}

/** @param {{ editor: Editor, prefix: string, problems: Problem[] }[]} groups */
export function showProblems(groups) {
  const all = groups.flatMap(({ editor, prefix, problems }) => {
    const { length } = editor.state.doc
    // Splitting a file and compiling its template may find the same thing.
    const distinct = new Map(problems.map(problem => [`${problem.from} ${problem.message}`, problem]))
    const placed = Array.from(distinct.values(), problem => ({ ...problem, to: Math.min(problem.to, length) }))
    editor.dispatch(setDiagnostics(editor.state, placed))
    return placed.map(problem => ({ editor, prefix, problem }))
  })
  const errors = all.filter(({ problem }) => isError(problem))
  const tips = all.filter(({ problem }) => !isError(problem))
  byId('problem-count').textContent = `${counted(errors.length, 'error')}, ${counted(tips.length, 'tip')}`
  byId('problems').replaceChildren(
    ...[...errors, ...tips]
      .slice(0, MAX_LISTED)
      .map(({ editor, prefix, problem }) => listItem(editor, prefix, problem)),
    ...(all.length > MAX_LISTED ? [create('li', 'more', `and ${all.length - MAX_LISTED} more`)] : []),
  )
}
