import * as z from 'zod'
import { tableChoiceSchema } from '../../formats/table/choice'
import { fileRefSchema, textSource } from '../../io/file'
import { readTerms } from '../../project/read-terms'
import { defineJob } from '../job'

export const job = defineJob(
  z.union([
    z.object({ file: fileRefSchema, table: tableChoiceSchema.optional() }),
    z.object({ text: z.string() }),
  ]),
  (input, context) =>
    'text' in input
      ? readTerms(textSource('The pasted text', input.text))
      : readTerms(context.open(input.file), input.table),
)
