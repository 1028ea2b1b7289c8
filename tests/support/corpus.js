'use strict'
// Real Vue 2 components for tests and benchmarks, unpacked from pinned npm packages on first use.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const CACHE = path.join(__dirname, '..', '..', '.cache', 'corpus')
const PACKAGES = ['element-ui@2.15.14', 'view-design@4.7.0', 'buefy@0.9.29', '@vue/cli-ui@5.0.9', 'vux@2.11.2']

/**
 * The folder that holds the package's files.
 * @param {string} spec
 */
function unpack(spec) {
  const folder = path.join(CACHE, spec.replace('/', '+'))
  if (fs.existsSync(folder)) return folder
  fs.mkdirSync(CACHE, { recursive: true })
  const staging = fs.mkdtempSync(`${folder}.`)
  /** @type {(command: string, ...args: string[]) => string} */
  const run = (command, ...args) => execFileSync(command, args, { cwd: staging, encoding: 'utf8' }).trim()
  const tarball = run('npm', 'pack', '--silent', spec)
  run('tar', 'xzf', tarball, '--strip-components=1')
  fs.rmSync(path.join(staging, tarball))
  try {
    fs.renameSync(staging, folder)
  } catch (error) {
    // Another test got there first.
    if (!fs.existsSync(folder)) throw error
    fs.rmSync(staging, { recursive: true })
  }
  return folder
}

/** Each .vue file as `{ file, source }`. */
const components = (packages = PACKAGES) =>
  packages.map(unpack).flatMap(folder =>
    fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map(name => path.join(folder, name))
      .filter(file => file.endsWith('.vue') && fs.statSync(file).isFile())
      .sort()
      .map(file => ({ file, source: fs.readFileSync(file, 'utf8') })),
  )

/** Each HTML template as `{ file, source }`, cut out by the official compiler. */
function templates(packages = PACKAGES) {
  const { parseComponent } = require('vue-template-compiler')
  return components(packages).flatMap(({ file, source }) => {
    const block = parseComponent(source).template
    // The copy makes the string flat, as one read from a file is.
    return block && !block.src && (block.lang ?? 'html') === 'html'
      ? [{ file, source: Buffer.from(block.content).toString() }]
      : []
  })
}

module.exports = { PACKAGES, components, templates, unpack }
