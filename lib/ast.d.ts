// The tree that hooks and `ast` show. types.d.ts says why some members are `any`.

export type ASTNode = ASTElement | ASTExpression | ASTText
export type SSROptimizability = 0 | 1 | 2 | 3 | 4
export type ASTModifiers = Record<string, boolean>

export interface ASTRange {
  start?: number
  end?: number
}

export interface ASTAttr extends ASTRange {
  name: string
  /** A string. */
  value: any
  dynamic?: boolean
}

export interface ASTHandler extends ASTRange {
  value: string
  dynamic?: boolean
  /** `ASTModifiers`, if there are any. */
  modifiers?: any
  params?: any[]
}
export type ASTElementHandler = ASTHandler
export type ASTElementHandlers = Record<string, ASTHandler | ASTHandler[]>

export interface ASTDirective extends ASTRange {
  name: string
  rawName: string
  value: string
  /** A string, or null. */
  arg?: any
  /** A boolean. */
  isDynamicArg?: any
  /** `ASTModifiers`, if there are any. */
  modifiers?: any
}

export interface ASTIfCondition {
  /** A string, but for `v-else`. */
  exp?: any
  block: ASTElement
}

export interface ASTElement extends ASTRange {
  type: 1
  tag: string
  attrsList: ASTAttr[]
  attrsMap: Record<string, any>
  /** `Record<string, ASTAttr>` */
  rawAttrsMap?: any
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

  /** These three are strings, where they are set. */
  slotName?: any
  slotTarget?: any
  slotScope?: any
  slotTargetDynamic?: boolean
  scopedSlots?: Record<string, ASTElement>

  // Vue's compiler keeps these for itself, and vtc sets none of them.
  processed?: true
  staticProcessed?: boolean
  ifProcessed?: boolean
  forProcessed?: boolean
  onceProcessed?: boolean
  text?: string
  transition?: string | true
  transitionMode?: string | null
  transitionOnAppear?: boolean
  appendAsTree?: boolean
  wrapData?: (code: string) => string
  wrapListeners?: (code: string) => string
  ssrOptimizability?: SSROptimizability
}

export interface ASTExpression extends ASTRange {
  type: 2
  expression: string
  text: string
  tokens: (string | Record<string, any>)[]
  ssrOptimizability?: SSROptimizability
  static?: boolean
}

export interface ASTText extends ASTRange {
  type: 3
  text: string
  isComment?: boolean
  ssrOptimizability?: SSROptimizability
  static?: boolean
}
