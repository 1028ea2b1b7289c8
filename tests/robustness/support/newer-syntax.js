// Random programs in the syntax that is lowered for Vue 2.6, and an instance that records what they do.

const NAMES = ['x', 'y', 'z', '_$0', '_$items', 'Math']
const KEYS = ['a', 'b', 'n']

/** Writes code that throws only where it means to, so that most of it runs. */
class Programs {
  constructor(random) {
    this.random = random
    this.depth = 0
    this.count = 0
    /** The variables that may be read, those that may be assigned, and those that the innermost block lacks. */
    this.scope = { names: [], mutable: [], unused: [] }
  }

  /** Picks one of `forms`, or of `leaves` once the code is deep. */
  choose(leaves, forms) {
    this.depth++
    const code = this.random.pick(this.depth > 2 + this.random.below(4) ? leaves : forms)()
    this.depth--
    return code
  }

  newName() {
    return `v${this.count++}`
  }

  gap() {
    return this.random.pick(['', '', '', ' ', '/*,*/'])
  }

  list(make, most = 3) {
    const items = this.random.several(0, most, make)
    return items.join(`${this.gap()},`) + (items.length > 0 && this.random.oneIn(5) ? ',' : '')
  }

  items() {
    return this.list(() => (this.random.oneIn(3) ? `...${this.iterable()}` : this.value()))
  }

  iterable() {
    return this.choose(
      [() => 'list', () => 'set', () => "'a😀'", () => '[1,,3]'],
      [() => `[${this.items()}]`, () => `[,${this.items()}]`, () => 'list'],
    )
  }

  key() {
    return this.random.oneIn(2) ? `'${this.random.pick(KEYS)}'` : `pick(${this.value()})`
  }

  /** An object that has `a` and `b`, which are such objects or nullish, a number `n`, a method `f` and perhaps `m`. */
  object() {
    const { random } = this
    const dot = () => this.gap() + random.pick(['?.', '?.', '?.', '?.', '.'])
    const link = () =>
      random.pick([
        () => dot() + random.pick(['a', 'b']),
        () => `${dot()}f(${this.items()})`,
        () => `${dot()}m?.(${this.items()})`,
        () => `?.[(${this.value()},'a')]`,
        () => `?.['f']?.(${this.items()})`,
      ])()
    return this.choose([() => 'o', () => 'o', () => 'maybe', () => 'this.o'].slice(0, this.isInMethod ? 3 : 4), [
      () => this.object() + random.several(1, 3, link).join(''),
      () => `(${this.object()} ?? ${this.object()} ?? o)`,
      () => `(o?.f)(${this.items()})`,
      () => `(o.m)?.(${this.items()})`,
      () => `f(${this.items()})`,
      () => `f?.(${this.items()})`,
      () => `(new Maker(${this.items()}))`,
    ])
  }

  target() {
    const { random, scope } = this
    if (scope.mutable.length > 0 && random.oneIn(2)) return random.pick(scope.mutable)
    return random.pick([() => 'maybe', () => 'o.a', () => `f(${this.value()}).b`, () => `o[${this.key()}]`])()
  }

  property() {
    const { random } = this
    const key = () =>
      random.pick([() => random.pick(KEYS), () => `[${this.key()}]`, () => '["__proto__"]', () => '0b11'])()
    return random.pick([
      () => `${key()}:${this.value()}`,
      () => `${key()}:${this.value()}`,
      () => random.pick([...this.scope.names, 'o', 'undefined']),
      () => `...${random.oneIn(2) ? this.object() : this.value()}`,
      () => `${key()}(){${this.inMethod(() => `return ${this.value()}`)}}`,
      () => `get ${random.oneIn(2) ? this.newName() : `[${this.key()}]`}(){return 1}`,
    ])()
  }

  inMethod(make) {
    const outer = this.isInMethod
    this.isInMethod = true
    const code = make()
    this.isInMethod = outer
    return code
  }

  value() {
    const { random } = this
    const literals = ['0', "''", 'null', 'void 0', '1_0.5', '0o17', '0B1_01', "'\\u{1F600}'", '`\\`"\n\\\n`']
    const variable = () => random.pick([...this.scope.names, 'n'])
    return this.choose(
      [() => random.pick(literals), variable, variable, () => this.object()],
      [
        () => this.object(),
        () => `${this.object()}?.n`,
        () => `(${this.value()} ?? ${this.value()})`,
        () => `(${this.value()} ? ${this.value()} : ${this.value()})`,
        () => `(delete ${this.object()}?.gone)`,
        () => `(typeof${this.iterable().replace(/^\w/, ' $&')})`,
        () => `(n**o.n**${random.below(2)})`,
        () => `(${random.pick(['n', 'o.n', "f()[pick(),'n']"])}**=${random.below(3)})`,
        () => `(${this.target()}${random.pick(['??=', '||=', '&&='])}${this.object()})`,
        () => `\`a\${${this.object()}}\${${this.value()},n}$\``,
        () => `({${this.list(() => this.property())}})`,
        () => this.iterable(),
        () => this.call(),
        () => this.call(),
        () => `(${this.assigned(() => this.target()).join('=')})`,
        () => (this.isInFunction ? 'arguments.length' : variable()),
        () => (random.oneIn(8) ? 'fail()' : variable()),
      ],
    )
  }

  /** A pattern and a value for it. */
  assigned(target, isWhole = true) {
    const { random } = this
    const element = () => (random.oneIn(3) ? `${target()}=${this.value()}` : target())
    const rest = parts => [...parts, ...(random.oneIn(3) ? [`...${target()}`] : [])].join()
    const property = () =>
      random.pick([
        () => `${random.pick(KEYS)}:${element()}`,
        () => `[${this.key()}]:${element()}`,
        () => `a:{n:${element()}}=o`,
        () => `'list':[,${element()}]=list`,
      ])()
    if (!isWhole && random.oneIn(2)) return [target(), this.value()]
    return random.oneIn(2)
      ? [`{${rest(random.several(0, 2, property))}}`, random.oneIn(8) ? 'maybe' : 'o']
      : [`[${rest(random.several(0, 2, element))}]`, this.iterable()]
  }

  /** Runs `make` in a scope that will declare some names. Until it has, they are not used. */
  scoped(make) {
    const outer = this.scope
    const unused = this.random.some(4, NAMES)
    const visible = name => !unused.includes(name)
    this.scope = { names: outer.names.filter(visible), mutable: outer.mutable.filter(visible), unused }
    const code = make()
    this.scope = outer
    return code
  }

  declared(isMutable) {
    const { scope } = this
    const names = []
    const [binding, value] = this.assigned(() => {
      names.push(scope.unused.pop() ?? this.newName())
      return names.at(-1)
    }, false)
    return {
      binding,
      value,
      enter() {
        scope.names.push(...names)
        if (isMutable) scope.mutable.push(...names)
      },
    }
  }

  call() {
    const { random } = this
    const outer = { isInFunction: this.isInFunction, isInLoop: this.isInLoop }
    const values = []
    const callee = this.scoped(() => {
      const all = random.several(0, 2, () => this.declared(true))
      const parameters = all.map(({ binding, value }) => (random.oneIn(3) ? `${binding}=${value}` : binding))
      // These are read outside the function.
      for (const { binding } of all) values.push(binding[0] === '[' ? 'list' : 'o')
      for (const { enter } of all) enter()
      if (random.oneIn(4)) (parameters.push('...rest'), this.scope.names.push('rest'))
      this.isInLoop = false
      const body = () => `{${this.statements()};return ${this.value()}}`
      if (random.oneIn(2)) return `(${parameters})=>${random.oneIn(2) ? body() : this.value()}`
      if (/this|arguments/.test(parameters)) return `(${parameters})=>${body()}`
      this.isInFunction = true
      return `function(${parameters})${this.inMethod(body)}`
    })
    Object.assign(this, outer)
    return `(${callee})(${[...values, this.items()].filter(Boolean)})`
  }

  statements() {
    return this.random.several(1, 3, () => this.statement()).join(';')
  }

  block() {
    return `{${this.scoped(() => this.statements())}}`
  }

  loop(head) {
    return this.scoped(() => {
      const name = this.scope.unused.pop() ?? 'i'
      const wasInLoop = this.isInLoop
      this.scope.names.push(name)
      this.isInLoop = true
      const code = head(name) + this.block()
      this.isInLoop = wasInLoop
      return code
    })
  }

  statement() {
    const { random } = this
    const declaration = () => {
      const keyword = random.pick(['let', 'const'])
      const { binding, value, enter } = this.declared(keyword === 'let')
      enter()
      return keyword === 'let' && /^[\w$]+$/.test(binding) && random.oneIn(3)
        ? `let ${binding}`
        : `${keyword} ${binding}=${value}`
    }
    const remember = () => `later(()=>[${this.scope.names}])`
    return this.choose(
      [declaration, remember, () => `f(${this.scope.names})`],
      [
        declaration,
        remember,
        () => `f(${this.value()})\no?.f()\nmaybe??f()`,
        () => this.block(),
        () => `if(${this.value()})${this.block()}else${this.block()}`,
        () => this.loop(name => `for(let ${name}=0;${name}<2;${name}++)`),
        () => this.loop(name => `for(const ${name} in {p:1,q:2})`),
        () => `switch(${this.value()}){default:${this.scoped(() => this.statements())}}`,
        () => `try${this.block()}catch${random.pick(['', '({name})', '(error)'])}${this.block()}`,
        () => `if(maybe)${this.isInLoop ? random.pick(['break', 'continue']) : 'return'}`,
      ],
    )
  }
}

/** An instance whose members record their use. The same steps give the same answers. */
function recordingInstance() {
  const log = []
  const ids = new Map()
  const closures = []
  const describe = (value, depth = 0) => {
    if (ids.has(value)) return ids.get(value)
    if (typeof value === 'function') return 'function'
    if (Object(value) !== value) return typeof value + String(value)
    if (depth > 4) return '…'
    const describeKey = key => {
      const { value: held, get, enumerable } = Object.getOwnPropertyDescriptor(value, key)
      return `${String(key)}:${get ? 'getter' : describe(held, depth + 1)}${enumerable ? '' : '!'}`
    }
    // After a spread, V8 defines a literal's getters too late.
    const keys = Reflect.ownKeys(value).map(describeKey)
    if (keys.some(key => key.endsWith(':getter'))) keys.sort()
    return `${Object.getPrototypeOf(value)?.constructor.name}{${keys}}`
  }
  const record = (...parts) => log.push(parts.map(part => describe(part)).join(' '))
  const oneOf = (...makers) => makers[(Math.imul(log.length + 1, 0x9e3779b1) >>> 20) % makers.length]()
  const watch = (object, members) => {
    ids.set(object, `#${ids.size}`)
    for (const key of Reflect.ownKeys(members)) {
      Object.defineProperty(object, key, {
        enumerable: true,
        get: () => (record('get', object, key), members[key]()),
        set(value) {
          record('set', object, key, value)
        },
      })
    }
    return object
  }
  const maybe = () =>
    oneOf(
      make,
      make,
      make,
      () => null,
      () => undefined,
    )
  const n = () => log.length % 4
  function f(...values) {
    record('call', this, ...values)
    return make()
  }
  function make() {
    const m = () =>
      oneOf(
        () => f,
        () => null,
      )
    // For a rest pattern, V8 runs the getters of the keys that it leaves out, unless the object is a proxy.
    const object = new Proxy(Object.create({ toString: () => 'text', valueOf: () => 1 }), {})
    return watch(object, { a: maybe, b: maybe, n, f: () => f, m, [Symbol.for('s')]: n })
  }
  const constants = {
    f,
    list: [1, undefined, null],
    set: new Set([4, 5]),
    pick: value => (record('pick', value), KEYS[log.length % 2]),
    later: closure => closures.push(closure),
    Maker: function (...values) {
      record('new', new.target === constants.Maker, ...values)
      return make()
    },
    fail() {
      throw new RangeError()
    },
  }
  const members = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, () => value]))
  const instance = watch({}, { ...members, o: make, maybe, n })
  instance._c = (tag, data) => data
  instance._self = instance

  /** All that happens when the render function, and then the handler that it made, are run. */
  return render => {
    try {
      const { attrs, on } = render.call(instance)
      record('value', attrs.value)
      on.go.call(instance, 'event')
      for (const closure of closures) record('closure', closure())
    } catch (error) {
      record('throw', error.name)
    }
    return log.join('\n')
  }
}

function randomTemplate(random) {
  const programs = new Programs(random)
  const escape = code => code.replaceAll('"', '&quot;')
  const value = programs.value()
  programs.isInFunction = true
  return `<a :value="${escape(value)}" @go="${escape(programs.inMethod(() => programs.scoped(() => programs.statements())))};f()"/>`
}

module.exports = { randomTemplate, recordingInstance }
