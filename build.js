'use strict'
// `vue-template-compiler/build`, for resolvers that do not read "exports".
module.exports = require('./lib/index.js')
