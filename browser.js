'use strict'
// What a bundle for browsers gets, as when it holds @vue/test-utils. It needs no other file and no `await`.

let version
try {
  version = require('vue/package.json').version
} catch {
  // Bundlers let a module be missing inside `try`.
}

module.exports = require('./dist/vtc-inline.js').createInlineApi(/^2\./.test(version) ? version : undefined)
