'use strict'
// official-check.js PATH THREADS: the job of `vtc check`, done with the official compiler.

const fs = require('node:fs')
const path = require('node:path')
const { Worker, isMainThread, workerData } = require('node:worker_threads')

/** @param {string[]} files */
function check(files) {
  const { compile, generateCodeFrame, parseComponent } = require('vue-template-compiler')
  for (const file of files) {
    const { template } = parseComponent(fs.readFileSync(file, 'utf8'))
    if (!template) continue
    const { errors, tips } = compile(template.content, { outputSourceRange: true })
    for (const { msg, start, end } of [...errors, ...tips])
      console.log(`${file}: ${msg}\n${generateCodeFrame(template.content, start, end)}`)
    if (errors.length > 0) process.exitCode = 1
  }
}

/** @param {string} target */
const filesIn = target =>
  fs.statSync(target).isFile()
    ? [target]
    : fs
        .readdirSync(target, { recursive: true, encoding: 'utf8' })
        .filter(name => name.endsWith('.vue'))
        .map(name => path.join(target, name))

if (isMainThread) {
  const files = filesIn(process.argv[2])
  const share = Math.ceil(files.length / Number(process.argv[3]))
  for (let start = share; start < files.length; start += share) {
    new Worker(__filename, { workerData: files.slice(start, start + share) }).on('exit', status => {
      process.exitCode ||= status
    })
  }
  check(files.slice(0, share))
  console.log(`${files.length} files`)
} else {
  check(workerData)
}
