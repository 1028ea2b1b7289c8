// Must pass the type checker, as a user of either official package would write it.
import * as compiler from 'vue-template-compiler'
import { compile } from 'vue-template-compiler/build'

const messages: string[] = compile('<p/>').errors
const offset: number | undefined = compile('<p/>', { outputSourceRange: true }).errors[0]?.start
const options: compiler.CompilerOptions = {
  whitespace: 'condense',
  modules: [{ postTransformNode: (element: compiler.ASTElement) => element.attrs?.pop() }],
  directives: { html: (element, { value }) => void (element.props = [{ name: 'innerHTML', value }]) },
}
const functions: compiler.CompiledResultFunctions = compiler.compileToFunctions('<p/>', options)
const block: compiler.SFCBlock | null = compiler.parseComponent('', { pad: 'line' }).template

// @ts-expect-error A template is a string.
compile(1)
// @ts-expect-error There is no such mode.
compile('<p/>', { whitespace: 'trim' })
// @ts-expect-error Without outputSourceRange, errors are strings.
compile('<p/>').errors[0].start

export { block, functions, messages, offset }
