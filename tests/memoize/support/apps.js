'use strict'
// Random templates as trees, and the smaller trees that shrinking tries. Nearly every element is a <div>, so that
// Vue often patches one into another.

const node = (tag, attributes = [], children = []) => ({ tag, attributes: attributes.filter(Boolean), children })

const print = item =>
  typeof item === 'string'
    ? item
    : `<${[item.tag, ...item.attributes].join(' ')}${item.tag === 'input' ? '>' : `>${item.children.map(print).join('')}</${item.tag}>`}`

const replaced = (items, at, others) => [...items.slice(0, at), ...others, ...items.slice(at + 1)]

// Without its scope, a slot that is called many times would put one vnode into the tree more than once.
const takesProps = attribute => attribute.includes('{ item: ')

/** Each tree with one node, one level or one attribute less. */
function* smaller(tree) {
  for (const [at, child] of tree.children.entries()) {
    const withChildren = (...children) => ({ ...tree, children: replaced(tree.children, at, children) })
    yield withChildren()
    if (typeof child === 'string') continue
    if (child.children.length > 0 && !child.attributes.some(takesProps)) yield withChildren(...child.children)
    for (const less of smaller(child)) yield withChildren(less)
  }
  if (tree.tag === 'slot' || tree.attributes.some(takesProps)) return
  for (const at of tree.attributes.keys()) yield { ...tree, attributes: replaced(tree.attributes, at, []) }
}

/** `scope.item` names the innermost item, and `scope.inSlot` says that the code runs in another component's render. */
function makeApp(random) {
  let serial = 0
  const ofItem = ({ item }, ...choices) => (item ? choices : [])
  const value = scope =>
    random.pick([
      'n',
      'word',
      'this.n + word',
      'look.top',
      ...(scope.inSlot ? [] : ['quiet.n', `counted(${serial++}, n)`]),
      ...ofItem(scope, `${scope.item}.name`, `${scope.item}.name`, `${scope.item}At`, `${scope.item}.tags.length`),
    ])
  const test = scope =>
    random.pick(['p', 'q', '!p', 'n > 1', ...ofItem(scope, `${scope.item}.on`, `${scope.item}At % 2`)])
  const call = scope => `note(${[serial++, ...ofItem(scope, `${scope.item}.name`, `${scope.item}At`)]})`

  const ANYWHERE = [
    scope => `:title="${value(scope)}"`,
    scope => `:[p?'lang':'dir']="${value(scope)}"`,
    scope =>
      `:class="${random.pick([`{ on: ${test(scope)}, q }`, 'flags', `[flags, ${value(scope)}]`, '{ ...flags }', 'p ? flags : []'])}"`,
    scope => `:style="${random.pick(['look', '[look]', `{ left: ${value(scope)} + 'px' }`])}"`,
    scope => `v-show="${test(scope)}"`,
    () => 'v-bind="attributes"',
    () => 'v-watch="look"',
    () => `ref="r${serial++}"`,
  ]
  const ON_ELEMENTS = [
    ...ANYWHERE,
    ...Array(3).fill(scope => `@click.stop="${call(scope)}"`),
    scope => `@mouseup="() => ${call(scope)}"`,
    () => '@keyup="handler"',
    () => 'v-on="listeners"',
    scope => `@mouseup.once="${call(scope)}"`,
  ]
  const ON_COMPONENTS = [
    ...ANYWHERE,
    scope => `@click.native.stop="${call(scope)}"`,
    scope => `@input="${call(scope)}"`,
    scope => `@input.once="${call(scope)}"`,
  ]
  const some = (choices, scope) => {
    const made = random.some(2, choices).map(make => make(scope))
    // Beside `:class`, Vue does not read the class of a bound object, and so renders less often than we do.
    const nameOf = text => text.split('=')[0].replace('v-bind', ':class')
    return made.filter((text, at) => made.findIndex(other => nameOf(other) === nameOf(text)) === at)
  }
  const model = scope => (scope.item ? `${scope.item}.name` : 'word')
  const inSlot = (scope, head, count = 3) => {
    const item = `s${serial++}`
    const inner = { ...scope, item, inSlot: true }
    const outerRead = scope.item ? [node('b', [`@click.stop="${call(scope)}"`], [`{{ ${scope.item}.name }}`])] : []
    return node(
      'template',
      [`${head}="{ item: ${item}, index: ${item}At }"`],
      [...children(inner, count), ...outerRead],
    )
  }

  /** It gets and loses members in place. */
  const collection = scope => random.pick(['chosen', 'attributes', 'grid', ...ofItem(scope, `${scope.item}.tags`)])

  const LEAVES = [
    scope => node('field', [`:shown="${random.pick(['[@]', '{ a: @ }']).replace('@', collection(scope))}"`]),
    scope => node(random.pick(['lister', 'unlisted']), [`:list="${collection(scope)}"`]),
    scope => node('lister', [`v-bind="{ list: ${collection(scope)} }"`]),
    () => node('div', [], [node('field', ['v-for="line in grid"', ':read="() => line.length"'])]),
    () => node('div', [], [node('shifter', ['v-for="line in grid"'], [node('template', ['#top'], ['{{ line }}'])])]),
    scope => node('keeper', [`:first="${random.pick(['{ tags: [] }', `{ tags: [${value(scope)}] }`])}"`]),
    scope => node('appender', [':list="[1]"', `:last="${value(scope)}"`]),
    scope => node('field', [`:value="${value(scope)}"`, ...some(ON_COMPONENTS, scope)]),
    scope =>
      node('field', [
        `:shown="${random.pick([`{ a: [${value(scope)}], n }`, 'p ? {} : []', 'look', '{ ...look }', '[...chosen]'])}"`,
      ]),
    scope => node('field', [`:read="() => ${value({ ...scope, inSlot: true })}"`]),
    scope => node('field', [`v-model="${model(scope)}"`, random.oneIn(2) && ':shown.sync="n"']),
    () => node('template'),
    () => node('lazy', [':value="n"']),
    scope => node('component', [`:is="q ? 'field' : 'div'"`, `:title="${value(scope)}"`]),
    scope => node('keep-alive', [], [node('component', [`:is="p ? 'field' : 'shifter'"`, `:title="${value(scope)}"`])]),
    scope => node('input', [`v-model="${model(scope)}"`, !(scope.inSlot && scope.item) && 'name="model"']),
    scope => node('input', [`:value="${value(scope)}"`, !scope.inSlot && !scope.isHosted && 'name="held"']),
    () => node('input', ['type="checkbox"', 'v-model="chosen"', ':value="n"']),
    scope => node('input', [`:type="p ? 'text' : 'radio'"`, `v-model="${model(scope)}"`]),
    scope => node('raw-input', [`:value="${value(scope)}"`]),
    () => node('select', ['v-model="n"'], [node('option', ['v-for="k in 3"', ':value="k"'], ['{{ k }}'])]),
    scope => node('div', [`v-html="${value(scope)}"`]),
    // Vue hands out one vnode for it, on which what a component writes would pile up with each render.
    scope => node('div', [!(scope.inSlot && scope.item) && 'v-once'], [`{{ ${random.pick(['n', model(scope)])} }}`]),
    () => node('div', [], [node('i', [], ['fixed']), node('b')]),
    scope => node('div', [], [node('slot', ['name="extra"', `:value="${value(scope)}"`])]),
    scope => node('slot', ['name="absent"'], children(scope, 2)),
    () => node('slot', ['name="absent"']),
    scope => node('div', [`@click.stop="${call(scope)}"`], [`t${serial++}`]),
    scope =>
      node('div', [], [scope.inSlot ? '' : '{{ risky() }}', `{{ ${random.pick(['look', 'chosen', 'word | loud'])} }}`]),
  ]
  /** Plain elements and their branches, which a row builds itself. */
  function markup(scope, ...more) {
    const inner = { ...scope, depth: scope.depth + 1 }
    const branch = head => (random.oneIn(6) ? node('template', [head], content(inner)) : markup(inner, head))
    const content = ({ depth }) =>
      random
        .several(1, 3, () => {
          if (depth > 5 || random.oneIn(3)) return [random.pick([`{{ ${value(scope)} }}`, `t${serial++}`])]
          if (random.oneIn(8)) return [element(inner)]
          if (random.oneIn(2)) return [markup(inner)]
          const heads = [`v-if="${test(scope)}"`, ...random.several(0, 2, () => `v-else-if="${test(scope)}"`)]
          return [...heads, ...(random.oneIn(2) ? ['v-else'] : [])].map(branch)
        })
        .flat()
    const attributes = random.oneIn(2) ? some(ON_ELEMENTS, scope) : []
    return node(random.pick(['div', 'div', 'span', 'b']), [...more, ...attributes], content(inner))
  }
  const hosted = scope => children({ ...scope, isHosted: true })
  const PARENTS = [
    ...Array(6).fill(scope => node('div', some(ON_ELEMENTS, scope), children(scope))),
    ...Array(3).fill(markup),
    scope => node('shifter', [':shift="n"', ...some(ON_COMPONENTS, scope)], hosted(scope)),
    scope =>
      node(
        'shifter',
        [],
        [
          node('template', ['#top', random.oneIn(2) && `v-if="${test(scope)}"`], children({ ...scope, inSlot: true })),
          ...hosted(scope),
        ],
      ),
    scope =>
      node(
        'shifter',
        [],
        [node('template', ['slot="top"', random.oneIn(2) && `v-if="${test(scope)}"`], hosted(scope))],
      ),
    scope =>
      node(
        'shifter',
        [],
        [node('template', [`v-for="name in ['top', word]"`, '#[name]'], children({ ...scope, inSlot: true }))],
      ),
    scope => node(random.pick(['stripes', 'forwarder']), [':name="n"'], hosted(scope)),
    scope => node('stripes', [':name="n"'], [node('template', ['slot="top"', `v-if="${test(scope)}"`], hosted(scope))]),
    scope => node('stripes', [':name="n"'], [node('template', ['#top'], children({ ...scope, inSlot: true }))]),
    scope => node(random.pick(['hider', 'picker', 'indirect']), [], hosted(scope)),
    scope => node('relay', [`@focus="${call(scope)}"`], hosted(scope)),
    // Where a key is repeated in a list that moves, Vue itself loses elements.
    scope => node('first-only', [!scope.item && random.oneIn(2) && ':key="n"'], hosted(scope)),
    scope => node('opted-out', [':quiet="quiet"'], hosted(scope)),
    scope => node('wrap', some(ON_ELEMENTS, scope), hosted(scope)),
    scope => node('spread', [], hosted(scope)),
    scope => node(random.pick(['repeater', 'hand-written']), [':list="items"'], [inSlot(scope, '#default')]),
    scope =>
      node(
        random.pick(['hover', 'validator', 'via-function']),
        [],
        [inSlot(scope, random.pick(['#default', 'slot-scope']), 2)],
      ),
    scope =>
      node(
        'transition',
        [
          'name="fade"',
          random.oneIn(2) && `mode="${random.pick(['in-out', 'out-in'])}"`,
          `@after-leave="${call(scope)}"`,
        ],
        [node('div', [`v-if="${test(scope)}"`, `key="k${serial++}"`], children(scope, 2)), markup(scope, 'v-else')],
      ),
    scope =>
      node(
        'transition',
        [':css="false"', `@enter="${call(scope)}"`],
        [node('div', [`v-if="${test(scope)}"`, ...some(ON_ELEMENTS, scope)], children(scope))],
      ),
  ]

  function element(scope, ...more) {
    const made = random.pick(scope.depth < 4 && !random.oneIn(3) ? PARENTS : LEAVES)({
      ...scope,
      depth: scope.depth + 1,
    })
    return { ...made, attributes: [...more.filter(Boolean), ...made.attributes] }
  }

  function loop(scope) {
    const item = `v${serial++}`
    const inner = { ...scope, item, depth: scope.depth + 1 }
    const head = `v-for="(${item}, ${item}At) in ${random.pick(['items', 'items', 'items.filter(one => one.on)', 'items.map(one => ({ ...one }))'])}"`
    const key = random.pick([
      `:key="${item}.id + '${item}'"`,
      `:key="${item}.id + '${item}'"`,
      `:key="${item}At + '${item}'"`,
      false,
    ])
    if (random.oneIn(4)) return node('template', [head], [element(inner, key), ...children(inner, 1)])
    if (random.oneIn(4)) return markup(inner, head, key)
    if (random.oneIn(8))
      return node(
        'transition-group',
        [random.pick([':css="false"', 'name="fade"'])],
        [node('div', [head, `:key="${item}.id"`], children(inner))],
      )
    return element(inner, head, key, random.oneIn(5) && `v-if="${test(inner)}"`)
  }

  const NODES = [
    scope => [element(scope)],
    scope => [element(scope)],
    scope => [`{{ ${value(scope)} }}`],
    scope => [element(scope, `v-if="${test(scope)}"`)],
    scope => [
      element(scope, `v-if="${test(scope)}"`),
      element(scope, random.pick(['v-else', `v-else-if="${test(scope)}"`])),
    ],
    scope => [node('template', [`v-if="${test(scope)}"`], [element(scope), element(scope)])],
    scope => [scope.depth < 3 ? loop(scope) : element(scope)],
  ]
  const children = (scope, most = 3) => random.several(1, most, () => random.pick(NODES)(scope)).flat()

  return node('div', [':data-word="word"'], [...children({ depth: 0 }, 4), node('slot')])
}

module.exports = { makeApp, print, smaller }
