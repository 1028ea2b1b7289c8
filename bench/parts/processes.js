'use strict'
// What a new process costs: the first compile in Node, and the command from start to exit.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { outputOf } = require('../support/command')
const { realComponents } = require('../support/inputs')
const { loaderOptions } = require('../support/jobs')
const { ROOT, program } = require('../support/places')
const { race } = require('../support/race')
const { reportComparisons } = require('../support/report')

const FILE_COUNT = 10_000

/** The one whose template is of median size. @param {ReturnType<typeof realComponents>} components */
const typical = components =>
  [...components].sort((a, b) => a.template.length - b.template.length)[components.length >> 1]

exports.cold = () => {
  const { template } = typical(realComponents())
  const options = JSON.stringify(loaderOptions(template, true))
  /** @param {string} entry @param {NodeJS.ProcessEnv} [env] */
  const turnOf = (entry, env) => () =>
    Number(outputOf([process.execPath, program('first-compile.js'), entry, options], env))
  /** @param {string} id @param {string} label */
  const compare = (id, label) => ({
    id,
    work: `\`require\` and a first \`compileTemplate\`, ${label}`,
    peer: 'official',
    ...race(turnOf(ROOT, { VTC_BACKEND: id }), turnOf(require.resolve('@vue/compiler-sfc')), 10),
  })
  console.log(`On a template of ${template.length} characters, the corpus's median. Node's own start is left out.\n`)
  reportComparisons('cold', [{ ...compare('native', 'addon'), goal: 10 }, compare('wasm', 'WebAssembly')])
}

/** The numbers of the cores that this process may use. */
function allowedCores() {
  const list = outputOf(['taskset', '--cpu-list', '--pid', String(process.pid)]).replace(/.*: /, '')
  return list.split(',').flatMap(span => {
    const [first, last = first] = span.split('-').map(Number)
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  })
}

/** @param {string} target @param {number} fileCount @param {number[]} cores @param {number} rounds */
function raceCommands(target, fileCount, cores, rounds) {
  const threads = String(cores.length)
  /** @param {string[]} command */
  const turnOf = command => () => {
    const start = performance.now()
    const output = outputOf(['taskset', '--cpu-list', cores.join(), ...command])
    const ms = performance.now() - start
    if (!output.replaceAll(',', '').includes(`${fileCount} file`))
      throw new Error(`${command.join(' ')} did not report ${fileCount} files`)
    return ms
  }
  const ours = turnOf([path.join(ROOT, 'build/vtc'), 'check', '--jobs', threads, target])
  const script = turnOf([process.execPath, program('official-check.js'), target, threads])
  return { peer: 'Node script', ...race(ours, script, rounds) }
}

/** Copies of the components, a hundred to a folder. @param {string} folder @param {{ file: string }[]} components */
function writeProject(folder, components) {
  for (let index = 0; index < FILE_COUNT; index++) {
    const file = path.join(folder, String(Math.floor(index / 100)), `Component${index}.vue`)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, components[index % components.length].file)
  }
}

exports.cli = () => {
  const components = realComponents()
  const cores = allowedCores()
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-bench-'))
  try {
    const [single, project] = [path.join(folder, 'One.vue'), path.join(folder, 'project')]
    fs.writeFileSync(single, typical(components).file)
    writeProject(project, components)
    console.log('Whole processes, on files that the system has cached. The script has a thread for each core too.\n')
    reportComparisons('cli', [
      { id: 'one', work: '`vtc check`, one file', ...raceCommands(single, 1, cores.slice(0, 1), 10) },
      ...['one core', 'two cores'].slice(0, cores.length).map((label, index) => ({
        id: label,
        work: `\`vtc check\`, ${FILE_COUNT.toLocaleString('en')} files, ${label}`,
        goal: 25,
        ...raceCommands(project, FILE_COUNT, cores.slice(0, index + 1), 3),
      })),
    ])
  } finally {
    fs.rmSync(folder, { recursive: true })
  }
}
