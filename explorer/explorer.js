// Joins the panes: each change to the state compiles again.

import { compile, compileTemplate } from '../lib/browser/main.mjs'
import { byId } from './dom.js'
import { createCodeViewer, createDataEditor, createTemplateEditor, highlight, setText } from './editors.js'
import { spanOf } from './nodes.js'
import { findOrigins } from './origins.js'
import { showPreview } from './preview.js'
import { showProblems } from './problems.js'
import { TOGGLES, decodeState, encodeState } from './state.js'
import { showTree } from './tree.js'

/** @import { CompiledResult, CompilerOptions, SFCTemplateCompileResults } from '../lib/types' */
/** @import { State } from './state.js' */

/** Browsers limit how often a page may change its URL. */
const SAVE_DELAY_MS = 300
const NOTICE_MS = 1500

let state = decodeState(location.hash)
/** Nothing while the `with` form is shown. @type {SFCTemplateCompileResults | undefined} */
let shownModule
let isLoading = false
let saveTimer = 0

const templateEditor = createTemplateEditor(template => change({ template }))
const dataEditor = createDataEditor(data => change({ data }))
const codeViewer = createCodeViewer(
  selection => shownModule?.errors.length === 0 && highlight(templateEditor, findOrigins(shownModule, selection)),
)

/** @param {string} selector */
const input = selector => /** @type {HTMLInputElement} */ (document.querySelector(`input${selector}`))

/** @param {CompiledResult} compiled */
const listFunctions = ({ render, staticRenderFns }) =>
  [`// render\n${render}`, ...staticRenderFns.map((body, index) => `// staticRenderFns[${index}]\n${body}`)].join(
    '\n\n',
  )

/** @param {CompiledResult} compiled */
function showCode(compiled) {
  // A module with errors is empty, and most templates have errors halfway through a word.
  const isPaused = Boolean(shownModule?.errors.length)
  byId('code-pane').classList.toggle('paused', isPaused)
  const hint = shownModule ? 'Select code to see its source' : 'This form has no source map'
  byId('code-note').textContent = isPaused ? 'Paused: the template has errors' : hint
  if (!isPaused) setText(codeViewer, shownModule?.code ?? listFunctions(compiled))
}

function refresh() {
  const { template, form } = state
  /** @type {CompilerOptions} */
  const compilerOptions = {
    whitespace: state.condense ? 'condense' : 'preserve',
    comments: state.comments,
    optimize: state.optimize,
    outputSourceRange: true,
  }
  const compiled = compile(template, compilerOptions)
  shownModule =
    form === 'with'
      ? undefined
      : compileTemplate({
          source: template,
          compilerOptions,
          optimizeSSR: form === 'server',
          prettify: state.pretty,
          isFunctional: state.functional,
          sourceMap: true,
        })

  showCode(compiled)
  input('[name=pretty]').disabled = input('[name=functional]').disabled = !shownModule
  showProblems(templateEditor, shownModule ?? compiled)
  showTree(compiled.ast, node => {
    const span = spanOf(node, template)
    highlight(templateEditor, span ? [span] : [])
  })
  showPreview(compiled, state.data)
}

function save() {
  clearTimeout(saveTimer)
  history.replaceState(null, '', encodeState(state))
}

/** @param {Partial<State>} fields */
function change(fields) {
  state = { ...state, ...fields }
  if (isLoading) return
  clearTimeout(saveTimer)
  saveTimer = window.setTimeout(save, SAVE_DELAY_MS)
  refresh()
}

function load() {
  clearTimeout(saveTimer)
  state = decodeState(location.hash)
  isLoading = true
  // The editors report their text back, with line ends as they keep them.
  setText(templateEditor, state.template)
  setText(dataEditor, state.data)
  isLoading = false
  for (const name of TOGGLES) input(`[name=${name}]`).checked = state[name]
  input(`[value=${state.form}]`).checked = true
  refresh()
}

async function share() {
  save()
  const button = byId('share')
  try {
    await navigator.clipboard.writeText(location.href)
    button.textContent = 'Copied'
  } catch {
    button.textContent = 'Copy the address bar'
  }
  setTimeout(() => (button.textContent = 'Copy link'), NOTICE_MS)
}

for (const name of TOGGLES) {
  const toggle = input(`[name=${name}]`)
  toggle.addEventListener('change', () => change({ [name]: toggle.checked }))
}
byId('forms').addEventListener('change', () => change({ form: input('[name=form]:checked').value }))
byId('share').addEventListener('click', share)
addEventListener('hashchange', load)
load()
