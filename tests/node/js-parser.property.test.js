// Generates JavaScript, damages some of it, and compares the parser's verdicts with V8's.
// VTC_SEED picks another sample.
const assert = require('node:assert')
const { execFileSync } = require('node:child_process')
const { test } = require('node:test')
const { askParser, assertNoFindings, below, generator, pick, words } = require('../support/code-samples')
const { nodePath } = require('../support/nodes')

const SAMPLES = 12000

const RULES = {
  Name: 'a ¦ a ¦ a ¦ b ¦ b ¦ b ¦ c ¦ c ¦ d ¦ e ¦ OddName',
  OddName: String.raw`async ¦ await ¦ yield ¦ let ¦ of ¦ get ¦ set ¦ static ¦ eval ¦ arguments ¦ package ¦ $event
    \u0061 ¦ \u{62} ¦ é ¦ 变量 ¦ 𠮷 ¦ l\u0065t ¦ aw\u0061it ¦ yi\u0065ld ¦ \u0061sync ¦ await ¦ yield`,
  Literal: String.raw`1 ¦ 1 ¦ 'a' ¦ "a␣b" ¦ null ¦ this ¦ true ¦ /a/g ¦ /=/ ¦ /[/]/ ¦ OddLiteral`,
  OddLiteral: String.raw`0x1f ¦ 1_0n ¦ .5e-3 ¦ 1. ¦ 010 ¦ 08.5 ¦ 0b1 ¦ '\01' ¦ '\8' ¦ '\0' ¦ '\u{1F600}' ¦ '\x41'`,
  Key: String.raw`a ¦ Name ¦ Name ¦ 'a' ¦ 1 ¦ [ Value ] ¦ OddKey`,
  OddKey: String.raw`if ¦ in ¦ for ¦ return ¦ class ¦ function ¦ __proto__ ¦ '__proto__' ¦ constructor
    'constructor' ¦ prototype ¦ \u0069f ¦ 010 ¦ 1n ¦ get ¦ static ¦ async`,
  Private: '#p ¦ #p ¦ #q',
  Operator: '+ ¦ - ¦ * ¦ / ¦ % ¦ ** ¦ < ¦ >= ¦ << ¦ >>> ¦ === ¦ != ¦ & ¦ | ¦ ^ ¦ && ¦ || ¦ ?? ¦ in ¦ instanceof',
  Prefix: '! ¦ - ¦ + ¦ ~ ¦ typeof ¦ void ¦ delete ¦ await',
  Operand: `Name ¦ Name ¦ Name ¦ Literal ¦ Literal ¦ ( Expression ) ¦ Member ¦ Operand ( Arguments ) ¦ OddOperand
    [ Arguments ] ¦ { Properties } ¦ Function ¦ Template`,
  OddOperand: `new Operand ¦ new Operand ( Arguments ) ¦ Operand ?. Name ¦ Operand ?. [ Value ] ¦ new . target
    Operand ?. ( Arguments ) ¦ Operand Template ¦ import ( Value ) ¦ super . a ¦ super ( ) ¦ Class ¦ Class
    Operand . Private ¦ Operand ?. Private`,
  Member: 'a . b ¦ Operand . Name ¦ Operand [ Expression ] ¦ Operand . OddKey',
  Template: '`a` ¦ `\\u` ¦ `a${ Expression }b` ¦ `${ Value }${ Value }`',
  Operation: `Operand ¦ Operand ¦ Operand ¦ Operand ¦ Operation Operator Operation ¦ Prefix Operation
    Operation Operator Operation ¦ Update`,
  Update: 'a ++ ¦ Target -- ¦ ++ Target ¦ Private in Operation',
  Value: `Operation ¦ Operation ¦ Operation ¦ Operation ¦ Operation ¦ Operation ? Value : Value ¦ Arrow
    Target = Value ¦ OddValue`,
  OddValue: 'yield ¦ yield Value ¦ yield * Value ¦ Target += Value ¦ Target ??= Value ¦ Pattern = Value',
  Expression: 'Value ¦ Value ¦ Value ¦ Value , Expression',
  Arguments: '∅ ¦ Value ¦ Value ¦ Value , Arguments ¦ ... Value ¦ ... Value , Arguments',
  Properties: '∅ ¦ Property ¦ Property , Properties',
  Property: 'Name ¦ Key : Value ¦ Key : Value ¦ ... Value ¦ Method',
  Target: 'Name ¦ Name ¦ Member ¦ ( Target ) ¦ [ Target , Target = Value ] ¦ { Key : Target , ... Target }',
  Binding: 'Name ¦ Name ¦ Name ¦ Pattern',
  Pattern: '[ a ] ¦ [ Parameters ] ¦ [ , Parameters ] ¦ { Fields }',
  Fields: '∅ ¦ Name ¦ Name = Value ¦ Key : Parameter , Fields ¦ Name , Fields ¦ ... Name',
  Parameter: 'Binding ¦ Binding ¦ Binding = Value',
  Parameters: '∅ ¦ Parameter ¦ Parameter ¦ Parameter , Parameters ¦ Parameter , Parameters ¦ ... Binding',
  Async: '∅ ¦ ∅ ¦ async',
  Star: '∅ ¦ ∅ ¦ *',
  Body: `{ } ¦ { Statements } ¦ { Statements } ¦ { Expression } ¦ { 'use␣strict' End Statements }`,
  Arrow: 'Async Name => Value ¦ Async ( Parameters ) => Value ¦ Async ( Parameters ) => Body',
  Function: 'Async function Star ( Parameters ) Body ¦ Async function Star Name ( Parameters ) Body',
  Method: 'Async Star Key ( Parameters ) Body ¦ get Key ( ) Body ¦ set Key ( Parameter ) Body',
  Class: 'class Heritage { Members } ¦ class Name Heritage { Members }',
  Heritage: '∅ ¦ extends Operand',
  Members: '∅ ¦ ClassMember ¦ ClassMember Members ¦ static ClassMember Members ¦ #p ; Members',
  ClassMember: `Method ¦ Key End ¦ Key = Value End ¦ Private = Value End ¦ get Private ( ) Body ¦ static Body
    set Private ( a ) Body ¦ constructor ( Parameters ) Body ¦ constructor ( ) { super ( ) }`,
  End: '; ¦ ; ¦ ⏎',
  Keyword: 'var ¦ var ¦ let ¦ let ¦ const',
  Declarations: 'Keyword Name ¦ Keyword Binding = Value ¦ Keyword Binding = Value , Parameter',
  Statements: '∅ ¦ Statement ¦ Statement ¦ Statement Statements ¦ Statement Statements',
  Statement: `Expression End ¦ Expression End ¦ Declarations End ¦ Declarations End ¦ { Statements } ¦ Loop ¦ Jump End
    Async function Star Name ( Parameters ) Body ¦ Name : Statement ¦ OddStatement ¦ OddStatement`,
  OddStatement: `; ¦ if ( Value ) Statement ¦ if ( Value ) Statement else Statement ¦ with ( Value ) Statement
    switch ( Value ) { Cases } ¦ try { Statements } Catch ¦ class Name Heritage { Members } ¦ debugger End`,
  Loop: `while ( Value ) Statement ¦ do Statement while ( Value ) ¦ for ( Declarations ; Value ; ) Statement
    for ( Expression ; ; Value ) Statement ¦ for ( Each in Expression ) Statement ¦ a : Loop
    for ( Each of Value ) Statement ¦ for await ( Each of Value ) Statement`,
  Each: 'Target ¦ Keyword Binding ¦ Keyword Parameter',
  Jump: 'return ¦ return Expression ¦ throw Value ¦ break ¦ continue ¦ break Name ¦ continue Name',
  Cases: '∅ ¦ case Value : Statements Cases ¦ default : Statements Cases',
  Catch: 'finally { } ¦ catch { Statements } ¦ catch ( Binding ) { Statements } ¦ catch ( a ) Body finally Body',
  Program: `Statements ¦ Statements ¦ Statements ¦ async function * f ( ) { Statements }
    class A extends B { #p ; ClassMember } ¦ a : for ( ; ; ) { Statements } ¦ 'use␣strict' ; Statements`,
}
const STRAY_TOKENS = [
  ...words(
    String.raw`( ) ( ) , , ; = => ... . { } [ ] ⏎ ⏎ ⏎ enum export # @ \ ' 1a 1_ 0_1 09n '\x' '\u{110000}' --> <!--`,
  ),
  '\0',
  '\ud800',
]
const GAPS = ['\n', '\r\n', '\u2028', '\xa0', '/**/', '/*\n*/', ' // c\n', '\n--> c\n', '', '', '', '']

const generate = generator(RULES, STRAY_TOKENS, GAPS)

const REGEX_PIECES = words(String.raw`
  a b z 0 9 - - . ^ $ | * + ? {1} {1,} {1,2} {2,1} { } , ( ( ) ) ) (?: (?= (?! (?<= (?<! (?<a> (?<b> (?<é> (?<1>
  (?<\u0061> (? [ [ [^ ] ] ] [a-z] [z-a] (a) \d \w \b \B \1 \2 \8 \0 \00 \07 \377 \k \k<a> \k<c> \c \cA \c1 \x \x41
  \u \u0041 \u{41} \u{110000} \ud83d \ude00 😀 😁 \- \/ \a \n \& \p \p{L} \P{Lu} \p{sc=Han} \p{Han} \p{Emoji}
  \p{RGI_Emoji} && -- & !! \q{a} \q{ab|c} \q{ < > (?i: (?-m: (?is-m: (?i-: (?-: (?ii: (?s-s: (?i) (?g:`)

function generateRegex() {
  const pieces = Array.from({ length: 1 + below(5) }, () => pick(REGEX_PIECES)).join('')
  const pattern = pick([`a${pieces}`, `(${pieces})`, `[${pieces}]`, `[^${pieces}]`])
  return `/${pattern}/${pick(['', '', '', 'u', 'u', 'v', 'v', 'dgimsy', pick(['uv', 'gg', 'x'])])}`
}

const generateNamedGroups = generator(
  {
    Choice: 'Sequence ¦ Sequence | Choice ¦ Sequence | Choice',
    Sequence: 'Atom ¦ Atom ¦ Atom Sequence',
    Atom: 'x ¦ (?<a>x) ¦ (?<b>x) ¦ (?<a> Choice ) ¦ ( Choice ) ¦ (?: Choice )',
  },
  [],
  [''],
)

/** Regex syntax and letters grow from release to release, so the newest Node judges them. */
function askNewestNode(judge, input) {
  const program = `console.log(JSON.stringify((${judge})(JSON.parse(fs.readFileSync(0, 'utf8')))))`
  return JSON.parse(execFileSync(nodePath(24), ['-e', program], { input: JSON.stringify(input), maxBuffer: 1 << 28 }))
}

const areValues = texts =>
  texts.map(text => {
    try {
      return [`(${text}\n)`, `a[${text}\n]`].every(code => new Function(code))
    } catch {
      return false
    }
  })

// V8 forgets a name at any later `|`, so it accepts `(?:(?<a>)|)(?:|(?<a>))`, where both groups can match.
const repeatsNameAfterBar = (text, { error }) => /same name/.test(error) && canBothMatch(text)

/** Whether some way through the pattern meets a name twice. */
function canBothMatch(text) {
  const open = [{ earlier: [], current: [] }]
  let isRepeated = false
  const meet = names => {
    const { current } = open.at(-1)
    isRepeated ||= names.some(name => current.includes(name))
    current.push(...names)
  }
  for (const [token, name] of text.matchAll(/\(\?<(\w)>|[()|]/g)) {
    if (token === '|') open.at(-1).earlier.push(...open.at(-1).current.splice(0))
    else if (token !== ')') {
      meet(name ? [name] : [])
      open.push({ earlier: [], current: [] })
    } else if (open.length > 1) meet(Object.values(open.pop()).flat())
  }
  return isRepeated
}

function agreesWithNewestNode(texts) {
  const expected = askNewestNode(areValues, texts)
  const verdicts = askParser('value', texts)
  assertNoFindings(texts, (text, index) => {
    const verdict = verdicts[index]
    if (!verdict.error) return !expected[index] && 'accepted'
    return expected[index] && !repeatsNameAfterBar(text, verdict) && `refused: ${verdict.error}`
  })
  const accepted = expected.filter(Boolean).length
  assert.ok(accepted > 500 && texts.length - accepted > 500, `a lopsided sample: ${accepted} of it are valid`)
}

/** The first and last character of each run that Unicode treats alike in names, and some between. */
function charactersAtEdges() {
  const kind = code => /(\p{ID_Start})|\p{ID_Continue}/u.exec(String.fromCodePoint(code))?.filter(Boolean).length
  const codes = []
  for (let code = 0x80, before, here; code < 0xe0200; code++, before = here) {
    here = kind(code)
    if (here !== before) codes.push(code - 1, code)
    else if (here && (code < 0x3400 || code % 7 === 0)) codes.push(code)
  }
  return codes
}

let lastV8Error = ''

function compiles(...parametersAndBody) {
  try {
    new Function(...parametersAndBody)
    return true
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    lastV8Error = error.message
    return false
  }
}

// Two kinds of brackets, so that a text such as `a) + (b` cannot pass.
const isValue = text => compiles(`(${text}\n)`) && compiles(`a[${text}\n]`)
const isBlank = text => compiles(`[${text}\n]`) && compiles(`a.${text}\nb`) && compiles(`1${text}\n.b`)

const V8_ACCEPTS = {
  value: text => isValue(text) || isBlank(text),
  parameters: text => compiles(text, ''),
  body: text => compiles(text),
}

// V8 leaves `f() = 1` to fail at run time.
const assignsToCall = (text, { error, end }) => error === 'this cannot be assigned to' && text[end - 1] === ')'

// All of a class is strict, but some versions of V8 look for octals only in its methods.
const hasOctalInClass = (text, { error, start }) => /octal/.test(error) && text.slice(0, start).includes('class')

// Nor do they look for a `var` that clashes inside a static block.
const clashesInStaticBlock = (text, { error, start }) =>
  error === 'this name is already declared' && /static[^]*\{/.test(text.slice(0, start)) && text.includes('var')

// Some versions of V8 refuse `f([1], {a} = b)`, as if the first argument were a pattern too.
const assignsInLaterArgument = text =>
  /destructuring|^Rest|^`\.\.\.`/.test(lastV8Error) && text.includes('(') && /(,|import)[^]*[\]}][^=]*=[^=>]/.test(text)

function squeeze(text, significant) {
  const isKept = at => significant.some(([start, end]) => at >= start && at < end)
  return text.replace(/\s/g, (space, at) => (isKept(at) ? space : ' '))
}

function prefix(text, names) {
  return names.reduceRight((code, [start, end, isShorthand]) => {
    const key = isShorthand ? `${code.slice(start, end)}:` : ''
    return `${code.slice(0, start)}${key}vm.${code.slice(start)}`
  }, text)
}

function disagreement(role, text, verdict) {
  const accepts = V8_ACCEPTS[role]
  if (verdict.error) {
    const isDeliberate = [assignsToCall, hasOctalInClass, clashesInStaticBlock].some(is => is(text, verdict))
    return !isDeliberate && accepts(text) && `refused: ${verdict.error}`
  }
  if (!accepts(text)) return !assignsInLaterArgument(text) && `accepted: ${lastV8Error}`
  if (!accepts(squeeze(text, verdict.significantSpace))) return 'missed significant space'
  // A module drops `with(this)`, so that does not count against it.
  if (role !== 'body' || !verdict.fitsModule || /with[^]*this/.test(text)) return false
  return !compiles(`'use strict';${prefix(text, verdict.freeNames)}`) && 'does not fit a module'
}

function agreesWithV8(role, generateText) {
  // `new Function` starts its texts on a new line, where this would be a comment.
  const texts = Array.from({ length: SAMPLES }, generateText).filter(text => !/^(\s|\/\*\*\/)*-->/.test(text))
  const verdicts = askParser(role, texts)
  assertNoFindings(texts, (text, index) => disagreement(role, text, verdicts[index]))

  const accepted = verdicts.filter(verdict => !verdict.error).length / texts.length
  assert.ok(accepted > 0.15 && accepted < 0.85, `a lopsided sample: ${accepted} of it is valid`)
}

test('values', () => agreesWithV8('value', () => generate('Expression')))
test('parameters', () => agreesWithV8('parameters', () => generate('Parameters')))
test('statements', () => agreesWithV8('body', () => generate('Program')))
test('classes', () => agreesWithV8('value', () => generate('Class')))
test('regex literals', () => agreesWithNewestNode(Array.from({ length: SAMPLES }, generateRegex)))
test('groups of one name', () =>
  agreesWithNewestNode(
    Array.from({ length: SAMPLES / 4 }, () => `/${generateNamedGroups('Choice', 0).replace(/\s/g, '')}/`),
  ))
test('the letters of names', () => {
  const characters = askNewestNode(charactersAtEdges, null).map(code => String.fromCodePoint(code))
  agreesWithNewestNode(characters.flatMap(character => [`${character}a`, `a${character}a`]))
})
