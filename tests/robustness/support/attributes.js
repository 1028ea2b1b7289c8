// Attributes for generated templates. Each is a pair of name and value; a value may be undefined.
const { expression } = require('./expressions')

const words = text => text.split(' ')

const STATIC_VALUES = ['x', 'a b', '', undefined, '"', "it's", 'a<b>c', 'a&b', '&lt;', '\\', ' p\n q ', '字😀', 'false']
const STATIC_NAMES = words(
  'id title data-a aria-label lang hidden draggable spellcheck tabindex alt disabled for Title 1 a:b viewBox href',
)
const BOUND_NAMES = words(
  'alt data-b disabled contenteditable foo-bar fooBaz 2 value checked selected xlink:href id hidden draggable html-for class-name',
)
const STYLES = ['color: red', 'top:0;left : 1px;', 'background: url(a;b.png)', '', 'display: flex', 'content: "<&"']
const CORRECTED_STYLES = [
  'content: "a;b"',
  'margin: 0\n 1px',
  '/* a */ top: 0',
  'top: 0\n left: 1px',
  'top: 0;\u00a0left:\u30001px',
]
const EVENTS = words('click keyup input change my-event update:a 1 mouseup')
const EVENT_MODIFIERS = words(
  'stop prevent self capture once passive native ctrl shift alt meta exact enter esc delete left right middle 13 page-down',
)

const suffixes = (random, most, names) => ['', ...random.some(most, names)].join('.')

/** Each returns some attributes. `place` says what is around the element. */
const FAMILIES = {
  static: random => random.some(2, STATIC_NAMES).map(name => [name, random.pick(STATIC_VALUES)]),
  bound: (random, place) =>
    random
      .some(3, BOUND_NAMES)
      .filter(name => name !== 'value' || !place.hasModel)
      .map(name => [
        random.pick([':', ':', 'v-bind:']) + name + random.pick(['', '', '', '', '.prop', '.camel']),
        expression(random, 'Filtered', place),
      ]),
  sync: (random, place) => [[random.pick([':my-prop.sync', ':b.sync']), expression(random, 'Model', place)]],
  dynamic: (random, place) => [[`:[attribute]${random.pick(['', '', '.prop'])}`, expression(random, 'Value', place)]],
  object: random => [[random.pick(['v-bind', 'v-bind', 'v-bind.prop', 'v-bind.sync']), 'bag']],
  class: random => [['class', random.pick(['p', ' p  q\n r', '', 'a"b<&'])]],
  boundClass: (random, place) => [[':class', expression(random, 'Class', place)]],
  style: (random, place) => [['style', random.pick([...STYLES, ...(place.hasCorrections ? CORRECTED_STYLES : [])])]],
  boundStyle: (random, place) => [[':style', expression(random, 'Style', place)]],
  show: (random, place) => [['v-show', expression(random, 'Test', place)]],
  listeners: (random, place) =>
    random
      .some(3, EVENTS)
      .map(name => [
        random.pick(['@', '@', 'v-on:']) + name + suffixes(random, random.pick([0, 1, 4]), EVENT_MODIFIERS),
        random.oneIn(12) ? undefined : expression(random, 'Handler', place),
      ]),
  dynamicListeners: (random, place) =>
    (place.hasCorrections ? ['@[event]', '@[field]'] : ['@[event]']).map(name => [
      name + suffixes(random, 2, EVENT_MODIFIERS),
      expression(random, 'Handler', place),
    ]),
  listenerObject: () => [['v-on', '{ focus: f }']],
  ref: random => [
    random.pick([
      ['ref', 'r'],
      [':ref', 'field'],
    ]),
  ],
  custom: (random, place) => [
    [
      `v-mark${random.pick(['', ':x', ':[field]'])}${suffixes(random, 2, ['b', '1', 'a-b'])}`,
      random.oneIn(3) ? undefined : expression(random, 'Value', place),
    ],
  ],
  cloak: () => [['v-cloak']],
}

const USUAL = words('static bound class boundClass style boundStyle show listeners')

function attributes(random, place) {
  const families = random.some(3, random.oneIn(3) ? Object.keys(FAMILIES) : USUAL)
  return families.flatMap(family => FAMILIES[family](random, place))
}

function model(random, place) {
  const target = expression(random, 'Model', place)
  return [
    `v-model${suffixes(random, 2, ['lazy', 'number', 'trim'])}`,
    place.locals.includes(target) ? 'user.name' : target,
  ]
}

/** Writes an attribute in one of the ways that HTML has. */
function spell(random, [name, value]) {
  if (value === undefined) return name
  if (/^(v-|[:@#])/.test(name) && random.oneIn(10)) value = random.pick([` ${value} `, `\n${value}\n`])
  if (/^[\w.]+$/.test(value) && random.oneIn(8)) return `${name}=${value} `
  const quote = random.oneIn(6) ? "'" : '"'
  const escaped = value.replace(/&(?=\w)/g, '&amp;').replaceAll(quote, quote === '"' ? '&quot;' : '&#39;')
  return `${name}${random.oneIn(20) ? ' = ' : '='}${quote}${escaped}${quote}`
}

module.exports = { attributes, model, spell }
