// How much memory a process needs, and whether it gives it back. Each scenario gets a fresh process.
const assert = require('node:assert')
const { setTimeout } = require('node:timers/promises')
const vtc = require('../../..')

const MB = 2 ** 20

const ROW = `<li v-for="item in items" :key="item.id" class="row" :class="{ on: item.on }" @click="pick(item)">
  <b v-if="item.name">{{ item.name | upper }}</b><x-y v-else #a="{ b }"><i title="none">{{ b }}</i></x-y>
  <p>Some text that <em>never</em> changes</p>
</li>
`

/** V8 frees pages on other threads, a little after it collects. */
async function settledSize() {
  for (let round = 0; round < 3; round++) {
    global.gc()
    await setTimeout(50)
  }
  return process.memoryUsage.rss()
}

const HOOKS = { modules: [{ postTransformNode: element => void element.tag }] }

const LARGE = {
  compile: source => vtc.compile(source),
  ssrCompile: source => vtc.ssrCompile(source),
  compileTemplate: source => vtc.compileTemplate({ source, isProduction: true }),
}

for (const [name, compile] of Object.entries(LARGE)) {
  exports[`${name} on 10 MB peaks within 30 times that, and gives it back`] = async () => {
    const source = Buffer.from(`<ul>${ROW.repeat((10 * MB) / ROW.length)}</ul>`).toString()
    // V8's compilers need memory of their own, once.
    for (let round = 0; round < 50; round++) compile(`<ul>${ROW.repeat(100)}</ul>`)
    const before = await settledSize()
    assert.strictEqual(compile(source).errors.length, 0)
    const peak = process.resourceUsage().maxRSS * 1024 - before
    // On a busy machine, V8 may still be optimizing the WebAssembly module, with memory of its own.
    let kept = Infinity
    for (let tries = 0; tries < 60 && kept >= 20 * MB; tries++) kept = (await settledSize()) - before
    console.log(`${vtc.backend} ${name}: peak ${(peak / source.length).toFixed(1)}x, kept ${(kept / MB).toFixed(1)} MB`)
    assert.ok(peak < 30 * source.length)
    assert.ok(kept < 20 * MB)
  }
}

for (const [name, options] of Object.entries({ without: {}, with: HOOKS })) {
  exports[`a million compiles ${name} hooks do not grow the process`] = async () => {
    const compileMany = count => {
      for (let index = 0; index < count; index++) vtc.compile(`<p :a="b${index % 2 ? index : '+'}"/>`, options)
    }
    compileMany(100_000)
    const before = await settledSize()
    compileMany(1_000_000)
    const growth = (await settledSize()) - before
    console.log(`${vtc.backend} ${name} hooks: grew by ${(growth / MB).toFixed(1)} MB`)
    // The smallest block that malloc could leak each time would add 16 MB or more.
    assert.ok(growth < 12 * MB)
  }
}
