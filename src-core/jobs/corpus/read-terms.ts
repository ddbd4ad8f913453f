import * as z from 'zod'
import { fileRefSchema, textSource } from '../../io/file'
import { readTermList } from '../../terms/term-list'
import { defineJob } from '../job'

export const job = defineJob(
  z.union([z.object({ file: fileRefSchema }), z.object({ text: z.string() })]),
  (input, context) =>
    readTermList('file' in input ? context.open(input.file) : textSource('The pasted text', input.text)),
)
