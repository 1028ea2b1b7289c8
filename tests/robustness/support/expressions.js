// JavaScript for generated templates. All of it runs against the data of runtime.js.

/** In a pattern, a capitalized word after `§` stands for another rule. The first of each ends the recursion. */
const lines = text => text.trim().split(/ ¦ |\n\s*/)
const rules = table =>
  Object.fromEntries(Object.entries(table).map(([name, text]) => [name, lines(text.replaceAll('´', '`'))]))

/** What the official compiler gets right. */
const COMMON = rules({
  Name: 'a ¦ b ¦ c ¦ $a',
  String: String.raw`'x' ¦ "y z" ¦ '' ¦ 'it\'s' ¦ '"' ¦ '\\n' ¦ 'a < b' ¦ '&' ¦ '字😀' ¦ '\u0041\n' ¦ 'a|b' ¦ '_vm.a' ¦ ')'`,
  Number: 'n ¦ 0 ¦ 1 ¦ 2.5 ¦ -1 ¦ 0x10 ¦ 1e3 ¦ list.length ¦ n + 1 ¦ n * 2 % 3 ¦ (n | 4) ¦ Math.max(n, 1) ¦ n ** 2',
  Value: `a ¦ §Name ¦ §Name ¦ §Local ¦ §Local ¦ §String ¦ §Number ¦ §Path ¦ §Call ¦ §Test ¦ nil ¦ undefined ¦ (§Value)
    §Test ? §Value : §Value ¦ (§Value) + (§Value) ¦ (§Value) || (§Value) ¦ (nil ?? (§Value)) ¦ typeof §Name
    ´a\${§Name}b´ ¦ [§Value, §Value][1] ¦ ({ a, b: §Value }).b ¦ §Name + §String ¦ user?.name ¦ nil?.[a]
    (function () { return this.name }).call(user)`,
  Path: "user.name ¦ user.home.city ¦ user['name'] ¦ list[0] ¦ rows[n % 2].name ¦ user[field] ¦ $data.a",
  Call: `f() ¦ f(§Value) ¦ f(§Value, §Value) ¦ String(§Value) ¦ JSON.stringify({ a, b: §Value }) ¦ f(...list)
    list.map(a => a + b).join() ¦ list.map(function (x, i) { return x + i + c }).join('') ¦ a.replace(/[a"]+/g, b)
    rows.filter(({ on, id: b = n }) => on && b).length ¦ parseInt(n) ¦ (() => { const a = b; return a + c })()`,
  Test: `yes ¦ no ¦ !yes ¦ true ¦ false ¦ §Local ¦ n > 1 ¦ n < 2 ¦ a === b ¦ yes && §Name ¦ no || !§Name ¦ 'name' in user
    /a/.test(a) ¦ list.includes(§Name)`,
  Filtered: `§Value ¦ §Value ¦ §Value ¦ §Value ¦ §Value ¦ §Name | upper ¦ §Path|upper | wrap ¦ §Name | wrap(§Value, §String)
    §Local | wrap() ¦ §String ¦ (§String) ¦ (§Path) ¦ §Call | to-text`,
  List: "list ¦ list ¦ 2 ¦ n ¦ user.home ¦ [a, §Value] ¦ list.slice(1) ¦ [] ¦ nil ¦ 'ab' ¦ list.filter(x => x in user)",
  Target: `a ¦ b ¦ user.name ¦ user.home.city ¦ user[field] ¦ user['name'] ¦ list[0] ¦ rows[n % 2].name ¦ rows[0]["name"]
    list[rows[0].id]`,
  Model: '§Target',
  Handler: `f ¦ api.go ¦ api['go'] ¦ f() ¦ f($event.type, §Value) ¦ api.go(§Value); ¦ §Target = §Value ¦ n++ ¦ yes = !yes
    f(1); f(§Value) ¦ () => f(§Value) ¦ e => f(e.type) ¦ (a, b) => { f(a.type, c) } ¦ function (e) { f(e.type, §Value) }
    yes && f(§Value) ¦ $emit('x', §Value) ¦ f(arguments.length) ¦ f(f(§Value))`,
  Class: `a ¦ §String ¦ (§String) ¦ classes ¦ { on: §Test, 'is-b': §Test } ¦ [a, §String, { yes }] ¦ §Test ? 'p' : 'q' ¦ nil`,
  Style: `styles ¦ { color: a } ¦ { fontSize: n + 'px', '--x': §String } ¦ [styles, { top: 0 }] ¦ 'left: 1px' ¦ nil
    { display: 'flex' }`,
})

/** What it gets wrong, in addition. */
const CORRECTED = rules({
  Name: 'é ¦ this.c',
  String: String.raw`'\\' ¦ '}}' ¦ '<b>' ¦ 'a  b' ¦ '</p>' ¦ '&notes'`,
  Value: 'n<list.length ¦ yes&&nil ¦ ´${´${n | 1}´}´ ¦ §Name /* a | b */ ¦ JSON.stringify({ a: { b }})',
  Filtered: '§Value // why ¦ n, §Value ¦ (n) / 2 | wrap',
  List: 'new Set(list) ¦ new Map([[a, §Value]]) ¦ list.entries()',
  Target: `(user.name) ¦ user /* a.b */ .name ¦ user["]"] ¦ é ¦ this.c`,
  Model: `§Target ¦ user.name || '' ¦ user[field] ?? §String ¦ user && user.name ¦ yes ? §Target : §Target`,
  Class: 'a, §Name',
  Style: 'nil, styles',
  Handler: `async () => f(§Value) ¦ api?.go ¦ if (yes) f(§Value) ¦ api.delete(1) ¦ f(1) // why ¦ (f)
    for (const a of list) f(a, b) ¦ try { nil.a } catch (a) { f(a.name, b) } ¦ let a = b; f(a) ¦ ({ a, b = c } = user)`,
})

const ALL = Object.fromEntries(Object.keys(COMMON).map(name => [name, [...COMMON[name], ...(CORRECTED[name] ?? [])]]))

/**
 * @param {string[]} locals The variables of the loops and slots around the expression.
 */
function expression(random, rule, { locals, hasCorrections }, depth = 0) {
  if (rule === 'Local') return random.pick(locals.length > 0 ? locals : ['c'])
  const patterns = (hasCorrections ? ALL : COMMON)[rule]
  const pattern = depth > 3 ? patterns[0] : random.pick(patterns)
  return pattern.replace(/§(\w+)/g, (_, name) => expression(random, name, { locals, hasCorrections }, depth + 1))
}

module.exports = { expression }
