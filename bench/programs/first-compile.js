'use strict'
// first-compile.js PACKAGE OPTIONS: prints how many milliseconds `require` and one `compileTemplate` take.

const options = JSON.parse(process.argv[3])
const start = process.hrtime.bigint()
const { code, errors } = require(process.argv[2]).compileTemplate(options)
const end = process.hrtime.bigint()
if (errors.length > 0 || !code.includes('_c(')) throw new Error('the template did not compile')
console.log(Number(end - start) / 1e6)
