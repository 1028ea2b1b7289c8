// The three CodeMirror editors.

import { autocompletion } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, insertNewline } from '@codemirror/commands'
import { html } from '@codemirror/lang-html'
import { javascript } from '@codemirror/lang-javascript'
import { json } from '@codemirror/lang-json'
import { bracketMatching, foldGutter, foldKeymap, syntaxHighlighting } from '@codemirror/language'
import { lintKeymap } from '@codemirror/lint'
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search'
import { EditorState, StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView, drawSelection, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { byId } from './dom.js'

/** @import { Extension } from '@codemirror/state' */

/** Offsets in a text. @typedef {{ from: number, to: number }} Span */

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

export class Editor extends EditorView {
  #extensions

  /**
   * @param {string} id
   * @param {string} label
   * @param {Extension[]} extensions
   */
  constructor(id, label, extensions) {
    super({ parent: byId(id) })
    this.#extensions = [
      extensions,
      highlightSpecialChars(),
      drawSelection(),
      search(),
      keymap.of([...defaultKeymap, ...searchKeymap]),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ]
    this.open('')
  }

  /** With line ends as the editor keeps them. */
  get text() {
    return this.state.doc.toString()
  }

  /** Starts afresh, with nothing to undo. @param {string} text */
  open(text) {
    this.setState(EditorState.create({ doc: text, extensions: this.#extensions }))
  }

  /** Replaces only what differs, which keeps the scroll position and most of the syntax tree. @param {string} text */
  replace(text) {
    const old = this.text
    if (old === text) return
    let [from, to, end] = [0, old.length, text.length]
    while (from < to && old[from] === text[from]) from++
    while (from < Math.min(to, end) && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1]
    this.dispatch({ changes: { from, to, insert: text.slice(from, end) } })
  }

  /** @param {Span[]} spans */
  highlight(spans) {
    const visible = spans.filter(({ from, to }) => from < to && to <= this.state.doc.length)
    this.dispatch({ effects: setOrigins.of(visible) })
    if (visible.length === 0) return
    // CodeMirror scrolls the page as well, away from what was just tapped. Asking for a place makes it scroll now.
    const { scrollX, scrollY } = window
    this.dispatch({ effects: EditorView.scrollIntoView(visible[0].from, { yMargin: 40 }) })
    this.coordsAtPos(visible[0].from)
    scrollTo(scrollX, scrollY)
  }
}

/**
 * Nothing is inserted unasked, be it an end tag, a bracket or an indent: what is typed is what is compiled.
 * @param {(text: string) => void} onEdit
 */
const editing = onEdit => [
  lineNumbers(),
  foldGutter(),
  history(),
  bracketMatching(),
  highlightSelectionMatches(),
  autocompletion({ activateOnTyping: false }),
  EditorState.allowMultipleSelections.of(true),
  keymap.of([{ key: 'Enter', run: insertNewline }, ...historyKeymap, ...foldKeymap, ...lintKeymap]),
  EditorView.updateListener.of(update => update.docChanged && onEdit(update.state.doc.toString())),
]

/** @param {(text: string) => void} onEdit */
export const createTemplateEditor = onEdit =>
  new Editor('template', 'Template', [editing(onEdit), html({ autoCloseTags: false, selfClosingTags: true }), origins])

/** @param {(text: string) => void} onEdit */
export const createDataEditor = onEdit => new Editor('data', 'Data', [editing(onEdit), json()])

/** @param {(selection: Span) => void} onSelect */
export const createCodeViewer = onSelect =>
  new Editor('code', 'Generated code', [
    javascript(),
    EditorState.readOnly.of(true),
    // A tap must not bring up a phone's keyboard.
    EditorView.contentAttributes.of({ inputmode: 'none' }),
    EditorView.updateListener.of(update => update.selectionSet && onSelect(update.state.selection.main)),
  ])
