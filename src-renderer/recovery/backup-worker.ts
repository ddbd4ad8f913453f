// Packs one project on a thread of its own, so that no key press waits for a backup.
import { config } from 'zod'
import type { Outcome } from '@core/bridge/bridge'
import { messageOf } from '@core/input-error'
import { projectArchiveSchema } from '@core/project/model'
import { writeProjectFile } from '@core/project/project-file'
import { readArchive } from '../storage/archive'
import { openDatabase } from '../storage/database'

// The content security policy forbids the code that zod would generate.
config({ jitless: true })

addEventListener('message', async ({ data: projectId }: MessageEvent<string>) => {
  try {
    await openDatabase()
    // A backup that could not be read again must fail now, before it pushes out a good one.
    const value = await writeProjectFile(projectArchiveSchema.parse(await readArchive(projectId)))
    postMessage({ status: 'done', value } satisfies Outcome<Uint8Array>, { transfer: [value.buffer] })
  } catch (error) {
    postMessage({ status: 'failed', message: messageOf(error) } satisfies Outcome<Uint8Array>)
  }
})
