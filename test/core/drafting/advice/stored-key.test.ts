import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { adviserHandlers } from '@main/adviser/handlers'
import { chatServer } from '../../../support/chat-server'

// The window's tests run where there is no key store, so this stands in for one.
vi.mock('electron', () => ({
  safeStorage: {
    isEncryptionAvailable: () => true,
    encryptString: (text: string) => Buffer.from(text).reverse(),
    decryptString: (bytes: Buffer) => bytes.reverse().toString(),
  },
}))

test('a stored key outlives a restart, follows no edited address, and can be forgotten', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'espalier-'))
  onTestFinished(() => rmSync(profile, { recursive: true }))
  const [own, other] = [await chatServer(() => 'fruit'), await chatServer(() => 'fruit')]
  const restarted = () => adviserHandlers(profile)
  const file = join(profile, 'adviser.json')

  await restarted().setAdviser({ address: own.url, model: 'small', key: 'the-secret-key' })
  expect(await restarted().adviserSettings()).toEqual({ address: own.url, model: 'small', key: 'stored' })
  expect(readFileSync(file, 'utf8')).not.toContain('the-secret-key')
  await restarted().askAdviser('A question')
  expect(own.requests).toMatchObject([{ authorization: 'Bearer the-secret-key' }])

  writeFileSync(file, readFileSync(file, 'utf8').replace(own.url, other.url))
  await restarted().askAdviser('A question')
  expect(other.requests).toMatchObject([{ authorization: undefined }])

  await restarted().setAdviser(undefined)
  expect(await restarted().adviserSettings()).toBeUndefined()
})
