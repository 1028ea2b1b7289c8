// Reads what is in the template editor: a bare template, or a whole `.vue` file.

import { parseComponent } from '../lib/browser/main.mjs'
import { fromCompiler } from './problems.js'
import { WITHOUT_SCRIPT, readScript } from './script.js'

/** @import { SFCBlock, SFCDescriptor } from '../lib/types' */
/** @import { Span } from './editors.js' */
/** @import { Problem } from './problems.js' */

/**
 * @typedef {object} Source
 * @property {boolean} isFile
 * @property {string | undefined} template Nothing if the file has none that can be compiled.
 * @property {(span: Span) => Span} place Turns offsets in the template into offsets in the editor.
 * @property {boolean} isFunctional
 * @property {string} script
 * @property {string} css
 * @property {Problem[]} problems
 */

const LANGUAGES = { template: ['html'], script: ['js'], style: ['css', 'postcss'] }

/** @param {SFCDescriptor} descriptor */
function isFile({ template, script, scriptSetup, styles, customBlocks }) {
  const blocks = [template, script, scriptSetup, ...styles, ...customBlocks].filter(block => block !== null)
  const [first] = blocks.sort((a, b) => a.start - b.start)
  if (blocks.length === customBlocks.length || Object.keys(first.attrs).some(name => /^(v-|[:@#])/.test(name)))
    return false
  // A custom block ends at its first end tag, so a bare `<div><div></div><template>` falls apart into blocks.
  return first !== customBlocks[0] || !first.content.includes(`<${first.type}`)
}

/**
 * A block's content has lost its indent, as it does in a build, so places are counted from the ends of lines.
 * @type {(block: SFCBlock, file: string) => Source['place']}
 */
function placeIn({ content, start, end }, file) {
  /** @param {string} text */
  const lineEnds = text => [...Array.from(text.matchAll(/\n/g), ({ index }) => index), text.length]
  const [inner, outer] = [lineEnds(content), lineEnds(file.slice(start, end))]
  /** @param {number} offset */
  const move = offset => {
    const line = inner.findIndex(lineEnd => lineEnd >= offset)
    return start + outer[line] - (inner[line] - offset)
  }
  return ({ from, to }) => ({ from: move(from), to: move(to) })
}

/** Why the explorer cannot use a block, if it cannot. @param {SFCBlock} block */
function obstacleOf({ type, src, setup, lang }) {
  if (src) return `<${type} src> is in another file`
  if (setup) return '<script setup> needs a build'
  const isPlain = !lang || LANGUAGES[/** @type {keyof LANGUAGES} */ (type)].includes(lang)
  return isPlain ? undefined : `<${type} lang="${lang}"> needs a build`
}

/** @type {(descriptor: SFCDescriptor, file: string) => Source} */
function readFile({ template, script, scriptSetup, styles, errors }, file) {
  const problems = fromCompiler({ errors, tips: [] }, span => span)
  /** @type {(block: SFCBlock | null, severity: Problem['severity'], outcome: string) => SFCBlock | undefined} */
  function usable(block, severity, outcome) {
    if (!block) return undefined
    const obstacle = obstacleOf(block)
    if (!obstacle) return block
    const from = file.lastIndexOf(`<${block.type}`, block.start - 1)
    problems.push({ from, to: block.start, severity, message: `${obstacle}: ${outcome}` })
    return undefined
  }

  if (!template) problems.push({ from: 0, to: 0, severity: 'error', message: 'this file has no <template> to compile' })
  const markup = usable(template, 'error', 'paste the template as HTML')
  const [plainScript] = [script, scriptSetup].map(block => usable(block, 'warning', WITHOUT_SCRIPT))
  const program = plainScript && readScript(plainScript)
  return {
    isFile: true,
    template: markup?.content,
    place: markup ? placeIn(markup, file) : span => span,
    isFunctional: Boolean(template?.attrs.functional),
    script: program?.body ?? '',
    css: styles.map(block => usable(block, 'warning', 'the preview goes without it')?.content ?? '').join('\n'),
    problems: [...problems, ...(program?.problems ?? [])],
  }
}

/** @type {(text: string) => Source} */
export function readSource(text) {
  const descriptor = parseComponent(text, { outputSourceRange: true })
  if (isFile(descriptor)) return readFile(descriptor, text)
  return { isFile: false, template: text, place: span => span, isFunctional: false, script: '', css: '', problems: [] }
}
