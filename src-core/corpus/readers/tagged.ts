import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { headText, lineBatches } from '../../io/text'
import type { Role } from '../columns'
import type { Document } from '../document'
import { emptyDocument, setField } from '../fields'
import { addRecord, type Batch } from '../chunk'
import { descriptorOf } from '../mesh-headings'
import { tidyBatch } from '../tidy'
import type { Dialect } from './tagged-dialects'

interface TaggedRecord {
  line: number
  /** False while its lines may be stray ones between records. */
  begun: boolean
  length: number
  values: Map<string, string[]>
}

export async function* readTagged(source: PeekedSource, dialect: Dialect): AsyncGenerator<Batch> {
  const file = source.name
  const wanted = new Set(Object.values(dialect.fields).flat())
  let batch: Batch = { documents: [], skipped: [] }
  let record: TaggedRecord | undefined
  /** The values of the tag that a line without one continues. */
  let continued: string[] | undefined
  /** Web of Science gives each further author an indented line. */
  let listsAuthors = false
  /** In a file that lacks the usual first tag, as ERIC's do, its own first tag begins each record. */
  const tags = headText(source)
    .split('\n')
    .flatMap((line) => dialect.tag.exec(line)?.[1].trimEnd() ?? [])
  const opening = dialect.last || tags.includes(dialect.first) ? undefined : tags[0]
  let padsTags = false
  /** Among tags with two spaces before their hyphen, "UK - based" continues a text. */
  const isProse = (text: string, tag: string): boolean =>
    padsTags &&
    continued !== undefined &&
    text.startsWith(`${tag} - `) &&
    !wanted.has(tag) &&
    tag !== dialect.last &&
    tag !== dialect.first &&
    /^.. - \p{L}+ /u.test(text)
  let afterGap = true
  const finish = (ended: boolean): void => {
    if (record && (record.begun || (ended && record.values.size > 0))) {
      addRecord(batch, file, record.line, toDocument(record.values, dialect))
    }
    record = continued = undefined
  }

  for await (const { firstLine, lines } of lineBatches(source)) {
    lines.forEach((written, index) => {
      // Files that were joined keep their byte-order marks.
      const text = written[0] === '\ufeff' ? written.slice(1) : written
      const match = dialect.tag.exec(text)
      const tag = match?.[1].trimEnd()
      if (!match || !tag || isProse(text, tag)) {
        // EndNote lists keywords a line each; an indented line is only a wrapped one.
        if (continued && text.trim())
          continued[continued.length - 1] += (/^\s/.test(text) && !listsAuthors ? ' ' : '\n') + text.trim()
      } else if (tag === dialect.last) finish(true)
      else {
        // Where a tag ends each record, the usual first one may follow others.
        const isFirst = tag === dialect.first || (afterGap && tag === opening)
        if (isFirst && (!dialect.last || record?.begun)) finish(false)
        record ??= { line: firstLine + index, begun: false, length: 0, values: new Map() }
        record.begun ||= isFirst
        if (isFirst) padsTags = text.includes(`${tag}  -`)
        continued = wanted.has(tag) ? (record.values.get(tag) ?? []) : undefined
        listsAuthors = tag === 'AU' && dialect.format === 'wos'
        if (continued) record.values.set(tag, continued)
        continued?.push(text.slice(match[0].length).trim())
      }
      afterGap = !text.trim()
      if (record && (record.length += text.length) > limits.recordBytes)
        throw recordTooLarge(file, record.line)
    })
    yield tidyBatch(batch)
    batch = { documents: [], skipped: [] }
  }
  if (record && (record.begun || record.values.size > 0) && dialect.last) {
    batch.skipped.push({
      file,
      line: record.line,
      reason: `It has no ${dialect.last} line. The file may be cut short.`,
    })
  } else finish(false)
  yield tidyBatch(batch)
}

function toDocument(values: Map<string, string[]>, { format, fields, headings }: Dialect): Document {
  const document = emptyDocument()
  for (const [role, tags] of Object.entries(fields) as [Role, string[]][]) {
    for (const tag of tags) {
      const list = values.get(tag) ?? []
      if (role === 'tags') {
        // ACM and others put all the keywords in one field. A heading such as "Leukemia, Myeloid" looks different.
        const isList =
          list.length === 1 &&
          /^(ris|endnote|refworks)$/.test(format) &&
          /\p{L}(?:,\p{L}|, \p{Ll}|,.*\p{L},)/u.test(list[0].slice(0, 500))
        for (const value of list)
          setField(document, role, headings?.includes(tag) ? descriptorOf(value) : value, isList)
      } else if (role === 'authors') {
        if (!document.authors) setField(document, role, list.join('\n').replaceAll('\n', '; '))
      } else if (role !== 'text' || !document.text) {
        for (const value of list) setField(document, role, value.replaceAll('\n', ' '))
      }
    }
  }
  return document
}
