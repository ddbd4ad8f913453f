import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { ChatServer } from '../../src-main/adviser/chat-server'
import { kitchenTerms, longList } from '../support/advice'
import { projectRoot } from '../support/app'
import { chatServer } from '../support/chat-server'
import { run, test } from './checkout'

const key = 'key-of-this-test'

async function freeAddress() {
  const { url, close } = await chatServer(() => '')
  await close()
  return url
}

test('the whole exchange with a real llama-server', async ({ folder }) => {
  const command = join(projectRoot, 'out/main/espalier.js')
  if (!existsSync(command)) run(projectRoot, 'npm', 'run', 'build')
  const url = await freeAddress()
  const settings = `--port ${new URL(url).port} --api-key ${key} -c 1024 -np 1 -n 60 --temp 0 -t 1 -tb 1`
  const server = spawn(join(projectRoot, 'test/support/llama-server'), settings.split(' '), {
    stdio: 'ignore',
  })
  const draft = (terms: string[], key: string, ...args: string[]) => {
    writeFileSync(join(folder, 'terms.txt'), terms.join('\n'))
    const options = {
      cwd: folder,
      encoding: 'utf8' as const,
      env: { ...process.env, ESPALIER_ADVISER_KEY: key },
    }
    return spawnSync(
      process.execPath,
      [command, 'draft', '--terms', 'terms.txt', '--no-cache', ...args],
      options,
    )
  }
  try {
    const isReady = async () => server.exitCode ?? (await fetch(`${url}/health`).catch(() => undefined))?.ok
    await expect.poll(isReady, { timeout: 400_000 }).toBeTruthy()
    expect(server.exitCode, 'test/support/llama-server failed').toBeNull()

    const client = new ChatServer(url, key)
    expect(await client.models()).toEqual(['small'])
    const reply = await client.ask('small', 'Answer in one word. What is the capital of France?')
    expect(reply).toEqual({
      text: expect.stringContaining('Paris'),
      isCutOff: false,
      tokens: expect.any(Number),
    })

    const refused = draft(kitchenTerms, 'another-key', '--adviser', url, '--adviser-model', 'small')
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('refused the key (401')])

    // The list overflows the context, and the model is too small to arrange even a part of it.
    const terms = longList(240)
    const advised = draft(terms, key, '--adviser', url)
    expect(advised.status, advised.stderr).toBe(0)
    expect(advised.stderr).toMatch(
      /too long for the model’s context, so it is split[^]*of no use[^]*used [\d,]+ tokens/,
    )
    expect(JSON.parse(advised.stdout).links).toEqual(JSON.parse(draft(terms, '').stdout).links)
  } finally {
    if (server.kill()) await once(server, 'exit')
  }
})
