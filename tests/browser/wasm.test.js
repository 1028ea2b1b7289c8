'use strict'
// The WebAssembly back end in Node, against the addon.

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { gzipSync } = require('node:zlib')
const corpus = require('../support/corpus')

const ROOT = path.join(__dirname, '..', '..')

function load(backend) {
  process.env.VTC_BACKEND = backend
  delete require.cache[require.resolve(ROOT)]
  const compiler = require(ROOT)
  assert.equal(compiler.backend, backend)
  return compiler
}
const [native, wasm] = [load('native'), load('wasm')]

/** A result as text, with its tree but without the tree's cycles. */
const serialize = result =>
  JSON.stringify(result, function (key, value) {
    return key === 'parent' || (key === 'block' && value.if !== undefined) ? undefined : value
  })
/** JSON.stringify cannot go 2,000 elements deep, but making the tree has to work. */
const withoutTree = result => ({ ...result, ast: result.ast.tag })

/** Reports no diff, which for large results would take minutes. */
const assertSame = (action, label) => assert.ok(serialize(action(wasm)) === serialize(action(native)), label)

/** What `main` returns in a new process, where it gets the package. */
function inNewProcess(flags, main, env = process.env) {
  const script = `Promise.resolve((${main})(require(${JSON.stringify(ROOT)}))).then(r => console.log(JSON.stringify(r)))`
  return JSON.parse(execFileSync(process.execPath, [...flags, '-e', script], { env, encoding: 'utf8' }))
}

const HOOKS = {
  modules: [
    {
      preTransformNode: element => void (element.attrsList = element.attrsList.filter(({ name }) => name !== 'title')),
      postTransformNode: element => void (element.plain = false),
      genData: element => `siblings:${element.parent?.children.length},`,
      transformCode: (element, code) => (element.tag === 'span' ? `wrap(${code})` : code),
    },
  ],
  directives: { show: (_element, directive) => directive.value.length % 2 === 0 },
  isReservedTag: tag => tag.length < 5,
}

const USES = {
  compile: (vtc, source) => vtc.compile(source, { outputSourceRange: true }),
  ssrCompile: (vtc, source) => vtc.ssrCompile(source, { whitespace: 'condense', comments: true }),
  compileTemplate: (vtc, source) => vtc.compileTemplate({ source, sourceMap: true, transformAssetUrls: true }),
  hooks: (vtc, source) => vtc.compile(source, HOOKS),
  'templates cut short': (vtc, source) => vtc.compile(source.slice(0, source.length / 2)),
}

for (const [name, use] of Object.entries(USES)) {
  test(`the same bytes on real templates: ${name}`, () => {
    const templates = corpus.templates()
    assert.ok(templates.length > 400)
    for (const { file, source } of templates) assertSame(vtc => use(vtc, source), file)
  })
}

test('the same blocks of real components', () => {
  for (const { file, source } of corpus.components())
    assertSame(vtc => vtc.parseComponent(source, { pad: 'line' }), file)
})

test('the module stays under 300 KB gzipped, and needs nothing of an operating system', () => {
  const bytes = fs.readFileSync(path.join(ROOT, 'dist', 'vtc.wasm'))
  const { length } = gzipSync(bytes)
  assert.ok(length < 300_000, `${length} bytes`)
  assert.deepEqual(
    WebAssembly.Module.imports(new WebAssembly.Module(bytes))
      .map(({ name }) => name)
      .sort(),
    ['call', 'outOfMemory'],
  )
})

test('a platform with no addon gets WebAssembly by itself', () => {
  const elsewhere = 'data:text/javascript,Object.defineProperty(process,"arch",{value:"other"})'
  const result = inNewProcess(['--import', elsewhere], vtc => [vtc.backend, vtc.compile('<p/>').render], {
    ...process.env,
    VTC_BACKEND: '',
  })
  assert.deepEqual(result, ['wasm', "with(this){return _c('p')}"])
})

test('lone surrogates, NUL and a leading BOM cross in both directions', () => {
  const text = '\uFEFF\uDC00\0\uD800'
  const seen = []
  const modules = [text, ''].map(prefix => ({ transformCode: (_element, code) => (seen.push(code), prefix + code) }))
  assert.equal(wasm.compile(`<p :a="'${text}'"/>`, { modules }).render, `with(this){return ${text}${seen[0]}}`)
  assert.ok(seen[0].includes(text))
  assert.equal(wasm.parseComponent(`<docs>${text}</docs>`, { pad: 'line' }).customBlocks[0].content, text)
  assertSame(vtc => vtc.parseComponent(`<a ${text}="${text}">\n  ${text}</a>`))
})

test('a hook may compile, while the memory grows', () => {
  const large = `<p>${'<b :a="b">{{ c }}</b>'.repeat(60_000)}</p>`
  assertSame(vtc => {
    const transformCode = (element, code) => `[${vtc.compile(large).render},${code},"${element.attrsMap.id}"]`
    return vtc.compile('<p id="a"><i id="b">{{ c }}</i></p>', { modules: [{ transformCode }] })
  })
})

const LEVELS = {
  'v-for': ['<div v-for="a in b">', '</div>'],
  'v-if': ['<div v-if="a">', '</div>'],
  'v-else': ['<p v-if="a"/><div v-else>', '</div>'],
  outlets: ['<slot v-for="a in b" v-if="a">', '</slot>'],
  'v-slot': ['<c v-slot="a">', '</c>'],
  'slot-scope': ['<c slot-scope="a" v-if="b" v-for="c in d">', '</c>'],
  'inline templates': ['<c inline-template>', '</c>'],
  'all at once': ['<c v-slot="a" v-if="b" v-once v-for="c in d" :key="c">', '</c>'],
}
const nested = ([open, close], levels) => `${open.repeat(levels)}{{ a }}${close.repeat(levels)}`

for (const [name, level] of Object.entries(LEVELS)) {
  test(`2,000 levels of ${name}`, () => {
    const source = `<div>${nested(level, 1999)}${nested(level, 300)}</div>`
    for (const use of [USES.compile, USES.ssrCompile, USES.compileTemplate])
      assertSame(vtc => withoutTree(use(vtc, source)))
  })
}

test('a hook deep in one template may compile another deep one', () => {
  const source = `<div>${nested(LEVELS['all at once'], 600)}</div>`
  assertSame(vtc => {
    let calls = 0
    const transformCode = (_element, code) =>
      calls++ % 100 === 0 ? `[${vtc.compile(source).render.length},${code}]` : code
    return vtc.compile(source, { modules: [{ transformCode }] }).render
  })
})

test('it works after the stack overflows', () => {
  const endless = { modules: [{ genData: () => wasm.compile('<p a/>', endless).render }] }
  assert.throws(() => wasm.compile('<p a/>', endless), RangeError)
  assertSame(vtc => vtc.compile('<p>{{ a }}</p>', HOOKS))

  // Going up one call at a time, the stack runs out at every point of a compile.
  const results = new Set()
  const hooked = () => wasm.compile('<p a><b v-for="a in b">{{ a }}</b></p>', HOOKS).render
  const expected = hooked()
  let tries = 2000
  const climb = () => {
    try {
      climb()
    } catch {
      // The bottom of the stack.
    }
    if (tries-- > 0) results.add(hooked())
  }
  climb()
  assert.deepEqual([...results], [expected])
})

test('it works after running out of memory, also in a compile whose hook ran out', () => {
  const outcomes = inNewProcess(['--wasm-max-mem-pages=256'], vtc => {
    const attempt = action => {
      try {
        return action().render
      } catch (error) {
        return String(error)
      }
    }
    const exhaust = () => vtc.compile(`<p>${'<b/>'.repeat(1e6)}</p>`)
    const hide = () => vtc.compile('<p/>', { modules: [{ postTransformNode: () => attempt(exhaust) }] })
    const small = () => vtc.compile('<p/>')
    return [exhaust, small, hide, small].map(attempt)
  })
  const render = "with(this){return _c('p')}"
  assert.match(outcomes[0], /^RangeError: the template needs more memory/)
  assert.deepEqual(outcomes.slice(1), [render, render, render])
})

test('memory comes back after a large input', () => {
  const { peak, after } = inNewProcess(['--expose-gc'], async vtc => {
    vtc.compile('<p/>')
    const before = process.memoryUsage.rss()
    vtc.compile(`<p>${'<b :a="b">{{ c }}</b>'.repeat(500_000)}</p>`)
    const peak = process.resourceUsage().maxRSS * 1024 - before
    for (let left = 50; left > 0 && process.memoryUsage.rss() - before > peak / 4; left--) {
      globalThis.gc()
      await new Promise(resolve => setTimeout(resolve, 50))
    }
    return { peak, after: process.memoryUsage.rss() - before }
  })
  assert.ok(after <= peak / 4, `${after} of ${peak} bytes are still in use`)
})
