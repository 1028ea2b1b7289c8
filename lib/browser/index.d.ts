// The API of `vue-template-compiler-native/browser`.

import type { CompilerOptions, SFCTemplateCompileOptions, SFCTemplateCompileResults } from '../types'

export {
  compile,
  compileToFunctions,
  generateCodeFrame,
  parseComponent,
  ssrCompile,
  ssrCompileToFunctions,
} from '../types'

/** As in Node, but with no preprocessors and no custom compiler. */
export function compileTemplate(
  options: Omit<SFCTemplateCompileOptions, 'compiler' | 'preprocessLang' | 'preprocessOptions'>,
): SFCTemplateCompileResults

/** The parts of Vue 2.6 and 2.7 that `install` uses. */
export interface VueConstructor {
  prototype: any
  version?: string
  config: { silent?: boolean; warnHandler?: ((message: string, vm: any, trace: string) => void) | null }
  compile?: unknown
}

/** Gives runtime-only Vue `Vue.compile`, and a `$mount` that compiles templates with these options. */
export function install(Vue: VueConstructor, options?: CompilerOptions): void

declare const all: Omit<typeof import('./index'), 'default'>
export default all
