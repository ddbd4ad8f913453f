import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'

type Access = 'read' | 'write'
export type TokenKeys = Record<Access, Uint8Array>

const cipher = 'aes-256-gcm'
const keyLength = 32
const nonceLength = 12
const tagLength = 16

/** The key for reading stays in the profile, so that a project finds its corpus again. The other is new. */
export function loadTokenKeys(path: string): TokenKeys {
  const stored = existsSync(path) ? readFileSync(path) : undefined
  const read = stored?.length === keyLength ? stored : randomBytes(keyLength)
  try {
    if (read !== stored) writeFileAtomic.sync(path, read, { mode: 0o600 })
  } catch {
    // On a full disk the app must still open. Its tokens then last until it quits.
  }
  return { read, write: randomBytes(keyLength) }
}

/**
 * A token is a path sealed with this profile's key. The page can neither read nor forge one, a project file
 * gives away no path, and a token from another machine grants nothing.
 */
export class FileTokens {
  constructor(private readonly keys: TokenKeys) {}

  grant(path: string, access: Access): FileRef {
    const key = this.keys[access]
    // The nonce follows from the path, so that one file always has one token.
    const nonce = createHmac('sha256', key).update(path).digest().subarray(0, nonceLength)
    const sealer = createCipheriv(cipher, key, nonce)
    const sealed = Buffer.concat([nonce, sealer.update(path), sealer.final(), sealer.getAuthTag()])
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
    return { token: sealed.toString('base64url'), name: basename(path), size }
  }

  pathOf({ token, name }: FileRef, access: Access): string {
    const path = unseal(Buffer.from(token, 'base64url'), this.keys[access])
    if (access === 'write') {
      if (path) return path
      throw new InputError(`Choose where to save ${name} first.`)
    }
    if (!path) throw new InputError(`${name} was not chosen on this computer. Add the file again.`)
    if (existsSync(path)) return path
    throw new InputError(
      `${name} is no longer in ${dirname(path)}. Put it back, or add it again from where it is now.`,
    )
  }
}

function unseal(sealed: Buffer, key: Uint8Array): string | undefined {
  try {
    const opener = createDecipheriv(cipher, key, sealed.subarray(0, nonceLength), {
      authTagLength: tagLength,
    })
    opener.setAuthTag(sealed.subarray(-tagLength))
    return Buffer.concat([opener.update(sealed.subarray(nonceLength, -tagLength)), opener.final()]).toString()
  } catch {
    return undefined
  }
}
