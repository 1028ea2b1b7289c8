// Must pass the type checker, as a user of either official package would write it.
import { compileScript, compileStyle, compileTemplate, parse, type SFCDescriptor } from 'vue-template-compiler'
import * as browser from 'vue-template-compiler/browser'

const descriptor: SFCDescriptor = parse({ source: '', filename: 'A.vue' })
const { bindings } = compileScript(descriptor, { id: 'a' })
const code: string = compileTemplate({ source: descriptor.template?.content ?? '', filename: 'A.vue', bindings }).code
const css: string = compileStyle({ source: '', filename: 'A.vue', id: 'a' }).code

// @ts-expect-error The source is required.
compileTemplate({ filename: 'A.vue' })
// @ts-expect-error Styles are not compiled in the browser.
browser.compileStyle

export { code, css }
