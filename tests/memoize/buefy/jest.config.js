'use strict'
// Buefy's package has its specs, but not their configuration.

const memoize = process.env.MEMOIZE === 'true'

module.exports = {
  roots: ['src'],
  moduleFileExtensions: ['js', 'vue'],
  moduleNameMapper: { '^@(components|utils)/(.*)': '<rootDir>/src/$1/$2' },
  transform: { '\\.js$': 'babel-jest', '\\.vue$': 'vue-jest' },
  snapshotSerializers: ['jest-serializer-vue'],
  cacheDirectory: `<rootDir>/cache-${memoize}`,
  globals: { 'vue-jest': { templateCompiler: { prettify: false, compilerOptions: { memoize } } } },
  setupFiles: memoize ? ['./install-plugin.js'] : [],
  setupFilesAfterEnv: memoize ? ['./count-parts.js'] : [],
}
