import { InputError } from '../input-error'
import { isPdf, type PeekedSource } from '../io/bytes'
import { extensionOf, folderOf, hasExtension } from '../io/file-name'
import { jsonPreamble } from '../io/json'
import { Refusal, taxonomyRefusal } from '../io/refusals'
import { isWorkbook } from '../io/table'
import { headText } from '../io/text'
import { roleOf } from './columns'
import type { CorpusFormat } from './formats'
import { citationLayouts } from './readers/citation-layouts'
import { hasLabelledFields } from './readers/labelled'
import { isWrapped } from './readers/plain-text'
import { isPubmedText } from './readers/pubmed-text'
import { dialects } from './readers/tagged-dialects'

/** As text, as ISO 2709 and as XML. */
const marcSigns = [
  /^\s*(?:=LDR|LEADER|LDR) +[\d\\ ]{5}[a-z]{2}/,
  /^\d{5}[a-z]{2}.{3}22\d{5}.{3}450/,
  /^\s*<[^]{0,2000}<(?:\w+:)?leader>/,
]

/** Content decides, and a name only settles doubt. Undefined for delimited and plain text, which bear no marks. */
export function formatByMarks(source: PeekedSource): CorpusFormat | undefined {
  const file = source.name
  if (isPdf(source.head)) return 'pdf'
  if (hasExtension(file, 'pdf')) throw new InputError(`${file} is not a PDF, or is damaged.`)
  if (hasExtension(file, 'docx', 'odt')) return 'word'
  if (hasExtension(file, 'pptx', 'odp', 'epub')) {
    throw new InputError(
      `${file} is in an office format that cannot be read. Save it as PDF, text, XLSX or CSV.`,
    )
  }
  if (isWorkbook(source)) return 'table'
  const head = headText(source)
  if (!head.trim()) throw new InputError(`${file} is empty.`)
  if (hasExtension(file, 'md', 'markdown', 'mdx', 'qmd', 'rmd')) return 'markdown'
  if (/^\s*(\[\s*(\{|\]\s*$)|\{\s*["/])/.test(head.replace(jsonPreamble, ''))) return 'json'
  if (
    /^\s*(@prefix|@base|format-version:|Prefix\(|Ontology\()/.test(head) ||
    /^\s*<[^]*<(rdf:RDF|Ontology|DescriptorRecordSet)\b/.test(head) ||
    /^\s*(<\?xml[^>]*>\s*)?<(opml|map) /.test(head) ||
    (head.match(/^[ \t]+[BN]T:?[ \t]/gm)?.length ?? 0) > 1 ||
    (hasExtension(file, 'yaml', 'yml') && !/\b(?:abstract|text):/.test(head))
  ) {
    throw taxonomyRefusal(file)
  }
  if (marcSigns.some((sign) => sign.test(head))) {
    throw new InputError(
      `${file} holds MARC catalogue records, which Espalier does not read. Export them as RIS or CSV.`,
    )
  }
  const feed = /^\s*(?:<[?!][^>]*>\s*){0,5}<(feed|rss)[\s>]/.exec(head)?.[1]
  if (feed) {
    throw new InputError(
      `${file} is an ${feed === 'rss' ? 'RSS' : 'Atom'} feed. Save its entries as RIS, BibTeX or CSV, as a reference manager does.`,
    )
  }
  if (/^\s*<(\?xml|!DOCTYPE|xml>|html)/i.test(head)) {
    if (/<records>\s*<record>/.test(head)) return 'endnote-xml'
    const root = /<([A-Za-z][\w:.-]{0,50})/.exec(head)?.[1]
    throw new InputError(
      `${file} is XML or HTML${root ? ` (<${root}>)` : ''}, but not an export from PubMed or EndNote.`,
    )
  }
  return recordFormatOf(
    head.replaceAll('\u00a0', ' ').replace(/(?<! ) +$/gm, ''),
    hasExtension(file, 'csv', 'tsv'),
  )
}

function recordFormatOf(head: string, namedAsTable: boolean): CorpusFormat | undefined {
  // The earliest sign decides, since an abstract further down may quote anything.
  const [earliest] = [
    ...dialects,
    { format: 'bibtex' as const, signature: /^[ \t]*@[A-Za-z]+ ?[{(][^=]{0,300}=/m },
  ]
    .flatMap(({ format, signature }) =>
      signature.test(head) ? { format, place: head.search(signature) } : [],
    )
    .sort((a, b) => a.place - b.place)
  if (namedAsTable) return earliest?.place <= 100 ? earliest.format : undefined
  if (earliest) return earliest.format
  const cited = citationLayouts.find(({ signature }) => signature.test(head))?.format
  if (cited && cited !== 'pubmed-summary') return cited
  if (hasLabelledFields(head)) return 'labelled'
  return isPubmedText(head) ? 'pubmed-text' : cited
}

/** How to divide text that is in no other format. `perLine` is the user's word on that. */
export function formatOfProse(source: PeekedSource, perLine?: boolean): 'lines' | 'whole' {
  const file = source.name
  if (hasExtension(file, 'json'))
    throw new InputError(
      `${file} is not JSON records: it must begin with [{ or {". Remove what stands before that.`,
    )
  if (!/^(|txt|text|csv|tsv|rst|dat|\d+)$/.test(extensionOf(file))) {
    throw new Refusal(
      `${file} is damaged, or is in no format of documents that Espalier reads. If it is plain text, end its name in .txt.`,
      'choose format',
    )
  }
  if (perLine !== undefined) return perLine ? 'lines' : 'whole'
  const head = headText(source)
  const isWhole = folderOf(file) !== undefined || isWrapped(head)
  if (nexisMarks.every((sign) => sign.test(head))) {
    throw new Refusal(
      `${file} seems to be a text export of Nexis. Download the articles as a DOCX or PDF file each, ` +
        'or choose how to read it (--read-as on the command line).',
      'choose format',
    )
  }
  const mark = markOfExport(head, isWhole ? 2 : 1)
  if (mark) {
    throw new Refusal(
      `${file} seems to be an export of records ("${mark}"), in a layout that Espalier does not read. ` +
        'Export it as RIS, BibTeX or CSV, or choose how to read it (--read-as on the command line).',
      'choose format',
    )
  }
  return isWhole ? 'whole' : 'lines'
}

const nexisMarks = [/^[ \t]*(?:\d+ of \d+ DOCUMENTS|End of Document)[ \t]*$/m, /^(?:Load-Date|Length):/im]

/** Where a record begins or ends, in the exports of libraries and news archives. */
const recordBorder =
  /^[ \t]*(?:(?:Document|Record|Result) #?\d+(?: of \d+)?|\d+ of \d+ DOCUMENTS|End of Document|<\d+>|ER {1,2}-)[ \t]*$|\bPMID:\s\d+/gim
const fieldStart =
  /^[ \t-]{0,4}(?:([A-Z][A-Z\d]{1,3}) {0,3}[-:] |(%[A-Z\d]) |<([a-z][\w-]*)>|(\p{L}[\p{L} /()-]{1,30})[:：])/gmu

/** Something that recurs in the text as the borders or fields of records do. A named field must be there `least` times. */
function markOfExport(head: string, least: number): string | undefined {
  const filledLines = head.split('\n').filter((line) => line.trim()).length
  const borders = head.match(recordBorder) ?? []
  // A line may be a whole citation with its PMID.
  if (borders.length > 1 && (borders.length <= filledLines / 2 || /^1: /.test(head.trimStart())))
    return borders[0]!.trim()
  const uses = new Map<string, number>()
  for (const [start, , , , words] of head.matchAll(fieldStart)) {
    if (!words || roleOf(words)) uses.set(start.trim(), (uses.get(start.trim()) ?? 0) + 1)
  }
  const recurring = [...uses].filter(([, count]) => count > 1)
  const named = [...uses].filter(([start, count]) => count >= least && roleOf(start))
  if (named.length > 1) return named[0][0]
  // Lines that are documents would all begin so.
  const abstracts = recurring.find(([start]) => /^abstract:$/i.test(start))
  if (abstracts && least === 1 && abstracts[1] <= filledLines / 2) return abstracts[0]
  // Two speakers of an interview may be known by their initials.
  const isExport = recurring.length > 3 || (recurring.length > 1 && uses.has('TI:'))
  return isExport || recurring.filter(([start]) => !start.endsWith(':')).length > 1
    ? recurring[0][0]
    : undefined
}
