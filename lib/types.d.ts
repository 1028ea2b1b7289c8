// The API of the package: that of vue-template-compiler and of @vue/compiler-sfc 2.7, in one.

import type * as Official from 'vue-compiler-sfc-official'

/** Which build of the compiler is running. */
export const backend: 'native' | 'wasm'

/** Offsets are in UTF-16 units of the untrimmed input. */
export interface RangedDiagnostic {
  msg: string
  start: number
  end: number
  code: string
}
/** A string, unless `outputSourceRange` is set. */
export type Diagnostic = string | RangedDiagnostic
export type ErrorWithRange = RangedDiagnostic
export type WarningMessage = RangedDiagnostic

export type BindingMetadata = { [name: string]: string | boolean | undefined; __isScriptSetup?: boolean }

export interface CompilerOptions {
  delimiters?: [string, string]
  comments?: boolean
  whitespace?: 'preserve' | 'condense'
  preserveWhitespace?: boolean
  optimize?: boolean
  outputSourceRange?: boolean
  shouldDecodeNewlines?: boolean
  /** Has no effect: static attributes are always decoded as HTML says. */
  shouldDecodeNewlinesForHref?: boolean
  bindings?: BindingMetadata
  scopeId?: string | null | false
  /** The Vue that will run the code, such as `'2.6.14'`. By default, the project's. */
  vueVersion?: string
  /** Helps to find the project's Vue. */
  filename?: string
  /** Skips rendering what has not changed. The code needs the plugin in `/runtime`. */
  memoize?: boolean
  /** Reads `f<T>(x)` as a call. */
  isTS?: boolean
  /** `compileToFunctions` reports errors to it. Module hooks get one that adds to `errors` or `tips`. */
  warn?: (message: any, ...details: any[]) => void

  modules?: ModuleOptions[]
  directives?: Record<string, DirectiveHook>
  /** Names of hooks' own properties that leave an element static, separated by commas. */
  staticKeys?: string
  expectHTML?: boolean
  isUnaryTag?: (tag: string) => unknown
  canBeLeftOpenTag?: (tag: string) => unknown
  isReservedTag?: (tag: string) => unknown
  isPreTag?: (tag: string) => unknown
  mustUseProp?: (tag: string, type: string | undefined, name: string) => unknown
  getTagNamespace?: (tag: string) => string | undefined
}
export type CompilerOptionsWithSourceRange = CompilerOptions & { outputSourceRange: true }

export type Warn = (
  message: string | { msg: string },
  range?: { start?: number; end?: number },
  isTip?: boolean,
) => void
/** Returns whether the directive is also needed at run time. */
export type DirectiveHook = (element: ASTElement, directive: ASTDirective, warn: Warn) => unknown
export type DirectiveFunction = DirectiveHook

export interface ModuleOptions {
  preTransformNode?: (element: ASTElement, options: CompilerOptions) => ASTElement | void
  transformNode?: (element: ASTElement, options: CompilerOptions) => ASTElement | void
  postTransformNode?: (element: ASTElement, options: CompilerOptions) => unknown
  genData?: (element: ASTElement) => string
  transformCode?: (element: ASTElement, code: string) => string
  staticKeys?: string[]
}

export type ASTNode = ASTElement | ASTExpression | ASTText
export type ASTModifiers = Record<string, boolean>

export interface ASTRange {
  start?: number
  end?: number
}

export interface ASTAttr extends ASTRange {
  name: string
  value: string
  dynamic?: boolean
}

export interface ASTHandler extends ASTRange {
  value: string
  dynamic?: boolean
  modifiers?: ASTModifiers
}
export type ASTElementHandler = ASTHandler
export type ASTElementHandlers = Record<string, ASTHandler | ASTHandler[]>

export interface ASTDirective extends ASTRange {
  name: string
  rawName: string
  value: string
  arg?: string | null
  isDynamicArg?: boolean
  modifiers?: ASTModifiers
}

export interface ASTIfCondition {
  exp?: string
  block: ASTElement
}

export interface ASTElement extends ASTRange {
  type: 1
  tag: string
  attrsList: ASTAttr[]
  attrsMap: Record<string, string>
  rawAttrsMap: Record<string, ASTAttr>
  parent: ASTElement | undefined
  children: ASTNode[]
  ns?: string
  plain?: boolean
  pre?: true
  forbidden?: true
  hasBindings?: boolean
  static?: boolean
  staticRoot?: boolean
  staticInFor?: boolean

  if?: string
  elseif?: string
  else?: true
  ifConditions?: ASTIfCondition[]
  for?: string
  alias?: string
  iterator1?: string
  iterator2?: string
  once?: boolean

  key?: string
  ref?: string
  refInFor?: boolean
  component?: string
  inlineTemplate?: boolean
  staticClass?: string
  classBinding?: string
  staticStyle?: string
  styleBinding?: string
  attrs?: ASTAttr[]
  dynamicAttrs?: ASTAttr[]
  props?: ASTAttr[]
  events?: ASTElementHandlers
  nativeEvents?: ASTElementHandlers
  directives?: ASTDirective[]
  model?: { value: string; callback: string; expression: string }

  slotName?: string
  slotTarget?: string
  slotTargetDynamic?: boolean
  slotScope?: string
  scopedSlots?: Record<string, ASTElement>
}

export interface ASTExpression extends ASTRange {
  type: 2
  expression: string
  text: string
  tokens: (string | { '@binding': string })[]
  static?: boolean
}

export interface ASTText extends ASTRange {
  type: 3
  text: string
  isComment?: boolean
  static?: boolean
}

export interface CompiledResult<Message = Diagnostic> {
  /** Made when first read. */
  ast: ASTElement | undefined
  render: string
  staticRenderFns: string[]
  errors: Message[]
  tips: Message[]
}

export type RenderFunction = (this: any) => any

export interface CompiledFunctions {
  render: RenderFunction
  staticRenderFns: RenderFunction[]
}
export type CompiledResultFunctions = CompiledFunctions

type MessageFor<Options> = 'outputSourceRange' extends keyof Options
  ? Options extends { outputSourceRange: true }
    ? RangedDiagnostic
    : Diagnostic
  : string

export function compile<Options extends CompilerOptions = {}>(
  template: string,
  options?: Options,
): CompiledResult<MessageFor<Options>>
export function ssrCompile<Options extends CompilerOptions = {}>(
  template: string,
  options?: Options,
): CompiledResult<MessageFor<Options>>
export function compileToFunctions(template: string, options?: CompilerOptions, vm?: unknown): CompiledFunctions
export function ssrCompileToFunctions(template: string, options?: CompilerOptions, vm?: unknown): CompiledFunctions
export function generateCodeFrame(source: string, start?: number, end?: number): string

export interface ParseComponentOptions {
  pad?: 'line' | 'space' | boolean
  deindent?: boolean
  vueVersion?: string
  outputSourceRange?: boolean
}

export type SFCParserOptions = ParseComponentOptions

export interface SFCBlock {
  type: string
  content: string
  attrs: Record<string, string | true>
  start: number
  end: number
  src?: string
  lang?: string
  scoped?: boolean
  module?: string | boolean
  setup?: string | boolean
  map?: SourceMap
}

export type SFCCustomBlock = SFCBlock
/** `compileScript` sets the further fields. */
export type SFCScriptBlock = SFCBlock & Omit<Official.SFCScriptBlock, keyof SFCBlock>

export interface SFCDescriptor {
  source: string
  filename: string
  template: SFCBlock | null
  script: SFCScriptBlock | null
  scriptSetup: SFCScriptBlock | null
  styles: SFCBlock[]
  customBlocks: SFCBlock[]
  cssVars: string[]
  errors: Diagnostic[]
  /** Set by `parse`. */
  shouldForceReload: ((previousImports: Record<string, any>) => boolean) | null
}

export function parseComponent(source: string, options?: ParseComponentOptions): SFCDescriptor

export interface TemplateCompiler {
  compile(template: string, options: any): CompiledResult<any>
  ssrCompile?(template: string, options: any): CompiledResult<any>
  parseComponent?(source: string, options?: any): any
}

export interface SourceMap {
  version: number
  sources: string[]
  sourcesContent?: string[]
  names: string[]
  mappings: string
}

export interface SFCTemplateCompileOptions {
  source: string
  filename?: string
  compiler?: TemplateCompiler
  compilerOptions?: CompilerOptions
  bindings?: BindingMetadata
  transformAssetUrls?: boolean | Record<string, string | string[]>
  transformAssetUrlsOptions?: { base?: string; includeAbsolute?: boolean }
  preprocessLang?: string
  preprocessOptions?: object
  isProduction?: boolean
  isFunctional?: boolean
  optimizeSSR?: boolean
  prettify?: boolean
  sourceMap?: boolean
  /** Reads `f<T>(x)` as a call. */
  isTS?: boolean
  /** Has no effect: no Babel is involved. */
  transpileOptions?: unknown
}

export interface SFCTemplateCompileResults {
  /** Made when first read. */
  ast: ASTElement | undefined
  code: string
  source: string
  tips: Diagnostic[]
  errors: Diagnostic[]
  /** With `sourceMap: true`. */
  map?: SourceMap
}

export function compileTemplate(options: SFCTemplateCompileOptions): SFCTemplateCompileResults

export type SFCParseOptions = Omit<Official.SFCParseOptions, 'compiler'> & { compiler?: Partial<TemplateCompiler> }
export type SFCScriptCompileOptions = Official.SFCScriptCompileOptions
export type SFCStyleCompileOptions = Official.SFCStyleCompileOptions
export type SFCStyleCompileResults = Official.SFCStyleCompileResults

export function parse(
  options: SFCParseOptions,
): SFCDescriptor & { shouldForceReload: NonNullable<SFCDescriptor['shouldForceReload']> }
export function compileScript(descriptor: SFCDescriptor, options?: SFCScriptCompileOptions): SFCScriptBlock
export const compileStyle: typeof Official.compileStyle
export const compileStyleAsync: typeof Official.compileStyleAsync
export const rewriteDefault: typeof Official.rewriteDefault
