'use strict'

const js = require('@eslint/js')
const globals = require('globals')

module.exports = [
  { ignores: ['build*/', 'dist/', '.cache/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['lib/**/*.js', 'bin/**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['lib/browser/**', 'explorer/**', 'tests/browser/**'],
    languageOptions: { globals: globals.browser, sourceType: 'module' },
  },
]
