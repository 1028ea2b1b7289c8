'use strict'
// The least that webpack needs of a development server for this folder. It prints its port.

const { EventEmitter, once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const webpack = require('webpack')

const base = require('../webpack.config')({})
const loader = require.resolve('./language-loader')
const hasSetup = require('vue/package.json').version.startsWith('2.7')
const output = path.join(__dirname, '..', 'dist')

const builds = new EventEmitter()
let latest

const compiler = webpack({
  ...base,
  mode: 'development',
  entry: ['./hot/main.js', './hot/update.js'],
  output: { filename: 'main.js', publicPath: '/' },
  module: {
    rules: [
      ...base.module.rules,
      // On Vue 2.6 the project has no esbuild, and no script with types.
      ...(hasSetup ? [{ test: /\.ts$/, loader }] : []),
      { test: /\.pug$/, loader, options: { isPug: true } },
    ],
  },
  plugins: [...base.plugins, new webpack.HotModuleReplacementPlugin()],
})
compiler.watch({}, (error, stats) => {
  if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'))
  latest = stats.hash
  builds.emit('done')
})

const server = http.createServer(async ({ url }, response) => {
  const [, known] = url.split('/after/')
  while (!latest || latest === known) await once(builds, 'done')
  if (known) return response.end()
  response.setHeader('content-type', url === '/' ? 'text/html' : 'text/javascript')
  response.end(
    fs.readFileSync(url === '/' ? path.join(__dirname, 'index.html') : path.join(output, path.basename(url))),
  )
})
server.listen(0, '127.0.0.1', () => console.log(server.address().port))
