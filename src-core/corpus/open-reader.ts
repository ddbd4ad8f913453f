import { InputError } from '../input-error'
import { readWhole, type PeekedSource } from '../io/bytes'
import { limits } from '../io/limits'
import { isWorkbook } from '../io/table'
import { readText } from '../io/text'
import { batchOfOne, type Batch } from './chunk'
import type { CorpusFile } from './document'
import { emptyDocument } from './fields'
import { corpusFormats, type CorpusFormat } from './formats'
import type { ReadingContext } from './read-chunks'
import { citationLayouts } from './readers/citation-layouts'
import { readCitations } from './readers/citations'
import { readEndnoteXml } from './readers/endnote-xml'
import { readJson } from './readers/json'
import { readLabelled } from './readers/labelled'
import { readLines, unwrapped } from './readers/plain-text'
import { readPubmedText } from './readers/pubmed-text'
import { openTables, readTables } from './readers/table'
import { readTagged } from './readers/tagged'
import { dialects } from './readers/tagged-dialects'
import { formatByMarks, formatOfProse } from './recognise'

type Batches = AsyncIterable<Batch> | Batch[]

export interface Reader {
  /** In the curator's words. */
  format: string
  batches: Batches
}

/** For any format that is parsed where it is read: the one that the user chose, or else the one that the file shows. */
export async function openReader(
  source: PeekedSource,
  settings: CorpusFile,
  context: ReadingContext,
): Promise<Reader> {
  const known = settings.format ?? formatByMarks(source)
  if (!known || known === 'table') {
    const found = await openTables(source, settings, known === 'table')
    if (found.tables.length > 0) {
      const { producer } = found.tables[0]
      return {
        format: producer ? `${producer} table` : corpusFormats.table,
        batches: readTables(found),
      }
    }
    if (known)
      throw new InputError(
        `${source.name} ${isWorkbook(source) ? 'is empty' : 'has no row that names its columns'}.`,
      )
  }
  const format = known ?? formatOfProse(source, settings.perLine)
  return { format: corpusFormats[format], batches: await batchesOf(source, format, settings, context) }
}

async function batchesOf(
  source: PeekedSource,
  format: CorpusFormat,
  { columns }: CorpusFile,
  context: ReadingContext,
): Promise<Batches> {
  const file = source.name
  switch (format) {
    case 'pdf':
      return [await (await import('./readers/pdf')).readPdf(source, context)]
    case 'markdown': {
      const { readMarkdown } = await import('./readers/markdown')
      return [batchOfOne(file, readMarkdown(await readText(source, limits.markdownBytes)))]
    }
    case 'word': {
      const text = (await import('../io/office')).documentText(file, await readWhole(source))
      return [batchOfOne(file, { ...emptyDocument(), text })]
    }
    case 'whole':
      return [
        batchOfOne(file, { ...emptyDocument(), text: unwrapped(await readText(source, limits.recordBytes)) }),
      ]
    case 'lines':
      return readLines(source)
    case 'json':
      return readJson(source, columns)
    case 'endnote-xml':
      return readEndnoteXml(source)
    case 'bibtex':
      return (await import('./readers/bibtex')).readBibtex(source)
    case 'labelled':
      return readLabelled(source)
    case 'pubmed-text':
      return readPubmedText(source)
    default: {
      const layout = citationLayouts.find((each) => each.format === format)
      if (layout) return readCitations(source, layout)
      const dialect = dialects.find((each) => each.format === format)
      return dialect ? readTagged(source, dialect) : []
    }
  }
}
