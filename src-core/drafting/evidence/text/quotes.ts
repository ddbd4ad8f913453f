import type { Tokeniser } from '../../../matching/tokeniser'

/** In bytes. A longer sentence is no help to a curator. */
export const longestQuote = 560
const longestSource = 200

/** Packs a sentence and its source into a piece's content: the two lengths, then the UTF-8 of both. */
export class QuoteWriter {
  private readonly units = new Uint16Array(1 << 11)
  private readonly bytes = Buffer.from(this.units.buffer)

  /** The result is overwritten by the next call. */
  write(header: number[], tokeniser: Tokeniser, from: number, to: number, source: string): Uint16Array {
    const { units, bytes } = this
    for (let at = 0; at < header.length; at++) units[at] = header[at]
    const start = 2 * (header.length + 2)
    const first = tokeniser.offsets[from]
    const last = Math.min(tokeniser.endOf(to - 1), first + 2 * longestQuote)
    const textLength = tokeniser.bytes.copy(bytes, start, first, last)
    const sourceLength = bytes.write(source, start + textLength, 3 * longestSource)
    const end = start + textLength + sourceLength
    units[header.length] = textLength
    units[header.length + 1] = sourceLength
    bytes[end] = 0
    return units.subarray(0, (end + 1) >> 1)
  }
}

/** The UTF-8 of a quote that begins at `content[at]`: the sentence, and then the source. */
export function readQuote(content: Uint16Array, at: number): { bytes: Uint8Array; textLength: number } {
  const start = content.byteOffset + 2 * (at + 2)
  return {
    bytes: new Uint8Array(content.buffer, start, content[at] + content[at + 1]),
    textLength: content[at],
  }
}
