'use strict'
// Compiles a JSON list of .vue sources in every form: compile-all.js PACKAGE INPUT OUTPUT

const fs = require('node:fs')

const [folder, input, output] = process.argv.slice(2)
const vtc = require(folder)
const results = JSON.parse(fs.readFileSync(input, 'utf8')).map(component => {
  const source = vtc.parseComponent(component).template?.content ?? ''
  const { render, staticRenderFns, errors, tips } = vtc.compile(source, { outputSourceRange: true })
  const { code, map } = vtc.compileTemplate({ source, filename: 'a.vue', transformAssetUrls: true })
  const others = [{ memoize: true }, { vueVersion: '2.6.10' }].map(options => vtc.compile(source, options).render)
  return [source, render, staticRenderFns, errors, tips, code, map, others, vtc.ssrCompile(source).render]
})
fs.writeFileSync(output, JSON.stringify({ backend: vtc.backend, results }))
