#!/usr/bin/env node
'use strict'

process.exitCode = require('../lib/compare/command').run(process.argv.slice(2))
