// Time grows in step with the input, and no list is walked by recursion.
const { testScenarios } = require('./support/isolation')

for (const backend of ['native', 'wasm']) testScenarios(require.resolve('./scenarios/growth'), { backend })
