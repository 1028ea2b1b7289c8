'use strict'
// The vtc-compare command.

const arg = require('arg')

const vtc = require('../index')
const { visible } = require('./format')
const { findComponents } = require('./inputs')
const { readProject } = require('./project')
const { formatVerdict } = require('./report')
const { Obstacle } = require('./switch/obstacle')
const { formatPlan, planSwitch, writePlan } = require('./switch/plan')
const { buildOf, judge } = require('./verdict')

/** @import { Project } from './project' */

const USAGE = `Usage: vtc-compare [OPTIONS] DIR

Compiles each .vue file under DIR with the official compiler and with vtc, groups what differs by cause,
and shows the change that switches the project to vtc.

  --write              Make that change
  --tarball FILE       vtc's tarball, if it is not in vendor/
  --manager NAME@VER   The package manager, as in pnpm@11, if the project does not show it
  --condense           Compile with whitespace: 'condense'; the default with Vite and Vue CLI
  --no-condense        Compile with whitespace: 'preserve'
  --ssr                Compare the code for server rendering; with Nuxt, both are compared
  --all                Show every difference in full
  -h, --help           Show this text

Exit status: 0 if all is the same, 1 if a file differs or could not be compared, 2 on wrong use.
With --write: 0 if the switch is safe, 1 if it is made but files need attention, 2 if it is not made.`

const FLAGS = {
  '--write': Boolean,
  '--tarball': String,
  '--manager': String,
  '--condense': Boolean,
  '--no-condense': Boolean,
  '--ssr': Boolean,
  '--all': Boolean,
  '--help': Boolean,
  '-h': '--help',
}

/** @param {string[]} lines */
const print = lines => console.log(lines.join('\n'))

/** @param {Project} project */
function checkVue({ vue }) {
  if (!vue) return
  const vueVersion = vue.manifest.version
  const [error] = vtc.compile('<p/>', { vueVersion }).errors
  if (error) throw new Error(`the project has Vue ${vueVersion}: ${error}`)
}

/**
 * @param {string} folder
 * @param {arg.Result<typeof FLAGS>} flags
 */
function compareFolder(folder, flags) {
  const files = findComponents(folder)
  if (files.length === 0) throw new Error(`there is no .vue file under ${folder}`)
  const project = readProject(folder)
  checkVue(project)
  const condense = flags['--no-condense'] ? false : flags['--condense']
  const verdict = judge(project, files, buildOf(project, { condense, ssr: flags['--ssr'] }))
  print([...formatVerdict(verdict, Boolean(flags['--all'])), ''])

  const writes = Boolean(flags['--write'])
  try {
    const plan = planSwitch(project, { tarball: flags['--tarball'], manager: flags['--manager'] })
    if (writes) writePlan(plan)
    print(formatPlan(plan, writes))
  } catch (error) {
    if (writes || !(error instanceof Obstacle)) throw error
    print([`Cannot switch: ${visible(error.message)}`])
  }
  const { stopped, unexplained, skipped, explained } = verdict
  return stopped.length + unexplained.length + skipped.length + (writes ? 0 : explained.length) > 0 ? 1 : 0
}

/**
 * @param {string[]} argv
 * @returns {number} The exit status.
 */
function run(argv) {
  // In production the official compiler leaves out its checks, so it builds files that it would otherwise refuse.
  process.env.NODE_ENV = 'production'
  try {
    const flags = arg(FLAGS, { argv })
    if (flags['--help']) {
      print([USAGE])
      return 0
    }
    if (flags._.length !== 1) throw new Error('name one folder, as in: vtc-compare src')
    return compareFolder(flags._[0], flags)
  } catch (error) {
    console.error(`vtc-compare: ${visible(/** @type {Error} */ (error).message)}`)
    return 2
  }
}

module.exports = { run }
