import { splitList, unguardFormula } from '../io/cells'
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
  streamTable,
  type HeaderTest,
  type TableStream,
} from '../io/table'
import { headText, lineBatches } from '../io/text'
import { withoutTotalRow } from '../io/total-row'
import { tidyLabel } from '../taxonomy/names'
import { grouped } from '../wording'
import type { Term } from '../matching/term'

export interface TermList {
  terms: Term[]
  /** Labels that a VOSviewer thesaurus says to ignore. */
  ignored: string[]
  /** Whether it is one, so that its synonyms replace terms. */
  isThesaurus: boolean
}

const labelKeys = ['label', 'labels', 'term', 'terms', 'preflabel', 'preferredlabel', 'preferredterm']
/** Too likely to be terms themselves to count as a header when they stand alone. */
const looseLabelKeys = [...labelKeys, 'keyword', 'keywords', 'concept', 'name']
/** Separates synonyms in a cell that has no bar, except inside brackets, as in "t(9;22)". */
const semicolon = /;(?![^(]{0,40}\))/g
const synonymKey = /^(synonyms?|altlabels?|alternativelabels?|alias(es)?|variants?)\d*$/

const taxonomyStart =
  /^(<[?!]|<rdf:|<Ontology|\{\s*"|@prefix |@base |PREFIX \w*:|format-version:|\[Term\]$|<https?:\S+> <)/m

const isLinkHeader: HeaderTest = (keys) => keys.includes('child') && keys.includes('parent')

const isWideHeader: HeaderTest = (keys, above) =>
  keys.length > 1 &&
  (keys.includes('label') ||
    (keys.some((key) => looseLabelKeys.includes(key)) &&
      (keys.some((key) => synonymKey.test(key)) || above.every(isEmpty))))

/** Further down a plain list, "label" is a term, unless an empty row sets it off from a title. */
const isLoneHeader: HeaderTest = (keys, above) =>
  keys.length === 1 &&
  (above.every(isEmpty)
    ? labelKeys.includes(keys[0])
    : keys[0] === 'label' && above.length <= 4 && isEmpty(above.at(-1)!))

/** Reads one term a line, a table with `label` and optional `synonyms`, or a VOSviewer thesaurus. */
export async function readTermList(source: ByteSource): Promise<TermList> {
  const peeked = await peek(source)
  const list = new TermCollector(source.name)
  const workbook = isWorkbook(peeked)
  const isFirstRow: HeaderTest = (keys) => workbook && keys.some(Boolean)
  const isTaxonomy = !workbook && taxonomyStart.test(headText(peeked))
  const table = isTaxonomy
    ? undefined
    : await streamTable(peeked, [isLinkHeader, isWideHeader, isLoneHeader, isFirstRow])
  if (isTaxonomy || (table && isLinkHeader(table.keys, []))) {
    await peeked.close()
    throw new Refusal(`${source.name} is a taxonomy, not a list of terms.`, 'open as taxonomy')
  }
  if (table) await collectRows(table, list)
  else if (!workbook) {
    refuseColumns(source.name, headText(peeked))
    for await (const { firstLine, lines } of lineBatches(peeked)) {
      lines.forEach((line, index) => list.add(firstLine + index, unquoted(line.trim()), []))
    }
  }
  return list.finish()
}

/** Whole lines of a table would pass for terms. A label's own commas have a space after them, or are few. */
function refuseColumns(file: string, head: string): void {
  const lines = head
    .split('\n', 50)
    .map((line) => line.trim())
    .filter(Boolean)
  const separator = /\.csv$/i.test(file) ? /\t|;|\D,\S/ : /\t/
  const divided = lines.filter((line) => separator.test(line) && unquoted(line) === line)
  if (
    divided.some((line) => line.includes('\t')) ||
    (divided.length > 1 && divided.length > lines.length * 0.9)
  ) {
    throw new InputError(
      `${file} has several columns, but none headed "label". Add a first row with "label" and, if there are any, "synonyms".`,
    )
  }
  if (/^(TY {1,2}-|PMID-|FN .*\nVR) /m.test(head))
    throw new InputError(`${file} holds documents, not a list of terms.`)
}

async function collectRows(table: TableStream, list: TermCollector): Promise<void> {
  const { keys, header } = table
  let label = keys.indexOf(looseLabelKeys.find((key) => keys.includes(key)) ?? 'label')
  if (label < 0) {
    // A workbook without a header: its first row is a term too.
    label = header.findIndex(Boolean)
    list.add(1, header[label], [])
  }
  const replacement = keys.indexOf('replaceby')
  list.isThesaurus = replacement >= 0
  const synonymColumns = keys.flatMap((key, column) => (synonymKey.test(key) ? [column] : []))
  for await (const rows of withoutTotalRow(table.batches)) {
    for (const row of rows) {
      requireSoundRow(table, row)
      const cell = (column: number): string => unguardFormula(row.cells[column] ?? '')
      const name = cell(label)
      const synonyms = synonymColumns
        .map(cell)
        .flatMap((text) => splitList(text.includes('|') ? text : text.replace(semicolon, '|')))
      if (!name && synonyms.some(Boolean)) throw cellError(table, row, label, 'synonyms need a label.')
      if (replacement < 0) list.add(row.line, name, synonyms)
      else if (row.cells[replacement]) list.add(row.line, row.cells[replacement], [name])
      else if (name) list.ignored.push(name)
    }
  }
}

class TermCollector {
  readonly ignored: string[] = []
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
    return { terms, ignored: this.ignored, isThesaurus: this.isThesaurus }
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

function isEmpty(cells: string[]): boolean {
  return !cells.some(Boolean)
}
