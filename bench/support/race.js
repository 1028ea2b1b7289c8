'use strict'
// Times two contenders in turns, so that a change in the machine's load falls on both.

const ROUNDS = 8
const TURN_MS = 100

/**
 * The best of several turns for each. The first turns warm both up.
 * @param {() => number} ours Takes one turn and returns its time.
 * @param {() => number} peer
 */
function race(ours, peer, rounds = ROUNDS) {
  let ourMs = Infinity
  let peerMs = Infinity
  for (let round = 0; round < rounds; round++) {
    ourMs = Math.min(ourMs, ours())
    peerMs = Math.min(peerMs, peer())
  }
  return { ourMs, peerMs }
}

/**
 * The mean time of `pass`. A turn repeats it for long enough that garbage collection is part of the time.
 * @param {() => void} pass
 */
const turnOf = pass => () => {
  const start = performance.now()
  let passes = 0
  do {
    pass()
    passes++
  } while (performance.now() - start < TURN_MS)
  return (performance.now() - start) / passes
}

module.exports = { race, turnOf }
