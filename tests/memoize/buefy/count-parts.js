'use strict'
/* global afterAll */
// Writes down, for each spec file, how many memoized parts it built and how many it skipped.

const fs = require('fs')
const Vue = require('vue')

const counts = { built: 0, skipped: 0 }
const seen = new WeakSet()

const helper = Vue.prototype._M
Vue.prototype._M = function (...args) {
  const result = helper.apply(this, args)
  counts[seen.has(result) ? 'skipped' : 'built']++
  seen.add(result)
  return result
}

afterAll(() => fs.appendFileSync('parts.jsonl', `${JSON.stringify(counts)}\n`))
