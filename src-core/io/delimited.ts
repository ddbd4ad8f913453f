import { parse, type Options } from 'csv-parse'
import { parse as parseWhole } from 'csv-parse/sync'
import { recordTooLarge, type PeekedSource } from './bytes'
import { limits } from './limits'
import { lineBatches } from './text'

export interface Row {
  /** The line on which it begins, or the row of a workbook, from 1. */
  line: number
  /** Trimmed. A row may have fewer or more cells than its header. */
  cells: string[]
  /** Why the row could not be read. It then has no cells. */
  fault?: string
}

export interface Dialect {
  delimiter: string
  /** False where the producer never quotes, so that a quotation mark is always text. */
  quoted: boolean
}

function parserOptions({ delimiter, quoted }: Dialect): Options {
  return {
    delimiter,
    quote: quoted ? '"' : false,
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
  if (!needsParser(lines, dialect)) return lines.map((line) => trimmed(line.split(dialect.delimiter)))
  return parseWhole(text, { ...parserOptions(dialect), to: count }).map(trimmed)
}

/** Every row, empty ones included. */
export async function* delimitedRows(source: PeekedSource, dialect: Dialect): AsyncGenerator<Row[]> {
  const rows: Row[] = []
  let line = 1
  let splitLines = 0
  const parser = parse({
    ...parserOptions(dialect),
    on_record(cells, { lines }) {
      rows.push({ line, cells: trimmed(cells) })
      line = splitLines + lines + 1
      return null
    },
    on_skip() {
      rows.push({ line, cells: [], fault: 'A quotation mark is never closed.' })
    },
  })
  let unfinished = 0
  let parsing = false
  for await (const { lines } of lineBatches(source)) {
    parsing ||= needsParser(lines, dialect)
    if (!parsing) {
      splitLines += lines.length
      yield lines.map((text) => ({ line: line++, cells: trimmed(text.split(dialect.delimiter)) }))
      continue
    }
    const text = `${lines.join('\n')}\n`
    await new Promise((resolve) => parser.write(text, resolve))
    unfinished = rows.length > 0 ? 0 : unfinished + text.length
    if (unfinished > limits.recordBytes) throw recordTooLarge(source.name, line)
    yield rows.splice(0)
  }
  await new Promise((resolve) => parser.end(resolve))
  yield rows
}

/** Until a quotation mark turns up, splitting gives the same rows ten times faster. */
function needsParser(lines: string[], { quoted }: Dialect): boolean {
  return quoted && lines.some((line) => line.includes('"'))
}

function trimmed(cells: string[]): string[] {
  return cells.map((cell) => cell.trim())
}
