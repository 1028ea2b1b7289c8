'use strict'
// race-job.js COMPONENTS.json JOB: prints the times of both sides as JSON. VTC_BACKEND picks our back end.

const fs = require('node:fs')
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
function time({ work, sources: all, call, peer: other }) {
  const [peer, peerCall] = other ? [require(other.module), other.call] : [official, call]
  // Vize refuses some Vue 2 syntax and Bublé some JavaScript, and those templates count for neither side.
  const sources = other ? all.filter(source => succeeds(() => peerCall(peer, source))) : all
  if (sources.length === 0) throw new Error('the peer compiles none of the templates')
  const ourTurn = turnOf(() => sources.forEach(source => call(ours, source)))
  const peerTurn = turnOf(() => sources.forEach(source => peerCall(peer, source)))
  return {
    work: sources.length < all.length ? `${work} (${sources.length} of ${all.length} templates)` : work,
    peer: other ? other.name : 'official',
    bytes: byteCount(sources),
    ...race(ourTurn, peerTurn),
  }
}

const [file, id] = process.argv.slice(2)
const jobs = jobsFor(JSON.parse(fs.readFileSync(file, 'utf8')))
console.log(JSON.stringify(time(jobs[id])))
