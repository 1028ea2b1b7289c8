// Generates TypeScript, damages some of it, and compares verdicts and erasure with the `typescript` package's.
// VTC_SEED picks another sample.
const assert = require('node:assert')
const { test } = require('node:test')
const ts = require('typescript')
const { askParser, assertNoFindings, generator, words } = require('../support/code-samples')

const SAMPLES = 1500

const RULES = {
  Name: 'a ¦ a ¦ b ¦ b ¦ c ¦ d ¦ e ¦ OddName',
  OddName: 'as ¦ satisfies ¦ type ¦ is ¦ of ¦ get ¦ keyof ¦ number ¦ 变量',
  Key: `a ¦ b ¦ c ¦ 'a' ¦ 1 ¦ [ a . b ] ¦ OddKey`,
  OddKey: 'if ¦ in ¦ new ¦ get ¦ readonly ¦ extends ¦ string ¦ infer ¦ as ¦ is ¦ typeof',

  Reference: 'A ¦ A ¦ B ¦ A . B ¦ A < Types > ¦ A < Types > ¦ OddReference',
  OddReference: 'a . if ¦ string . a ¦ out ¦ abstract ¦ asserts ¦ get ¦ is',
  Types: 'Type ¦ Type ¦ Type , Types',
  Simple: `A ¦ string ¦ any ¦ Reference ¦ Reference ¦ Simple [ ] ¦ Simple [ Type ] ¦ ( Type ) ¦ { TypeMembers }
    [ Elements ] ¦ OddSimple`,
  OddSimple: `'a' ¦ - 1 ¦ 1n ¦ null ¦ void ¦ true ¦ this ¦ \`a\` ¦ \`a\${ Type }b\${ Type }\` ¦ typeof a ¦ typeof this . a
    typeof a . b < Types > ¦ import ( 'a' ) . B < Types > ¦ typeof import ( 'a' ) ¦ { Mapping }`,
  Prefixed: 'Simple ¦ Simple ¦ Simple ¦ Simple ¦ keyof Prefixed ¦ readonly Simple [ ]',
  Union: 'Prefixed ¦ Prefixed ¦ Prefixed ¦ Union | Prefixed ¦ Union & Prefixed ¦ | Prefixed',
  Type: 'Union ¦ Union ¦ Union ¦ Union ¦ Union ¦ FunctionType ¦ Union extends Extended ? Type : Type',
  Extended: 'Union ¦ infer U ¦ infer U extends Union ¦ [ infer U extends Union , ... infer V ] ¦ ( ) => infer U',
  FunctionType: `( ) => A ¦ Generics ( Signature ) => Result ¦ Generics ( Signature ) => Result
    new Generics ( Signature ) => Type ¦ abstract new ( ) => Type`,
  Result: 'Type ¦ Type ¦ Type ¦ a is Type ¦ asserts a ¦ asserts this is Type ¦ this is Type ¦ number is Type',
  Signature: `∅ ¦ Binding Annotation ¦ a : Type , Signature ¦ Name ? Annotation ¦ ... Name Annotation ¦ this : Type
    { a , b : [ , c ] , ... d } : Type`,
  Elements: '∅ ¦ Type ¦ Type , Elements ¦ Simple ? ¦ ... Type ¦ a : Type , Elements ¦ OddName ? : Type ¦ ... a : Type',
  TypeMembers: '∅ ¦ TypeMember ¦ TypeMember Separator TypeMembers',
  Separator: '; ¦ , ¦ ⏎',
  TypeMember: `a : A ¦ Key Annotation ¦ readonly Key ? : Type ¦ Key Generics ( Signature ) Returns ¦ Key ? ( ) : Type
    Generics ( Signature ) : Type ¦ new ( ) : Type ¦ [ k : string ] : Type ¦ get Key ( ) : Type ¦ set Key ( a : Type )`,
  Mapping: `[ K in Type ] : Type ¦ readonly [ K in Type as Type ] ? : Type ; ¦ - readonly [ K in Type ] - ? : Type
    + readonly [ K in Type ] + ?`,
  Generics: '∅ ¦ ∅ ¦ ∅ ¦ < T > ¦ < T , > ¦ < const T extends Type , U = Type >',
  Annotation: '∅ ¦ : Type ¦ : Type',
  Returns: '∅ ¦ : Result',

  Assertion: 'a as Type',
  Binding: 'Name ¦ Name ¦ Name ¦ [ a , b ] ¦ { a , b : c }',
  Parameters: `∅ ¦ Binding Annotation ¦ f Annotation , Parameters ¦ Name ? Annotation ¦ ... g Annotation
    Binding Annotation = Value`,
  Body: '{ } ¦ { Statements }',
  Operand: `Name ¦ Name ¦ Name ¦ Literal ¦ ( Value ) ¦ ( Operation as Type ) ¦ ( Name as Type ) ¦ Operand . Name
    Operand ! ¦ Operand ( Arguments ) ¦ Operand < Types > ( Arguments ) ¦ [ Arguments ] ¦ { Key : Value } ¦ OddOperand`,
  Literal: `1 ¦ 'a' ¦ /a/ ¦ this ¦ \`a\${ Value }\``,
  OddOperand: `Operand ?. Name ¦ Operand ?. < Types > ( ) ¦ Operand [ Value ] ¦ new Name < Types > ( ) ¦ new Operand
    Name < Types > \`a\` ¦ Function ¦ { Method } ¦ Class ¦ Class`,
  Arguments: '∅ ¦ Value ¦ Value , Arguments ¦ ... Value',
  Operator: '+ ¦ - ¦ * ¦ / ¦ ** ¦ < ¦ > ¦ >= ¦ << ¦ >> ¦ === ¦ & ¦ | ¦ && ¦ ?? ¦ in',
  Operation: `Operand ¦ Operand ¦ Operand ¦ Operation Operator Operation ¦ Operation Operator Operation
    Operation as Type ¦ Operation as Type ¦ OddOperation`,
  OddOperation: `Operand as const ¦ Operation satisfies Type ¦ < Type > Operand ¦ < const > Operand ¦ ! Operation
    - Operation ¦ typeof Operation ¦ Target ++ ¦ Operand < Types >`,
  Target: 'a ¦ a ! ¦ ( a as Type ) ¦ ( < Type > a ) . b ¦ Operand ! . a',
  Value: `Operation ¦ Operation ¦ Operation ¦ Operation ¦ Operation ? Value : Value ¦ Arrow ¦ Target = Value
    a ? Arrow : Arrow ¦ [ a as Type , b ! ] = Value`,
  Async: '∅ ¦ ∅ ¦ async',
  Arrow: `a => b ¦ ( a ) Returns => Value ¦ Async Generics ( Parameters ) Returns => Value
    Async Generics ( Parameters ) Returns => Body`,
  Function: `function Generics ( Parameters ) Returns Body ¦ Async function f Generics ( Parameters ) Returns Body
    function ( this : Type , Parameters ) Body`,
  Method: 'Async Key Generics ( Parameters ) Returns Body ¦ get Key ( ) : Type Body ¦ set Key ( a : Type ) Body',
  Class: 'class { Members } ¦ class C Generics Heritage { Members }',
  Heritage: '∅ ¦ extends a < Types > ¦ implements Reference , B ¦ extends a < Types > implements Reference',
  Members: '∅ ¦ Member ¦ Member Members',
  Member: `a End ¦ Modifiers Key Annotation End ¦ Modifiers Key ? : Type End ¦ Key ! : Type End ¦ Method
    Modifiers Key Annotation = Value End ¦ private Method ¦ readonly #p : Type End`,
  Modifiers: '∅ ¦ ∅ ¦ public ¦ readonly ¦ protected static readonly ¦ static',
  End: '; ¦ ⏎',
  Statements: '∅ ¦ Statement ¦ Statement Statements ¦ Statement Statements',
  Statement: `Value End ¦ Value End ¦ Value End ¦ var Binding Annotation = Value End ¦ var h Annotation End
    return Value End ¦ if ( Value ) { Statement } ¦ OddStatement`,
  OddStatement: `{ let h ! : Type ; } ¦ type C Generics = Type End ¦ interface C Generics { TypeMembers }
    interface C < in out T > extends Reference { } ¦ try { } catch ( a : any ) Body
    for ( var h : Type = Value ; ; ) Body ¦ for ( const h of Value ) Body ¦ switch ( a ) { case Value : Value }
    function f Generics ( Parameters ) Returns Body ¦ { class C Generics Heritage { Members } }`,
}
const STRAY_TOKENS = words('( ) , ; : : ? ! < < > > = => [ ] { } ⏎ ⏎ as')
const GAPS = ['\n', '\r\n', '/**/', '/*\n*/', ' // c\n', '', '', '', '', '', '']
const generate = generator(RULES, STRAY_TOKENS, GAPS)

/** Each role as a statement. Two forms, so that a text such as `a) + (b` cannot pass. */
const PLACES = {
  value: [text => `_ = (0, ${text}\n);`, text => `_[${text}\n];`],
  parameters: [text => `_ = function (${text}\n) {};`, text => `_ = { _(${text}\n) {} };`],
  body: [text => `_ = function () {${text}\n};`, text => `_ = [function () {${text}\n}];`],
}

const OPTIONS = { target: ts.ScriptTarget.ESNext, noLib: true, noResolve: true, types: [], removeComments: true }
const parse = (code, name = 'a.ts') => ts.createSourceFile(name, code, OPTIONS.target, true)
const transpile = code => ts.transpileModule(code, { compilerOptions: OPTIONS }).outputText

/** What TypeScript's parser leaves for its checker to refuse. */
function checkerErrors(code) {
  const file = parse(code)
  const host = { ...ts.createCompilerHost(OPTIONS), getSourceFile: () => file }
  return ts.createProgram(['a.ts'], OPTIONS, host).getSemanticDiagnostics(file)
}

/** The tree of some JavaScript as text, without what means nothing. */
function shape(node) {
  if (ts.isParenthesizedExpression(node)) return shape(node.expression)
  if (ts.isEmptyStatement(node) || ts.isSemicolonClassElement(node)) return ''
  let children = ''
  ts.forEachChild(node, child => void (children += shape(child)))
  const flags = node.flags & (ts.NodeFlags.OptionalChain | ts.NodeFlags.BlockScoped)
  return `(${node.kind} ${flags} ${(ts.isSourceFile(node) ? '' : node.text) ?? node.operator ?? ''}${children})`
}

function isJavaScript(code) {
  try {
    return Boolean(new Function(code))
  } catch {
    return false
  }
}

const holds = (node, isWanted) => isWanted(node) || Boolean(ts.forEachChild(node, child => holds(child, isWanted)))
const isReserved = node => {
  const kind = ts.isIdentifier(node) && ts.identifierToKeywordKind(node)
  return kind >= ts.SyntaxKind.FirstReservedWord && kind <= ts.SyntaxKind.LastReservedWord
}

/** TypeScript's parser takes any word for a type's name, but nothing can be declared with a reserved one. */
const namesReservedType = node =>
  isReserved(node) &&
  (node.parent.typeName === node || node.parent.exprName === node || node.parent.left === node) &&
  !(node.text === 'this' || (ts.isConstTypeReference(node.parent) && ts.isAssertionExpression(node.parent.parent)))

const operator = node => ts.isBinaryExpression(node) && ts.tokenToString(node.operatorToken.kind)
const mixesCoalescing = node =>
  /^(\?\?(&&|\|\|)|\|\|\?\?)$/.test(`${node.parent && operator(node.parent)}${operator(node)}`)
const assignsToCall = node => ts.isCallExpression(node) && ts.isAssignmentTarget(node)

/** The checker's codes below 2000 are about syntax, and so are these. */
const LATE_SYNTAX_ERRORS = [2369, 8020, 17019, 17020]
const isAboutSyntax = ({ code }) => code < 2000 || LATE_SYNTAX_ERRORS.includes(code)

/** Where TypeScript refuses code whose meaning is plain, and vtc does not. */
const LENIENCIES = [
  /\b(const|in|out)\n|\.\n/, // A line end after a type parameter's modifier, or after a dot.
  /\?[\s(]*[-+~/]|\n\?\s?[\],]/, // In `a as T ? -b : c`, it takes `T?` for JSDoc.
  /< ?\w+\sextends[^]*\?/, // A cast to a conditional type.
  /[|&]\s?\(\s?\w+\s?\)\s?=>/, // A result that ends in parentheses.
  /\b(type|asserts)\s?(as|satisfies|extends)\b/, // A name that it takes for a keyword.
  /<\s?</, // It gives up on what only starts like type arguments.
  /<\s?const\s?>\s?\(|[[,]\s?(if|in|var)\s?\??\s?:/, // A reserved word as a type argument or a tuple's label.
]
const simplify = text =>
  text
    .replace(/\/\/.*|\/\*\*\//g, ' ')
    .replace(/\/\*\n\*\//g, '\n')
    .replace(/\s+/g, gap => (gap.includes('\n') ? '\n' : ' '))

function wrongRefusal(file) {
  // TypeScript's output has the parentheses that were missing, and V8 leaves `f() = 1` to fail at run time.
  if (holds(file, node => mixesCoalescing(node) || assignsToCall(node))) return false
  // Only here does TypeScript allow a line end before `is`.
  if (/asserts \w+\nis/.test(simplify(file.text))) return false
  if (file.statements.length > 1 || holds(file, namesReservedType)) return false
  return isJavaScript(transpile(file.text)) && !checkerErrors(file.text).some(isAboutSyntax)
}

const toText = units => String.fromCharCode(...units)

function disagreement(role, text, verdict) {
  const [place, otherPlace] = PLACES[role]
  const file = parse(place(text))
  const [error] = [...file.parseDiagnostics, ...parse(otherPlace(text)).parseDiagnostics]
  if (verdict.error) return !error && wrongRefusal(file) && `refused: ${verdict.error}`
  const erased = toText(verdict.erased)
  // What is JavaScript stays so, even where TypeScript misreads it.
  if (error)
    return (
      erased !== text && !LENIENCIES.some(pattern => pattern.test(simplify(text))) && `accepted: ${error.messageText}`
    )
  const [ours, theirs] = [place(erased), transpile(file.text)].map(code => shape(parse(code, 'a.js')))
  return (
    !(isJavaScript(place(erased)) && ours === theirs) &&
    `erased to ${JSON.stringify(erased)}, not ${JSON.stringify(transpile(file.text))}`
  )
}

function agreesWithTypeScript(role, symbol) {
  const texts = Array.from({ length: SAMPLES }, () => generate(symbol)).filter(text => !/^\s*$/.test(text))
  const verdicts = askParser(role, texts, ['--typescript'])
  assertNoFindings(texts, (text, index) => disagreement(role, text, verdicts[index]))
  const typed = verdicts.filter(({ erased }, index) => erased && toText(erased) !== texts[index]).length / texts.length
  assert.ok(typed > 0.1 && typed < 0.85, `a lopsided sample: ${typed} of it has valid types`)
}

test('types', () => agreesWithTypeScript('value', 'Assertion'))
test('values', () => agreesWithTypeScript('value', 'Value'))
test('parameters', () => agreesWithTypeScript('parameters', 'Parameters'))
test('statements', () => agreesWithTypeScript('body', 'Statements'))
test('classes', () => agreesWithTypeScript('value', 'Class'))
