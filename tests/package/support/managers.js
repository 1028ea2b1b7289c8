'use strict'
// Pinned releases of the package managers, and how to run each.

const { PUBLISHED_BEFORE, Project } = require('./project')

const tools = new Project({
  'package.json': {
    dependencies: {
      'npm-9': 'npm:npm@9.2.0',
      'npm-10': 'npm:npm@10.8.2',
      'pnpm-10': 'npm:pnpm@10.17.1',
      'pnpm-11': 'npm:pnpm@11.28.13',
      'pnpm-12': `npm:@pnpm/exe.${process.platform}-${process.arch}@12.31.0`,
      'yarn-1': 'npm:yarn@1.22.22',
      'yarn-4': 'npm:@yarnpkg/cli-dist@4.9.2',
    },
  },
})
tools.npm('install', '--ignore-scripts', '--no-bin-links')
const registry = tools.run('npm', ['config', 'get', 'registry']).trim()

const script = name => ['node', tools.path('node_modules', name)]

const npm = major => ({
  command: script(`npm-${major}/bin/npm-cli.js`),
  install: ['install', `--before=${PUBLISHED_BEFORE}`],
  reinstall: ['ci'],
  exec: ['exec', '--no', '--'],
  env: { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' },
})

const PNPM_FLAGS = ['--prefer-offline', '--store-dir', tools.path('store')]
const pnpm = command => ({
  command,
  install: ['install', '--no-frozen-lockfile', ...PNPM_FLAGS],
  reinstall: ['install', '--frozen-lockfile', ...PNPM_FLAGS],
  exec: ['exec'],
  env: {
    npm_config_update_notifier: 'false',
    pnpm_config_update_notifier: 'false',
    XDG_CACHE_HOME: tools.path('cache'),
  },
})

const MANAGERS = {
  'npm 9': npm(9),
  'npm 10': npm(10),
  'pnpm 10': pnpm(script('pnpm-10/bin/pnpm.cjs')),
  'pnpm 11': { ...pnpm(script('pnpm-11/bin/pnpm.mjs')), nodeMajor: 24 },
  'pnpm 12': pnpm([tools.path('node_modules', 'pnpm-12', 'pnpm')]),
  'Yarn 1': {
    command: script('yarn-1/bin/yarn.js'),
    install: ['install', '--non-interactive'],
    reinstall: ['install', '--frozen-lockfile'],
    exec: ['--silent', 'run'],
    env: { YARN_REGISTRY: registry, YARN_CACHE_FOLDER: tools.path('yarn'), YARN_DISABLE_SELF_UPDATE_CHECK: 'true' },
  },
  'Yarn 4': {
    command: script('yarn-4/bin/yarn.js'),
    install: ['install', '--no-immutable'],
    reinstall: ['install', '--immutable'],
    exec: ['run'],
    usesPlugAndPlay: true,
    env: {
      YARN_NPM_REGISTRY_SERVER: registry,
      YARN_UNSAFE_HTTP_WHITELIST: new URL(registry).hostname,
      YARN_GLOBAL_FOLDER: tools.path('global'),
      YARN_ENABLE_TELEMETRY: 'false',
      YARN_ENABLE_HARDENED_MODE: 'false',
    },
  },
}

/** The commands of a package manager in a project. `reinstall` fails unless the lock file is up to date. */
function managerFor(project, name) {
  const { command, install, reinstall, exec, env, nodeMajor, usesPlugAndPlay } = MANAGERS[name]
  if (nodeMajor) project.useNode(nodeMajor)
  const manage = (...args) => project.run(command[0], [...command.slice(1), ...args], { env })
  return {
    install: () => manage(...install),
    reinstall: () => manage(...reinstall),
    exec: (...args) => manage(...exec, ...args),
    node: (...args) => (usesPlugAndPlay ? manage('node', ...args) : project.run('node', args)),
  }
}

module.exports = { managerFor }
