import { splitSynonyms, unguardFormula } from '../io/cells'
import { Refusal } from '../io/refusals'
import { InputError } from '../input-error'
import { peek } from '../io/bytes'
import { unquoted } from '../io/delimited'
import type { ByteSource } from '../io/file'
import { limits } from '../io/limits'
import {
  cellError,
  isFence,
  isWorkbook,
  requireSoundRow,
  sheetLeftOut,
  streamTables,
  totalLeftOut,
  type HeaderTest,
  type TableStream,
} from '../io/table'
import { headText, lineBatches } from '../io/text'
import { withoutTotalRow } from '../io/total-row'
import { tidyLabel } from '../taxonomy/names'
import { counted, grouped } from '../wording'
import type { Term } from '../matching/term'

export interface TermList {
  terms: Term[]
  /** Labels that a VOSviewer thesaurus says to ignore. */
  ignored: string[]
  /** Whether it is one, so that its synonyms replace terms. */
  isThesaurus: boolean
  /** What was left out or changed, in sentences. */
  notes: string[]
}

const labelKeys = ['label', 'labels', 'term', 'terms', 'preflabel', 'preferredlabel', 'preferredterm']
/** Too likely to be terms themselves to count as a header when they stand alone. */
const looseLabelKeys = [
  ...labelKeys,
  'keyword',
  'keywords',
  'concept',
  'concepts',
  'name',
  'skill',
  'skills',
  'subject',
  'tag',
  'tags',
  'item',
]
const synonymKey = /^(synonyms?|altlabels?|alternativelabels?|alias(es)?|variants?)\d*$/

const isWideHeader: HeaderTest = (keys, above) =>
  keys.length > 1 &&
  (keys.includes('label') ||
    (keys.some((key) => looseLabelKeys.includes(key)) &&
      (keys.some((key) => synonymKey.test(key)) || above.every(isTitle) || isEmpty(above.at(-1)!))))

/** Further down a plain list, "label" is a term, unless an empty row sets it off from a title. */
const isLoneHeader: HeaderTest = (keys, above) =>
  keys.length === 1 &&
  (above.every(isEmpty)
    ? labelKeys.includes(keys[0])
    : labelKeys.includes(keys[0]) && above.length <= 4 && isEmpty(above.at(-1)!))

/** Reads one term a line, a table with `label` and optional `synonyms`, or a VOSviewer thesaurus. */
export async function readTermList(source: ByteSource): Promise<TermList> {
  const peeked = await peek(source)
  const list = new TermCollector(source.name)
  const workbook = isWorkbook(peeked)
  const tests: HeaderTest[] = [isWideHeader, isLoneHeader, (keys) => workbook && keys.some(Boolean)]
  const { tables } = await streamTables(peeked, tests)
  // Beside a sheet with a header, one without is a cover or a legend.
  const isHeaded = ({ test }: TableStream): boolean => test < tests.length - 1
  const read = tables.some(isHeaded) ? tables.filter(isHeaded) : tables
  for (const table of tables) {
    if (read.includes(table)) await collectRows(table, list)
    else list.notes.push(sheetLeftOut(table.sheet!))
  }
  if (read.length > 1) list.notes.push(`Read the sheets ${read.map(({ sheet }) => `"${sheet}"`).join(', ')}.`)
  if (tables.length === 0 && !workbook) {
    const marker = markerIn(headText(peeked))
    refuseColumns(source.name, headText(peeked), marker)
    let marked = 0
    for await (const { firstLine, lines } of lineBatches(peeked)) {
      lines.forEach((line, index) => {
        const text = unquoted(line.trim())
        if (marker.test(text)) marked++
        list.add(firstLine + index, text.replace(marker, ''), [])
      })
    }
    if (marked > 0) list.notes.push(`Took the bullets and numbers off ${counted(marked, 'line')}.`)
  }
  return list.finish()
}

const bullet = /^(?:[-*+–—]\s+(?:\[[ x]\]\s+)?|[•◦▪▫■□●○‣·\uf0a7\uf0b7]\s*|\(?\d{1,5}[.)]\s+)/
const counter = /^(?:\d+(?:\.\d+)*\.?|\(?[a-z]{1,2}[.)])\s+/

/** A bare number or a letter counts the lines only where nearly all have one: see "3 D printing" and "e. coli". */
function markerIn(head: string): RegExp {
  const lines = head
    .split('\n', 200)
    .map((line) => line.trim())
    .filter(Boolean)
  const counters = new Set(lines.flatMap((line) => counter.exec(line)?.[0] ?? []))
  const isCounted = counters.size > 2 && counters.size >= lines.length * 0.9
  return isCounted ? new RegExp(`${bullet.source}|${counter.source}`) : bullet
}

/** Whole lines of a table would pass for terms. A label's own commas have a space after them, or are few. */
function refuseColumns(file: string, head: string, marker: RegExp): void {
  const lines = head
    .split('\n', 50)
    .map((line) => line.trim().replace(marker, ''))
    .filter(Boolean)
  const separator = /\.csv$/i.test(file) ? /\t|;|\D,\S/ : /\t/
  const divided = lines.filter((line) => separator.test(line) && unquoted(line) === line)
  if (
    divided.some((line) => line.includes('\t')) ||
    (divided.length > 1 && divided.length > lines.length * 0.9)
  ) {
    throw severalColumns(file)
  }
  if (/^(TY {1,2}-|PMID-|FN .*\nVR) /m.test(head))
    throw new InputError(`${file} holds documents, not a list of terms.`)
}

function severalColumns(file: string): Refusal {
  return new Refusal(
    `${file} has several columns, but none headed "label". Add a first row with "label" and, if there are any, "synonyms".`,
    'choose columns',
  )
}

async function collectRows(table: TableStream, list: TermCollector): Promise<void> {
  const { keys, header } = table
  let label = keys.indexOf(looseLabelKeys.find((key) => keys.includes(key)) ?? 'label')
  if (label < 0) {
    // A workbook without a header: its first row is a term too.
    if (header.filter(Boolean).length > 1) throw severalColumns(table.file)
    label = header.findIndex(Boolean)
    list.add(1, header[label], [])
  }
  const replacement = keys.indexOf('replaceby')
  list.isThesaurus = replacement >= 0
  const synonymColumns = keys.flatMap((key, column) => (synonymKey.test(key) ? [column] : []))
  const read = [label, replacement, ...synonymColumns]
  const unread = header.filter((name, column) => name && !read.includes(column))
  if (unread.length > 0)
    list.notes.push(
      `Columns${table.sheet ? ` of the sheet "${table.sheet}"` : ''} that were not read: ${unread.join(', ')}.`,
    )
  for await (const rows of withoutTotalRow(table.batches, (row) =>
    list.notes.push(totalLeftOut(table, row)),
  )) {
    for (const row of rows) {
      requireSoundRow(table, row)
      const cell = (column: number): string => unguardFormula(row.cells[column] ?? '')
      const name = cell(label)
      const synonyms = synonymColumns.map(cell).flatMap(splitSynonyms)
      if (!name && synonyms.some(Boolean)) throw cellError(table, row, label, 'synonyms need a label.')
      if (replacement < 0) list.add(row.line, name, synonyms)
      else if (row.cells[replacement]) list.add(row.line, row.cells[replacement], [name])
      else if (name) list.ignored.push(name)
    }
  }
}

class TermCollector {
  readonly ignored: string[] = []
  readonly notes: string[] = []
  isThesaurus = false
  private readonly synonymsOf = new Map<string, Set<string>>()

  constructor(private readonly file: string) {}

  add(line: number, name: string, synonyms: string[]): void {
    const label = this.tidy(line, name)
    if (!label || isFence(label)) return
    const known = this.synonymsOf.get(label) ?? new Set()
    for (const synonym of synonyms) known.add(this.tidy(line, synonym))
    if (this.synonymsOf.set(label, known).size > limits.terms) {
      throw new InputError(`${this.file} holds more than ${grouped(limits.terms)} terms, which is the limit.`)
    }
  }

  finish(): TermList {
    if (this.synonymsOf.size + this.ignored.length === 0) throw new InputError(`${this.file} holds no terms.`)
    const terms = [...this.synonymsOf].map(([label, synonyms]) => ({
      label,
      synonyms: [...synonyms].filter((synonym) => synonym && synonym !== label),
    }))
    return { terms, ignored: this.ignored, isThesaurus: this.isThesaurus, notes: this.notes }
  }

  private tidy(line: number, name: string): string {
    if (name.length <= limits.labelLength && !/[^ -~]|^ | $| {2}/.test(name)) return name
    const refuse = (problem: string): InputError => new InputError(`${this.file}, line ${line}: ${problem}`)
    if (name.length > limits.labelLength) {
      throw refuse(`a term may have ${grouped(limits.labelLength)} characters at most. Is this a term list?`)
    }
    if (name.includes('\0')) throw refuse('this is not UTF-8 text. Save the list as UTF-8.')
    return tidyLabel(name)
  }
}

function isTitle(cells: string[]): boolean {
  return cells.filter(Boolean).length <= 1
}

function isEmpty(cells: string[]): boolean {
  return !cells.some(Boolean)
}
