import { withoutCopyright } from '../../corpus/copyright'
import type { Document } from '../../corpus/document'
import type { Tokeniser } from '../../matching/tokeniser'
import { isMark, marks, type Vocabulary } from '../../matching/vocabulary'
import { withRoom } from '../../matching/with-room'

/** What stands between a word and the one before it. No phrase crosses a `gap`. */
export const joints = {
  gap: 0,
  space: 1,
  hyphen: 2,
  possessive: 3,
  apostrophe: 4,
  none: 5,
  comma: 6,
  pluralPossessive: 7,
} as const
const jointTexts = ['', ' ', '-', "'s ", "'", '', ',', "' "]

const [space, hyphen, lowerS] = Buffer.from(' -s')

/** A longer text counts as several, so that a few books say as much about their terms as many abstracts do. */
const passageLength = 400
const addresses = /https?:\/\/\S+|www\.\S+|\\[a-z]+(?=\{)/g
const jointsByText = new Map<string, number>([
  ...['‐', '‑', '–'].map((text) => [text, joints.hyphen] as const),
  ...["'s ", '’s '].map((text) => [text, joints.possessive] as const),
  ...["' ", '’ '].map((text) => [text, joints.pluralPossessive] as const),
  ...["'", '’'].map((text) => [text, joints.apostrophe] as const),
  ...['  ', '\u00a0'].map((text) => [text, joints.space] as const),
])

/** The words and marks of many documents, end to end. It begins and ends with a full stop. */
export class TokenStream {
  length = 1
  spellings: Int32Array = new Int32Array(1024)
  joints: Int32Array = new Int32Array(1024)
  readonly passageEnds: number[] = []
  inTitle: Int32Array = new Int32Array(1024)
  readonly vocabulary: Vocabulary
  private readonly byteLengths: number[] = []

  private readonly segmenter?: Intl.Segmenter
  private readonly joinedWords = new Map<string, number>()

  constructor(
    readonly tokeniser: Tokeniser,
    language: string,
  ) {
    if (/^(zh|ja|ko|th)\b/i.test(language))
      this.segmenter = new Intl.Segmenter(language.slice(0, 2), { granularity: 'word' })
    this.vocabulary = tokeniser.vocabulary
  }

  add({ title, text }: Document): void {
    let start = this.length
    this.append(title)
    this.inTitle = withRoom(this.inTitle, this.length).fill(1, start, this.length)
    this.append(withoutCopyright(text).replace(addresses, ';'))
    for (let at = start + passageLength; at < this.length - passageLength / 2; at++) {
      if (this.spellings[at - 1] !== marks.stop) continue
      this.passageEnds.push(at)
      start = at
      at = start + passageLength
    }
    if (this.length > start) this.passageEnds.push(this.length)
  }

  stemAt(token: number): number {
    return this.vocabulary.stemOf[this.spellings[token]]
  }

  wordAt(token: number): string {
    return this.vocabulary.spellings[this.spellings[token]]
  }

  /** The words from one token up to another, as they were written. */
  written(from: number, to: number): string {
    let text = this.wordAt(from)
    for (let token = from + 1; token < to; token++)
      text += jointTexts[this.joints[token]] + this.wordAt(token)
    return text
  }

  private append(text: string): void {
    if (!text) return
    const { tokeniser } = this
    tokeniser.read(text)
    this.spellings = withRoom(this.spellings, this.length + tokeniser.length + 16)
    this.joints = withRoom(this.joints, this.length + tokeniser.length + 16)
    const { offsets, spellings, stems } = tokeniser
    const first = this.length
    let wordEnd = -1
    for (let token = 0; token < tokeniser.length; token++) {
      const spelling = spellings[token]
      if (this.isLocantComma(token, wordEnd)) continue
      const at = this.length++
      this.spellings[at] = spelling
      this.joints[at] = isMark(spelling) || wordEnd < 0 ? joints.gap : this.jointBefore(token, wordEnd)
      wordEnd = isMark(spelling)
        ? -1
        : offsets[token] + (this.byteLengths[spelling] ??= tokeniser.endOf(token) - offsets[token])
      // "Peer to peer" is one word, with or without its hyphens.
      if (token > 1 && stems[token] === stems[token - 2] && wordEnd >= 0 && this.wordAt(at - 1) === 'to') {
        this.joints[at - 1] = this.joints[at] = joints.hyphen
      }
    }
    if (this.segmenter) this.joinCharacters(first, this.segmenter)
    this.joints[this.length] = joints.gap
    this.spellings[this.length++] = marks.stop
  }

  private jointBefore(token: number, wordEnd: number): number {
    const { bytes, offsets, spellings } = this.tokeniser
    const start = offsets[token]
    if (start === wordEnd) return joints.none
    if (start === wordEnd + 1 && bytes[wordEnd] === space) return joints.space
    if (start === wordEnd + 1 && bytes[wordEnd] === hyphen) return joints.hyphen
    if (spellings[token - 1] === marks.comma) return joints.comma
    const joint = jointsByText.get(bytes.toString('utf8', wordEnd, start)) ?? joints.gap
    return joint === joints.pluralPossessive && bytes[wordEnd - 1] !== lowerS ? joints.gap : joint
  }

  /** Where a script leaves no spaces, the tokeniser gives single characters. This makes words of them. */
  private joinCharacters(first: number, segmenter: Intl.Segmenter): void {
    let kept = first
    for (let start = first, end = first + 1; start < this.length; start = end++) {
      while (end < this.length && end < start + 200 && this.joints[end] === joints.none) end++
      const joint = this.joints[start]
      const words =
        end > start + 1 ? [...segmenter.segment(this.written(start, end))].slice(0, end - start) : []
      const spellings =
        words.length > 0 ? words.map(({ segment }) => this.spellingOf(segment)) : [this.spellings[start]]
      spellings.forEach((spelling, word) => {
        this.spellings[kept] = spelling
        this.joints[kept++] = word > 0 ? joints.none : joint
      })
    }
    this.length = kept
  }

  private spellingOf(word: string): number {
    if (!this.joinedWords.has(word)) this.joinedWords.set(word, this.vocabulary.addSpelling(word))
    return this.joinedWords.get(word)!
  }

  /** The comma of "1,5-anhydro-D-glucitol" joins. */
  private isLocantComma(token: number, wordEnd: number): boolean {
    const { bytes, offsets, spellings } = this.tokeniser
    if (spellings[token] !== marks.comma || offsets[token] !== wordEnd) return false
    if (bytes[wordEnd + 1] === space) return false
    return /^\d,\d\d?[-,]/.test(bytes.toString('latin1', wordEnd - 1, wordEnd + 4))
  }
}
