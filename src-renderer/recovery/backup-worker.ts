// Packs one project's backup on a thread of its own, so that no key press waits for it.
import { config } from 'zod'
import type { BackupManifest } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import { backupParts } from '@core/project/backup'
import { projectName } from '@core/project/project-name'
import { withParts } from '../storage/archive'
import { openDatabase } from '../storage/database'

/** The page answers `which` with the names of the parts that are missing, and `part` once it is written. */
export type PackerMessage =
  | { type: 'which'; names: string[] }
  | { type: 'part'; name: string; bytes: Uint8Array }
  | { type: 'done'; manifest: BackupManifest }
  | { type: 'failed'; message: string }

// The content security policy forbids the code that zod would generate.
config({ jitless: true })

function ask<Answer>(message: PackerMessage): Promise<Answer> {
  postMessage(message, { transfer: message.type === 'part' ? [message.bytes.buffer] : [] })
  return nextMessage()
}

function nextMessage<Data>(): Promise<Data> {
  return new Promise((resolve) => addEventListener('message', ({ data }) => resolve(data), { once: true }))
}

async function pack(projectId: string): Promise<BackupManifest> {
  await openDatabase()
  return withParts(projectId, async (source) => {
    const parts = backupParts(source)
    const names = parts.map(({ name }) => name)
    const missing = new Set(await ask<string[]>({ type: 'which', names }))
    for (const { name, pack } of parts)
      if (missing.has(name)) await ask({ type: 'part', name, bytes: await pack() })
    const { project, entryIds } = source
    const [last] = entryIds.length > 0 ? await source.entries(entryIds.length - 1, entryIds.length) : []
    return {
      title: projectName(project),
      updatedAt: project.updatedAt,
      lastStep: last?.summary,
      parts: names,
    }
  })
}

void nextMessage<string>()
  .then(pack)
  .then(
    (manifest) => ask({ type: 'done', manifest }),
    (error) => ask({ type: 'failed', message: messageOf(error) }),
  )
