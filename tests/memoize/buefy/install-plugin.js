'use strict'

require('vue').use(require('vue-template-compiler/runtime'))
