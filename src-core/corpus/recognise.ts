import { InputError } from '../input-error'
import { beginsWith, signatures, type PeekedSource } from '../io/bytes'
import { limits } from '../io/limits'
import { isWorkbook } from '../io/table'
import { headText, readText } from '../io/text'
import type { CorpusFile, Document } from './document'
import { emptyDocument } from './fields'
import { addRecord, isFromFolder, type Batch, type ReadOptions } from './parcel'
import { readEndnoteXml } from './readers/endnote-xml'
import { readJson } from './readers/json'
import { isWrapped, readLines, unwrapped } from './readers/plain-text'
import { openTable, readRows } from './readers/table'
import { readTagged } from './readers/tagged'
import { dialects } from './readers/tagged-dialects'
import { taxonomyRefusal } from '../io/refusals'
import { textFormats } from './report'

export interface Reading {
  format: string
  batches: AsyncIterable<Batch> | Batch[]
}

/** Picks the reader for any format that is parsed where it is read. Content decides; a name only settles doubt. */
export async function recognise(
  source: PeekedSource,
  { columns, perLine, cache }: ReadOptions,
): Promise<Reading> {
  const file = source.name
  if (beginsWith(source.head, signatures.pdf))
    return whole('PDF', file, await (await import('./readers/pdf')).readPdf(source, cache))
  if (/\.pdf$/i.test(file)) throw new InputError(`${file} is not a PDF, or is damaged.`)
  if (/\.(docx|odt|pptx|ods|epub)$/i.test(file)) {
    throw new InputError(
      `${file} is in an office format that cannot be read. Save it as PDF, text, XLSX or CSV.`,
    )
  }
  const workbook = isWorkbook(source)
  if (!workbook) {
    const head = headText(source)
    if (!head.trim()) throw new InputError(`${file} is empty.`)
    if (/\.(md|markdown|mdx|qmd|rmd)$/i.test(file)) {
      return whole(
        'Markdown',
        file,
        (await import('./readers/markdown')).readMarkdown(await readText(source, limits.markdownBytes)),
      )
    }
    const reading = await recogniseRecords(source, head, columns)
    if (reading) return reading
  }
  const table = await openTable(source, columns)
  if (table) {
    return { format: table.producer ? `${table.producer} table` : 'Table', batches: readRows(table, columns) }
  }
  if (workbook) throw new InputError(`${file} is empty.`)
  if (!/(^|\/)[^./]*$|\.(txt|text|csv|tsv|rst|dat|\d+)$/i.test(file)) {
    throw new InputError(
      `${file} is damaged, or is in no format of documents that Espalier reads. If it is plain text, end its name in .txt.`,
    )
  }
  if (perLine ?? !(isFromFolder(file) || isWrapped(headText(source)))) {
    return { format: textFormats.perLine, batches: readLines(source) }
  }
  return whole(textFormats.whole, file, {
    ...emptyDocument(),
    text: unwrapped(await readText(source, limits.recordBytes)),
  })
}

async function recogniseRecords(
  source: PeekedSource,
  head: string,
  columns: CorpusFile['columns'],
): Promise<Reading | undefined> {
  const file = source.name
  if (/^\s*(\[\s*(\{|\]\s*$)|\{\s*")/.test(head))
    return { format: 'JSON', batches: readJson(source, columns) }
  if (
    /^\s*(@prefix|@base|format-version:)/.test(head) ||
    /^\s*<[^]*<(rdf:RDF|Ontology|DescriptorRecordSet)\b/.test(head)
  ) {
    throw taxonomyRefusal(file)
  }
  if (/^\s*<(\?xml|!DOCTYPE|xml>|html)/i.test(head)) {
    if (/<records>\s*<record>/.test(head)) return { format: 'EndNote XML', batches: readEndnoteXml(source) }
    const root = /<([A-Za-z][\w:.-]{0,50})/.exec(head)?.[1]
    throw new InputError(
      `${file} is XML or HTML${root ? ` (<${root}>)` : ''}, but not an export from PubMed or EndNote.`,
    )
  }
  // The earliest sign decides, since an abstract further down may quote anything.
  const placeOf = (signature: RegExp): number => signature.exec(head)?.index ?? Infinity
  const places = dialects.map(({ signature }) => placeOf(signature))
  const bibtex = placeOf(/^[ \t]*@[A-Za-z]+ ?[{(][^=]{0,300}=/m)
  const earliest = Math.min(bibtex, ...places)
  if (earliest === Infinity || (/\.(csv|tsv)$/i.test(file) && earliest > 100)) return undefined
  if (earliest === bibtex)
    return { format: 'BibTeX', batches: (await import('./readers/bibtex')).readBibtex(source) }
  const dialect = dialects[places.indexOf(earliest)]
  return { format: dialect.format, batches: readTagged(source, dialect) }
}

function whole(format: string, file: string, document: Document): Reading {
  const batch: Batch = { documents: [], skipped: [] }
  addRecord(batch, file, 1, { ...document, id: file })
  return { format, batches: [batch] }
}
