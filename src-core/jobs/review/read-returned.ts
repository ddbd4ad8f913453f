import * as z from 'zod'
import { syntaxOf } from '../../formats/import/syntax'
import { peek } from '../../io/bytes'
import { decodedAs } from '../../io/encoding'
import { fileRefSchema } from '../../io/file'
import { taxonomyOf } from '../../project/archive'
import { readProjectFile } from '../../project/project-file'
import { readReturnedSheet } from '../../review/read-sheet'
import type { Returned } from '../../review/returns'
import { defineJob } from '../job'

const decisions = ['single', 'bulk', 'undo', 'redo']

export const returnedFileSchema = z.object({ file: fileRefSchema, encoding: z.string().optional() })

export const job = defineJob(returnedFileSchema, async ({ file, encoding }, context): Promise<Returned> => {
  context.report({ stage: `Reading ${file.name}` })
  const source = await peek(decodedAs(context.open(file), encoding))
  if (syntaxOf(source) !== 'project') return { file: file.name, ...(await readReturnedSheet(source)) }
  const archive = await readProjectFile(source)
  return {
    file: file.name,
    kind: 'project',
    taxonomy: { ...taxonomyOf(archive), estimates: undefined },
    steps: archive.log
      .filter(({ how }) => decisions.includes(how))
      .map(({ id, by, edit, changes }) => ({ id, by, type: edit?.type, changes })),
  }
})
