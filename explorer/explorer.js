// Joins the panes: each change to the state compiles again.

import { followAddress, save, saveSoon } from './address.js'
import { createCodePane } from './code.js'
import { compileForm } from './compilation.js'
import { readData } from './data.js'
import { byId } from './dom.js'
import { createDataEditor, createTemplateEditor } from './editors.js'
import { showFields } from './fields.js'
import { spanFinder } from './nodes.js'
import { clearPreview, pausePreview, showPreview } from './preview.js'
import { fromCompiler, isError, showProblems } from './problems.js'
import { readSource } from './source.js'
import { EXAMPLE } from './state.js'
import { showSwitches, watchSwitches } from './switches.js'
import { showTree } from './tree.js'

/** @import { Compilation } from './compilation.js' */
/** @import { Span } from './editors.js' */
/** @import { State } from './state.js' */

/** From this many characters on, the slow panes wait for a pause in the typing. */
const LONG_TEMPLATE = 10_000
const PAUSE_MS = 250
const NOTICE_MS = 1500

let state = EXAMPLE
let source = readSource('')
let pauseTimer = 0

const templateEditor = createTemplateEditor(editTemplate)
const dataEditor = createDataEditor(data => change({ data }))
const codePane = createCodePane(highlight)

/** @param {Span[]} spans Offsets in the template. */
function highlight(spans) {
  templateEditor.highlight(spans.map(source.place))
}

/** @param {Compilation | undefined} compiled */
function showAst(compiled) {
  showFields(undefined, '')
  showTree(compiled?.ast, node => {
    const span = compiled && spanFinder(compiled)(node)
    showFields(node, span ? compiled.source.slice(span.from, span.to) : '')
    highlight(span ? [span] : [])
  })
}

function refresh() {
  const settings = showSwitches(state, source.isFunctional)
  const { template, script, css } = source
  const compiled = template === undefined ? undefined : compileForm(template, settings)
  const problems = [...source.problems, ...(compiled ? fromCompiler(compiled, source.place) : [])]
  const data = readData(state.data)

  highlight([])
  // The `with` form is one line, which the browser has to lay out anew.
  const isCodeSlow = settings.form === 'with'
  if (!isCodeSlow) codePane.show(compiled, settings)
  showProblems([
    { editor: templateEditor, prefix: '', problems },
    { editor: dataEditor, prefix: 'Data ', problems: data.problems },
  ])

  function showSlowPanes() {
    if (isCodeSlow) codePane.show(compiled, settings)
    showAst(compiled)
    if (!compiled || problems.some(isError))
      return pausePreview(`the ${source.isFile ? 'file' : 'template'} has errors`)
    if (!data.values) return pausePreview('the data has errors')
    const { code } =
      settings.form === 'module' ? compiled : compileForm(compiled.source, { ...settings, form: 'module' })
    showPreview({ component: { code, script, isFunctional: settings.functional }, css, data: data.values })
  }
  clearTimeout(pauseTimer)
  if (state.template.length < LONG_TEMPLATE) showSlowPanes()
  else pauseTimer = window.setTimeout(showSlowPanes, PAUSE_MS)
}

/** @param {Partial<State>} fields */
function change(fields) {
  state = { ...state, ...fields }
  saveSoon(state)
  refresh()
}

/** @param {string} template */
function editTemplate(template) {
  const wasFile = source.isFile
  source = readSource(template)
  change({ template })
  // The example's data would override that of a pasted component.
  if (source.isFile && !wasFile && state.data === EXAMPLE.data) dataEditor.replace('{}\n')
}

/** @param {State} opened */
function open(opened) {
  templateEditor.open(opened.template)
  dataEditor.open(opened.data)
  codePane.clear()
  clearPreview()
  state = { ...opened, template: templateEditor.text, data: dataEditor.text }
  source = readSource(state.template)
  refresh()
}

async function copyLink() {
  if (!save(state)) return 'Too long for a link'
  try {
    await navigator.clipboard.writeText(location.href)
    return 'Copied'
  } catch {
    return 'Copy the address bar'
  }
}

byId('share').addEventListener('click', async () => {
  byId('share').textContent = await copyLink()
  setTimeout(() => (byId('share').textContent = 'Copy link'), NOTICE_MS)
})
watchSwitches(change)
followAddress(open)
