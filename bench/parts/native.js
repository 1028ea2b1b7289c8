'use strict'
// Runs the Google Benchmark program, and makes tables of its results.

const fs = require('node:fs')
const path = require('node:path')
const { outputOf } = require('../support/command')
const { describeCorpus, inChinese, largeTemplates, oneLiners, realComponents } = require('../support/inputs')
const { ROOT, keptFile } = require('../support/places')
const { figure, printTable, verdict } = require('../support/report')

const REPETITIONS = 3
const SCALING_GOAL = 1.5
const INPUTS = { tiny: '50 bytes', corpus: 'Corpus', chinese: 'Chinese', medium: '100 KB', huge: '10 MB' }
const STAGES = {
  lexer: 'HTML lexer',
  balancer: 'Lexer with balancer',
  javascript: 'JavaScript parser',
  parse: 'Whole parse',
  optimize: 'Optimizer',
  emit: 'Emitter',
  'module-pass': 'Module pass',
}
const WHOLE_COMPILES = {
  pipeline: 'Pipeline, `with` form',
  'pipeline-server': 'Pipeline, server',
  'pipeline-module': 'Pipeline, module',
  api: 'C++ API, a `Compiler` kept',
  'api-once': 'C++ API, `vtc::compile`',
}

/** @typedef {{ name: string, bytes_per_second: number, allocations: number }} Run */

/** Returns a look-up for the best repetition of each benchmark. @param {string[]} names */
function runBenchmarks(names) {
  const corpus = realComponents().map(({ template }) => template)
  const { medium, huge } = largeTemplates(corpus)
  const file = keptFile('inputs.json')
  const inputs = { tiny: oneLiners(), corpus, chinese: inChinese(corpus), medium: [medium], huge: [huge] }
  fs.writeFileSync(file, JSON.stringify(inputs))
  console.log(`The corpus is ${describeCorpus(corpus)}. The Chinese and large inputs are made from it.\n`)

  const output = outputOf([
    path.join(ROOT, 'build/bench/vtc-bench'),
    file,
    `--benchmark_filter=^(${names.join('|')})/`,
    `--benchmark_repetitions=${REPETITIONS}`,
    '--benchmark_enable_random_interleaving=true',
    '--benchmark_format=json',
  ])
  // Google Benchmark writes NaN, which is not JSON, for the spread of a counter that is always zero.
  /** @type {(Run & { run_type: string })[]} */
  const runs = JSON.parse(output.replace(/-?NaN/g, 'null')).benchmarks
  return (/** @type {string} */ name, /** @type {string} */ input) =>
    runs
      .filter(run => run.run_type === 'iteration' && run.name.startsWith(`${name}/${input}/`))
      .reduce((best, run) => (run.bytes_per_second > best.bytes_per_second ? run : best))
}

/** @param {Run} run */
const rate = run => figure(run.bytes_per_second / 1e6)

exports.stages = () => {
  const rows = { ...STAGES, ...WHOLE_COMPILES }
  const best = runBenchmarks(Object.keys(rows))
  /** @param {string} title @param {(run: Run) => string} cell */
  const printGrid = (title, cell) =>
    printTable(
      [title, ...Object.values(INPUTS)],
      Object.entries(rows).map(([name, label]) => [
        label,
        ...Object.keys(INPUTS).map(input => cell(best(name, input))),
      ]),
    )
  printGrid('MB of template a second', rate)
  printGrid('Allocations for each compile', run => String(Number(figure(run.allocations).replaceAll(',', ''))))
  printTable(
    ['Time for each byte', '10 MB against 100 KB', 'Goal'],
    Object.entries(WHOLE_COMPILES).map(([name, label]) => {
      const ratio = best(name, 'medium').bytes_per_second / best(name, 'huge').bytes_per_second
      return [label, `${figure(ratio)}x`, verdict(`within ${SCALING_GOAL}x`, ratio <= SCALING_GOAL)]
    }),
  )
}

exports.regex = () => {
  const best = runBenchmarks(['lexer', 'regex'])
  printTable(
    ['Input', 're2c, MB/s', 'PCRE2 JIT, MB/s', 'Ratio'],
    Object.entries(INPUTS).map(([input, label]) => {
      const [lexer, regex] = [best('lexer', input), best('regex', input)]
      return [label, rate(lexer), rate(regex), `${figure(lexer.bytes_per_second / regex.bytes_per_second)}x`]
    }),
  )
  // The program fails before it measures anything if they do not.
  console.log('Both gave the same tokens for every template.\n')
}
