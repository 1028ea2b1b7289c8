// Memory stays in proportion to the input, and is given back.
const { testScenarios } = require('./support/isolation')

for (const backend of ['native', 'wasm'])
  testScenarios(require.resolve('./scenarios/memory'), { backend, isEachAlone: true })
