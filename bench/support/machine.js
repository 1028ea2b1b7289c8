'use strict'

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { outputOf } = require('./command')
const { ROOT } = require('./places')
const { printTable } = require('./report')

function describeMachine() {
  const peers = require('../package.json').dependencies
  printTable(
    ['Measured with', ''],
    [
      ['Processor', `${os.cpus()[0].model}, ${os.availableParallelism()} cores`],
      ['System', `${os.type()} ${os.machine()}, ${(os.totalmem() / 2 ** 30).toFixed(0)} GiB`],
      ['Load at the start', os.loadavg()[0].toFixed(2)],
      ['vtc', require('../../package.json').version],
      ['C++', fs.readFileSync(path.join(ROOT, 'build/bench/toolchain.txt'), 'utf8').trim()],
      ['Node', process.versions.node],
      ['Official compiler', `${peers['@vue/compiler-sfc']}, with Prettier ${peers.prettier}`],
      ['Vize', peers['@vizejs/native']],
      ['PCRE2', outputOf(['pkg-config', '--modversion', 'libpcre2-16'])],
    ],
  )
}

module.exports = { describeMachine }
