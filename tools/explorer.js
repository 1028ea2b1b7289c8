'use strict'
// Builds the explorer's static files, and serves or keeps them. tools/explore runs this.

const fs = require('node:fs')
const path = require('node:path')
const { parseArgs } = require('node:util')
const esbuild = require('esbuild')
const { FOR_BROWSERS } = require('./bundle')

const HOST = '127.0.0.1'
const USAGE = `Usage: tools/explore [--port N] [--out FOLDER]

  --port N      Serve on this port of ${HOST}, rather than on the first free one from 8000
  --out FOLDER  Write the static files there, and serve nothing`

/** @param {string} outdir */
const explorerBuild = outdir =>
  /** @satisfies {esbuild.BuildOptions} */ ({
    ...FOR_BROWSERS,
    entryPoints: [
      ...['index.html', 'explorer.css', 'explorer.js'].map(name => `explorer/${name}`),
      ...['frame.html', 'frame.js'].map(name => `explorer/frame/${name}`),
      'dist/vtc.wasm',
    ],
    entryNames: '[name]',
    loader: { '.html': 'copy', '.wasm': 'copy' },
    outdir,
  })

async function main() {
  const { port, out, help } = parseArgs({
    options: { port: { type: 'string' }, out: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  }).values
  if (help) return console.log(USAGE)
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
    throw new Error(`--port must be a number from 0 to 65535, but is "${port}"`)
  if (!fs.existsSync(path.join(FOR_BROWSERS.absWorkingDir, 'dist', 'vtc.wasm')))
    throw new Error('dist/vtc.wasm is missing. `meson configure build -Dwasm=enabled` and tools/build say why.')

  if (out !== undefined) {
    await esbuild.build(explorerBuild(path.resolve(out)))
    return console.log(`The explorer is in ${out}`)
  }
  // The files stay in memory, and nothing else is served.
  const context = await esbuild.context({ ...explorerBuild('explorer'), write: false })
  await context.rebuild()
  const server = await context.serve({ host: HOST, ...(port !== undefined && { port: Number(port) }) })
  console.log(`The explorer is at http://${HOST}:${server.port}/ (Ctrl+C stops it)`)
}

main().catch(error => {
  console.error(`tools/explore: ${error.message}`)
  process.exit(2)
})
