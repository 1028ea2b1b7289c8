// Generates JavaScript, damages some of it, and compares the parser's verdicts with V8's.
// VTC_SEED picks another sample.
const assert = require('node:assert')
const { execFileSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')

const driver = path.join(process.env.VTC_BUILD ?? path.join(__dirname, '../../build'), 'tests/js-verdicts')
const seed = Number(process.env.VTC_SEED || 1)
const SAMPLES = 12000

let state = seed
function random() {
  state = (state + 0x9e3779b9) | 0
  let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
}
const below = limit => Math.floor(random() * limit)
const pick = items => items[below(items.length)]
const words = text => text.trim().split(/\s+/)
const choices = text =>
  text
    .split(/ ¦ |\n/)
    .map(choice => choice.trim())
    .filter(Boolean)
    .map(words)

// A capitalized word is a rule, ∅ is nothing, ⏎ a line end and ␣ a space inside a token.
// The first choice of each rule ends the recursion.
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
const grammar = new Map(Object.entries(RULES).map(([name, text]) => [name, choices(text)]))

const STRAY_TOKENS = [
  ...new Set([...grammar.values()].flat(2).filter(token => !grammar.has(token))),
  ...words(
    String.raw`( ) ( ) , , ; = => ... . { } [ ] ⏎ ⏎ ⏎ enum export # @ \ ' 1a 1_ 0_1 09n '\x' '\u{110000}' --> <!--`,
  ),
  '\0',
  '\ud800',
]
const GAPS = ['\n', '\r\n', '\u2028', '\xa0', '/**/', '/*\n*/', ' // c\n', '\n--> c\n', '', '', '', '']

function expand(symbol, budget, tokens) {
  const rule = grammar.get(symbol)
  if (!rule) tokens.push(symbol)
  else for (const part of budget > 0 ? pick(rule) : rule[0]) expand(part, budget - 1, tokens)
  return tokens
}

function damage(tokens, strays) {
  const at = below(tokens.length + 1)
  const replacement = pick([[], [pick(strays)], [pick(strays)], [pick(tokens) ?? '']])
  tokens.splice(at, below(2), ...replacement)
}

function generate(symbol) {
  const tokens = expand(symbol, 4 + below(9), []).filter(token => token !== '∅')
  for (let count = pick([0, 0, 1, 1, 2]); count > 0; count--) damage(tokens, STRAY_TOKENS)
  const text = tokens.map(token => token + (random() < 0.06 ? pick(GAPS) : ' ')).join('')
  return text.replace(/[⏎∅]/g, '\n').replace(/␣/g, ' ')
}

const REGEX_PIECES = words(String.raw`
  a b z 0 9 - - . ^ $ | * + ? {1} {1,} {1,2} {2,1} { } , ( ( ) ) ) (?: (?= (?! (?<= (?<! (?<a> (?<b> (?<é> (?<1>
  (?<\u0061> (? [ [ [^ ] ] ] [a-z] [z-a] (a) \d \w \b \B \1 \2 \8 \0 \00 \07 \377 \k \k<a> \k<c> \c \cA \c1 \x \x41
  \u \u0041 \u{41} \u{110000} \ud83d \ude00 😀 😁 \- \/ \a \n \& \p \p{L} \P{Lu} \p{sc=Han} \p{Han} \p{Emoji}
  \p{RGI_Emoji} && -- & !! \q{a} \q{ab|c} \q{ < >`)

// Node 18 does not know the flag v.
const SETS = 'unicodeSets' in RegExp.prototype ? 'v' : 'u'

function generateRegex() {
  const pieces = Array.from({ length: 1 + below(5) }, () => pick(REGEX_PIECES)).join('')
  const pattern = pick([`a${pieces}`, `(${pieces})`, `[${pieces}]`, `[^${pieces}]`])
  return `/${pattern}/${pick(['', '', '', 'u', 'u', SETS, SETS, 'dgimsy', pick(['uv', 'gg', 'x'])])}`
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

function askParser(role, texts) {
  const units = text => Array.from({ length: text.length }, (_, index) => text.charCodeAt(index))
  const input = texts.map(text => JSON.stringify([role, units(text)]) + '\n').join('')
  const output = execFileSync(driver, { input, encoding: 'utf8', maxBuffer: 1 << 28 })
  return output
    .trimEnd()
    .split('\n')
    .map(line => JSON.parse(line))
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
  const findings = texts
    .map((text, index) => [text, disagreement(role, text, verdicts[index])])
    .filter(([, finding]) => finding)
    .sort(([a], [b]) => a.length - b.length)
    .map(([text, finding]) => `${JSON.stringify(text)}: ${finding}`)
  assert.ok(findings.length === 0, [`VTC_SEED=${seed}`, ...findings.slice(0, 10)].join('\n  '))

  const accepted = verdicts.filter(verdict => !verdict.error).length / texts.length
  assert.ok(accepted > 0.15 && accepted < 0.85, `a lopsided sample: ${accepted} of it is valid`)
}

test('values', () => agreesWithV8('value', () => generate('Expression')))
test('parameters', () => agreesWithV8('parameters', () => generate('Parameters')))
test('statements', () => agreesWithV8('body', () => generate('Program')))
test('classes', () => agreesWithV8('value', () => generate('Class')))
test('regex literals', () => agreesWithV8('value', generateRegex))
