'use strict'
// Past releases of Vue, unpacked from npm on first use. Their own dependencies are the project's.

const fs = require('node:fs')
const path = require('node:path')
const { compileFunction } = require('node:vm')
const { unpack } = require('./corpus')

function load(spec, file) {
  const filename = path.join(unpack(spec), file)
  const loaded = { exports: {} }
  const run = compileFunction(fs.readFileSync(filename, 'utf8'), ['module', 'exports', 'require'], { filename })
  run(loaded, loaded.exports, require)
  return loaded.exports
}

/** Each part is loaded afresh when it is read. */
const release = version => ({
  get Vue() {
    return load(`vue@${version}`, 'dist/vue.runtime.common.prod.js')
  },
  get compiler() {
    return load(`vue-template-compiler@${version}`, 'build.js')
  },
  get serverRenderer() {
    return load(`vue-server-renderer@${version}`, 'build.prod.js')
  },
})

module.exports = { release }
