import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { safeStorage } from 'electron'
import writeFileAtomic from 'write-file-atomic'
import * as z from 'zod'
import type { AdviserBridge, AdviserSettings } from '@core/drafting/advice/window-bridge'
import { baseAddress, checkKey, type Reply } from '@core/drafting/advice/adviser'
import { InputError } from '@core/input-error'
import { ChatServer } from './chat-server'
import { parseJson } from './completion'

const savedSchema = z.object({ address: z.string(), model: z.string(), encryptedKey: z.string().optional() })
type Saved = z.infer<typeof savedSchema>

/**
 * The window's chat server. Its address and key belong to the profile, never to a project, and the key is
 * never handed back to the page.
 */
export function adviserHandlers(profile: string): AdviserBridge {
  const path = join(profile, 'adviser.json')
  /** Where the system has no key store, a key lasts until the app quits. */
  let held: { address: string; key: string } | undefined
  let call: AbortController | undefined
  let status = ''

  const load = async (): Promise<Saved | undefined> =>
    savedSchema.safeParse(parseJson(await readFile(path, 'utf8').catch(() => ''))).data

  /** The address is encrypted with the key, so that editing the file cannot send the key elsewhere. */
  async function keyFor(address: string): Promise<string | undefined> {
    const encrypted = (await load())?.encryptedKey
    try {
      held ??= encrypted ? JSON.parse(safeStorage.decryptString(Buffer.from(encrypted, 'base64'))) : undefined
    } catch {
      // The key store is locked, or the profile came from another computer. The user is asked for the key again.
    }
    return held?.address === address ? held.key : undefined
  }

  async function adviserSettings(): Promise<AdviserSettings | undefined> {
    const saved = await load()
    if (!saved) return undefined
    const key = (await keyFor(saved.address)) && (saved.encryptedKey ? 'stored' : 'held')
    return { address: saved.address, model: saved.model, key: key || undefined }
  }

  return {
    adviserSettings,
    async setAdviser(choice) {
      if (!choice) {
        held = undefined
        return rm(path, { force: true })
      }
      const address = baseAddress(choice.address)
      const key = choice.key?.trim() ?? (await keyFor(address))
      if (key) checkKey(address, key)
      held = key ? { address, key } : undefined
      const encryptedKey =
        held && hasKeyStore() ? safeStorage.encryptString(JSON.stringify(held)).toString('base64') : undefined
      await writeFileAtomic(path, JSON.stringify({ address, model: choice.model, encryptedKey }), {
        mode: 0o600,
      })
    },
    async adviserModels({ address, key }) {
      return new ChatServer(address, key ?? (await keyFor(baseAddress(address)))).models()
    },
    async askAdviser(question): Promise<Reply> {
      call?.abort()
      call = new AbortController()
      status = ''
      const { signal } = call
      const saved = await load()
      if (!saved) throw new InputError('No chat server has been chosen.')
      const server = new ChatServer(saved.address, await keyFor(saved.address))
      const onStatus = (latest: string): void => void (status = latest)
      return server.ask(saved.model, question, { signal, onStatus, onWait: onStatus })
    },
    adviserStatus: async () => status,
    cancelAdviser: async () => call?.abort(),
  }
}

/** On Linux without a keyring, Chromium "encrypts" with a password that everyone knows. Electron 25 cannot say so. */
function hasKeyStore(): boolean {
  if (!safeStorage.isEncryptionAvailable()) return false
  return process.platform !== 'linux' || safeStorage.encryptString('probe').toString('latin1', 0, 3) !== 'v10'
}
