// Inputs that take as much memory as their size allows.
const { expand } = require('./shapes')

const INPUT_LENGTH = 64 * 2 ** 20

/** `head`, copies of `unit` and `tail`, as one flat string of the largest size. One `字` makes it two bytes a unit. */
function fill(head, unit, tail) {
  const [start, end] = [`<!--字-->${head}`, tail].map(text => Buffer.from(text, 'utf16le'))
  const step = unit.length * 2
  // Two units less, so that it also fits as UTF-8.
  const room = (INPUT_LENGTH - 2) * 2 - start.length - end.length
  const bytes = Buffer.allocUnsafeSlow(start.length + room - (room % step) + end.length)
  bytes.fill(unit, start.length, bytes.length - end.length, 'utf16le')
  start.copy(bytes)
  end.copy(bytes, bytes.length - end.length)
  return bytes.toString('utf16le')
}

const inside = unit => () => fill('<div>', unit, '</div>')
const value = (name, unit) => () => fill(`<p ${name}="`, unit, '"/>')
/** As much as stays within the limits, and then a comment. */
const padded = (shape, count) => () => fill(`<div>${expand(shape, count)}<!--`, ' ', '--></div>')
const alone = (shape, count) => () => `<div>字${expand(shape, count)}</div>`
const repeated = (shape, count) => () => inside(expand(shape, count))()
const choices = depth => (depth === 0 ? 'a' : `a?${choices(depth - 1)}:${choices(depth - 1)}`)

const TEMPLATES = {
  elements: inside('<a/>'),
  'elements within the limits': alone('«<a/>»', 2_300_000),
  'elements and a comment': padded('«<a :b="c"/>»', 450_000),
  'omitted end tags': () => fill('<table><td><tr>', '<b a>', ''),
  'inputs of unknown type': inside('<input :type=a v-model=b>'),
  'inputs within the limits': alone('«<input :type=a v-model=b>»', 90_000),
  'stray end tags': inside('</a>'),
  comments: inside('a<!-->'),
  attributes: () => fill('<p', ' a', '/>'),
  'tags with many attributes': repeated('<input :type=a v-model=b« a¤»>', 240_000),
  'open tags with many modifiers': repeated('<p @keyup«.¤a»=b>', 500_000),
  modifiers: () => fill('<p @a', '.a', '/>'),
  style: value('style', 'a:1;'),
  styles: repeated('<p style="«¤:1;»"/>', 400_000),
  srcsets: repeated('<img srcset="«. ,»">', 1_300_000),
  path: () => fill('<img src="./', 'a/', '">'),
  text: inside('a'),
  'static text': () => fill('<div :a=b><p><b>', 'a', '</b></p></div>'),
  'attribute value': value('a', 'b'),
  'control characters': inside('\x01'),
  'control characters in a value': value('a', '\x01'),
  'control characters in a comment': () => fill('<p><!--', '\x01', '--></p>'),
  references: inside('&lt'),
  'a reference and spaces': () => fill('<p>&lt;', 'aaaaaaa  ', '</p>'),
  'a reference after a large tree': () => fill(`<p>${'<a/>'.repeat(1_100_000)}&lt;`, 'aaaaaaa  ', '</p>'),
  'line ends': () => fill('<p>', '\n', '</a></p>'),
  'line ends in expressions': repeated('<p :a="a«\n».b"/>', 3_900_000),
  interpolations: inside('{{a}}'),
  'texts with many interpolations': repeated('«{{a}}»<br>', 240_000),
  'interpolations spelled with references': inside('&#123;{a}}'),
  'bad interpolations': inside('{{+}}<br>'),
  operands: value(':a', 'a+'),
  members: () => fill('<p>{{', 'a.', 'a}}</p>'),
  'prefix operators': repeated('<p :a="«!»a"/>', 990_000),
  filters: repeated('{{a«|f»}}', 490_000),
  names: repeated('<p :a="«a+»a"/>', 490_000),
  'names within the limits': alone(`«<p :a="${'a+'.repeat(1000)}a"/>»`, 12_000),
  'chains within the limits': alone(`«<p :a="${'a?.b+'.repeat(1000)}a"/>»`, 3000),
  'names in one text': alone(`«{{${'a+'.repeat(1000)}a}}»`, 20_000),
  parameters: repeated('<x-y #a="«_¤,»">', 440_000),
  groups: repeated('<p :a="/«(?:»/"/>', 1_300_000),
  'long models': repeated('<input :type=a v-model="a[«a+»a]">', 240_000),
  'choices times a value': () => `<input type=radio v-model="${choices(17)}" :value="'${'a'.repeat(3e6)}'">`,
  'a key in each v-once': () =>
    `<div><p v-for="a in b" :key="${'字'.repeat(1e5)}">${'<i v-once/>'.repeat(5e4)}</p></div>`,
  'names in a key in each v-once': () =>
    `<div><p v-for="a in b" :key="${'c+'.repeat(1e5)}c">${'<i v-once/>'.repeat(5e4)}</p></div>`,
  'a long name for the instance': () =>
    `<p @a="${Array.from({ length: 2000 }, (_, index) => `var _vm${'$'.repeat(index)};`).join('')}" :b="${'c+'.repeat(4e5)}c"/>`,
  'deep lines': () => `${'<b>'.repeat(50)}${'<a/>'.repeat(2e6)}${'</b>'.repeat(50)}`,
}

const FILES = {
  blocks: () => fill('', '<a/>', ''),
  'attributes of blocks': () => fill('', '<a b c d e f g h/>', ''),
  templates: () => fill('', `<template>${'<a b c d e f/>'.repeat(1e5)}</template>`, ''),
  'indented lines': () => fill('<style>\n a', '\n ', '</style>'),
  'lines before a script': () => fill('<a>', '\n', '</a><script></script>'),
  'an indented template': () => fill('<template>\n <p>&lt;', 'aaaaaaaaaaaaaaa\n ', '</p></template>'),
}

module.exports = { FILES, TEMPLATES }
