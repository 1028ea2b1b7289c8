'use strict'
// The source map in a reply.

const { Flag } = require('../transport/protocol')

/** @import { Run } from '../transport/engine' */
/** @import { SourceMap } from '../types' */

/**
 * @param {Run} run
 * @param {string} source
 * @param {string} [filename]
 * @returns {SourceMap | undefined} Nothing unless the request asked for one.
 */
const readSourceMap = (run, source, filename = 'anonymous.vue') =>
  run.request.flags & Flag.SourceMap
    ? { version: 3, sources: [filename], sourcesContent: [source], names: [], mappings: run.reply.text() }
    : undefined

module.exports = { readSourceMap }
