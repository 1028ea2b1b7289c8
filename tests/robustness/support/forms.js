// The ways to compile a template, for tests that try each.
const vtc = require('../../..')

const RANGES = { outputSourceRange: true }

const hooks = () => ({
  modules: [
    {
      preTransformNode: element => void element.attrsList.length,
      transformNode: element => void element.parent?.tag,
      postTransformNode: element => void element.children.length,
      genData: element => (element.tag === 'none' ? 'a:1,' : ''),
    },
  ],
  directives: { hooked: () => true },
})

const toModule = (source, options) => vtc.compileTemplate({ source, compilerOptions: RANGES, ...options })

const FORMS = {
  client: source => vtc.compile(source, RANGES),
  server: source => vtc.ssrCompile(source, RANGES),
  module: source => toModule(source, { prettify: true, sourceMap: true, transformAssetUrls: true }),
  memoized: source => toModule(source, { compilerOptions: { ...RANGES, memoize: true } }),
  tree: source => ({ ...vtc.compile(source, { ...RANGES, whitespace: 'condense', comments: true }) }),
  hooks: source => toModule(source, { compilerOptions: { ...RANGES, ...hooks() } }),
}

const codesOf = ({ errors }) => errors.map(error => error.code)

module.exports = { FORMS, codesOf, hooks }
