import { InputError, messageOf } from '../../input-error'
import { strictDecoder } from '../../io/text'
import { counted } from '../../wording'
import { countLines, searchable } from '../blocks'
import { noticeCut, withoutCopyright } from '../copyright'
import type { Document } from '../document'
import { emptyDocument, setField } from '../fields'
import { addRecord, countCut, type Batch, type Block } from '../chunk'
import { xmlParser } from '../../io/xml-parser'

export function lastArticleEnd(bytes: Uint8Array): number {
  const view = searchable(bytes)
  const endOf = (tag: string): number => {
    const at = view.lastIndexOf(tag)
    return at < 0 ? 0 : at + tag.length
  }
  return endOf('</PubmedArticle>') || endOf('</PubmedBookArticle>')
}

/** These hold most of a record's bytes, and other papers' identifiers. */
const passedOver = [
  'AuthorList',
  'ReferenceList',
  'CommentsCorrectionsList',
  'History',
  'GrantList',
  'ChemicalList',
]
const wanted =
  'PMID|DateRevised|Title|ArticleTitle|VernacularTitle|BookTitle|AbstractText|OtherAbstract|DescriptorName|Keyword|PubDate|ELocationID|ArticleId'
const tags = new RegExp(`<(/?Pubmed(?:Book)?Article|${wanted}|${passedOver.join('|')})(\\s[^<>]*)?>`, 'g')

/** An expression skips through markup faster than `indexOf`, which stops at every "<". */
const closers = new Map(
  [...wanted.split('|'), ...passedOver].map((name) => [name, new RegExp(`</${name}`, 'g')]),
)

/**
 * A full XML parse spends most of its time on what no document needs, and the baseline is hundreds of
 * gigabytes. So this searches for the few elements that matter, and gives only their content to the XML parser.
 */
export function parsePubmedXml({ bytes, firstLine }: Block, file: string, withCitations = false): Batch {
  const batch: Batch = { documents: [], skipped: [] }
  // One character a byte, so that a place in the text is the same place in the bytes.
  const xml = searchable(bytes).toString('latin1')
  const decode = strictDecoder(file)
  const starts = Array.from(xml.matchAll(/<Pubmed(?:Book)?Article[\s>]/g), (match) => match.index)
  let line = firstLine
  let lineStart = 0
  const lineAt = (offset: number): number => {
    line += countLines(bytes.subarray(lineStart, offset))
    lineStart = offset
    return line
  }
  starts.forEach((start, index) => {
    const textAt = (from: number, to: number): string =>
      contentText(decode(bytes.subarray(start + from, start + to)))
    try {
      const document = readArticle(xml.slice(start, starts[index + 1]), textAt, withCitations)
      const text = withoutCopyright(document.text)
      if (text !== document.text) countCut(batch, noticeCut)
      document.text = text
      if (document.id && document.title) batch.documents.push(document)
      else addRecord(batch, file, lineAt(start), document)
    } catch (error) {
      if (error instanceof InputError) throw error
      batch.skipped.push({ file, line: lineAt(start), reason: messageOf(error) })
    }
  })
  const withdrawn = withdrawalsIn(xml.slice(starts.at(-1)))
  if (withdrawn.length === 0) return batch
  const note = `It withdraws ${counted(withdrawn.length, 'citation')}. Those in other PubMed XML files count as duplicates.`
  return { ...batch, withdrawn, notes: [note] }
}

/** An update file lists them after its last article. */
function withdrawalsIn(xml: string): NonNullable<Batch['withdrawn']> {
  const start = xml.indexOf('<DeleteCitation')
  return start < 0
    ? []
    : Array.from(xml.slice(start).matchAll(/<PMID([^<>]*)>\s*(\d{1,9})/g), ([, attributes, pmid]) => ({
        pmid,
        version: versionIn(attributes),
      }))
}

function versionIn(attributes: string): number {
  return Number(/Version=["'](\d+)/.exec(attributes)?.[1]) || 1
}

function readArticle(
  xml: string,
  textAt: (from: number, to: number) => string,
  withCitations: boolean,
): Document {
  const document: Document = { ...emptyDocument(), revised: 0 }
  let otherTitle = ''
  tags.lastIndex = 1
  for (let match = tags.exec(xml); match; match = tags.exec(xml)) {
    const [, name, attributes = ''] = match
    if (name[0] === '/') {
      document.id = document.pmid ?? ''
      document.title ||= otherTitle
      document.tags = [...new Set(document.tags)]
      return document
    }
    // A translation or a lay summary serves only where there is no abstract.
    if (attributes.endsWith('/') || (name === 'OtherAbstract' && !document.text)) continue
    const from = tags.lastIndex
    const closer = closers.get(name)!
    closer.lastIndex = from
    const to = closer.test(xml) ? closer.lastIndex - name.length - 2 : -1
    if (to < 0) throw new Error(`Its <${name}> is never closed. The file may be cut short.`)
    // Reference lists nest, and nothing that is wanted follows them.
    tags.lastIndex = name === 'ReferenceList' ? xml.lastIndexOf('</ReferenceList') : to
    switch (name) {
      case 'PMID':
        if (document.pmid) break
        setField(document, 'pmid', textAt(from, to))
        if (versionIn(attributes) > 1) document.version = versionIn(attributes)
        break
      case 'ArticleTitle':
        setField(document, 'title', textAt(from, to).replace(/^\[Not Available\]\.?$/, ''))
        break
      case 'BookTitle':
      case 'VernacularTitle':
        otherTitle ||= textAt(from, to)
        break
      case 'AbstractText':
        setField(document, 'text', textAt(from, to))
        break
      case 'DescriptorName':
      case 'Keyword': {
        const tag = textAt(from, to)
        if (tag) document.tags.push(tag)
        break
      }
      case 'DateRevised':
        document.revised = Number(xml.slice(from, to).replace(/\D/g, '').slice(0, 8))
        break
      case 'Title':
        if (withCitations) setField(document, 'source', textAt(from, to))
        break
      case 'AuthorList':
        if (withCitations)
          document.authors ??= authorsIn(xml.slice(from, to), (start, end) =>
            textAt(from + start, from + end),
          )
        break
      case 'PubDate':
        setField(document, 'year', xml.slice(from, to))
        break
      case 'ELocationID':
      case 'ArticleId':
        if (!document.doi && /IdType=["']doi/.test(attributes)) setField(document, 'doi', textAt(from, to))
    }
  }
  throw new Error('The record never ends. The file may be cut short.')
}

/** "Lee A; Otter Group". */
function authorsIn(list: string, textAt: (from: number, to: number) => string): string {
  const parts = Array.from(
    list.matchAll(/<(LastName|CollectiveName|Initials)>([^<]*)/g),
    ({ 0: whole, 1: element, 2: name, index }) => {
      const end = index + whole.length
      return `${element === 'Initials' ? ' ' : '; '}${textAt(end - name.length, end)}`
    },
  )
  return parts.join('').slice(2)
}

/** The text of an element's content, with that of any `<i>` or `<sub>` inside it. */
function contentText(content: string): string {
  let text = content
  if (/[<&]/.test(content)) {
    text = ''
    const parser = xmlParser(
      { fragment: true, position: false },
      { onText: (piece) => (text += piece), fault: (problem) => new Error(`Its XML is damaged: ${problem}`) },
    )
    parser.write(content).close()
  }
  return (text.includes('\n') ? text.replace(/\s+/g, ' ') : text).trim()
}
