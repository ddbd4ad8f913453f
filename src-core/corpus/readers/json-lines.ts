import { hasExtension } from '../../io/file-name'
import type { JsonRecord } from '../../io/json'
import { strictDecoder } from '../../io/text'
import { lineFeed, searchable } from '../blocks'
import type { ColumnChoice } from '../document'
import type { Batch, Block } from '../chunk'
import { jsonReader, parseRecords } from './json-records'

const carriageReturn = 13

/** As against one JSON value over many lines. The first line may be the broken one. */
export function isJsonLines(file: string, head: string): boolean {
  const [first, second = '', third = ''] = head
    .trimStart()
    .split(/\n+/, 3)
    .map((line) => line.trim())
  if (first.startsWith('[') || first === '{') return false
  const isObject = (line: string): boolean => line.startsWith('{') && line.endsWith('}')
  if (isObject(first))
    return parseRecords(first) !== undefined || hasExtension(file, 'json', 'jsonl', 'ndjson')
  return (isObject(second) && !third.startsWith(']')) || hasExtension(file, 'jsonl', 'ndjson')
}

export function firstJsonLines(head: string, columns?: ColumnChoice): JsonRecord[] {
  return head.split('\n', 50).flatMap((line) => parseRecords(line, columns) ?? [])
}

export function lastLineEnd(bytes: Uint8Array): number {
  return bytes.lastIndexOf(lineFeed) + 1
}

export function parseJsonLines({ bytes, firstLine }: Block, file: string, columns?: ColumnChoice): Batch {
  const batch: Batch = { documents: [], skipped: [] }
  const decode = strictDecoder(file)
  const read = jsonReader(file, columns)
  const view = searchable(bytes)
  const lineEnd = view.indexOf(lineFeed, 0) < 0 ? carriageReturn : lineFeed
  // Decoding a line at a time keeps most strings at one byte a character, which parses faster.
  for (let start = 0, line = firstLine; start < bytes.length; line++) {
    const found = view.indexOf(lineEnd, start)
    const end = found < 0 ? bytes.length : found
    read(batch, line, decode(bytes.subarray(start, end)))
    start = end + 1
  }
  return batch
}
