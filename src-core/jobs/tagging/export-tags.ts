import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import { Notes } from '../../formats/notes'
import { InputError } from '../../input-error'
import { fileRefSchema } from '../../io/file'
import { extensionOf } from '../../io/file-name'
import { limits } from '../../io/limits'
import { writeDelimited } from '../../io/write-delimited'
import { tagCorpus } from '../../tagging/tag-corpus'
import { TagTable } from '../../tagging/tag-table'
import { taggingSchema } from '../../tagging/tagger'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { taxonomySchema } from '../../taxonomy/model'
import { termOf } from '../../terms/term-of'
import { grouped } from '../../wording'
import { defineJob } from '../job'

/** Writes the document-by-concept table, in the format that the target's name asks for. */
export const job = defineJob(
  z.object({
    taxonomy: taxonomySchema,
    corpus: corpusSchema,
    match: taggingSchema.shape.match,
    /** Of the documents. By default, the taxonomy's. */
    language: z.string().optional(),
    displayLanguage: z.string().optional(),
    target: fileRefSchema,
  }),
  async (
    { taxonomy, corpus, match, language = taxonomy.metadata.language, displayLanguage, target },
    context,
  ) => {
    const format = extensionOf(target.name) || 'csv'
    if (format !== 'csv' && format !== 'tsv' && format !== 'xlsx')
      throw new InputError(`Cannot write ${target.name}. End its name in .csv, .tsv or .xlsx.`)
    const { concepts, metadata } = taxonomy
    const terms = concepts.map((concept) => termOf(concept, language, metadata))
    const { documents, report } = await tagCorpus(
      corpus,
      { terms, match, language },
      format === 'xlsx',
      context,
    )
    if (documents.length === 0) throw new InputError('No documents could be read.')
    if (format === 'xlsx' && documents.length > limits.taggedWorkbookRows)
      throw new InputError(
        `A workbook is written for up to ${grouped(limits.taggedWorkbookRows)} documents. Write a .csv file.`,
      )

    context.report({ stage: `Writing ${target.name}` })
    const hierarchy = new Hierarchy(taxonomy)
    hierarchy.displayLanguage = displayLanguage
    const table = new TagTable(
      hierarchy,
      concepts.map(({ id }) => id),
      documents,
    )
    const notes = new Notes()
    await context.write(
      target,
      format === 'xlsx'
        ? await (await import('../../formats/workbook')).writeSheets(table.sheets(), notes)
        : writeDelimited(table.rows(), format),
    )
    const uncovered = documents.filter(({ terms }) => terms.length === 0).length
    return { report, documents: documents.length, uncovered, notes: notes.sentences() }
  },
)
