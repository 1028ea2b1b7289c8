// The stated limits hold on each back end, on the main thread and in a worker with a small stack.
const { testScenarios } = require('./support/isolation')

for (const backend of ['native', 'wasm']) {
  for (const thread of ['main', 'worker']) testScenarios(require.resolve('./scenarios/limits'), { backend, thread })
  testScenarios(require.resolve('./scenarios/sizes'), { backend })
}
