#!/usr/bin/env node
'use strict'

// In production, the official compiler leaves out its checks.
delete process.env.NODE_ENV

process.exitCode = require('../lib/compare/command').run(process.argv.slice(2))
