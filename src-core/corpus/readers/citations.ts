import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { lineBatches } from '../../io/text'
import { addRecord, emptyBatch, type Batch } from '../chunk'
import { roleOf, type Role } from '../columns'
import { emptyDocument, setField } from '../fields'
import { tidyBatch } from '../tidy'
import type { CitationLayout } from './citation-layouts'

interface CitedRecord {
  line: number
  length: number
  citation: string[]
  fields: { role?: Role; value: string }[]
}

/** Thousands of authors fit. More is no citation, and would be slow to take apart. */
const longestCitation = 100_000

export async function* readCitations(source: PeekedSource, layout: CitationLayout): AsyncGenerator<Batch> {
  const file = source.name
  let batch = emptyBatch()
  let record: CitedRecord | undefined
  let afterGap = true
  const take = (text: string, line: number): void => {
    const label = layout.label.exec(text)
    if (!record || (!label && (afterGap || layout.opening?.test(text)))) {
      if (record) addCited(batch, file, record, layout)
      record = { line, length: 0, citation: [], fields: [] }
    }
    // "SOURCE" names the database.
    const role = label && label[1] !== 'SOURCE' ? roleOf(label[1]) : undefined
    if (label) record.fields.push({ role, value: text.slice(label[0].length) })
    else if (record.fields.length > 0) record.fields.at(-1)!.value += `\n${text}`
    else record.citation.push(text)
    if ((record.length += text.length) > limits.recordBytes) throw recordTooLarge(file, record.line)
  }
  for await (const { firstLine, lines } of lineBatches(source)) {
    lines.forEach((written, index) => {
      // IEEE Xplore may run a record's fields together on one line.
      const parts = written.split(/ (?=keywords: \{)|(?<=\}),(?=URL: )|(?<=\d\.) ?(?=Abstract: )/)
      for (const text of parts.map((part) => part.replaceAll('\u00a0', ' ').trim())) {
        if (text && !layout.banner?.test(text)) take(text, firstLine + index)
        afterGap &&= !text || Boolean(layout.banner?.test(text))
      }
      afterGap ||= !written.trim()
    })
    yield tidyBatch(batch)
    batch = emptyBatch()
  }
  if (record) addCited(batch, file, record, layout)
  yield tidyBatch(batch)
}

function addCited(
  batch: Batch,
  file: string,
  { line, citation, fields }: CitedRecord,
  layout: CitationLayout,
): void {
  const cited = citation.join('').length <= longestCitation && layout.cite(citation)
  if (!cited || fields.filter(({ role }) => role === 'text').length > 1) {
    const reason = cited ? 'Two records have run together here.' : 'It does not begin with a citation.'
    batch.skipped.push({ file, line, reason })
    return
  }
  const document = emptyDocument()
  for (const [role, value = ''] of Object.entries(cited)) setField(document, role as Role, value)
  for (const { role, value } of fields)
    if (role) setField(document, role, value.trim().replace(/^\{([^]*)\},?$/, '$1'), false)
  addRecord(batch, file, line, document)
}
