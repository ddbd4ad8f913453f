import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { lineBatches } from '../../io/text'
import { roleOf } from '../columns'
import { emptyDocument, setField } from '../fields'
import { addRecord, type Batch } from '../chunk'
import { tidyBatch } from '../tidy'
import { latexToText } from './latex'

/** A line of an abstract may begin "@home (a project)". */
const entryStart = /^\s*@\s?([A-Za-z]+)\s*(?:\{|\((?=[^\s)]*\s*(?:[,=]|$)))/

/**
 * Databases write keys with spaces and commas, field names with spaces and bare "%", which strict parsers refuse. An entry
 * runs to the next line that begins one, so that a lost brace spoils only its own.
 */
export async function* readBibtex(source: PeekedSource): AsyncGenerator<Batch> {
  const strings = new Map<string, string>()
  let batch: Batch = { documents: [], skipped: [] }
  let entry = { line: 1, text: '' }
  const finish = (): void => {
    for (let rest = entry.text; entryStart.test(rest);)
      rest = readEntry(rest, strings, batch, source.name, entry.line)
  }
  for await (const { firstLine, lines } of lineBatches(source)) {
    lines.forEach((text, index) => {
      if (entryStart.test(text)) {
        finish()
        entry = { line: firstLine + index, text }
      } else entry.text += `\n${text}`
    })
    if (entry.text.length > limits.recordBytes) throw recordTooLarge(source.name, entry.line)
    yield tidyBatch(batch)
    batch = { documents: [], skipped: [] }
  }
  finish()
  yield tidyBatch(batch)
}

/** Gives the text after the entry, since another may follow on the same line. */
function readEntry(
  text: string,
  strings: Map<string, string>,
  batch: Batch,
  file: string,
  line: number,
): string {
  const [opening, written] = entryStart.exec(text)!
  const type = written.toLowerCase()
  if (type === 'comment' || type === 'preamble') return ''
  const scanner = new Scanner(text, opening.length, strings)
  const key = type === 'string' ? '' : (scanner.take(/[^={}\n]*(?=,[^,=]*=)|[^,={}]*(?=,)/y) ?? '').trim()
  const fields = scanner.fields()
  if (!fields) {
    batch.skipped.push({
      file,
      line,
      reason: 'Its braces or quotation marks do not match, or a field has no value.',
    })
    return ''
  }
  if (type === 'string') for (const [name, value] of fields) strings.set(name, value)
  else {
    const document = { ...emptyDocument(), id: key }
    for (const [name, value] of fields) {
      const role =
        name === 'description' || name === 'source' ? undefined : name === 'date' ? 'year' : roleOf(name)
      if (role)
        setField(document, role, latexToText(role === 'authors' ? value.replace(/\sand\s/g, '; ') : value))
    }
    const subtitle = fields.find(([name]) => name === 'subtitle')?.[1]
    if (subtitle) document.title += `: ${latexToText(subtitle)}`
    addRecord(batch, file, line, document)
  }
  return text.slice(scanner.at)
}

class Scanner {
  constructor(
    private readonly text: string,
    public at: number,
    private readonly strings: Map<string, string>,
  ) {}

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at
    const taken = pattern.exec(this.text)?.[0]
    if (taken !== undefined) this.at = pattern.lastIndex
    return taken
  }

  /** Up to the end of the entry. Undefined if it is broken. */
  fields(): [string, string][] | undefined {
    const fields: [string, string][] = []
    for (;;) {
      // Between fields there may be comments, marked or not.
      while (this.take(/[\s,]+|%.*|[^={}\n)]+\n(?!\s*=)/y));
      if (this.take(/[})]/y)) return fields
      const name = this.take(/[^={}"\n]+=/y)
      const value = name && this.value()
      if (!name || value === undefined) return undefined
      fields.push([name.slice(0, -1).trim().toLowerCase(), value])
    }
  }

  private value(): string | undefined {
    let value = ''
    do {
      this.take(/\s*/y)
      const opener = this.take(/[{"]/y)
      const word = opener ? '' : this.take(/[^,#{}()\n]*/y)!.trim()
      const part = opener
        ? this.enclosed(opener === '{' ? '}' : '"')
        : (this.strings.get(word.toLowerCase()) ?? word)
      // Strings that are defined by each other could otherwise grow without end.
      if (part === undefined || (!opener && value.length + part.length > 10_000)) return undefined
      value += part
    } while (this.take(/\s*#/y))
    return value
  }

  private enclosed(closer: string): string | undefined {
    const start = this.at
    const marks = /\\[^]|[{}"]/g
    marks.lastIndex = start
    for (let depth = 0, mark = marks.exec(this.text); mark; mark = marks.exec(this.text)) {
      if (depth === 0 && mark[0] === closer) {
        this.at = marks.lastIndex
        return this.text.slice(start, mark.index)
      }
      if (mark[0] === '{') depth++
      else if (mark[0] === '}') depth--
    }
    return undefined
  }
}
