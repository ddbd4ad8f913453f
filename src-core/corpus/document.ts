import * as z from 'zod'
import { fileRefSchema } from '../io/file'

export interface Document {
  id: string
  title: string
  text: string
  tags: string[]
  doi?: string
  pmid?: string
  year?: number
}

/** Which columns of a table, or fields of JSON Lines, hold what. What is left open is told by the columns' names. */
const columnChoiceSchema = z.object({
  id: z.string().optional(),
  title: z.string().optional(),
  text: z.array(z.string()).optional(),
  tags: z.array(z.string()).optional(),
})
export type ColumnChoice = z.infer<typeof columnChoiceSchema>

export const corpusFileSchema = z.object({
  file: fileRefSchema,
  columns: columnChoiceSchema.optional(),
  /** Whether plain text holds a document a line, or is one document. Absent, the reader judges. */
  perLine: z.boolean().optional(),
})
export type CorpusFile = z.infer<typeof corpusFileSchema>

/** The documents that a job reads. */
export const corpusSchema = z.object({
  files: z.array(corpusFileSchema),
  /** WordNet's entries, which the sample project drafts from. */
  sample: z.boolean().optional(),
  keepDuplicates: z.boolean().optional(),
})
export type Corpus = z.infer<typeof corpusSchema>
