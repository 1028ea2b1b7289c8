'use strict'

const js = require('@eslint/js')
const node = require('eslint-plugin-n')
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
  {
    // What Node loads must run on the oldest release in `engines`.
    files: ['lib/**/*.js', 'bin/**/*.js', 'browser.js', 'build.js', 'index.js'],
    languageOptions: { sourceType: 'commonjs' },
    plugins: { n: node },
    // Without types, a method is known only by its name.
    settings: { 'es-x': { aggressive: true } },
    rules: {
      'n/no-unsupported-features/es-builtins': 'error',
      'n/no-unsupported-features/es-syntax': 'error',
      'n/no-unsupported-features/node-builtins': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'Literal[value=/^node:/]', message: 'Jest 24 and 26 cannot load a name that starts with node:.' },
        { selector: 'MethodDefinition > PrivateIdentifier', message: 'Node 12 has no private methods.' },
      ],
    },
  },
  { files: ['lib/runtime/**'], languageOptions: { ecmaVersion: 5 }, rules: { 'no-var': 'off' } },
  {
    files: ['lib/browser/**', 'explorer/**', 'tests/browser/**', 'tests/memoize/**'],
    languageOptions: { globals: globals.browser, sourceType: 'module' },
  },
]
