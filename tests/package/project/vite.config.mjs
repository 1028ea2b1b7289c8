import vue from '@vitejs/plugin-vue2'

import hooks from './hooks.js'

export default ({ mode }) => ({
  plugins: [vue(mode === 'hooks' ? { template: { compilerOptions: hooks } } : {})],
  build: {
    assetsInlineLimit: 0,
    // One classic script with the styles in it, which jsdom can run.
    rollupOptions: {
      input: mode === 'broken' ? 'src/Broken.vue' : 'src/client.js',
      output: { format: 'iife', entryFileNames: 'app.js' },
    },
  },
})
