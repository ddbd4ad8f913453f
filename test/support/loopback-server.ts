import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A server of the test's own that has nothing, and notes who calls. */
export async function loopbackServer() {
  const seen = { connections: 0, paths: [] as string[] }
  const server = createServer((request, response) => {
    seen.paths.push(request.url!)
    response.writeHead(404, { Connection: 'close' }).end()
  })
  server.on('connection', () => seen.connections++)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, seen }
}
