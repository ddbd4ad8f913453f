import { recordTooLarge, type PeekedSource } from '../io/bytes'
import { joinBytes } from '../io/file'
import { limits } from '../io/limits'
import { utf8Chunks } from '../io/text'
import type { Block } from './chunk'

export const lineFeed = 10

/** Cuts a file into blocks of whole records. `lastBorder` gives the end of the last whole record in some bytes, or 0. */
export async function* blocks(
  source: PeekedSource,
  lastBorder: (bytes: Uint8Array) => number,
): AsyncGenerator<Block> {
  let pending: Uint8Array[] = []
  let pendingLength = 0
  let firstLine = 1
  // A fresh buffer for each block would drive the garbage collector into full collections.
  let room = new Uint8Array()
  for await (const chunk of utf8Chunks(source)) {
    const border = lastBorder(chunk)
    if (border > 0) {
      const length = pendingLength + border
      if (length > room.length) room = new Uint8Array(Math.ceil(length * 1.1))
      const block = { bytes: joinBytes([...pending, chunk.subarray(0, border)], room), firstLine }
      firstLine += countLines(block.bytes)
      pending = []
      pendingLength = 0
      yield block
    }
    pending.push(chunk.subarray(border))
    pendingLength += chunk.length - border
    if (pendingLength > limits.recordBytes) throw recordTooLarge(source.name, firstLine)
  }
  if (pendingLength > 0) yield { bytes: joinBytes(pending), firstLine }
}

/** A view of the same bytes whose `indexOf` is native, and many times faster than a typed array's. */
export function searchable(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
}

export function countLines(bytes: Uint8Array): number {
  const view = searchable(bytes)
  let count = 0
  for (let at = view.indexOf(lineFeed); at >= 0; at = view.indexOf(lineFeed, at + 1)) count++
  return count
}
