// The plugin that memoized templates need: `Vue.use(require('vue-template-compiler-native/runtime'))`.

export function install(Vue: any): void
