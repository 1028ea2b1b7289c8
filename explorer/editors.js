// The three CodeMirror editors.

import { html } from '@codemirror/lang-html'
import { javascript } from '@codemirror/lang-javascript'
import { json, jsonParseLinter } from '@codemirror/lang-json'
import { syntaxHighlighting } from '@codemirror/language'
import { linter } from '@codemirror/lint'
import { EditorState, StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { basicSetup, minimalSetup } from 'codemirror'
import { byId } from './dom.js'

/** @import { Extension } from '@codemirror/state' */

/** Offsets in the template. @typedef {{ from: number, to: number }} Span */

const setOrigins = /** @type {import('@codemirror/state').StateEffectType<Span[]>} */ (StateEffect.define())
const originMark = Decoration.mark({ class: 'origin' })

const origins = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const spans = change.effects.find(effect => effect.is(setOrigins))?.value
    if (!spans) return change.docChanged ? Decoration.none : marks
    return Decoration.set(
      /** @type {Span[]} */ (spans).map(({ from, to }) => originMark.range(from, to)),
      true,
    )
  },
  provide: field => EditorView.decorations.from(field),
})

/** @type {(id: string, label: string, extensions: Extension[]) => EditorView} */
const createEditor = (id, label, extensions) =>
  new EditorView({
    parent: byId(id),
    extensions: [
      extensions,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ],
  })

/** @param {(text: string) => void} onEdit */
const reportEdits = onEdit =>
  EditorView.updateListener.of(update => update.docChanged && onEdit(update.state.doc.toString()))

/** @param {(text: string) => void} onEdit */
export const createTemplateEditor = onEdit =>
  createEditor('template', 'Template', [basicSetup, html(), origins, reportEdits(onEdit)])

/** @param {(text: string) => void} onEdit */
export function createDataEditor(onEdit) {
  const lint = jsonParseLinter()
  const lintUnlessEmpty = linter(view => (view.state.doc.toString().trim() ? lint(view) : []), { delay: 200 })
  return createEditor('data', 'Data', [basicSetup, json(), lintUnlessEmpty, reportEdits(onEdit)])
}

/** @param {(selection: Span) => void} onSelect */
export const createCodeViewer = onSelect =>
  createEditor('code', 'Generated code', [
    minimalSetup,
    javascript(),
    EditorState.readOnly.of(true),
    EditorView.updateListener.of(update => update.selectionSet && onSelect(update.state.selection.main)),
  ])

/**
 * Replaces only what differs, which keeps the scroll position.
 * @type {(editor: EditorView, text: string) => void}
 */
export function setText(editor, text) {
  const old = editor.state.doc.toString()
  if (old === text) return
  let from = 0
  while (from < old.length && old[from] === text[from]) from++
  editor.dispatch({ changes: { from, to: old.length, insert: text.slice(from) } })
}

/** @type {(editor: EditorView, spans: Span[]) => void} */
export function highlight(editor, spans) {
  const visible = spans.filter(({ from, to }) => from < to)
  const scroll = visible.length > 0 ? [EditorView.scrollIntoView(visible[0].from, { yMargin: 40 })] : []
  editor.dispatch({ effects: [setOrigins.of(visible), ...scroll] })
}
