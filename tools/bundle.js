'use strict'
// Bundles the browser module: node tools/bundle.js OUTPUT

const path = require('node:path')
const esbuild = require('esbuild')

/** @satisfies {esbuild.BuildOptions} */
const FOR_BROWSERS = {
  absWorkingDir: path.join(__dirname, '..'),
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  // In a page, `process` could be an element with that id.
  define: { 'globalThis.process': 'undefined', 'process.env.NODE_ENV': '"development"' },
}

if (require.main === module)
  esbuild.buildSync({ ...FOR_BROWSERS, entryPoints: ['lib/browser/main.mjs'], outfile: path.resolve(process.argv[2]) })

module.exports = { FOR_BROWSERS }
