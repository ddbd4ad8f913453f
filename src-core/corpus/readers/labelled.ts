import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { columnKey } from '../../io/column-key'
import { limits } from '../../io/limits'
import { lineBatches } from '../../io/text'
import { addRecord, emptyBatch, type Batch } from '../chunk'
import { roleOf, type Role } from '../columns'
import { emptyDocument, setField } from '../fields'
import { tidyBatch } from '../tidy'

/** "Document 3 of 20", "Record #3", "RECORD 3", "<3>", or a rule. */
const border =
  /^(?:(?:do[ck]umento?|record|result):? #?\d+(?: (?:of|von|de|di|sur) \d+)?\.?|<(?:record )?\d+>|_{20,}|[-=~]{20,})$/i
const labelledLine = /^\{?(\p{L}[\p{L}\d /()&'-]{0,45})\}?[:：](\s+|$)?/u

/** The Cochrane Library's labels, and those that are a field only here. */
const ownRoles = new Map<string, Role>(
  Object.entries({
    ti: 'title',
    ab: 'text',
    ky: 'tags',
    kw: 'tags',
    au: 'authors',
    so: 'source',
    yr: 'year',
    pm: 'pmid',
    subject: 'tags',
  }),
)

/** Fields that are not read. Any other label inside a text, such as "Methods:", is part of it. */
const otherKeys = new Set(
  (
    'links link url us an xr pt no vl pg publicationinfo proquestdocumentlink documenturl database copyright credit issn isbn ' +
    'volume issue pages numberofpages section publisher placeofpublication countryofpublication publicationsubject sourcetype ' +
    'documenttype publicationtype language languageofpublication languageofarticle lastupdated classification location people ' +
    'companyorganization illustration advisor degree universityinstitution accessionnumber affiliations authoraddresses ' +
    'correspondenceaddress institution srcdatabase来源库 referencetype references fundingdetails persistentlinktothisrecordpermalink notes'
  ).split(' '),
)

/** Between a title and the first label may stand a byline or an address. */
const longestByline = 200

interface Field {
  key: string
  role?: Role
  value: string
}

/** "Title: Otters", or a known label by itself above an indented value, as Embase and Ovid write it. */
function fieldAt(line: string): Field | undefined {
  const match = labelledLine.exec(line)
  if (!match && (line.length > 45 || !/^\p{Lu}[^.]*$/u.test(line))) return undefined
  const label = match?.[1] ?? line
  const key = columnKey(label)
  const role = ownRoles.get(key) ?? roleOf(label)
  // Only a known label may lack the space after its colon, or every address would be one.
  return match?.[2] !== undefined || match?.[0] === line || role || otherKeys.has(key)
    ? { key, role, value: line.slice((match?.[0] ?? line).length) }
    : undefined
}

/** Whether records have a labelled title or text, and something tells where each begins. */
export function hasLabelledFields(head: string): boolean {
  // Its table of contents may fill all that is looked at.
  if (/^Report Information from ProQuest\s*$/m.test(head.slice(0, 500))) return true
  const lines = head.split('\n')
  const fields = lines.flatMap((line, at) =>
    /[:：]/.test(line) || /^\s+\S/.test(lines[at + 1] ?? '') ? (fieldAt(line.trimEnd()) ?? []) : [],
  )
  const count = (role: Role): number => fields.filter((field) => field.role === role).length
  const isNumbered = lines.some((line) => border.test(line.trim()) && /\d/.test(line))
  const hasRules = lines.some((line) => /^_{20,}\s*$/.test(line))
  if (isNumbered) return count('title') + count('text') > 0 && fields.length > 1
  if (hasRules && count('text') > 0 && count('title') + count('source') > 0) return true
  return (
    count('text') > 0 &&
    count('title') >= count('text') / 2 &&
    fieldAt(head.trimStart().split('\n', 1)[0].trim()) !== undefined
  )
}

interface LabelledRecord {
  line: number
  length: number
  /** Whether its border gave it a number, so that it is a record whatever it holds. */
  numbered: boolean
  /** What stands before the first label. ProQuest puts the title there. */
  lead: string[]
  fields: Field[]
}

/**
 * Records of "Label: value" paragraphs, as ProQuest, EBSCO, Embase, Ovid and the Cochrane Library export them. In a file
 * without borders, a record begins where the file's first label comes again.
 */
export async function* readLabelled(source: PeekedSource): AsyncGenerator<Batch> {
  const file = source.name
  let batch = emptyBatch()
  let record: LabelledRecord = { line: 1, length: 0, numbered: false, lead: [], fields: [] }
  let hasBorders = false
  let afterGap = false
  const startRecord = (line: number, numbered: boolean): void => {
    addLabelled(batch, file, record)
    record = { line, length: 0, numbered, lead: [], fields: [] }
  }
  const take = (written: string, line: number): void => {
    const text = written.trim()
    if (border.test(text)) {
      hasBorders = true
      return startRecord(line, /\d/.test(text))
    }
    const open = record.fields.at(-1)
    const found = /^\s/.test(written) && open ? undefined : fieldAt(text)
    const isKnown = found && (found.role || otherKeys.has(found.key))
    // A title may hold a colon, and a text may have headings.
    if (
      found &&
      (isKnown ||
        (open ? open.role !== 'text' && (open.value || open.role !== 'title') : record.lead.length > 0))
    ) {
      if (!hasBorders && found.key === record.fields[0]?.key && open?.key !== found.key)
        startRecord(line, false)
      record.fields.push(found)
    } else if (!open) record.lead.push(afterGap ? text : `${record.lead.pop() ?? ''} ${text}`.trim())
    // A paragraph below a heading of fields is the body of the record.
    else if (afterGap && open.value && open.role !== 'text' && !otherKeys.has(open.key))
      record.fields.push({ key: '', role: 'text', value: text })
    else open.value += (afterGap || (open.role === 'tags' && !open.value.includes(';')) ? '\n' : ' ') + text
  }
  for await (const { firstLine, lines } of lineBatches(source)) {
    lines.forEach((written, index) => {
      const isFilled = written.trim() !== ''
      if (isFilled) take(written.replace(/^\ufeff/, ''), firstLine + index)
      afterGap = !isFilled
      if ((record.length += written.length) > limits.recordBytes) throw recordTooLarge(file, record.line)
    })
    yield tidyBatch(batch)
    batch = emptyBatch()
  }
  addLabelled(batch, file, record)
  yield tidyBatch(batch)
}

function addLabelled(batch: Batch, file: string, { line, numbered, lead, fields }: LabelledRecord): void {
  // A report's cover, its table of contents and its closing notice are no records.
  if (!numbered && !fields.some(({ role, key }) => role && key)) {
    if (lead.length + fields.length > 0)
      batch.notes = ['Text outside its records, such as a table of contents, was left out.']
    return
  }
  const document = emptyDocument()
  const texts = new Set<string>()
  for (const { role, key, value } of fields) {
    const trimmed = value.trim()
    if (role === 'text') texts.add(trimmed)
    // Engineering Village puts dashes between its terms.
    else if (key.endsWith('controlledterms'))
      setField(document, 'tags', trimmed.replaceAll(' - ', ';'), false)
    else if (role) setField(document, role, role === 'tags' ? trimmed : trimmed.split('\n', 1)[0], false)
  }
  for (const text of texts) if (!/^(?:None|Not) available\.?$/.test(text)) setField(document, 'text', text)
  document.title ||= lead[0] ?? ''
  if (!document.text)
    for (const paragraph of lead.slice(1))
      if (paragraph.length > longestByline) setField(document, 'text', paragraph)
  addRecord(batch, file, line, document)
}
