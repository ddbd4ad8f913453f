import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

export interface ChatRequest {
  path: string
  authorization?: string
  body: { model?: string; stream?: boolean }
  question: string
}

/** A string is streamed as the answer. Otherwise the behaviour has answered, or never will. */
export type Behaviour = (request: ChatRequest, response: ServerResponse, count: number) => string | unknown

/** A chat server on loopback that notes every request. `count` numbers its questions from 1. */
export async function chatServer(behaviour: Behaviour) {
  const requests: ChatRequest[] = []
  const questions = () => requests.flatMap(({ question }) => question || [])
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse((await text(incoming)) || '{}')
    const question = body.messages?.[0].content ?? ''
    const request = { path: incoming.url!, authorization: incoming.headers.authorization, body, question }
    requests.push(request)
    if (request.path === '/v1/models')
      return json(response, 200, { data: [{ id: 'small' }, { id: 'large' }] })
    const answer = behaviour(request, response, questions().length)
    if (typeof answer === 'string') stream(response, answer)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const close = () => (server.closeAllConnections(), once(server.close(), 'close'))
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, questions, close }
}

export function json(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body))
}

export const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`

export function stream(response: ServerResponse, answer: string, ending = 'stop') {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' })
  response.write(event({ choices: [{ delta: { reasoning_content: 'Let me think.', content: null } }] }))
  for (const content of answer.match(/[^]{1,40}/g) ?? [])
    response.write(event({ choices: [{ delta: { content } }] }))
  response.write(event({ choices: [{ delta: {}, finish_reason: ending }] }))
  response.end(`${event({ choices: [], usage: { total_tokens: 100 } })}data: [DONE]\n\n`)
}
