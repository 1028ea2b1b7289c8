'use strict'
// `vue-template-compiler/runtime`, for resolvers that do not read "exports".
module.exports = require('./lib/runtime/index.js')
