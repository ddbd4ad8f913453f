import * as z from 'zod'
import { fileRefSchema } from '../io/file'
import { corpusFormatIds } from './formats'

export interface Document {
  id: string
  title: string
  text: string
  tags: string[]
  doi?: string
  pmid?: string
  year?: number
  /** Separated by semicolons, or as the export lists them. */
  authors?: string
  /** The journal, book or conference. */
  source?: string
  /** Only from PubMed XML: the day of its last revision, as 20240131, or 0. */
  revised?: number
  /** Only from PubMed XML: the version of its PMID, from the second on. */
  version?: number
}

/** Which columns of a table, or fields of JSON Lines, hold what. What is left open is told by the columns' names. */
const columnChoiceSchema = z.object({
  id: z.string().optional(),
  title: z.string().optional(),
  text: z.array(z.string()).optional(),
  tags: z.array(z.string()).optional(),
  authors: z.string().optional(),
  source: z.string().optional(),
  year: z.string().optional(),
  doi: z.string().optional(),
})
export type ColumnChoice = z.infer<typeof columnChoiceSchema>

export const corpusFileSchema = z.object({
  file: fileRefSchema,
  /** Absent, the content tells. */
  format: z.enum(corpusFormatIds).optional(),
  /** A WHATWG label. Absent, the text is UTF-8, or has a byte-order mark. */
  encoding: z.string().optional(),
  columns: columnChoiceSchema.optional(),
  /** In a workbook of several sheets, these come before `columns`. */
  sheets: z.array(z.object({ name: z.string(), columns: columnChoiceSchema })).optional(),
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
