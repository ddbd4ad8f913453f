import { fnvStep } from '../../io/hash'
import type { Tokeniser } from '../../matching/tokeniser'

/** Sentences of the corpus. */
export interface Quotes {
  /** By row of the shortlists, where its quotes begin in `cited`. */
  starts: Int32Array
  /** Five numbers a quote: the sentence, and the byte ranges of the child and the parent in it. */
  cited: Int32Array
  /** Two numbers a sentence, and one at the end: where its text and its source begin in `bytes`. */
  offsets: Int32Array
  bytes: Uint8Array
}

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

/** Numbers the quotes that are used. The same sentence may be in both samples, and make several statements. */
export class QuoteTexts {
  private readonly numbers = new Map<number, number>()
  private readonly texts: Uint8Array[] = []
  private readonly offsets = [0]

  /** Of the quote that begins at `content[at]`. */
  numberOf(content: Uint16Array, at: number): number {
    const textLength = content[at]
    // The last byte of an odd length shares its unit with the source.
    let hash = textLength & 1 ? content[at + 2 + (textLength >> 1)] & 0xff : 0
    for (let unit = at + 2, end = unit + (textLength >> 1); unit < end; unit++)
      hash = fnvStep(hash, content[unit]) ^ (hash >>> 15)
    const key = hash * 2 ** 20 + textLength
    let number = this.numbers.get(key)
    if (number === undefined) {
      const bytes = new Uint8Array(
        content.buffer,
        content.byteOffset + 2 * (at + 2),
        textLength + content[at + 1],
      )
      const start = this.offsets[this.offsets.length - 1]
      this.offsets.push(start + textLength, start + bytes.length)
      this.numbers.set(key, (number = this.texts.push(bytes) - 1))
    }
    return number
  }

  finish(): Pick<Quotes, 'offsets' | 'bytes'> {
    const { offsets, texts } = this
    const bytes = new Uint8Array(offsets[offsets.length - 1])
    texts.forEach((text, at) => bytes.set(text, offsets[2 * at]))
    return { offsets: new Int32Array(offsets), bytes }
  }
}
