'use strict'
// Writes the JavaScript files of dist/: node tools/bundle.js PORTABLE_WASM FOLDER

const fs = require('node:fs')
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

/** @type {(portableWasm: string, folder: string) => void} */
function writeBundles(portableWasm, folder) {
  esbuild.buildSync({
    ...FOR_BROWSERS,
    entryPoints: ['lib/browser/main.mjs'],
    outfile: path.join(folder, 'vtc-browser.mjs'),
  })
  esbuild.buildSync({
    ...FOR_BROWSERS,
    entryPoints: ['lib/browser/inline.mjs'],
    outfile: path.join(folder, 'vtc-inline.js'),
    format: 'cjs',
    // What webpack 4 can parse.
    target: 'es2018',
    alias: { 'portable-wasm': portableWasm },
    loader: { '.wasm': 'binary' },
  })
  // `@vue/compiler-sfc/dist/compiler-sfc.js`, for resolvers that do not read "exports".
  fs.writeFileSync(path.join(folder, 'compiler-sfc.js'), "module.exports = require('../lib/index.js')\n")
}

if (require.main === module) writeBundles(path.resolve(process.argv[2]), path.resolve(process.argv[3]))

module.exports = { FOR_BROWSERS }
