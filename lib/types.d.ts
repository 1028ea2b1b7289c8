// The API of the package: that of vue-template-compiler and of @vue/compiler-sfc 2.7, in one.
// Code that was written for either must pass, from TypeScript 3.9 on. So this imports no other package, and a member
// on which the two disagree is `any`.

import type { ASTDirective, ASTElement } from './ast'

export * from './ast'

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
export type ErrorWithRange = { msg: string; start: number; end: number; code?: any }
export type WarningMessage = { msg: string; start?: any; end?: any; code?: any }

/** The kind of each name, such as `'setup-ref'`. */
export type BindingMetadata = { [name: string]: any; __isScriptSetup?: boolean }

export interface CompilerOptions {
  delimiters?: [string, string]
  comments?: boolean
  whitespace?: 'preserve' | 'condense'
  preserveWhitespace?: boolean
  optimize?: boolean
  outputSourceRange?: any
  /** For `compile` and `ssrCompile`; `compileTemplate` has an option of its own. */
  sourceMap?: boolean
  shouldDecodeNewlines?: boolean
  /** Has no effect: static attributes are always decoded as HTML says. */
  shouldDecodeNewlinesForHref?: boolean
  /** These three have no effect, in Vue either. */
  isFromDOM?: boolean
  shouldDecodeTags?: boolean
  shouldKeepComment?: boolean
  bindings?: BindingMetadata
  /** A string; null and false stand for none. */
  scopeId?: any
  /** The Vue that will run the code, such as `'2.6.14'`. By default, the project's. */
  vueVersion?: string
  /** Helps to find the project's Vue. */
  filename?: string
  /** Skips rendering what has not changed. The code needs the plugin in `/runtime`. */
  memoize?: boolean
  /** Reads `f<T>(x)` as a call. */
  isTS?: boolean
  /** `compileToFunctions` reports errors to it. Module hooks get one that adds to `errors` or `tips`. */
  warn?: ((message: any, ...details: any[]) => void) | Function

  modules?: ModuleOptions[]
  directives?: Record<string, DirectiveHook | Function>
  /** Names of hooks' own properties that leave an element static, separated by commas. */
  staticKeys?: string
  expectHTML?: boolean
  isUnaryTag?: (tag: string) => any
  canBeLeftOpenTag?: (tag: string) => any
  isReservedTag?: (tag: string) => any
  isPreTag?: (tag: string) => any
  mustUseProp?: (tag: string, type: any, name: string) => any
  getTagNamespace?: (tag: string) => string | undefined
}
export interface CompilerOptionsWithSourceRange extends CompilerOptions {
  outputSourceRange: true
}

export type Warn = (
  message: string | { msg: string },
  range?: { start?: number; end?: number },
  isTip?: boolean,
) => void
/** Returns whether the directive is also needed at run time. */
export type DirectiveHook = (element: ASTElement, directive: ASTDirective, warn: Warn) => unknown
export type DirectiveFunction = (element: ASTElement, directive: ASTDirective, warn?: any) => void

/** The user's options, over the defaults for the web. */
export type HookOptions = CompilerOptions &
  Required<
    Pick<
      CompilerOptions,
      'isUnaryTag' | 'canBeLeftOpenTag' | 'isReservedTag' | 'isPreTag' | 'mustUseProp' | 'getTagNamespace'
    >
  > & { warn: Warn }

export interface ModuleOptions {
  preTransformNode?: (element: ASTElement, options: HookOptions) => ASTElement | null | void
  transformNode?: (element: ASTElement, options: HookOptions) => ASTElement | null | void
  postTransformNode?: (element: ASTElement, options: HookOptions) => unknown
  genData?: (element: ASTElement) => string
  transformCode?: (element: ASTElement, code: string) => string
  staticKeys?: string[]
}

export interface CompiledResult<Message = Diagnostic> {
  /** Made when first read. */
  ast: ASTElement | undefined
  render: string
  staticRenderFns: string[]
  errors: Message[]
  tips: Message[]
  /** With `sourceMap: true`. It covers `[render, ...staticRenderFns].join('\n')`. */
  map?: SourceMap
}

export type RenderFunction = (this: any, ...parameters: any[]) => any

export interface CompiledFunctions {
  render: RenderFunction
  staticRenderFns: RenderFunction[]
}
export type CompiledResultFunctions = CompiledFunctions

/** vue-template-compiler declares strings wherever it cannot tell. */
type MessageFor<Options> = 'outputSourceRange' extends keyof Options
  ? Options extends { outputSourceRange: true }
    ? RangedDiagnostic
    : any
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
  /** A string for each, or true if it has no value. */
  attrs: Record<string, any>
  /** These two are numbers. */
  start?: any
  end?: any
  src?: string
  lang?: string
  scoped?: boolean
  module?: string | boolean
  setup?: string | boolean
  map?: SourceMap
}

export type SFCCustomBlock = SFCBlock

export interface ImportBinding {
  isType: boolean
  imported: string
  source: string
  isFromSetup: boolean
  isUsedInTemplate: boolean
}

/** `compileScript` sets the further fields. */
export interface SFCScriptBlock extends SFCBlock {
  bindings?: BindingMetadata
  imports?: Record<string, ImportBinding>
  scriptAst?: any[]
  scriptSetupAst?: any[]
}

/** What both packages call a descriptor. `ComponentDescriptor` has the exact types. */
export interface SFCDescriptor {
  template: any
  script: any
  styles: SFCBlock[]
  customBlocks: SFCBlock[]
  scriptSetup?: any
  source?: any
  filename?: any
  cssVars?: any
  errors?: any
  shouldForceReload?: any
}

export interface ComponentDescriptor<Missing = null> extends SFCDescriptor {
  template: SFCBlock | Missing
  script: SFCScriptBlock | Missing
  scriptSetup: SFCScriptBlock | null
  source: string
  filename: string
  cssVars: string[]
  errors: Diagnostic[]
  /** Set by `parse`. */
  shouldForceReload: (previousImports: Record<string, ImportBinding>) => boolean
}

/** A missing `template` or `script` is null. The type cannot say so, since one package declares undefined. */
export function parseComponent(source: string, options?: ParseComponentOptions): ComponentDescriptor<never>

export interface CustomCompilerResult {
  ast?: ASTElement | null
  render: string
  staticRenderFns: string[]
  stringRenderFns?: string[]
  errors?: any[]
  tips?: any[]
}

export interface TemplateCompiler {
  compile(template: string, options: CompilerOptions): CustomCompilerResult
  ssrCompile(template: string, options: CompilerOptions): CustomCompilerResult
  parseComponent(source: string, options?: any): SFCDescriptor
}

export type CustomCompiler = Pick<TemplateCompiler, 'compile'> & Partial<TemplateCompiler>

export interface SourceMap {
  /** The number 3. */
  version: any
  file?: string
  sourceRoot?: string
  sources: string[]
  sourcesContent?: string[]
  names: string[]
  mappings: string
}

export interface SFCTemplateCompileOptions {
  source: string
  filename?: string
  compiler?: CustomCompiler
  compilerOptions?: CompilerOptions
  bindings?: BindingMetadata
  transformAssetUrls?: boolean | Record<string, string | string[]>
  transformAssetUrlsOptions?: { base?: string; includeAbsolute?: boolean }
  preprocessLang?: string
  preprocessOptions?: any
  isProduction?: boolean
  isFunctional?: boolean
  optimizeSSR?: boolean
  prettify?: boolean
  sourceMap?: boolean
  /** Reads `f<T>(x)` as a call. */
  isTS?: boolean
  /** Has no effect: no Babel is involved. */
  transpileOptions?: any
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

export interface SFCParseOptions {
  source: string
  filename?: string
  compiler?: Partial<TemplateCompiler>
  compilerParseOptions?: ParseComponentOptions
  sourceRoot?: string
  sourceMap?: boolean
  needMap?: boolean
}

export interface SFCScriptCompileOptions {
  id: string
  isProd?: boolean
  sourceMap?: boolean
  /** As `@babel/parser` takes them. */
  babelParserPlugins?: any[]
}

export interface SFCStyleCompileOptions {
  source: string
  filename: string
  id: string
  map?: any
  scoped?: boolean
  trim?: boolean
  preprocessLang?: string
  preprocessOptions?: any
  postcssOptions?: any
  postcssPlugins?: any[]
  isProd?: boolean
  /** Decides which of Vue's packages compiles the style. The default is the project's Vue. */
  vueVersion?: string
}

export interface SFCStyleCompileResults {
  code: string
  map: any
  /** PostCSS's `LazyResult`. */
  rawResult: any
  errors: string[]
}

export function parse(options: SFCParseOptions): ComponentDescriptor
export function compileScript(descriptor: SFCDescriptor, options?: SFCScriptCompileOptions): SFCScriptBlock
export function compileStyle(options: SFCStyleCompileOptions): SFCStyleCompileResults
export function compileStyleAsync(options: SFCStyleCompileOptions): Promise<SFCStyleCompileResults>
export function rewriteDefault(input: string, as: string, parserPlugins?: any[]): string
