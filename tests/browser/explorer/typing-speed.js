'use strict'
// A benchmark: the CPU time of the page's thread for each key typed into a 2,000-line template.

const { Explorer } = require('./support')

const GOAL_MS = 50
const KEYS = 'the quick brown fox jumps over'

const section = (_, n) => `  <section :class="{ on: a > ${n} }">
    <h2>Title ${n}</h2>
    <p v-if="a" @click="a++">{{ a + ${n} }} items</p>
    <ul><li>one</li><li>two</li></ul>
  </section>
`
const template = `<div>\n${Array.from({ length: 400 }, section).join('')}</div>`

async function measure(ui, form) {
  await ui.open({ template, data: '{"a":1}', form })
  await ui.preview('section').last().waitFor()
  await ui.page.focus('#template .cm-content')
  await ui.page.keyboard.press('End')
  const session = await ui.page.context().newCDPSession(ui.page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const seconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value
  const start = await seconds()
  await ui.page.keyboard.type(KEYS, { delay: 100 })
  return (((await seconds()) - start) * 1000) / KEYS.length
}

async function main() {
  const ui = new Explorer()
  await ui.start()
  try {
    for (const form of ['module', 'with', 'server'])
      console.log(`${form}: ${(await measure(ui, form)).toFixed(0)} ms a key (goal: ${GOAL_MS})`)
  } finally {
    await ui.stop()
  }
}

main()
