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
} as const
const jointTexts = ['', ' ', '-', "'s ", "'", '', ',', "' "]

/** A longer text counts as several, so that a few books say as much about their terms as many abstracts do. */
const passageLength = 400
const addresses = /https?:\/\/\S+|www\.\S+|\\[a-z]+(?=\{)/g
const jointsByText = new Map<string, number>([
  ...['-', '‐', '‑', '–'].map((text) => [text, joints.hyphen] as const),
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

  constructor(readonly tokeniser: Tokeniser) {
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
    const { bytes, offsets, spellings, stems } = tokeniser
    let end = -1
    for (let token = 0; token < tokeniser.length; token++) {
      const spelling = spellings[token]
      const start = offsets[token]
      if (this.isLocantComma(token, end)) continue
      this.spellings[this.length] = spelling
      if (isMark(spelling)) end = -1
      else {
        if (end >= 0) {
          this.joints[this.length] =
            start === end + 1 && bytes[end] === 32
              ? joints.space
              : start === end
                ? joints.none
                : spellings[token - 1] === marks.comma
                  ? joints.comma
                  : (jointsByText.get(bytes.toString('utf8', end, start)) ?? joints.gap)
        }
        end = start + (this.byteLengths[spelling] ??= tokeniser.endOf(token) - start)
      }
      // "Peer to peer" is one word, with or without its hyphens.
      if (
        token > 1 &&
        stems[token] === stems[token - 2] &&
        end >= 0 &&
        this.wordAt(this.length - 1) === 'to'
      ) {
        this.joints[this.length - 1] = this.joints[this.length] = joints.hyphen
      }
      this.length++
    }
    this.spellings[this.length++] = marks.stop
  }

  /** The comma of "1,5-anhydro-D-glucitol" joins. */
  private isLocantComma(token: number, wordEnd: number): boolean {
    const { bytes, offsets, spellings } = this.tokeniser
    if (spellings[token] !== marks.comma || offsets[token] !== wordEnd) return false
    return /^\d,\d\d?[-,]/.test(bytes.toString('latin1', wordEnd - 1, wordEnd + 4))
  }
}
