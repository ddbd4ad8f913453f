import { InputError } from '../input-error'
import { apostrophe, combining, kindAt, kindOf, letter, separator, unspaced, widthOf } from './characters'
import { noRoom, WordTable } from './kernel/word-table'
import { loadStemmer, type Stemmer } from './stemmer'
import { isMark, marks, Vocabulary } from './vocabulary'

const [lineFeed, carriageReturn, space, hash, plus, lowerS] = Buffer.from('\n\r #+s')
/** Zeros after the text, so that a look ahead needs no test. */
const padding = new Uint8Array(64)
/** What the kernel's memory holds: many times the longest book. */
const largestTextMegabytes = 64

export async function loadTokeniser(language: string): Promise<Tokeniser> {
  return new Tokeniser(await loadStemmer(language))
}

/**
 * Cuts text into words and marks. Hyphens, slashes and apostrophes only separate words, a possessive "'s" is
 * dropped, and "C++" and "C#" are words. Each spelling is decoded and stemmed once, and known by its bytes after.
 * The arrays hold the `length` tokens of the last text read, and are overwritten or replaced by the next.
 */
export class Tokeniser extends WordTable {
  readonly vocabulary: Vocabulary
  length = 0
  /** Of the text as UTF-8, which is in `bytes`. `offsets` says where each token begins in it. */
  byteLength = 0
  /** How many distinct words it has met. */
  spellingCount = 0
  /** The spellings for which the kernel has no room. */
  private readonly overflow = new Map<string, number>()

  constructor(stemmer: Stemmer) {
    super()
    this.vocabulary = new Vocabulary(stemmer)
    for (const byte of Buffer.from('.,;:()?!')) {
      this.bytes[0] = byte
      this.kernel.add(0, 1, kindOf(byte), kindOf(byte))
    }
  }

  /** A title is read as a sentence before the text. */
  read(text: string, title = ''): void {
    this.write(text, title)
    const { kernel, starts } = this
    const pieceCount = kernel.cut(this.byteLength)
    this.length = 0
    for (let piece = 0; ;) {
      const unknown = kernel.resolve(piece, this.length)
      this.length += unknown - piece
      if (unknown === pieceCount) return
      const end = this.cutUnknown(starts[unknown])
      for (piece = unknown + 1; piece < pieceCount && starts[piece] < end;) piece++
    }
  }

  /** The stem IDs of a label's words and marks. */
  stemsOf(text: string): number[] {
    this.read(text)
    return Array.from(this.stems.subarray(0, this.length))
  }

  /** The text from the start of token `from` to the end of the token before `to`, as it was written. */
  excerpt(from: number, to: number): string {
    return to > from ? this.bytes.toString('utf8', this.offsets[from], this.endOf(to - 1)) : ''
  }

  /** Where a token ends in `bytes`. */
  endOf(token: number): number {
    const start = this.offsets[token]
    if (!isMark(this.stems[token])) return this.wordEnd(start)
    return this.bytes[start] === lineFeed ? start : start + widthOf(this.bytes[start])
  }

  /** As in "NAD+". */
  hasPlus(token: number): boolean {
    return this.bytes[this.endOf(token)] === plus
  }

  private write(text: string, title: string): void {
    if ((title.length + text.length) * 3 + 2 > this.room) {
      const byteCount = Buffer.byteLength(title) + Buffer.byteLength(text) + 2
      if (byteCount > largestTextMegabytes * 2 ** 20) {
        throw new InputError(
          `A document is longer than the limit of ${largestTextMegabytes} MB. Split it into parts.`,
        )
      }
      if (byteCount > this.room) this.makeRoom(byteCount)
    }
    const { bytes } = this
    let end = 0
    if (title) {
      end = bytes.write(title)
      bytes[end++] = bytes[end++] = lineFeed
    }
    this.byteLength = end + bytes.write(text, end)
    bytes.set(padding, this.byteLength)
  }

  /** Goes a character at a time over a piece that the kernel does not know. Returns where it stopped. */
  private cutUnknown(from: number): number {
    const { bytes } = this
    let at = from
    // The kernel took the "C" of "C++" for a word.
    if ((bytes[at] === plus || bytes[at] === hash) && this.length > 0 && this.endOf(this.length - 1) > at) {
      at = this.offsets[--this.length]
    }
    do {
      const start = at
      const kind = kindAt(bytes, at)
      if (kind === letter || kind === unspaced) {
        at = this.wordEnd(start)
        this.push(start, this.spellingId(start, at))
        continue
      }
      at += widthOf(bytes[at])
      if (kind < separator) this.push(start, kind)
      else if (bytes[start] === lineFeed && this.endsParagraph(at)) this.push(start, marks.stop)
      else if (kind === apostrophe && this.isPossessive(start, at)) at++
    } while (bytes[at] >= 0x80 || (bytes[at] > space && kindOf(bytes[at]) === letter))
    return at
  }

  private push(offset: number, spelling: number): void {
    this.offsets[this.length] = offset
    this.spellings[this.length] = spelling
    this.stems[this.length++] = this.vocabulary.stemOf[spelling]
  }

  private wordEnd(start: number): number {
    const { bytes } = this
    const first = kindAt(bytes, start)
    let at = start + widthOf(bytes[start])
    for (let kind = kindAt(bytes, at); kind === combining || (kind === letter && first === letter);) {
      at += widthOf(bytes[at])
      kind = kindAt(bytes, at)
    }
    if (bytes[at] === plus && bytes[at + 1] === plus) return at + 2
    return bytes[at] === hash && at === start + 1 ? at + 1 : at
  }

  private endsParagraph(next: number): boolean {
    if (this.length === 0 || this.stems[this.length - 1] === marks.stop) return false
    return this.bytes[this.bytes[next] === carriageReturn ? next + 1 : next] === lineFeed
  }

  private isPossessive(start: number, next: number): boolean {
    const { bytes, length } = this
    if ((bytes[next] | 0x20) !== lowerS || length === 0 || this.endOf(length - 1) !== start) return false
    const after = kindAt(bytes, next + 1)
    return after !== letter && after !== combining
  }

  private spellingId(start: number, end: number): number {
    const known = this.kernel.find(start, end - start)
    if (known >= 0) return known
    const spelling = this.bytes.toString('utf8', start, end)
    const overflowed = known === noRoom ? this.overflow.get(spelling) : undefined
    if (overflowed !== undefined) return overflowed
    this.spellingCount++
    const id = this.vocabulary.addSpelling(spelling)
    if (known === noRoom) this.overflow.set(spelling, id)
    else this.kernel.add(start, end - start, id, this.vocabulary.stemOf[id])
    return id
  }
}
