'use strict'

module.exports = {
  testEnvironment: 'jsdom',
  testEnvironmentOptions: { customExportConditions: ['node'] },
  cacheDirectory: '<rootDir>/.jest',
  transform: { '\\.vue$': '@vue/vue2-jest' },
  moduleNameMapper: { '\\.svg$': '<rootDir>/package.json' },
}
