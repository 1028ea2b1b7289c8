'use strict'

const assert = require('node:assert/strict')

const { VTC_TITLE, openPage } = require('./app')

/** Builds ../vue-cli, and checks that vtc compiled it and that it works. */
async function assertCliAppWorks(project) {
  project.run(project.bin('vue-cli-service'), ['build'])
  const page = openPage(project, '<div id="app"></div>', project.read('dist/js/app.js'))
  assert.equal(page.querySelector('main').title, VTC_TITLE)
  assert.deepEqual(
    [...page.querySelectorAll('p')].map(note => note.textContent),
    ['spare', 'given'],
  )
  page.querySelector('button').click()
  await new Promise(setImmediate)
  assert.equal(page.querySelector('button').textContent, '1')
}

module.exports = { assertCliAppWorks }
