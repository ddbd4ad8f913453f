import * as z from 'zod'
import { fileRefSchema } from '../../io/file'
import { readProjectFile } from '../../project/project-file'
import { defineJob } from '../job'

export const job = defineJob(z.object({ file: fileRefSchema }), ({ file }, context) => {
  context.report({ stage: 'Opening the project' })
  return readProjectFile(context.open(file))
})
