'use strict'

const { VueLoaderPlugin } = require('vue-loader')

module.exports = ({ entry = 'client.js', server, threads, hooks }) => ({
  entry: `./src/${server ? 'server.js' : entry}`,
  target: server ? 'node' : 'web',
  devtool: false,
  externals: server ? { 'vue-server-renderer': 'commonjs vue-server-renderer' } : {},
  output: { filename: 'app.js', publicPath: '/', clean: true },
  // Minifying takes most of the time, and no part in what is tested.
  optimization: { minimize: false },
  module: {
    rules: [
      {
        test: /\.vue$/,
        use: [
          ...(threads ? [{ loader: 'thread-loader', options: { workers: 1 } }] : []),
          { loader: 'vue-loader', options: hooks ? { compilerOptions: require('./hooks') } : {} },
        ],
      },
      { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }] },
      { test: /\.svg$/, type: 'asset/resource' },
    ],
  },
  plugins: [new VueLoaderPlugin()],
})
