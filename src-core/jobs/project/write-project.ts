import * as z from 'zod'
import { fileRefSchema } from '../../io/file'
import { projectArchiveSchema } from '../../project/model'
import { writeProjectFile } from '../../project/project-file'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ target: fileRefSchema, archive: projectArchiveSchema }),
  async ({ target, archive }, context) => {
    context.report({ stage: 'Saving the project' })
    await context.write(target, await writeProjectFile(archive))
  },
)
