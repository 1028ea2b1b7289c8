'use strict'
// Times whole webpack and Vite builds of element-ui's sources, with the official compiler and with vtc:
// node bench/whole-build.js [ROUNDS]

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')

const { Project } = require('../tests/package/support/project')
const { recipe } = require('../tests/package/support/recipes')
const { unpack } = require('../tests/support/corpus')
const { figure, printTable } = require('./support/report')

const ROUNDS = Number(process.argv[2] ?? 3)
if (ROUNDS % 2 !== 1) throw new Error('the number of rounds must be odd, so that they have a median')

/** The tools of the end-to-end tests, and Babel for the JSX in element-ui's scripts. */
const BABEL_TOOLS = {
  '@babel/preset-env': '7.26.9',
  '@vitejs/plugin-vue2-jsx': '1.1.1',
  '@vue/babel-preset-jsx': '1.4.0',
  'babel-loader': '9.2.1',
}

const WEBPACK_CONFIG = `
const { VueLoaderPlugin } = require('vue-loader')
module.exports = {
  entry: './element-ui/src/index.js',
  output: { filename: 'app.js', library: { type: 'commonjs2' } },
  externals: [/^(?!element-ui|\\W)[\\w-]+(\\/[\\w-]+)?$/],
  resolve: { extensions: ['.js', '.vue'], alias: { 'element-ui': __dirname + '/element-ui' } },
  module: {
    rules: [
      { test: /\\.vue$/, loader: 'vue-loader' },
      {
        test: /\\.js$/,
        include: __dirname + '/element-ui',
        loader: 'babel-loader',
        options: { configFile: false, targets: 'defaults', presets: ['@babel/preset-env', '@vue/babel-preset-jsx'] },
      },
    ],
  },
  plugins: [new VueLoaderPlugin()],
}`

/** @param {string[]} jsxFiles */
const viteConfig = jsxFiles => `
import path from 'node:path'
import vue from '@vitejs/plugin-vue2'
import jsx from '@vitejs/plugin-vue2-jsx'
export default {
  plugins: [vue(), jsx({ include: ${JSON.stringify(jsxFiles)} })],
  resolve: { extensions: ['.js', '.vue'], alias: { 'element-ui': path.resolve('element-ui') } },
  build: {
    commonjsOptions: { include: /node_modules|utils.(date|popper)\\.js/ },
    lib: { entry: 'element-ui/src/index.js', formats: ['cjs'], fileName: () => 'app.js' },
    rollupOptions: { external: /^(?!element-ui|\\W)[\\w-]+(\\/[\\w-]+)?$/ },
  },
}`

/** @type {[name: string, tool: string, ...args: string[]][]} */
const BUILDS = [
  ['webpack, production', 'webpack', '--mode=production'],
  ['webpack, development', 'webpack', '--mode=development'],
  ['Vite', 'vite', 'build'],
]

/**
 * Vite needs Babel only for these.
 * @param {string} sources
 */
const findJsxFiles = sources =>
  fs
    .readdirSync(sources, { recursive: true, encoding: 'utf8' })
    .filter(name => /\.(js|vue)$/.test(name))
    .filter(name => {
      const text = fs.readFileSync(path.join(sources, name), 'utf8')
      return /<\/\w|\/>/.test(name.endsWith('.js') ? text : (text.match(/<script[^>]*>([^]*)<\/script>/)?.[1] ?? ''))
    })
    .map(name => `**/element-ui/${name}`)

/** Two projects that differ only in the switch. */
function makeProjects() {
  const official = Project.app()
  for (const folder of ['src', 'packages'])
    fs.cpSync(path.join(unpack('element-ui@2.15.14'), folder), official.path('element-ui', folder), { recursive: true })
  official.write({
    // This is a copy of Lodash, and libraries stay out of the bundle.
    'element-ui/src/utils/lodash.js': "export * from 'lodash'",
    'webpack.config.js': WEBPACK_CONFIG,
    'vite.config.mjs': viteConfig(findJsxFiles(official.path('element-ui'))),
  })
  official.amend({ devDependencies: BABEL_TOOLS })
  official.npm('install')

  const switched = new Project()
  fs.cpSync(official.folder, switched.folder, { recursive: true, verbatimSymlinks: true })
  switched.addTarball()
  switched.amend(recipe('Vue 2.7 with npm'))
  switched.npm('install')

  const backends = [official, switched].map(project =>
    project.run('node', ['-p', 'require("vue/compiler-sfc").backend']),
  )
  assert.deepEqual(backends, ['undefined\n', 'native\n'])
  return [official, switched]
}

/** @param {number[]} times In order. */
const median = times => times[times.length >> 1]

/** @param {number[]} times In order. */
const summary = times => `${figure(median(times))} s (${figure(times[0])} to ${figure(times[times.length - 1])})`

const projects = makeProjects()
const rows = BUILDS.map(([name, tool, ...args]) => {
  /** @type {number[][]} */
  const times = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) {
      const start = performance.now()
      projects[side].run(projects[side].bin(tool), args)
      times[side].push((performance.now() - start) / 1000)
    }
  }
  const [official, vtc] = times.map(side => side.sort((one, other) => one - other))
  const saved = 100 * (1 - median(vtc) / median(official))
  const [expected, actual] = projects.map(project => project.read('dist/app.js'))
  return [name, summary(official), summary(vtc), `${saved.toFixed(0)}%`, expected === actual ? 'yes' : 'no']
})

printTable(['Build of element-ui', 'Official compiler', 'vtc', 'Time saved', 'Same bundle'], rows)
console.log(
  `The median and the range of ${ROUNDS} builds each, in turns. Each is a new process with no build cache, and leaves libraries out of the bundle.\n`,
)
