import { splitSynonyms, unguardFormula } from '../io/cells'
import { Refusal } from '../io/refusals'
import { InputError } from '../input-error'
import { peek } from '../io/bytes'
import { columnKey } from '../io/column-key'
import { looksDelimited, unquoted } from '../io/delimited'
import type { ByteSource } from '../io/file'
import { hasExtension } from '../io/file-name'
import { limits } from '../io/limits'
import {
  aboveLeftOut,
  cellError,
  isWorkbook,
  repeatsHeader,
  requireSoundRow,
  sheetLeftOut,
  streamTables,
  type HeaderTest,
  type TableStream,
} from '../io/table'
import { readText } from '../io/text'
import { isTotalLabel, withoutTotalRows } from '../io/total-row'
import { UnheadedColumns } from '../io/unheaded-columns'
import { tidyLabel } from '../taxonomy/names'
import { hasTitle, typedLines, type TypedLine } from '../taxonomy/typed-lines'
import { firstOf, grouped } from '../wording'
import type { Term } from '../matching/term'
import { listMarks, type ListMarks } from './list-marks'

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
  ...'word words phrase keyphrase topic descriptor skillname termname conceptname tagname itemname productname'.split(
    ' ',
  ),
  ...'begriff schlagwort bezeichnung terme motclé libellé término termo termine'.split(' '),
]
const synonymKey = /^(synonyme?s?|altlabels?|alternativelabels?|alias(es)?|variants?)\d*$/

/** Headings that often stand beside a column of terms. */
const companionKey =
  /^(?:id|no|code|count|freq(?:uency)?|occurrences|total|score|weight|definition|description|notes?|comments?|source|status|language|category|type)$/

/** Over the names of the columns, a row may name groups of them. It may even say "Term" itself. */
const isSecondHeaderRow: HeaderTest = (keys, above) => {
  const groups = above.at(-1)?.map(columnKey) ?? []
  if (isEmpty(groups) || groups.some(isCompanion) || !above.slice(0, -1).every(isTitle)) return false
  // Under a row that would do as a header, "Subject, Language" may be a term and its parent.
  const isRival = groups.every(Boolean) && groups.some((key) => looseLabelKeys.includes(key))
  return keys.some((key) => (isRival ? labelKeys : looseLabelKeys).includes(key)) && keys.some(isCompanion)
}

function isCompanion(key: string): boolean {
  return companionKey.test(key) || synonymKey.test(key)
}

const isWideHeader: HeaderTest = (keys, above) =>
  keys.length > 1 &&
  (keys.includes('label') ||
    (keys.some((key) => looseLabelKeys.includes(key)) &&
      (keys.some((key) => synonymKey.test(key)) ||
        above.every(isTitle) ||
        isEmpty(above.at(-1)!) ||
        (above.slice(0, -1).every(isTitle) && keys.some((key) => labelKeys.includes(key))) ||
        isWiderThan(above, keys))))

/** Further down a plain list, "label" is a term, unless an empty row sets it off from a title. */
const isLoneHeader: HeaderTest = (keys, above) =>
  keys.length === 1 && labelKeys.includes(keys[0]) && isSetOff(above)

function isSetOff(above: string[][]): boolean {
  const isPreamble = (cells: string[]): boolean => isEmpty(cells) || /^(?:# |sep=|```)/.test(cells[0])
  return above.every(isPreamble) || (above.length <= 4 && isEmpty(above.at(-1)!))
}

/** Reads one term a line, a table with `label` and optional `synonyms`, or a VOSviewer thesaurus. */
export async function readTermList(source: ByteSource): Promise<TermList> {
  const peeked = await peek(source)
  const list = new TermCollector(source.name)
  const workbook = isWorkbook(peeked)
  const isSheet = workbook || hasExtension(source.name, 'csv', 'tsv')
  const isColumnHeading: HeaderTest = ([key, ...rest], above) =>
    isSheet && isEmpty(rest) && looseLabelKeys.includes(key) && isSetOff(above)
  const tests: HeaderTest[] = [
    isSecondHeaderRow,
    isWideHeader,
    isLoneHeader,
    isColumnHeading,
    (keys) => workbook && keys.some(Boolean),
  ]
  const { tables } = await streamTables(peeked, () => tests)
  // Beside a sheet with a header, one without is a cover or a legend.
  const isHeaded = ({ test }: TableStream): boolean => test < tests.length - 1
  const read = tables.some(isHeaded) ? tables.filter(isHeaded) : tables
  for (const table of tables) {
    if (read.includes(table)) await collectRows(table, list)
    else list.notes.push(sheetLeftOut(table.sheet!))
  }
  if (read.length > 1) list.notes.push(`Read the sheets ${read.map(({ sheet }) => `"${sheet}"`).join(', ')}.`)
  if (tables.length === 0 && !workbook) collectLines(await readText(peeked), source.name, list)
  return list.finish()
}

function collectLines(text: string, file: string, list: TermCollector): void {
  if (/^(TY {1,2}-|PMID-|FN .*\r?\nVR) /m.test(text))
    throw new InputError(`${file} holds documents, not a list of terms.`)
  const { lines: typed, notes } = typedLines(text)
  list.notes.push(...notes)
  if (hasTitle(typed))
    list.notes.push(`Took “${typed.shift()!.text.replace(/^#+ /, '').slice(0, 60)}” for the title.`)
  if (isWrappedList(typed))
    typed.splice(0, Infinity, { ...typed[0], text: typed.map(({ text }) => text).join(' ') })
  // A spreadsheet pads each row to the width of the widest.
  const isPadded = typed.every((line) => /[,;]$/.test(line.text))
  const lines = typed.map((line) => (isPadded ? line.text.replace(/[,;]{1,200}$/, '') : line.text).trim())
  const marks = listMarks(lines)
  const terms = lines.map((line) => marks.strip(line))
  // Whole lines of a table would pass for terms.
  if (terms.slice(0, 50).some((term) => term.includes('\t')) || looksDelimited(terms))
    throw severalColumns(file)
  const separator =
    terms.length === 1 && [/;/, /\|/, /(?<!\d),/].find((each) => terms[0].split(each, 4).length === 4)
  if (separator) list.notes.push('Took the one line for a list of terms.')
  const items = separator ? terms[0].split(separator) : terms
  items.forEach((term, at) => list.add(typed[separator ? 0 : at].line, unquoted(term.trim()), []))
  list.notes.push(...marks.notes())
  if (isTotalLabel(terms.at(-1) ?? ''))
    list.notes.push(`The last line, “${terms.at(-1)}”, was read as a term.`)
}

/** One list over several lines, each but the last of which breaks off after a separator. */
function isWrappedList(lines: TypedLine[]): boolean {
  const broken = lines.slice(0, -1)
  return (
    broken.length > 0 &&
    broken.every(({ text }) => /[^,;][,;] .*[^,;][,;]$/.test(text)) &&
    !/[,;]$/.test(lines.at(-1)!.text)
  )
}

function severalColumns(file: string): Refusal {
  return new Refusal(
    `${file} has several columns, but none headed "label". Add a first row with "label" and, if there are any, "synonyms".`,
    'choose columns',
  )
}

async function collectRows(table: TableStream, list: TermCollector): Promise<void> {
  const { keys, header } = table
  list.notes.push(...aboveLeftOut(table))
  let label = keys.indexOf(looseLabelKeys.find((key) => keys.includes(key)) ?? 'label')
  if (label < 0) {
    // A workbook without a header: its first row is a term too.
    if (header.filter(Boolean).length > 1) throw severalColumns(table.file)
    label = header.findIndex(Boolean)
    list.add(1, header[label], [])
  }
  if (
    !labelKeys.includes(keys[label]) &&
    looseLabelKeys.includes(keys[label]) &&
    header.filter(Boolean).length === 1
  )
    list.notes.push(`Took “${header[label]}” for the heading of the column.`)
  const replacement = keys.indexOf('replaceby')
  list.isThesaurus = replacement >= 0
  const synonymColumns = keys.flatMap((key, column) => (synonymKey.test(key) ? [column] : []))
  const read = [label, replacement, ...synonymColumns]
  const unread = header.filter((name, column) => name && !read.includes(column))
  if (unread.length > 0)
    list.notes.push(
      `Columns${table.sheet ? ` of the sheet "${table.sheet}"` : ''} that were not read: ${unread.join(', ')}.`,
    )
  const unheaded = new UnheadedColumns(table)
  let marks: ListMarks | undefined
  for await (const rows of withoutTotalRows(table, (note) => list.notes.push(note))) {
    marks ??= listMarks(rows.map(({ cells }) => cells[label] ?? ''))
    for (const row of rows) {
      if (header.length > 1 && repeatsHeader(table, row)) continue
      requireSoundRow(table, row)
      unheaded.look(row)
      const cell = (column: number): string => unguardFormula(row.cells[column] ?? '')
      // Beside synonyms, a label is written with care.
      const name = synonymColumns.length > 0 || replacement >= 0 ? cell(label) : marks.strip(cell(label))
      const synonyms = synonymColumns.map(cell).flatMap(splitSynonyms)
      if (!name && synonyms.some(Boolean)) throw cellError(table, row, label, 'synonyms need a label.')
      if (replacement < 0) list.add(row.line, name, synonyms)
      else if (row.cells[replacement]) list.add(row.line, row.cells[replacement], [name])
      else if (name) list.ignored.push(name)
    }
  }
  list.notes.push(...unheaded.notes(), ...(marks?.notes() ?? []))
}

const formulaError = /^#(?:N\/A|(?:NAME\?|REF!|VALUE!|DIV\/0!))$/

class TermCollector {
  readonly ignored: string[] = []
  readonly notes: string[] = []
  isThesaurus = false
  private readonly errors: string[] = []
  private readonly synonymsOf = new Map<string, Set<string>>()

  constructor(private readonly file: string) {}

  add(line: number, name: string, synonyms: string[]): void {
    const label = this.tidy(line, name)
    if (!label) return
    if (formulaError.test(label)) return void this.errors.push(`${label} in row ${line}`)
    const known = this.synonymsOf.get(label) ?? new Set()
    for (const synonym of synonyms) known.add(this.tidy(line, synonym))
    if (this.synonymsOf.set(label, known).size > limits.terms) {
      throw new InputError(`${this.file} holds more than ${grouped(limits.terms)} terms, which is the limit.`)
    }
  }

  finish(): TermList {
    if (this.synonymsOf.size + this.ignored.length === 0) throw new InputError(`${this.file} holds no terms.`)
    if (this.errors.length > 0) this.notes.push(`Left out the errors of formulas: ${firstOf(this.errors)}.`)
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

function isWiderThan(above: string[][], cells: string[]): boolean {
  const width = cells.filter(Boolean).length
  return width > 2 && above.every((row) => row.filter(Boolean).length < width)
}

function isTitle(cells: string[]): boolean {
  return cells.filter(Boolean).length <= 1
}

function isEmpty(cells: string[]): boolean {
  return !cells.some(Boolean)
}
