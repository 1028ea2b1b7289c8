// The densest inputs compile or get an error, and the whole process stays under 1 GB. Each gets a fresh process.
const assert = require('node:assert')
const vtc = require('../../..')
const { FILES, TEMPLATES } = require('../support/dense')
const { FORMS } = require('../support/forms')

const CALLS = {
  compile: FORMS.client,
  ssrCompile: FORMS.server,
  compileTemplate: FORMS.module,
  memoize: FORMS.memoized,
  'Vue 2.6': source => vtc.compileTemplate({ source, compilerOptions: { outputSourceRange: true, vueVersion: '2.6' } }),
  ast(source) {
    const result = FORMS.client(source)
    try {
      assert.ok(result.ast || result.errors.length > 0)
    } catch (error) {
      assert.match(error.message, /^ast cannot be made/)
    }
    return result
  },
}
const FILE_CALLS = {
  parseComponent: source => vtc.parseComponent(source, { pad: 'line', deindent: true, outputSourceRange: true }),
}

/** One for each check that keeps memory down. All the others take minutes. */
const USUAL = new Set([
  'compile: inputs of unknown type',
  'compile: control characters',
  'compile: choices times a value',
  'compileTemplate: names in a key in each v-once',
  'compileTemplate: line ends',
  'compileTemplate: operands',
  'ast: elements within the limits',
  'ast: attribute value',
  'parseComponent: blocks',
  'parseComponent: indented lines',
])
const triesAll = Number(process.env.VTC_SCALE) > 1

function addScenarios(shapes, calls) {
  for (const [shape, make] of Object.entries(shapes)) {
    for (const [call, compile] of Object.entries(calls)) {
      const name = `${call}: ${shape}`
      if (!triesAll && !USUAL.has(name)) continue
      exports[name] = () => {
        const source = make()
        global.gc()
        const { errors } = compile(source)
        const peak = process.resourceUsage().maxRSS * 1024
        console.log(`${vtc.backend} ${name}: ${Math.round(peak / 1e6)} MB, ${errors.at(-1)?.code ?? 'compiled'}`)
        assert.ok(peak < 1e9, `the peak is ${peak} bytes`)
      }
    }
  }
}

addScenarios(TEMPLATES, CALLS)
addScenarios(FILES, FILE_CALLS)
