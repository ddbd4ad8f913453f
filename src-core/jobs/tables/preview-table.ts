import * as z from 'zod'
import { syntaxOf } from '../../formats/import/syntax'
import { readTaxonomy } from '../../formats/read'
import { tableChoiceSchema, type TableChoice } from '../../formats/table/choice'
import type { Role } from '../../formats/table/columns'
import { settledShape } from '../../formats/table/read-table'
import { readSheetsOf } from '../../formats/table/sheets'
import { treeLines } from '../../formats/table/write-tree'
import { InputError } from '../../input-error'
import { isBinary, peek } from '../../io/bytes'
import { decodedAs } from '../../io/encoding'
import { fileRefSchema, type ByteSource } from '../../io/file'
import { Refusal, type Remedy } from '../../io/refusals'
import { markedEncoding } from '../../io/text'
import { readTerms } from '../../project/read-terms'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { counted } from '../../wording'
import { defineJob } from '../job'

export interface TablePreview {
  columns: { heading: string; role: Role; examples: string[] }[]
  headless: boolean
  /** Where the headings stand, from 1. */
  headerRow?: number
  /** A workbook has no encoding to choose. */
  isBinary?: boolean
  markedEncoding?: string
  /** How much was read, in words. */
  summary?: string
  lines: { label: string; depth: number; synonyms: string[] }[]
  notes: string[]
  failure?: { message: string; remedy?: Remedy }
}

const mostLines = 200

/** What comes of reading a table or a list in some way. It is empty for a format that leaves nothing to choose. */
export const job = defineJob(
  z.object({ file: fileRefSchema, as: z.enum(['taxonomy', 'terms']), table: tableChoiceSchema }),
  async ({ file, as, table }, context): Promise<TablePreview> => {
    const preview: TablePreview = { columns: [], headless: false, lines: [], notes: [] }
    try {
      const peeked = await peek(decodedAs(context.open(file), table.encoding))
      preview.isBinary = isBinary(peeked.head)
      preview.markedEncoding = markedEncoding(peeked.head)
      if (syntaxOf(peeked) !== 'table') return await peeked.close().then(() => preview)
      const { sheets } = await readSheetsOf(peeked, table)
      const sheet = (!table.roles && sheets.find(settledShape)) || sheets[0]
      preview.headless = !sheet?.header.some(Boolean)
      if (!preview.headless) preview.headerRow = sheet.above.length + 1
      preview.columns = (sheet?.columns ?? []).map(({ role }, at) => ({
        heading: sheet.header[at] ?? '',
        role,
        examples: [...new Set(sheet.rows.slice(0, mostLines).map((row) => row.at(at)))]
          .filter(Boolean)
          .slice(0, 3),
      }))
      return {
        ...preview,
        ...(await { taxonomy: taxonomyIn, terms: termsIn }[as](context.open(file), table)),
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return {
        ...preview,
        failure: { message: error.message, remedy: error instanceof Refusal ? error.remedy : undefined },
      }
    }
  },
)

async function taxonomyIn(source: ByteSource, table: TableChoice): Promise<Partial<TablePreview>> {
  const { taxonomy, notes } = await readTaxonomy(source, { table })
  return {
    summary: `${counted(taxonomy.concepts.length, 'concept')} and ${counted(taxonomy.links.length, 'link')}`,
    lines: treeLines(new Hierarchy(taxonomy))
      .slice(0, mostLines)
      .map(({ concept: { label, synonyms }, depth }) => ({ label, synonyms, depth })),
    notes,
  }
}

async function termsIn(source: ByteSource, table: TableChoice): Promise<Partial<TablePreview>> {
  const { terms, notes } = await readTerms(source, table)
  return {
    summary: counted(terms.length, 'term'),
    lines: terms.slice(0, mostLines).map((term) => ({ ...term, depth: 0 })),
    notes,
  }
}
