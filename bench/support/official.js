'use strict'
// Both official packages under one name, as ours is. From this folder they find Prettier 2.

module.exports = { ...require('@vue/compiler-sfc'), ...require('vue-template-compiler') }
