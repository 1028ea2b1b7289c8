// Vite's development server for this folder. It prints its port.

import vue from '@vitejs/plugin-vue2'
import { createServer } from 'vite'

const server = await createServer({
  configFile: false,
  root: 'hot',
  logLevel: 'error',
  plugins: [vue()],
  server: { host: '127.0.0.1' },
})
await server.listen(0)
console.log(server.httpServer.address().port)
