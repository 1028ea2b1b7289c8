// Each limit on size, at its value and just past it.
const assert = require('node:assert')
const vtc = require('../../..')
const { FORMS, codesOf } = require('../support/forms')
const { expand } = require('../support/shapes')

const INPUT_LENGTH = 64 * 2 ** 20
const OUTPUT_LENGTH = 80_000_000
const NODES = 3_000_000
const PARTS = 250_000
const CODE_LENGTH = 4_000_000
const TOKENS = 1_000_000
const MESSAGES = 10_000

const split = source => vtc.parseComponent(source, { outputSourceRange: true })

/** With `count` copies the shape compiles. With one more, it gets one error, which underlines `place`. */
function limit(shape, count, code, place, compile = FORMS.client) {
  return () => {
    assert.deepStrictEqual(codesOf(compile(expand(shape, count))), [])
    const source = expand(shape, count + 1)
    const { errors } = compile(source)
    assert.deepStrictEqual(
      errors.map(error => [error.code, source.slice(error.start, Math.min(error.end, error.start + 10))]),
      [[code, place]],
    )
  }
}

const TOO_LARGE = 'template-too-large'

exports.nodes = limit('<p>«a<!-->»<br a></p>', (NODES - 4) / 2, TOO_LARGE, '<br')
exports['attributes of a tag'] = limit('<p><b« a¤»/></p>', PARTS, TOO_LARGE, '<b')
exports['interpolations of a text'] = limit('<p>«{{a}}»</p>', PARTS, TOO_LARGE, '{{')
exports['blocks of a file'] = limit('«<a/>»<b c/>', PARTS - 2, TOO_LARGE, '<b', split)
exports['code in a tag'] = limit('<p :a="«b»"/>', CODE_LENGTH - 3, TOO_LARGE, '<p')
exports['length of an expression'] = limit('<p>{{«b»}}</p>', CODE_LENGTH, 'expression-too-large', 'b'.repeat(10))
exports['tokens of an expression'] = limit('<p :a="«a+»!b"/>', TOKENS / 2 - 1, 'expression-too-large', 'b')

exports['a long value that is only copied'] = () => {
  const url = `data:,${'a'.repeat(2 * CODE_LENGTH)}`
  assert.ok(FORMS.module(`<img src="${url}">`).code.includes(url))
}

exports.messages = () => {
  const last = (list, count) => [list.length, list[count].code, list[count].start]
  const many = count => FORMS.client(`<p>${'</a>'.repeat(count)}${'<a :b="+"/>'.repeat(count)}</p>`)
  const within = many(MESSAGES)
  assert.deepStrictEqual([within.tips.length, within.errors.length], [MESSAGES, MESSAGES])
  const { tips, errors } = many(2 * MESSAGES)
  assert.deepStrictEqual(last(tips, MESSAGES), [MESSAGES + 1, 'too-many-tips', 3 + 4 * MESSAGES])
  assert.deepStrictEqual(last(errors, MESSAGES).slice(0, 2), [MESSAGES + 1, 'too-many-errors'])
  assert.deepStrictEqual(codesOf(FORMS.client(`<p>${'</a>'.repeat(2 * MESSAGES)}</p>`)), [])
}

exports['v-model on one element'] = () => {
  const input = count => `<input${Array.from({ length: count }, (_, index) => ` v-model.a${index}="b"`).join('')}>`
  assert.deepStrictEqual(codesOf(FORMS.client(input(8))), [])
  assert.deepStrictEqual(codesOf(FORMS.client(input(9))), ['duplicate-attribute'])
}

exports['output size'] = () => {
  // A control character takes six units.
  const room = OUTPUT_LENGTH - vtc.compile('<p>a</p>').render.length + 1
  const template = extra => `<p>${'\x01'.repeat(room / 6)}${'a'.repeat((room % 6) + extra)}</p>`
  assert.strictEqual(vtc.compile(template(0)).render.length, OUTPUT_LENGTH)
  const result = FORMS.client(template(1))
  assert.deepStrictEqual([codesOf(result), result.render], [['output-too-large'], ''])
  assert.throws(() => result.ast, { name: 'RangeError', message: /^ast cannot be made, since the output would be/ })
  assert.deepStrictEqual(codesOf(FORMS.client('<p/>')), [])
}

exports['a refused template has no tree'] = () => {
  assert.strictEqual(vtc.compile(`<p${' a'.repeat(PARTS + 1)}/>`).ast, undefined)
}

exports['input size'] = () => {
  const template = `<p>${'a'.repeat(INPUT_LENGTH - 7)}</p>`
  const { render, errors } = vtc.compile(template)
  assert.deepStrictEqual(errors, [])
  assert.ok(render.length > INPUT_LENGTH)
  assert.deepStrictEqual(codesOf(split(template)), [])
  const longer = `${template} `
  for (const compile of [FORMS.client, FORMS.module, split])
    assert.deepStrictEqual(codesOf(compile(longer)), ['input-too-large'])
}
