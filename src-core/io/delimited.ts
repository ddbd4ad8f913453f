import { parse, type Options } from 'csv-parse'
import { parse as parseWhole } from 'csv-parse/sync'
import { InputError } from '../input-error'
import { grouped } from '../wording'
import { recordTooLarge, type PeekedSource } from './bytes'
import { limits } from './limits'
import { lineBatches } from './text'

export interface Row {
  /** The line on which it begins, or the row of a workbook, from 1. */
  line: number
  /** Trimmed. A row may have fewer or more cells than its header. */
  cells: string[]
  /** In a workbook, by column, how far each indented cell is set in: a step for each typed space, and two for each press of the indent button. */
  indents?: number[]
  /** Why the row could not be read. It then has no cells. */
  fault?: string
}

export interface Dialect {
  delimiter: string
  /** False where the producer never quotes, so that a quotation mark is always text. */
  quoted: boolean
}

function parserOptions({ delimiter }: Dialect): Options {
  return {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    ltrim: delimiter !== '\t',
    skip_records_with_error: true,
  }
}

/** The first rows of a text, empty ones included. */
export function firstRows(text: string, dialect: Dialect, count: number): string[][] {
  const lines = text.split('\n', count)
  if (!needsParser(lines, dialect)) return lines.map((line) => split(line, dialect))
  return parseWhole(withStandardQuotes(text, dialect), { ...parserOptions(dialect), to: count }).map(trimmed)
}

/** Every row, empty ones included. */
export async function* delimitedRows(source: PeekedSource, dialect: Dialect): AsyncGenerator<Row[]> {
  const rows: Row[] = []
  /** The lines that the parser was given and has not yet made a row of, from `taken` on. */
  let given: string[] = []
  let taken = 0
  let line = 1
  const take = (count: number, cells?: string[]): void => {
    const lines = given.slice(taken, (taken += count))
    if (cells && (count === 1 || isWellQuoted(lines.join('\n'), dialect)))
      rows.push({ line, cells: trimmed(cells) })
    // A lost quotation mark swallows the rows after it. Read one by one, only the first is lost.
    else lines.forEach((text, index) => rows.push(loneRow(line + index, text, dialect)))
    line += count
  }
  let parsedLines = 0
  const parser = parse({
    ...parserOptions(dialect),
    on_record(cells, { lines }) {
      take(lines - parsedLines, cells)
      parsedLines = lines
      return null
    },
  })
  let parsing = false
  let unfinished = 0
  for await (const { lines } of lineBatches(source)) {
    parsing ||= needsParser(lines, dialect)
    if (!parsing) {
      yield lines.map((text) => ({ line: line++, cells: split(text, dialect) }))
      continue
    }
    const written = `${lines.join('\n')}\n`
    const text = withStandardQuotes(written, dialect)
    given = given.slice(taken).concat(text === written ? lines : text.split('\n', lines.length))
    taken = 0
    await new Promise((resolve) => parser.write(text, resolve))
    unfinished = rows.length > 0 ? 0 : unfinished + text.length
    if (unfinished > limits.recordBytes) throw recordTooLarge(source.name, line)
    if (given.length - taken > limits.rowLines) {
      throw new InputError(
        `${source.name}, line ${line}: a quotation mark is not closed within ${grouped(limits.rowLines)} lines.`,
      )
    }
    yield rows.splice(0)
  }
  await new Promise((resolve) => parser.end(resolve))
  take(given.length - taken)
  yield rows
}

/** Whether nearly all lines have several cells. A label's own commas have a space after them, or stand between digits. */
export function looksDelimited(lines: string[]): boolean {
  const sample = lines.slice(0, 50).map((line) => line.trim())
  return [/\D,(?![ ,]|$)|,(?![\d ,]|$)|^,\d/, /;(?![ ;]|$)/].some((separator) => {
    const divided = sample.filter((line) => separator.test(line) && unquoted(line) === line)
    const padded = sample.filter((line) => /[,;]$/.test(line) && !separator.test(line))
    return divided.length > 1 && divided.length + padded.length > sample.length * 0.9
  })
}

const quotedCell = /"[^"]*(?:""[^"]*)*"/.source
const backslashedCell = /"[^"\\]*(?:\\[^][^"\\]*)*"/.source
const paddedCell = new RegExp(`(${quotedCell}) *`, 'g')

/**
 * R, Spark and MySQL write \" for a quotation mark, and people leave spaces after a closing one. A backslash protects
 * a mark only in a row that is not sound as it stands.
 */
function withStandardQuotes(text: string, { delimiter }: Dialect): string {
  if (!text.includes('\\"') && !new RegExp(`" +(?![^\\n${delimiter}])`).test(text)) return text
  const rowOf = (quoted: string): string => {
    const cell = `(?: *${quoted} *|[^"\\n${delimiter}]*)`
    return `${cell}(?:[${delimiter}]${cell})*`
  }
  const rows = new RegExp(`(?<![^\\n])(?:${rowOf(quotedCell)}|(${rowOf(backslashedCell)}))(?![^\\n])`, 'g')
  return text.replace(rows, (row, backslashed?: string) => {
    const doubled = backslashed?.replace(/\\(["\\])/g, (_, mark) => (mark === '"' ? '""' : mark))
    return (doubled ?? row).replace(paddedCell, '$1')
  })
}

function isWellQuoted(text: string, dialect: Dialect): boolean {
  return parseWhole(text, { ...parserOptions(dialect), relax_quotes: false }).length === 1
}

function loneRow(line: number, text: string, dialect: Dialect): Row {
  const cells = needsParser([text], dialect) ? parseWhole(text, parserOptions(dialect))[0] : undefined
  if (cells) return { line, cells: trimmed(cells) }
  // Between tabs, a quotation mark that is never closed is just text.
  if (dialect.delimiter === '\t' || !text.includes('"')) return { line, cells: split(text, dialect) }
  return { line, cells: [], fault: 'A quotation mark is never closed.' }
}

/** Until a quotation mark turns up, splitting gives the same rows ten times faster. */
function needsParser(lines: string[], { quoted }: Dialect): boolean {
  return quoted && lines.some((line) => line.includes('"'))
}

function split(line: string, { delimiter }: Dialect): string[] {
  return line.split(delimiter).map((cell) => unquoted(cell.trim()))
}

function trimmed(cells: string[]): string[] {
  return cells.map((cell) => cell.trim())
}

/** A spreadsheet quotes a cell that holds a comma or a quotation mark. */
export function unquoted(line: string): string {
  if (line[0] !== '"') return line
  const inner = withStandardQuotes(line, { delimiter: '\t', quoted: true }).slice(1, -1)
  const isQuoted = line.length > 1 && line.endsWith('"') && !inner.replaceAll('""', '').includes('"')
  return isQuoted ? inner.replaceAll('""', '"') : line
}
