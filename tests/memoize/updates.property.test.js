'use strict'
// A memoized app looks and behaves as the same app does with Vue's own code, after each of a row of changes.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const vtc = require('../..')
const { assertSameText } = require('../robustness/support/property')
const { samples } = require('../robustness/support/random')
const { makeApp, print, smaller } = require('./support/apps')
const { makeSides } = require('./support/sides')
const { CHANGES, destroy, observe, startApp } = require('./support/world')

const APPS = 40
const STEPS = 20

/** The first difference, or nothing. An exception in a patch spoils a Vue for good, so each run has new ones. */
async function findDifference(setup, { tree, changes }) {
  const sides = makeSides(setup)
  const worlds = sides.map(side => startApp(side, print(tree)))
  try {
    for (const [step, change] of [undefined, ...changes, 'destroy'].entries()) {
      for (const [at, world] of worlds.entries()) {
        if (change === 'destroy') destroy(world)
        else CHANGES[change]?.(world, step)
        await sides[at].Vue.nextTick()
        await sides[at].Vue.nextTick()
      }
      const [expected, actual] = worlds.map(observe)
      // Vue itself has lost track of the page.
      if (/threw (?!on purpose)/.test(expected)) return undefined
      assertSameText(actual, expected)
      assert.deepEqual(
        [...worlds[1].warnings].filter(warning => !worlds[0].warnings.has(warning)),
        [],
      )
    }
  } catch (error) {
    return error
  } finally {
    document.body.replaceChildren()
  }
}

/** Whether it compiles, and still declares all the variables that it reads. */
function isWhole(tree) {
  const template = print(tree)
  const { code, errors } = vtc.compileTemplate({ source: template })
  return errors.length === 0 && !/_vm\.([vs]\d|line)/.test(code)
}

function* smallerSamples({ tree, changes }) {
  if (changes.length > 3) yield { tree, changes: changes.slice(0, changes.length >> 1) }
  for (const less of smaller(tree)) yield { tree: less, changes }
  for (const at of changes.keys())
    yield { tree, changes: changes.map((change, other) => (other === at ? 'nothing' : change)) }
}

async function shrink(setup, sample) {
  for (const candidate of smallerSamples(sample)) {
    if (candidate.tree === sample.tree && String(candidate.changes) === String(sample.changes)) continue
    if (isWhole(candidate.tree) && (await findDifference(setup, candidate))) return shrink(setup, candidate)
  }
  return sample
}

const dropsTitles = {
  preTransformNode: element => void (element.attrsList = element.attrsList.filter(({ name }) => name !== ':title')),
}
const writesCode = {
  genData: element => (element.tag === 'b' ? 'domProps:{title:n},' : ''),
  transformCode: (element, code) => (element.tag === 'select' ? `(q?_e():${code})` : code),
}

const SETUPS = [
  { version: '2.7.16', build: 'dev', form: 'module' },
  { version: '2.7.16', build: 'prod', form: 'with', options: { whitespace: 'condense' } },
  { version: '2.7.16', build: 'prod', form: 'module', options: { modules: [dropsTitles, writesCode] } },
  { version: '2.7.16', build: 'dev', form: 'module', hydrates: true },
  { version: '2.6.14', build: 'prod', form: 'module' },
  { version: '2.6.10', build: 'dev', form: 'with' },
]

for (const [index, setup] of SETUPS.entries()) {
  const { version, build, form, options, hydrates } = setup
  const name = [`Vue ${version}`, build, form, options?.modules && 'with hooks', hydrates && 'hydrated']
  test(name.filter(Boolean).join(', '), async () => {
    for (const random of [...samples(APPS * SETUPS.length)].filter((_, at) => at % SETUPS.length === index)) {
      const sample = {
        tree: makeApp(random),
        changes: random.several(STEPS, STEPS, () => random.pick(Object.keys(CHANGES))),
      }
      if (!(await findDifference(setup, sample))) continue
      const smallest = await shrink(setup, sample)
      assert.fail(
        `${print(smallest.tree)}\nafter ${smallest.changes}\n${(await findDifference(setup, smallest)).message}`,
      )
    }
  })
}
