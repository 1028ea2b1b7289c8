// No input takes more than 1 GB.
const { testScenarios } = require('./support/isolation')

for (const backend of ['native', 'wasm'])
  testScenarios(require.resolve('./scenarios/peak'), { backend, isEachAlone: true })
