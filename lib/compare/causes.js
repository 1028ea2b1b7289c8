'use strict'
// Why the two compilers may differ. A cause knows nothing of either output: it says how to write a template so that it
// does not arise. It explains a difference if the compilers agree once it is avoided, so keep each rewrite narrow.

const { all, inCode, inInterpolations, inTags, inValues, plain, swap, when, without } = require('./rewrites')

/** @import { Rewrite } from './rewrites' */

/**
 * @typedef {object} Cause
 * @property {string} title
 * @property {string} docs The page and section that explain it.
 * @property {Rewrite} avoid
 * @property {'server' | 'blocks' | 'functional'} [only] Where it arises, if not in every template.
 * @property {string} [before] It arises only with an older Vue than this.
 * @property {boolean} [isHarmless]
 */

const STATIC = /^(?!v-|[:@#])/
const BINDING = /^(v-bind)?:/
const HANDLER = /^(@|v-on:)/
const MODEL = /^v-model|\.sync\b/
const SLOT = /\s(#|v-slot|slot-scope|scope=)/
const ELSE = /\sv-else/
const BINDS_OBJECT = /^v-bind(\.|$)/
const WIDE_SPACE = /[^\S \t\r\n\f]/g
const UNUSUAL_FUNCTION = /^\s*async\b|^\s*\([^)]*(\(|=>)[^]*(=>|\)\s*$)(?<==>[^]*)|^[^;]*=>[^;]*;\s*$/
const UNUSUAL_PATH = /^(?![^]*[(=])(?=[^]*(\?\.|\[[^\]]*[.[]|\P{ASCII}|;\s*$|\s\.|\.\s|^\s|\s$))/u
const STRINGS = /'[^']*'|"[^"]*"|`[^`]*`/g
const TYPES =
  /\s(as|satisfies)\s|[\w)\]]!(?!=)|\w<[\w\s,.|[\]<>]+>\(|\(\s*(\.\.\.)?\w+\??\s*:|[)}]\s*:[^]*=>|\b(let|const|var)\s+\w+\s*:/

/** @param {string} code */
const hasTypes = code => TYPES.test(code.replace(STRINGS, "''"))

/** @type {(section: string, causes: Omit<Cause, 'docs'>[]) => Cause[]} */
const corrected = (section, causes) => causes.map(cause => ({ ...cause, docs: `differences.md#${section}` }))

/** @type {(causes: Omit<Cause, 'docs'>[]) => Cause[]} */
const respelled = causes => causes.map(cause => ({ ...cause, docs: 'switching.md#older-vues', isHarmless: true }))

/**
 * Gives each slot a name of its own.
 * @type {Rewrite}
 */
const numberSlots = source => {
  const seen = new Set()
  return source.replace(/\s(?:#|v-slot:|slot=")\[?([\w-]+)/g, (whole, name, offset) =>
    seen.has(name) ? `${whole}${offset}` : seen.add(name) && whole,
  )
}

/**
 * Makes empty the elements of each kind that has fewer end tags than start tags.
 * @type {Rewrite}
 */
const closeEmpty = source =>
  ['li', 'dt', 'dd', 'tr', 'td', 'th', 'thead', 'tbody', 'tfoot', 'option', 'optgroup', 'p'].reduce((text, name) => {
    const closed = inTags([new RegExp(`^<${name}[\\s>]`)], swap(/(?<!\/)>$/, '/>'))(text)
    const parts = closed.split(`</${name}>`)
    return closed.length - text.length >= parts.length ? parts.join('') : text
  }, source)

/** Where either of two causes would explain a difference, the earlier one is named. */
const CAUSES = [
  ...corrected('expressions-and-filters', [
    {
      title: 'TypeScript in a template is compiled',
      avoid: all(
        inValues(/^(#|v-slot|slot-scope)/, swap(/^(\s*(?:\{[^]*?\}|\w+))\s*:[^]*/, '$1')),
        inValues(/^v-for$/, value => (hasTypes(value) ? 'x in y' : value)),
        inCode(code => (hasTypes(code) ? 'x' : code)),
      ),
    },
  ]),
  ...corrected('interpolation', [
    { title: 'An interpolation is read to its real end', avoid: inInterpolations(plain(/<[a-z/!]|\}\}|\}$/i)) },
    {
      title: 'In an interpolation, & without ; is no character reference',
      avoid: inInterpolations(swap(/&(?=\w)(?!\w+;)/g, '& ')),
    },
    {
      title: 'White space in an interpolation keeps its meaning',
      avoid: inInterpolations(
        all(plain(/\/\/|\r(?!\n)|[\u2028\u2029]/), code => code.replace(STRINGS, swap(/\s+/g, ' '))),
      ),
    },
  ]),
  ...corrected('scope', [
    { title: '`this` is the component inside v-for, slots and fallbacks', avoid: inCode(swap(/\bthis\b/g, 'self_')) },
    {
      title: "A variable does not hide one of Vue's helpers",
      avoid: inCode(swap(/(?<![\w$.])(_[a-z]|_vm|_setup|\$set|\$\$[a-z]+)(?![\w$])/g, 'own$1')),
    },
  ]),
  ...corrected('expressions-and-filters', [
    {
      title: 'Comments and commas stay inside their expression',
      avoid: all(
        inCode(swap(/\/\*[^]*?\*\/|(?<![:'"`\\])\/\/.*/g, '')),
        inValues(/^((v-bind)?:|v-(if|else-if|show|text|html)$)/, plain(/^[^([{'"`]*,/)),
      ),
    },
    { title: 'Filters are split on tokens', avoid: inCode(plain(/(?<!\|)\|\s*[\w$]+\s+\(|[/`][^]*(?<!\|)\|(?!\|)/)) },
    {
      title: 'v-for is split on tokens',
      avoid: inValues(/^v-for$/, value =>
        /[)}\]](in|of)\b|\s(in|of)[([]|^\s*[({[][^]*=[^]*\s(in|of)\s/.test(value) ? 'x in y' : value,
      ),
    },
    {
      title: 'A backslash in a name is escaped',
      avoid: all(without(/\\/), inValues(/^(slot|name)$/, swap(/\\/g, ''))),
    },
  ]),
  ...corrected('handlers', [
    {
      title: 'A handler that Vue never calls is called',
      avoid: inValues(HANDLER, all(plain(UNUSUAL_FUNCTION), plain(UNUSUAL_PATH))),
    },
    {
      title: 'Listeners with dynamic or unusual names all listen',
      avoid: without(
        /^(@|v-on:)(\[|.*\b(toString|constructor|valueOf|hasOwnProperty)\b|.*(\.(ctrl|shift|alt|meta|exact)){5})/,
      ),
    },
  ]),
  ...corrected('v-model-and-sync', [
    {
      title: 'v-model and .sync assign to the place that the expression reads',
      avoid: inValues(MODEL, plain(/[^\w$.[\]']/)),
    },
    { title: 'v-model and .sync work in a functional template', only: 'functional', avoid: without(MODEL) },
    {
      title: 'An input with a bound type keeps v-once, v-pre and ref',
      avoid: inTags([/^<input/, /\sv-model/, /:type|v-bind=/], without(/^(v-once|v-pre|:?ref)$/)),
    },
  ]),
  ...corrected('markup', [
    {
      title: 'Character references in attributes are decoded',
      avoid: inValues(STATIC, swap(/&(?!(?:lt|gt|quot|amp|#39);)#?\w+;/g, 'x')),
    },
    {
      title: 'A style attribute is read as CSS',
      avoid: without(/^style$/, /[^;\s]\s*\n\s*\S|["']|\/\*|:\s*(;|$)|\P{ASCII}/u),
    },
    {
      title: 'No-break and ideographic spaces are text',
      avoid: all(swap(WIDE_SPACE, 'x'), swap(/&(nbsp|ensp|emsp|thinsp|#160|#xa0|#12288|#x3000);/gi, 'x')),
    },
    {
      title: 'White space in <pre>, <textarea> and <script> is kept',
      avoid: source =>
        source.replace(
          /<(pre|textarea|script)\b[^>]*>[^]*<\/\1>/g,
          all(swap(/(?<=>)\s+|\s+(?=<)/g, ''), swap(/\s+/g, ' ')),
        ),
    },
    { title: 'End tags that HTML lets one omit are supplied', avoid: closeEmpty },
    { title: 'An unquoted value may hold = and quotes', avoid: swap(/(?<=\s[\w-]+=)[^\s"'<>=]+=[^\s<>]*/g, 'x') },
    { title: 'CDATA in SVG is text', avoid: swap(/<!\[CDATA\[[^]*?\]\]>/g, '') },
    {
      title: 'Everything inside v-pre is markup',
      avoid: when([/\sv-pre\b/], swap(/(?<=<\/?)(template|slot)\b/g, 'span')),
    },
    { title: 'Two v-bind objects both bind', avoid: inTags([/\sv-bind=/], without(/^v-bind\./)) },
  ]),
  ...corrected('slots-and-v-once', [
    { title: 'v-once stays in the scope that it reads', avoid: without(/^v-once$/) },
    { title: 'Slots of one name do not overwrite each other', avoid: when([/\sv-(if|for)=/], numberSlots) },
    { title: 'A slot with v-for and v-if tests inside the loop', avoid: inTags([SLOT, /\sv-for=/], without(/^v-if$/)) },
    {
      title: 'Slots and lists in else branches render and update',
      avoid: when(
        [ELSE, /\s(#|v-slot|slot-scope|scope=|v-for=)/],
        inTags([ELSE], swap(/\sv-else(-if)?(?=[\s=/>])(="[^"]*")?/, ' v-if="x"')),
      ),
    },
  ]),
  ...corrected('modules', [
    {
      title: 'Asset URLs are left whole',
      avoid: all(without(/^srcset$/, /,\S/), without(/^(src|href|xlink:href|poster)$/, /^[.~@].*[^\w./@~#-]/)),
    },
    {
      title: 'Local variables and globals are not read from the instance',
      avoid: inCode(plain(/\b(for|catch)\s*\(|\b(var|BigInt)\b|^\s*\(?[[{][^]*[\]}]\s*=(?![=>])/)),
    },
    {
      title: 'The static parts of a functional template render',
      only: 'functional',
      before: '2.7.4',
      avoid: inTags([], swap(/^<[^\s/>]+/, '$& :x="x"')),
    },
    { title: 'The text __render__ is left alone', avoid: swap(/__(render|staticRenderFns)__/g, 'x') },
  ]),
  ...corrected('server-code', [
    { title: 'Static attributes are escaped', avoid: inValues(STATIC, swap(/["<>&]/g, 'x')) },
    {
      title: 'A bound string is printed as its value',
      avoid: inValues(BINDING, plain(/^'(?=.*[\\"<>&])(\\.|[^\\'])*'$/)),
    },
    { title: 'v-show keeps a display style', avoid: without(/^v-show$/) },
    {
      title: 'Attributes are not printed twice',
      avoid: all(
        without(BINDS_OBJECT),
        inTags([/\s(?!class|style)([\w-]+)=[^]*:\1=|:(?!class|style)([\w-]+)=[^]*\s\2=/], without(BINDING)),
      ),
    },
    {
      title: 'Dynamic attributes, properties and the value of a <textarea> are rendered',
      avoid: all(without(/^(v-bind)?:(\[|.*\.prop)/), inTags([/^<textarea/], without(/^v-model|:value$/))),
    },
    {
      title: 'An empty <template> prints nothing',
      avoid: swap(/(<template\b[^<>]*>)\s*(?:<!--[^]*?-->\s*)?(?=<\/template>)/g, '$1x'),
    },
    {
      title: 'The branches beside v-html and v-text are rendered',
      avoid: inTags([/\sv-(if|else)/], without(/^v-(html|text)$/)),
    },
    {
      title: 'A void element in a branch gets no end tag',
      avoid: inTags([/\sv-(if|else)/], swap(/^<(img|input|br|hr)\b([^]*?)\/?>$/, '<i$2/>')),
    },
    { title: 'v-for iterates over any iterable', avoid: without(/^v-for$/) },
  ]).map(cause => /** @type {Cause} */ ({ ...cause, only: 'server' })),
  ...corrected('vue-blocks', [
    {
      title: 'A custom block is raw text',
      only: 'blocks',
      avoid: swap(/^<(?!template|script|style)([\w-]+)[^>]*>[^]*?<\/\1>/gm, ''),
    },
    {
      title: 'A template in another language is text',
      only: 'blocks',
      avoid: swap(/^<template[^>]*\slang=(?!["']?html)[^]*^<\/template>/m, ''),
    },
  ]),
  ...respelled([
    {
      title: 'An inline function with modifiers gets all arguments of the event, not only the first',
      before: '2.6.13',
      avoid: inValues(/^(@|v-on:).*\./, swap(/^(?:[\w$]+|\([^)]*\))\s*=>[^]*|^function\b[^]*/, 'call($&)')),
    },
    {
      title: '<foreignObject> is known to be no component',
      before: '2.6.13',
      avoid: swap(/(?<=<\/?)foreignObject\b/g, 'g'),
    },
    {
      title: 'Class names have one space between them',
      before: '2.7.0',
      avoid: inValues(/^class$/, all(swap(/[ \t\r\n\f]+/g, ' '), swap(/^ | $/g, ''))),
    },
    {
      title: '?., ?? and other newer syntax are lowered',
      before: '2.7.0',
      avoid: inCode(
        all(
          swap(/\?\.(?=[([])/g, ''),
          swap(/\?\.(?!\d)/g, '.'),
          swap(/(\?\?|\|\||&&)=/g, '='),
          swap(/\?\?/g, '||'),
          swap(/(?<=\b\d[\d_]*)_/g, ''),
          swap(/\bcatch\s*\{/g, 'catch (e) {'),
        ),
      ),
    },
  ]),
]

/** For what no rewrite covers, but the last official release writes as vtc does. */
const [CHANGED_BY_VUE] = respelled([{ title: 'Vue itself has changed this since, to what vtc writes', avoid: all() }])

module.exports = { CAUSES, CHANGED_BY_VUE }
