import type { Stemmer } from './stemmer'
import { withRoom } from './with-room'

/** Punctuation that a match does not cross. Each is a token, and its spelling ID and stem ID are its place here. */
const markTexts = ['.', ',', ';', ':', '(', ')']

/** `stop` also stands for "?", "!", an empty line and the end of a title. */
export const marks = { stop: 0, comma: 1, semicolon: 2, colon: 3, open: 4, close: 5 } as const

export function isMark(id: number): boolean {
  return id < markTexts.length
}

/** Numbers the words as written, and their stems. IDs follow the order of reading, so they differ among threads. */
export class Vocabulary {
  readonly spellings: string[] = [...markTexts]
  readonly stems: string[] = [...markTexts]
  /** Stem IDs by spelling ID. */
  stemOf: Int32Array = Int32Array.from(markTexts.keys())
  private readonly stemIds = new Map(markTexts.map((text, id) => [text, id]))

  private other?: number

  constructor(readonly stemmer: Stemmer) {}

  /** The stem ID of a word or a mark as it is written. */
  stemId(word: string): number {
    return this.idOf(this.stemmer(word))
  }

  /** The spelling must be new. */
  addSpelling(spelling: string): number {
    const stem = this.stemmer(spelling)
    if (this.other !== undefined && !this.stemIds.has(stem)) return this.other
    const id = this.spellings.push(spelling) - 1
    this.stemOf = withRoom(this.stemOf, id + 1)
    this.stemOf[id] = this.idOf(stem)
    return id
  }

  /** From now on, all words with a new stem share one ID. That saves time where only known stems matter. */
  close(): void {
    this.other ??= this.addSpelling('')
  }

  private idOf(stem: string): number {
    let id = this.stemIds.get(stem)
    if (id === undefined) this.stemIds.set(stem, (id = this.stems.push(stem) - 1))
    return id
  }
}
