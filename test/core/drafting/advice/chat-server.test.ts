import { expect, onTestFinished, test } from 'vitest'
import { baseAddress, checkKey } from '@core/drafting/advice/adviser'
import { ChatServer } from '@main/adviser/chat-server'
import { chatServer, event, json, stream, type Behaviour } from '../../../support/chat-server'

const key = 'sk-0123456789'
const question = 'Arrange these terms, please.'

async function serve(behaviour: Behaviour) {
  const mock = await chatServer(behaviour)
  onTestFinished(async () => void (await mock.close()))
  const client = new ChatServer(mock.url, key)
  return { ...mock, client, ask: (options = {}) => client.ask('small', question, options) }
}

test('lists models, and reads a stream without its reasoning', async () => {
  const { client, ask, requests } = await serve(() => 'Käse\n  Gouda')
  expect(await client.models()).toEqual(['large', 'small'])
  expect(await ask()).toEqual({ text: 'Käse\n  Gouda', isCutOff: false, tokens: 100 })
  expect(requests[1]).toMatchObject({
    path: '/v1/chat/completions',
    authorization: `Bearer ${key}`,
    body: { model: 'small' },
  })
})

test('asks a server that refuses streams without one', async () => {
  const content = [{ type: 'thinking' }, { type: 'text', text: 'fruit' }]
  const { ask } = await serve(({ body }, response) =>
    body.stream
      ? json(response, 400, { error: { message: 'Unknown parameter: stream_options' } })
      : json(response, 200, { choices: [{ message: { content }, finish_reason: 'stop' }] }),
  )
  expect(await ask()).toMatchObject({ text: 'fruit', isCutOff: false })
})

test.each<[string, Behaviour]>([
  ['stops at its limit', (_, response) => stream(response, 'fruit', 'length')],
  [
    'ends without saying so',
    (_, response) => response.end(event({ choices: [{ delta: { content: 'fruit' } }] })),
  ],
  [
    'goes round in circles',
    (_, response) => response.write(event({ choices: [{ delta: { content: 'fruit\n'.repeat(99) } }] })),
  ],
  [
    'has no room in the context',
    (_, response) =>
      json(response, 400, { error: { message: 'request exceeds the available context size' } }),
  ],
])('an answer that %s is cut off', async (_, behaviour) => {
  expect((await (await serve(behaviour)).ask()).isCutOff).toBe(true)
})

test('tries again as Retry-After says, and after a broken connection', async () => {
  const waits: string[] = []
  const { ask } = await serve((_, response, count) => {
    if (count === 1) return response.destroy()
    if (count === 2) return json(response, 429, {}, { 'Retry-After': '0' })
    return count === 3 ? json(response, 503, {}, { 'Retry-After': new Date(0).toUTCString() }) : 'fruit'
  })
  expect((await ask({ onWait: (wait: string) => waits.push(wait) })).text).toBe('fruit')
  expect(waits.map((wait) => wait.split(' in ')[1])).toEqual(['1 s', '0 s', '0 s'])
})

test.each<[string, number, Behaviour]>([
  [
    'refused the key (401: Incorrect key [key])',
    1,
    (_, response) => json(response, 401, { error: { message: `Incorrect key ${key}` } }),
  ],
  [
    'has no such model or path (404: no such model)',
    1,
    (_, response) => json(response, 404, { error: 'no such model' }),
  ],
  ['is limiting requests', 4, (_, response) => json(response, 429, {}, { 'Retry-After': '0' })],
  ['wait 60 minutes', 1, (_, response) => json(response, 429, {}, { 'Retry-After': '3600' })],
  [
    'out of credit',
    1,
    (_, response) => json(response, 429, { error: { message: 'out of credit', code: 'insufficient_quota' } }),
  ],
  ['not a chat completion', 1, (_, response) => response.end('<html>Welcome</html>')],
  ['model crashed', 1, (_, response) => response.end(event({ error: { message: 'model crashed' } }))],
  [
    'the model declined',
    1,
    (_, response) => json(response, 200, { choices: [{ message: { refusal: 'No.' } }] }),
  ],
])('says “%s”', async (message, attempts, behaviour) => {
  const { ask, requests } = await serve(behaviour)
  await expect(ask()).rejects.toThrow(message)
  expect(requests).toHaveLength(attempts)
})

test('gives up on a silent server, can be cancelled, and says when nothing listens', async () => {
  const cancel = new AbortController()
  const { ask, close } = await serve((_request, _response, count) => count === 2 && cancel.abort())
  await expect(ask({ patience: 0.5 })).rejects.toThrow('sent nothing for 0.5 seconds')
  await expect(ask({ signal: cancel.signal })).rejects.toThrow('aborted')
  const gone = await chatServer(() => '')
  await Promise.all([gone.close(), close])
  await expect(new ChatServer(gone.url).models()).rejects.toThrow('Is the server running?')
})

test('follows no redirect', async () => {
  const other = await serve(() => 'fruit')
  const { ask } = await serve((_, response) =>
    response.writeHead(307, { Location: `${other.url}/chat/completions` }).end(),
  )
  await expect(ask()).rejects.toThrow('redirects')
  expect(other.requests).toEqual([])
})

// These only read the address, and open no connection.
test('lets a key leave this computer only encrypted', () => {
  for (const address of ['https://chat.example/v1', 'http://localhost:1/v1', 'http://[::1]/v1'])
    expect(() => checkKey(address, key)).not.toThrow()
  for (const address of ['http://chat.example/v1', 'http://127.0.0.1.example/v1'])
    expect(() => checkKey(address, key)).toThrow('unencrypted')
  expect(() => checkKey('https://chat.example/v1', 'two\nlines')).toThrow('Copy it again')
})

test('takes an address as people type it', () => {
  for (const typed of [
    ' http://localhost:1',
    'http://localhost:1/v1/',
    'HTTP://localhost:1/v1/chat/completions',
  ])
    expect(baseAddress(typed)).toBe('http://localhost:1/v1')
  expect(() => baseAddress('localhost:1')).toThrow('must begin with http')
  expect(() => baseAddress('https://me:secret@chat.example')).toThrow('no password')
})
