'use strict'
// Stands for ts-loader and pug-plain-loader.

module.exports = function (source) {
  if (this.getOptions().isPug) return require('pug').render(source, { doctype: 'html' })
  return require('esbuild').transformSync(source, { loader: 'ts' }).code
}
