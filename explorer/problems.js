// Shows errors and tips: underlined in the editor, and as a list.

import { setDiagnostics } from '@codemirror/lint'
import { byId, create } from './dom.js'

/** @import { EditorView } from '@codemirror/view' */
/** @import { Diagnostic, RangedDiagnostic } from '../lib/types' */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`

/** @type {(list: Diagnostic[], severity: 'error' | 'warning') => (import('@codemirror/lint').Diagnostic & { source: string })[]} */
const forEditor = (list, severity) =>
  /** @type {RangedDiagnostic[]} */ (list).map(({ msg, start, end, code }) => ({
    from: start,
    to: end,
    severity,
    message: msg,
    source: code,
  }))

/**
 * @param {EditorView} editor
 * @param {{ errors: Diagnostic[], tips: Diagnostic[] }} result
 */
export function showProblems(editor, { errors, tips }) {
  const problems = [...forEditor(errors, 'error'), ...forEditor(tips, 'warning')]
  editor.dispatch(setDiagnostics(editor.state, problems))
  byId('problem-count').textContent = `${counted(errors.length, 'error')}, ${counted(tips.length, 'tip')}`
  byId('problems').replaceChildren()
  for (const { from, to, severity, message, source } of problems) {
    const line = editor.state.doc.lineAt(from)
    const place = create('span', 'place', `${line.number}:${from - line.from + 1}`)
    const button = create('button', severity, place, create('span', '', `${message} `, create('code', '', source)))
    button.addEventListener('click', () => {
      editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true })
      editor.focus()
    })
    byId('problems').append(create('li', '', button))
  }
}
