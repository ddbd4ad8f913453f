import * as z from 'zod'
import { fileRefSchema } from '../../io/file'
import { readBackup } from '../../project/backup'
import { readProjectFile } from '../../project/project-file'
import { defineJob } from '../job'

/** A backup of format 1 is one project file. */
export const job = defineJob(z.object({ files: z.array(fileRefSchema) }), ({ files }, context) => {
  context.report({ stage: 'Reading the backup' })
  const sources = files.map((file) => context.open(file))
  return sources[0].name.endsWith('.espalier') ? readProjectFile(sources[0]) : readBackup(sources)
})
