import * as z from 'zod'
import type { Document } from '../corpus/document'
import { TagMatcher } from '../matching/tag-matcher'
import { termSchema } from '../matching/term'
import { TextMatcher } from '../matching/text-matcher'
import { loadTokeniser } from '../matching/tokeniser'

export const taggingSchema = z.object({
  terms: z.array(termSchema),
  match: z.enum(['text', 'tags']),
  language: z.string(),
  /** `isInCapitals` of all the concepts, where `terms` are only some of them. */
  inCapitals: z.boolean().optional(),
})
export type Tagging = z.infer<typeof taggingSchema>

/** A stretch of text. A mention lists the terms that it holds, by their places, the longest first. */
export interface Piece {
  text: string
  terms?: number[]
}

/** Finds terms in documents by the rules that a draft counts them by. */
export class Tagger {
  private tagMatcher?: TagMatcher

  static async create(tagging: Tagging): Promise<Tagger> {
    const tokeniser = await loadTokeniser(tagging.language)
    const matcher = new TextMatcher(tagging.terms, tokeniser, tagging.inCapitals)
    tokeniser.vocabulary.close()
    return new Tagger(tagging, matcher)
  }

  private constructor(
    private readonly tagging: Tagging,
    private readonly textMatcher: TextMatcher,
  ) {}

  /** Keywords stand in for a document that has nothing else. */
  usesTags({ title, text }: Document): boolean {
    return this.tagging.match === 'tags' || !(title || text)
  }

  /** The places of the terms that a document mentions. They are overwritten by the next call. */
  termsIn(document: Document): Int32Array {
    if (this.usesTags(document)) return this.termsAmong(document.tags)
    this.textMatcher.match(document.text, document.title)
    const { terms, count } = this.textMatcher.found
    return terms.subarray(0, count)
  }

  termsAmong(tags: string[]): Int32Array {
    const matcher = (this.tagMatcher ??= new TagMatcher(this.tagging.terms))
    matcher.match(tags)
    return matcher.found.terms.subarray(0, matcher.found.count)
  }

  /** Cuts a text at its mentions. Those that overlap make one piece. */
  pieces(text: string): Piece[] {
    const matcher = this.textMatcher
    matcher.match(text)
    const { tokeniser, mentionCount, mentionStarts: starts, mentionEnds: ends, mentionTerms } = matcher
    const pieces: Piece[] = []
    let done = 0
    const cutAt = (byte: number, terms?: number[]): void => {
      if (byte > done) pieces.push({ text: tokeniser.bytes.toString('utf8', done, byte), terms })
      done = byte
    }
    for (let next = 0; next < mentionCount;) {
      const run = [next]
      let end = ends[next]
      for (next++; next < mentionCount && starts[next] < end; next++) {
        run.push(next)
        end = Math.max(end, ends[next])
      }
      cutAt(tokeniser.offsets[starts[run[0]]])
      run.sort((a, b) => ends[b] - starts[b] - (ends[a] - starts[a]))
      cutAt(tokeniser.endOf(end - 1), [...new Set(run.map((mention) => mentionTerms[mention]))])
    }
    cutAt(tokeniser.byteLength)
    return pieces
  }
}
