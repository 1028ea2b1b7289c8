'use strict'
// race-job.js COMPONENTS.json JOB: prints the times of both sides as JSON. VTC_BACKEND picks our back end.

const fs = require('node:fs')
const vize = require('@vizejs/native')
const ours = require('../..')
const { byteCount } = require('../support/inputs')
const { jobsFor } = require('../support/jobs')
const official = require('../support/official')
const { race, turnOf } = require('../support/race')

/** @param {() => unknown} action */
function succeeds(action) {
  try {
    action()
    return true
  } catch {
    return false
  }
}

/** @param {import('../support/jobs').Job} job */
function time({ work, sources: all, call, vizeCall }) {
  const [peer, peerCall] = vizeCall ? [vize, vizeCall] : [official, call]
  // Vize refuses some Vue 2 syntax, and those templates count for neither side.
  const sources = vizeCall ? all.filter(source => succeeds(() => vizeCall(vize, source))) : all
  if (sources.length === 0) throw new Error('Vize compiles none of the templates')
  const ourTurn = turnOf(() => sources.forEach(source => call(ours, source)))
  const peerTurn = turnOf(() => sources.forEach(source => peerCall(peer, source)))
  return {
    work: sources.length < all.length ? `${work} (${sources.length} of ${all.length} templates)` : work,
    peer: vizeCall ? 'Vize' : 'official',
    bytes: byteCount(sources),
    ...race(ourTurn, peerTurn),
  }
}

const [file, id] = process.argv.slice(2)
const jobs = jobsFor(JSON.parse(fs.readFileSync(file, 'utf8')))
console.log(JSON.stringify(time(jobs[id])))
