import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { lineBatches } from '../../io/text'
import { addRecord, countCut, emptyBatch, type Batch } from '../chunk'
import { noticeCut } from '../copyright'
import { emptyDocument, setField } from '../fields'
import { tidyBatch } from '../tidy'
import { pubmedAuthors } from './citation-layouts'

const number = /^\d+[.:] /
const pmidLine = /^PMID: (\d+)/m
/** The paragraphs about an article that are not its abstract. */
const aside =
  /^(?:Author information:|(?:Collaborators|Editors?|Conflict of interest statement|DOI|PMCID|PMID):|\[Article in |(?:Comment|Erratum|Update|Retraction|Expression of concern|Republished|Corrected and republished|Summary for patients|Original report|Reprint|Dataset (?:use reported|described)) (?:in|on|of|for|from)\n|RETRACTED ARTICLE$)/
const notice = /^(?:©|Copyright\b|\([cC]\) ?\d{4}|Published by )/

/** PubMed's "Abstract (text)" export: a citation, a title, authors and an abstract in paragraphs, then a PMID line. */
export function isPubmedText(head: string): boolean {
  const [citation, ...rest] = head.trimStart().split(/\n[ \t]*\n/)
  const end = rest.findIndex((paragraph) => pmidLine.test(paragraph))
  return (
    end > 0 && citation.length < 500 && /\b(19|20)\d\d\b|RETRACTED/.test(citation) && !/PMID:/.test(citation)
  )
}

export async function* readPubmedText(source: PeekedSource): AsyncGenerator<Batch> {
  const file = source.name
  let batch = emptyBatch()
  let record: { line: number; length: number; paragraphs: string[] } | undefined
  let afterGap = true
  for await (const { firstLine, lines } of lineBatches(source)) {
    lines.forEach((written, index) => {
      const text = written.trim()
      // A statement of interests may follow the PMID, and belongs to no text.
      if (text && !record && afterGap && (number.test(text) || firstLine + index <= 3))
        record = { line: firstLine + index, length: 0, paragraphs: [] }
      if (!record && pmidLine.test(text))
        batch.skipped.push({
          file,
          line: firstLine + index,
          reason: 'The record that ends here has no number at its start.',
        })
      if (text && record) {
        if (afterGap) record.paragraphs.push(text)
        else record.paragraphs[record.paragraphs.length - 1] += `\n${text}`
        if ((record.length += text.length) > limits.recordBytes) throw recordTooLarge(file, record.line)
        if (pmidLine.test(text)) {
          addAbstract(batch, file, record.line, record.paragraphs)
          record = undefined
        }
      }
      afterGap = !text
    })
    yield tidyBatch(batch)
    batch = emptyBatch()
  }
  if (record)
    batch.skipped.push({ file, line: record.line, reason: 'It has no PMID line. The file may be cut short.' })
  yield batch
}

function addAbstract(batch: Batch, file: string, line: number, paragraphs: string[]): void {
  const identifiers = paragraphs.at(-1)!
  const parts = paragraphs
    .map((paragraph, at) => (at === 0 ? paragraph.replace(number, '') : paragraph))
    .filter((paragraph) => !aside.test(paragraph))
    // Each part of a structured abstract begins a line.
    .map((paragraph) => paragraph.replace(/\n(?![A-Z][A-Z ,/&]{3,40}: )/g, ' '))
  // A chapter of a book has its title first, and its citation after the authors.
  const book = parts.findIndex((part, at) => at <= 2 && part.startsWith('In: '))
  const [citation = ''] = parts.splice(Math.max(0, book), 1)
  const [title = '', ...rest] = parts
  const document = { ...emptyDocument(), title }
  // A group's name looks like no person's.
  const hasAuthors = rest.length > 0 && (pubmedAuthors.test(rest[0]) || /^[^.]{1,200}\.$/.test(rest[0]))
  if (hasAuthors) setField(document, 'authors', rest.shift()!.replace(/\([\d#]+\)|\.$|^\[.*/g, ''))
  if (rest.length > 1 && notice.test(rest.at(-1)!)) {
    rest.pop()
    countCut(batch, noticeCut)
  }
  for (const paragraph of rest) setField(document, 'text', paragraph.replace(/^Publisher: /, ''))
  setField(document, 'source', citation.replace(/^In: |\.? (?:19|20)\d\d\b.*/g, ''))
  setField(document, 'year', citation)
  setField(document, 'doi', /^DOI: (.*)/m.exec(identifiers)?.[1] ?? '')
  document.id = document.pmid = pmidLine.exec(identifiers)![1]
  addRecord(batch, file, line, document)
}
