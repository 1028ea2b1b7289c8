// Generates valid templates that use the whole template language.
const { attributes, model, spell } = require('./attributes')
const { expression } = require('./expressions')

const TEXTS = [
  'x',
  'a b',
  ' ',
  '\n  ',
  ' y\n z ',
  '"',
  "'",
  '&lt;i&gt;',
  '&amp;amp;',
  'a < b',
  '& ',
  '\\',
  '字😀',
  '&copy;',
]
const CORRECTED_TEXTS = ['&nbsp;', '\u00a0', '\u3000', '\r\n']
const COMMENTS = ['<!-- a -->', '<!---->', '<!-- "<b>" & \\ \n -->']
const INPUT_ATTRIBUTES = [['type', 'checkbox'], ['type', 'button'], ['checked'], ['value', '"<&'], [':checked', 'a']]
const LOOPS = [
  ['item', ['item']],
  ['(item, i)', ['item', 'i']],
  ['(a, key, i)', ['a', 'key', 'i']],
  ['( x )', ['x']],
]
/** Variables with the names of helpers that the code inside them calls. */
const HIDING_LOOPS = [
  ['(_v, _s)', ['_v', '_s']],
  ['(_c, _l, _e)', ['_c', '_l', '_e']],
  ['(_vm, _self, _t)', ['_vm', '_self', '_t']],
  ['(_u, _b, _ssrNode)', ['_u', '_b', '_ssrNode']],
  ['(_f, _q, _ssrEscape)', ['_f', '_q', '_ssrEscape']],
]
const ROW_LOOPS = [
  ['row', ['row.name', 'row.on']],
  ['{ id, name: b }', ['id', 'b']],
  ['({ name, other = a }, i)', ['name', 'other', 'i']],
]
const SLOT_SCOPES = [
  ['props', ['props.text']],
  ['{ text }', ['text']],
  ['{ text: a, other = b }', ['a', 'other']],
]

const within = (place, locals) => ({ ...place, locals: [...place.locals, ...locals], isInScope: true })

/**
 * A `place` holds the `locals` in scope, the `depth`, and facts about the ancestors. Unless it
 * `hasCorrections`, they serve to steer clear of what the official compiler gets wrong.
 */
class Generator {
  constructor(random, delimiters) {
    this.random = random
    this.delimiters = delimiters
  }

  tag(name, attributeList, content) {
    const { random } = this
    const unique = [...new Map(attributeList)]
    const written = random.shuffled(unique).map(pair => random.pick([' ', ' ', '\n  ']) + spell(random, pair))
    const start = `<${name}${written.join('')}`
    if (content === undefined) return start + random.pick(['>', '/>', ' />'])
    return content === '' && random.oneIn(3) ? `${start} />` : `${start}>${content}</${name}>`
  }

  text(place) {
    const { random } = this
    const piece = () => {
      if (random.oneIn(2)) return random.pick(place.hasCorrections && random.oneIn(5) ? CORRECTED_TEXTS : TEXTS)
      const space = random.pick([' ', ' ', '\n'])
      return this.delimiters.join(space + expression(random, 'Filtered', place) + space)
    }
    return random.several(1, 3, piece).join('')
  }

  children(place) {
    const { random } = this
    const inner = { ...place, depth: place.depth + 1 }
    const child = () => {
      if (inner.depth > 3 || random.oneIn(3)) return random.oneIn(6) ? random.pick(COMMENTS) : this.text(inner)
      return this.chain(inner, (at, flow) => this.element(at, flow)) + random.pick(['', ' ', '\n'])
    }
    return random.several(0, 3, child).join('')
  }

  /** An element from `make`, or several of them joined by v-if and v-else. */
  chain(place, make) {
    const { random } = this
    if (!random.oneIn(4)) return make(place, [])
    const first = make(place, [['v-if', expression(random, 'Test', place)]])
    // Vue does not flatten a list that an else branch gives inside a loop.
    const other = { ...place, isInElse: true, isOneNode: !place.hasCorrections && first.includes('v-for') }
    return [
      first,
      ...random.several(0, 2, () => make(other, [['v-else-if', expression(random, 'Test', place)]])),
      ...random.several(0, 1, () => make(other, [['v-else']])),
    ].join(random.pick(['', ' ', '\n']))
  }

  /** The attribute, and the place inside the loop. */
  loop(place) {
    const { random } = this
    const hasRows = random.oneIn(3)
    const hides = place.hasCorrections && random.oneIn(3)
    const [alias, locals] = random.pick(hasRows ? ROW_LOOPS : hides ? HIDING_LOOPS : LOOPS)
    const list = hasRows ? 'rows' : expression(random, 'List', place)
    return [['v-for', `${alias} ${random.pick(['in', 'in', 'of'])} ${list}`], within(place, locals)]
  }

  element({ isOneNode, ...outer }, given) {
    const { random } = this
    const flow = [...given]
    let place = outer
    const mayBeList = outer.depth > 0 && !isOneNode
    if (mayBeList && random.oneIn(5)) {
      const [loop, inner] = this.loop(outer)
      flow.push(loop)
      place = inner
    }
    const kinds = ['plain', 'plain', 'plain', 'plain', 'static', 'empty', 'content', 'control', 'component', 'special']
    const kind = random.pick(mayBeList ? [...kinds, 'fragment', 'outlet'] : kinds)
    if (kind !== 'fragment' && kind !== 'outlet' && random.oneIn(place === outer ? 12 : 2))
      flow.push(random.oneIn(4) ? ['key', 'k'] : [':key', expression(random, 'Local', place)])
    // Vue throws if what v-once keeps is nothing.
    const mayBeNothing = kind === 'fragment' || kind === 'outlet'
    if (random.oneIn(12) && (place.hasCorrections || !(place.isInScope || place.isInElse || mayBeNothing))) {
      flow.push(['v-once'])
      place = { ...place, isOnce: true }
    }
    return this[kind](place, flow)
  }

  plain(place, flow) {
    const name = this.random.pick(['div', 'div', 'span', 'section', 'b', 'a', 'button', 'h1'])
    return this.tag(name, [...flow, ...attributes(this.random, place)], this.children(place))
  }

  static(place, flow) {
    const { random } = this
    const leaf = () =>
      random.pick([...TEXTS, ...COMMENTS, '<br>', '<i class="a" style="top:0">b</i>', '<u><s>c</s></u>'])
    return this.tag('div', flow, random.several(1, 3, leaf).join(''))
  }

  empty(place, flow) {
    return this.tag(this.random.pick(['br', 'hr', 'img']), [...flow, ...attributes(this.random, place)])
  }

  content(place, flow) {
    const { random } = this
    const directive = random.pick([
      ['v-html', random.pick(['markup', 'markup', 'nil', '[n]'])],
      ['v-text', expression(random, 'Value', place)],
      [':text-content.prop', 'a'],
      [':inner-html.prop', 'markup'],
    ])
    const all = [...flow, directive, ...attributes(random, place)]
    return random.oneIn(8)
      ? this.tag('hr', all)
      : this.tag(random.pick(['div', 'div', 'x-box']), all, random.pick(['', '', 'x']))
  }

  control(place, flow) {
    const { random } = this
    const others = attributes(random, { ...place, hasModel: true })
    const all = [...flow, model(random, place), ...others]
    const value = random.pick([[], [['value', 'a"<&']], [[':value', expression(random, 'Value', place)]]])
    // Vue expands an input of unknown type into three, and loses some attributes on the way.
    const mayExpand = place.hasCorrections || !(place.isOnce || others.some(([name]) => name.endsWith('ref')))
    const options = '<option>x</option><option v-for="o in list" :value="o">{{ o }}</option>'
    return random.pick([
      () => this.tag('input', mayExpand && random.oneIn(2) ? all : [...all, ['type', random.pick(['text', 'range'])]]),
      () => this.tag('input', [...all, ['type', 'radio'], ...value]),
      () => this.tag('input', [...all, ['type', 'checkbox'], ...value]),
      () => this.tag('input', [...all, ['type', 'checkbox'], ['true-value', '"y'], [':false-value', 'b']]),
      () => this.tag('input', [...all, mayExpand ? [':type', 'kind'] : ['type', 'text']]),
      () => this.tag('textarea', all, ''),
      () => this.tag('select', random.oneIn(3) ? [...all, ['multiple']] : all, options),
      () => this.tag('x-box', all, ''),
    ])()
  }

  fragment(place, flow) {
    return this.tag('template', flow, this.children(place))
  }

  outlet(place, flow) {
    const { random } = this
    if (!place.hasCorrections && place.isInElse) return this.plain(place, flow)
    const name = random.pick([[], [['name', 'head']], [['name', 'none']], [[':name', 'slotName']]])
    const props = random.some(2, [
      [':text', expression(random, 'Value', place)],
      ['my-prop', 'a"<&'],
      ['v-bind', 'bag'],
      [':[attribute]', 'a'],
    ])
    return this.tag('slot', [...flow, ...name, ...props], this.children(place))
  }

  component(place, flow) {
    const { random } = this
    const [name, ...identity] = random.pick([
      ['x-box'],
      ['x-box'],
      ['XBox'],
      ['component', [':is', 'box']],
      ['div', ['is', 'x-box']],
    ])
    const all = [...flow, ...identity, ...attributes(random, place)]
    if (random.oneIn(4) || (!place.hasCorrections && place.isInElse)) return this.tag(name, all, this.children(place))
    if (random.oneIn(4)) {
      const [scope, locals] = random.pick(SLOT_SCOPES)
      const directive = random.pick(['v-slot', '#default', 'v-slot:head', '#[slotName]'])
      return this.tag(name, [...all, [directive, scope]], this.children(within(place, locals)))
    }
    const names = random.some(3, ['default', 'head', 'foot', '1', 'a-b'])
    if (place.hasCorrections && random.oneIn(4)) names.push(...names)
    const slots = names.map(slotName => this.passedSlot(place, slotName))
    return this.tag(name, all, slots.join(random.pick(['', '\n'])) + random.pick(['', 'x']))
  }

  passedSlot(place, name) {
    const { random } = this
    const [scope, locals] = random.pick(SLOT_SCOPES)
    const slot = (at, flow, naming, tag = 'template') => this.tag(tag, [...flow, ...naming], this.children(at))
    const modern = (at, flow) =>
      random.oneIn(2)
        ? slot(within(at, locals), flow, [[`#${name}`, scope]])
        : slot(within(at, []), flow, [[`v-slot:${name}`]])
    const condition = random.oneIn(3) ? [['v-if', expression(random, 'Test', place)]] : []
    const target = ['slot', name]
    const plainOrModern = (at, flow) => (random.oneIn(2) ? slot(at, flow, [], 'b') : modern(at, flow))
    const mixedChain = () => plainOrModern(place, [['v-if', 'no']]) + plainOrModern(place, [['v-else']])
    return random.pick([
      ...(place.hasCorrections ? [mixedChain] : []),
      () => this.chain(place, modern),
      () => this.chain(place, modern),
      () => slot(within(place, ['s']), [['v-for', `s in ['${name}', 'other']`]], [[`#[s+'${name}']`]]),
      () => slot(place, condition, [target], random.pick(['template', 'div'])),
      () => slot(place, condition, [[':slot', 'slotName']], 'div'),
      () => slot(within(place, locals), condition, [target, ['slot-scope', scope]], random.pick(['template', 'div'])),
      () => slot(within(place, locals), condition, [target, ['scope', scope]]),
    ])()
  }

  special(place, flow) {
    const { random } = this
    const inner = { ...place, depth: place.depth + 1 }
    const bound = () => attributes(random, place)
    // In an inline template, as in Vue, the with form prefers the instance's data and a module an outer variable.
    const hidesData = place.isInElse || place.locals.some(name => name === 'a' || name === 'b')
    const asRoot = { hasCorrections: place.hasCorrections, locals: [], depth: inner.depth, isInElse: place.isInElse }
    return random.pick([
      () => this.tag('pre', flow, `${random.pick(['\n', ''])}a\n  ${this.text(place)}<b> c </b>\n`),
      () => this.tag('textarea', flow, place.hasCorrections ? `a <b> ${this.text(place)}` : 'a<b>&lt;'),
      () => this.tag('div', flow, `<p v-pre :a="b" @c="d" v-if="e" id='"&lt;'>{{ f }}<i v-for="g">&amp;</i><x-y/></p>`),
      () => this.tag('svg', flow, this.tag('g', bound(), '<path d="M0 0"/>') + `<text>${this.text(place)}</text>`),
      () => this.tag('table', flow, `<tbody><tr>${this.tag('td', bound(), this.children(inner))}</tr></tbody>`),
      () => this.tag('ul', flow, place.hasCorrections ? '<li>a<li>{{ b }}' : '<li>a<li>b</li>'),
      () => this.tag('p', [...flow, ...bound()], this.text(place)),
      () => this.tag('textarea', [...flow, [random.pick([':value', 'v-text', 'v-html']), 'a'], ...bound()], 'x'),
      () => this.tag('input', [...flow, ...bound(), ...random.some(2, INPUT_ATTRIBUTES)]),
      () => this.tag('select', [...flow, ...bound()], this.tag('option', bound(), this.text(place))),
      () => this.tag('progress', [...flow, [':value', 'n']], ''),
      () =>
        this.tag(
          'div',
          flow,
          this.tag(
            'template',
            [random.pick([[place.hasCorrections ? 'v-pre' : 'lang'], ['v-show', 'no']])],
            '<b>{{ a }}</b>',
          ),
        ),
      () =>
        this.tag(
          'div',
          flow,
          `<p v-pre>${place.hasCorrections ? '<template v-if="a">b</template><slot>c</slot>' : ''}<input v-model="d"></p>`,
        ),
      () => this.tag('div', flow, this.tag('div', [], this.tag('template', [['slot', 'head']], this.children(inner)))),
      () => this.tag('div', flow, this.tag('div', [['v-html', 'markup'], ['v-mark', 'a'], ...bound()], 'x')),
      () => this.tag('math', flow, `<mi>${this.text(place)}</mi>`),
      () => this.tag('svg', flow, this.tag('foreignObject', [], this.children(inner))),
      () => this.tag('video', [...flow, random.pick([['muted'], [':muted', 'yes']])], ''),
      () => this.tag(random.pick(['transition', 'keep-alive']), flow, this.plain(inner, [])),
      () => this.tag('transition-group', flow, '<b v-for="row in rows" :key="row.id">{{ row.name }}</b>'),
      () => this.tag('x-inline', [...flow, ['inline-template']], hidesData ? '<p/>' : this.plain(asRoot, [])),
      () => this.tag('div', flow, '<script type="text/x-template"><b>a</b></script>'),
    ])()
  }
}

/** A template and the options to compile it with. */
function generate(random, { hasCorrections }) {
  const options = Object.assign(
    {},
    ...random.some(2, [
      { whitespace: 'condense' },
      { preserveWhitespace: false },
      { comments: true },
      { delimiters: ['[%', '%]'] },
    ]),
  )
  const generator = new Generator(random, options.delimiters ?? ['{{', '}}'])
  const place = { hasCorrections, locals: [], depth: 0 }
  const root = generator.chain(place, (at, flow) =>
    random.oneIn(2) ? generator.plain(at, flow) : generator.element(at, flow),
  )
  return { template: random.pick(['', '\n  ']) + root + random.pick(['', '\n']), options }
}

const SLIPS = [
  ...'< > / " \' ` = {{ }} ( ) [ ] { } , | . ; \\ // /* <!-- --> ${ => ... & \n \0 \u2028 \ud800 010 await yield'.split(
    ' ',
  ),
  ...'<p> </p> </div> <template> </template> <slot> <textarea> <svg> <pre>'.split(' '),
  ...' v-else; v-pre; v-once; #a; slot-scope="a"; v-for="a in b"; v-if; is="a"; inline-template; v-model="a"'.split(
    ';',
  ),
]

/** The text with a few slips of the hand. */
function damage(random, text) {
  for (let left = 1 + random.below(2); left > 0; left--) {
    const slip = random.oneIn(4) ? '' : random.pick(SLIPS)
    const from = random.below(text.length)
    const at = slip.startsWith(' ') ? Math.max(text.indexOf('>', from), 0) : from
    text = text.slice(0, at) + slip + text.slice(slip.startsWith(' ') ? at : at + random.below(4))
  }
  return text
}

module.exports = { damage, generate }
