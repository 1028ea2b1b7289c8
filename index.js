'use strict'
// `vue-template-compiler/index`, for resolvers that do not read "exports".
module.exports = require('./lib/index.js')
