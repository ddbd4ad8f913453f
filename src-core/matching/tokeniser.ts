import { apostrophe, combining, kindAt, kindOf, letter, separator, unspaced, widthOf } from './characters'
import { absent, KeyTable } from './key-table'
import { loadStemmer, type Stemmer } from './stemmer'
import { marks, Vocabulary } from './vocabulary'

const [lineFeed, carriageReturn, space, hash, plus, lowerS] = Buffer.from('\n\r #+s')
/** Zeros after the text, so that a look ahead needs no test. */
const padding = 16
const asciiLetters = Uint8Array.from({ length: 256 }, (_, byte) => +(byte < 0x80 && kindOf(byte) === letter))
const lowBytes = Int32Array.of(0, 0xff, 0xffff, 0xffffff, -1, -1, -1, -1, -1, -1, -1, -1, -1)

export async function loadTokeniser(language: string): Promise<Tokeniser> {
  return new Tokeniser(await loadStemmer(language))
}

/**
 * Cuts text into words and marks. Hyphens, slashes and apostrophes only separate words, a possessive "'s" is
 * dropped, and "C++" and "C#" are words. Each spelling is decoded and stemmed once, and known by its bytes after.
 * The arrays hold the `length` tokens of the last text read, and are overwritten by the next.
 */
export class Tokeniser {
  readonly vocabulary: Vocabulary
  length = 0
  stems = new Int32Array(0)
  spellings = new Int32Array(0)
  /** Where each token begins in `bytes`. */
  offsets = new Int32Array(0)
  /** The text as UTF-8. */
  bytes = Buffer.alloc(0)
  byteLength = 0
  private view = new DataView(this.bytes.buffer)
  private readonly known = new KeyTable()
  private prefixCount = 0

  constructor(stemmer: Stemmer) {
    this.vocabulary = new Vocabulary(stemmer)
  }

  /** A title is read as a sentence before the text. */
  read(text: string, title = ''): void {
    this.makeRoom((title.length + text.length) * 3 + 2 + padding)
    let end = 0
    if (title) {
      end = this.bytes.write(title)
      this.bytes[end++] = this.bytes[end++] = lineFeed
    }
    this.byteLength = end + this.bytes.write(text, end)
    for (let at = 0; at < padding; at += 4) this.view.setInt32(this.byteLength + at, 0)
    this.length = this.cut()
    const { stems, spellings, length } = this
    const { stemOf } = this.vocabulary
    for (let token = 0; token < length; token++) stems[token] = stemOf[spellings[token]]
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
    const spelling = this.spellings[token]
    if (spelling > marks.close) return start + Buffer.byteLength(this.vocabulary.spellings[spelling])
    return this.bytes[start] === lineFeed ? start : start + widthOf(this.bytes[start])
  }

  /** As in "NAD+". */
  hasPlus(token: number): boolean {
    return this.bytes[this.endOf(token)] === plus
  }

  private makeRoom(byteCount: number): void {
    if (byteCount <= this.bytes.length) return
    const size = Math.max(byteCount, this.bytes.length * 2, 1 << 14)
    this.bytes = Buffer.alloc(size)
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, size)
    this.stems = new Int32Array(size)
    this.spellings = new Int32Array(size)
    this.offsets = new Int32Array(size)
  }

  private cut(): number {
    const { bytes, byteLength, spellings, offsets } = this
    let count = 0
    for (let at = 0; at < byteLength;) {
      const start = at
      let byte = bytes[at]
      if (asciiLetters[byte] === 1) {
        do byte = bytes[++at]
        while (asciiLetters[byte] === 1)
        if (byte >= 0x80 || byte === plus || byte === hash) at = this.wordEnd(start)
      } else {
        const kind = byte === space ? separator : kindAt(bytes, at)
        if (kind === letter || kind === unspaced) at = this.wordEnd(start)
        else {
          at += widthOf(byte)
          if (kind < separator || (byte === lineFeed && this.endsParagraph(at, count))) {
            offsets[count] = start
            spellings[count++] = kind < separator ? kind : marks.stop
          } else if (kind === apostrophe && this.isPossessive(start, at, count)) at++
          continue
        }
      }
      offsets[count] = start
      spellings[count++] = this.spellingId(start, at)
      if (bytes[at] === space) at++
    }
    return count
  }

  private wordEnd(start: number): number {
    const bytes = this.bytes
    const first = kindAt(bytes, start)
    let at = start + widthOf(bytes[start])
    for (let kind = kindAt(bytes, at); kind === combining || (kind === letter && first === letter);) {
      at += widthOf(bytes[at])
      kind = kindAt(bytes, at)
    }
    if (bytes[at] === plus && bytes[at + 1] === plus) return at + 2
    return bytes[at] === hash && at === start + 1 ? at + 1 : at
  }

  private endsParagraph(next: number, count: number): boolean {
    if (count === 0 || this.spellings[count - 1] === marks.stop) return false
    return this.bytes[this.bytes[next] === carriageReturn ? next + 1 : next] === lineFeed
  }

  private isPossessive(start: number, next: number, count: number): boolean {
    const bytes = this.bytes
    if ((bytes[next] | 0x20) !== lowerS || count === 0 || this.endOf(count - 1) !== start) return false
    const after = kindAt(bytes, next + 1)
    return after !== letter && after !== combining
  }

  private spellingId(start: number, end: number): number {
    const view = this.view
    const length = end - start
    if (length > 12) return this.longSpellingId(start, end)
    const a = view.getInt32(start, true) & lowBytes[length]
    const b = length > 4 ? view.getInt32(start + 4, true) & lowBytes[length - 4] : 0
    const c = length > 8 ? view.getInt32(start + 8, true) & lowBytes[length - 8] : 0
    const id = this.known.get(a, b, c)
    return id === absent ? this.learn(a, b, c, start, end) : id
  }

  /** A long word is a chain of keys, eight bytes each. 0xFE and 0xFF set them apart, as UTF-8 has neither. */
  private longSpellingId(start: number, end: number): number {
    const { view, known } = this
    let prefix = 0
    let at = start
    for (; end - at > 8; at += 8) {
      const a = (prefix << 8) | 0xfe
      prefix = known.get(a, view.getInt32(at, true), view.getInt32(at + 4, true))
      if (prefix !== absent) continue
      known.add(a, view.getInt32(at, true), view.getInt32(at + 4, true), (prefix = ++this.prefixCount))
    }
    const a = (prefix << 8) | 0xff
    const b = view.getInt32(at, true) & lowBytes[end - at]
    const c = end - at > 4 ? view.getInt32(at + 4, true) & lowBytes[end - at - 4] : 0
    const id = known.get(a, b, c)
    return id === absent ? this.learn(a, b, c, start, end) : id
  }

  private learn(a: number, b: number, c: number, start: number, end: number): number {
    const id = this.vocabulary.addSpelling(this.bytes.toString('utf8', start, end))
    this.known.add(a, b, c, id)
    return id
  }
}
