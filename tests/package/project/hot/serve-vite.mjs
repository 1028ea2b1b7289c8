// Vite's development server for the folder that is given. It prints its port.

import { createServer } from 'vite'

const server = await createServer({ root: process.argv[2], logLevel: 'error', server: { host: '127.0.0.1' } })
await server.listen(0)
console.log(server.httpServer.address().port)
