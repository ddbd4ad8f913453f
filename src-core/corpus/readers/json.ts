import { tooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { textChunks } from '../../io/text'
import type { ColumnChoice } from '../document'
import type { Batch } from '../chunk'
import { checkFields, jsonReader, parseRecords } from './json-records'

/** An array of records, a page of results, or several of either in a row. */
export async function* readJson(source: PeekedSource, columns?: ColumnChoice): AsyncGenerator<Batch> {
  const read = jsonReader(source.name, columns, true)
  let checked = false
  for await (const objects of outermostObjects(source)) {
    const batch: Batch = { documents: [], skipped: [] }
    if (!checked && objects.length > 0) {
      const first = objects.slice(0, 50).flatMap(({ text }) => parseRecords(text, columns) ?? [])
      batch.notes = checkFields(source.name, first, columns)
      checked = true
    }
    for (const { line, text } of objects) read(batch, line, text)
    yield batch
  }
}

interface Piece {
  line: number
  text: string
}

/**
 * Finds where each object begins and ends, and leaves the parsing to `JSON.parse`. So an array of any length
 * streams, and a broken record spoils only itself.
 */
export async function* outermostObjects(source: PeekedSource): AsyncGenerator<Piece[]> {
  let line = 1
  let depth = 0
  let inString = false
  let escaped = false
  let open: Piece = { line, text: '' }
  for await (const text of textChunks(source)) {
    const pieces: Piece[] = []
    let start = 0
    for (let at = 0; at < text.length; at++) {
      const character = text[at]
      if (character === '\n') {
        // No string spans lines, so a lost quotation mark stops mattering here.
        inString = escaped = false
        line++
      } else if (escaped) escaped = false
      else if (character === '"') inString = !inString
      else if (inString) escaped = character === '\\'
      else if (character === '{' && depth++ === 0) {
        open = { line, text: '' }
        start = at
      } else if (character === '}' && depth > 0 && --depth === 0) {
        pieces.push({ line: open.line, text: open.text + text.slice(start, at + 1) })
      }
    }
    if (depth > 0) open.text += text.slice(start)
    if (open.text.length > limits.wholeFileBytes) throw tooLarge(source.name)
    yield pieces
  }
  if (depth > 0) yield [open]
}
