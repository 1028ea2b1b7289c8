'use strict'
// The templates that the benchmarks compile.

const path = require('node:path')
const official = require('vue-template-compiler')
const corpus = require('../../tests/support/corpus')

/** Nothing may be tuned or trained on these, so that they show whether the gains carry over. */
const UNSEEN_PACKAGES = ['keen-ui@1.4.0', 'cube-ui@1.12.55', 'mand-mobile@2.7.0']

/** V8 keeps a joined string as a rope, and the first reader would pay for flattening it. @param {string} text */
const flat = text => Buffer.from(text).toString()

/** @param {string[]} sources */
const byteCount = sources => sources.reduce((sum, source) => sum + Buffer.byteLength(source), 0)

/** Evenly spread items. @template Item @param {Item[]} items @param {number} step */
const everyNth = (items, step) => items.filter((_, index) => index % step === 0)

/**
 * The components whose template is HTML that the official compiler accepts.
 * @param {string[]} packages
 */
function realComponents(packages = corpus.PACKAGES) {
  const files = new Map(corpus.components(packages).map(({ file, source }) => [file, source]))
  const folder = path.dirname(corpus.unpack(packages[0]))
  return corpus
    .templates(packages)
    .filter(({ source }) => {
      const { ast, errors } = official.compile(source)
      return ast !== undefined && errors.length === 0
    })
    .map(({ file, source }) => ({
      name: path.relative(folder, file),
      file: /** @type {string} */ (files.get(file)),
      template: source,
    }))
}

/** @param {string[]} templates */
const inChinese = templates =>
  templates.map(source => flat(source.replace(/<\/(?:a|button|div|li|p|span)>/g, '请确认订单信息后再提交。$&')))

/** Templates of 50 bytes, no two alike. */
const oneLiners = () =>
  Array.from({ length: 5000 }, (_, index) => flat(`<a :href="url${1000 + index}" @click="open">{{ caption }}</a>`))

/**
 * One template of at least 100 KB and one of 10 MB, with the same mix of markup.
 * @param {string[]} templates
 */
function largeTemplates(templates) {
  const step = Math.floor(byteCount(templates) / 200_000)
  let body = ''
  for (const source of everyNth(templates, Math.max(step, 1))) {
    if (Buffer.byteLength(body) < 100_000) body += source
  }
  const copies = Math.round(10_000_000 / Buffer.byteLength(body))
  return { medium: `<div>${body}</div>`, huge: `<div>${body.repeat(copies)}</div>` }
}

/** @param {string[]} templates @param {string[]} packages */
const describeCorpus = (templates, packages = corpus.PACKAGES) =>
  `${templates.length} templates (${Math.round(byteCount(templates) / 1000)} KB) from ${packages.map(name => `\`${name}\``).join(', ')}`

module.exports = {
  UNSEEN_PACKAGES,
  byteCount,
  describeCorpus,
  everyNth,
  inChinese,
  largeTemplates,
  oneLiners,
  realComponents,
}
