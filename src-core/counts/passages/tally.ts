import type { ScannedDocument, Tally } from '../tally'
import { fnvStart, fnvStep } from '../../io/hash'
import { sentenceEnds } from '../../matching/sentences'
import type { TextMatcher } from '../../matching/text-matcher'
import type { Tokeniser } from '../../matching/tokeniser'
import { marks } from '../../matching/vocabulary'
import { longestQuote, QuoteWriter } from './quotes'
import { mergeSamples, placeOf, Sampler, type Sample } from './sample'
import { findStatements, roleIn, roles, type Statement } from './statements'
import { classOf, codeCount, defines, firstContentCode, innerStop, mix, SpellingCodes } from './word-codes'

/** What the evidence drafter keeps of the text. */
export interface TextSamples {
  /** Abstracts, stretches of longer documents, or sets of tags, as word codes. A mention's flag is the `pluralFlag`. */
  passages: Sample
  /**
   * Statements that a term belongs to a class: the kind; how many words describe the class, and how many of
   * them lead up to its noun; their codes; and a quote if a term is among them.
   * Flags are `roles`; places count the quote's bytes.
   */
  statements: Sample
  /** Quotes in which two terms stand. */
  sentences: Sample
  /** By code, how often it stands in the whole corpus. */
  wordCounts: Float64Array
}

const longList = 8000
const longestPassage = 400
const longestEntry = 100

/** Long lists get fewer pieces a term, to bound the memory. */
export const tally: Tally<TextSamples> = {
  start: ({ length }, tokeniser) => new TextSampler(length, tokeniser, length > longList ? 48 : 128),
  merge: (parts) => ({
    passages: mergeSamples(parts.map(({ passages }) => passages)),
    statements: mergeSamples(parts.map(({ statements }) => statements)),
    sentences: mergeSamples(parts.map(({ sentences }) => sentences)),
    wordCounts: parts
      .map(({ wordCounts }) => wordCounts)
      .reduce((sums, counts) => sums.map((sum, code) => sum + counts[code])),
  }),
}

const spellingCodes = new WeakMap<Tokeniser, SpellingCodes>()

class TextSampler {
  private readonly passages: Sampler
  private readonly statements: Sampler
  private readonly sentences: Sampler
  private readonly wordCounts = new Uint32Array(codeCount)
  private readonly quotes = new QuoteWriter()
  private codes = new Uint16Array(0)
  private table: Int32Array = new Int32Array(0)

  constructor(
    termCount: number,
    private readonly tokeniser: Tokeniser,
    perTerm: number,
  ) {
    this.passages = new Sampler(termCount, perTerm)
    this.statements = new Sampler(termCount, perTerm)
    this.sentences = new Sampler(termCount, perTerm >> 2)
    if (!spellingCodes.has(tokeniser)) spellingCodes.set(tokeniser, new SpellingCodes(tokeniser.vocabulary))
  }

  add({ document, found, text }: ScannedDocument): void {
    if (!text) this.tokeniser.read(document.tags.toSorted().join(', '))
    this.encode()
    if (found.count === 0) return
    if (text) return this.addText(text, document.id, document.title !== '')
    const end = Math.min(this.tokeniser.length, longestPassage)
    const rank = hashCodes(this.codes, 0, end)
    const terms = found.terms.slice(0, found.count).sort()
    if (!terms.some((term) => this.passages.wants(term, rank))) return
    for (const term of terms) this.passages.mention(term, 0)
    this.passages.add(rank, this.codes.subarray(0, end))
  }

  finish(): TextSamples {
    const { passages, statements, sentences } = this
    return {
      passages: passages.finish(),
      statements: statements.finish(),
      sentences: sentences.finish(),
      wordCounts: Float64Array.from(this.wordCounts),
    }
  }

  private encode(): void {
    const { spellings, length } = this.tokeniser
    if (this.codes.length < length) this.codes = new Uint16Array(2 * length)
    const { codes, wordCounts } = this
    const table = (this.table = spellingCodes.get(this.tokeniser)!.current())
    for (let token = 0; token < length; token++) {
      const code = table[spellings[token]] & 0xffff || innerStop
      codes[token] = code
      wordCounts[code]++
    }
  }

  private addText(text: TextMatcher, source: string, hasTitle: boolean): void {
    const { length } = this.tokeniser
    const { codes } = this
    const passage = { from: 0, to: 0, first: 0, last: 0 }
    const ends = sentenceEnds(this.tokeniser)
    if (hasTitle && this.isGlossaryEntry(ends)) codes[ends.shift()! - 1] = defines
    for (const end of ends) {
      if (codes[end - 1] === innerStop) codes[end - 1] = marks.stop
      // Lists and tables can run on without a stop.
      while (passage.to < end) {
        const to = Math.min(end, passage.to + longestPassage)
        const sentence = { from: passage.to, to, first: passage.last, last: passage.last }
        while (sentence.last < text.mentionCount && text.mentionStarts[sentence.last] < to) sentence.last++
        if (sentence.last > sentence.first) this.addSentence(text, sentence, source)
        passage.to = to
        passage.last = sentence.last
        if (to < length && to - passage.from < longestPassage) continue
        this.addPassage(text, passage, hashCodes(codes, passage.from, to))
        passage.from = to
        passage.first = passage.last
      }
    }
  }

  /** A short document whose title is only names, and whose text opens as a definition does. */
  private isGlossaryEntry(ends: number[]): boolean {
    const { codes, tokeniser } = this
    const [body] = ends
    if (ends.length < 2 || tokeniser.length > longestEntry) return false
    const isNames = codes
      .subarray(0, body - 1)
      .every((code) => code >= firstContentCode || code === marks.comma)
    const opening = tokeniser.vocabulary.spellings[tokeniser.spellings[body]]
    return isNames && (classOf(codes[body]) === 'article' || /^\p{Ll}/u.test(opening))
  }

  private addPassage(text: TextMatcher, stretch: Stretch, rank: number): void {
    if (!isWanted(this.passages, text, stretch, rank)) return
    const { from, to, first, last } = stretch
    const { table } = this
    const { spellings } = this.tokeniser
    for (let mention = first; mention < last; mention++) {
      const start = text.mentionStarts[mention]
      const end = Math.min(text.mentionEnds[mention], to)
      const flags = table[spellings[end - 1]] >> 16
      this.passages.mention(text.mentionTerms[mention], placeOf(start - from, end - from, flags))
    }
    this.passages.add(rank, this.codes.subarray(from, to))
  }

  private addSentence(text: TextMatcher, sentence: Stretch, source: string): void {
    const { from, to, first, last } = sentence
    const rank = hashCodes(this.codes, from, to)
    const codes = this.codes.subarray(from, to)
    const { offsets } = this.tokeniser
    const isQuotable = offsets[to - 1] - offsets[from] <= longestQuote && text.mentionEnds[last - 1] <= to
    for (const statement of findStatements(codes)) {
      this.addStatement(
        text,
        sentence,
        statement,
        mix(rank + statement.classStart),
        isQuotable ? source : undefined,
      )
    }
    const standsApart = text.mentionStarts[last - 1] >= text.mentionEnds[first]
    if (!isQuotable || !standsApart || !isWanted(this.sentences, text, sentence, rank)) return
    for (let mention = first; mention < last; mention++) {
      this.sentences.mention(text.mentionTerms[mention], this.quotedPlace(text, from, mention, 0))
    }
    this.sentences.add(rank, this.quotes.write([], this.tokeniser, from, to, source))
  }

  private addStatement(
    text: TextMatcher,
    sentence: Stretch,
    statement: Statement,
    rank: number,
    source?: string,
  ): void {
    if (statement.membersEnd === statement.membersStart) return
    const { from, to, first, last } = sentence
    const codes = this.codes.subarray(from, to)
    const mentions: number[] = []
    let isWanted = false
    let namesClass = false
    for (let mention = first; mention < last; mention++) {
      const role = roleIn(
        statement,
        codes,
        text.mentionStarts[mention] - from,
        text.mentionEnds[mention] - from,
      )
      if (role === undefined) continue
      mentions.push(mention, role)
      if (role >= roles.className) namesClass = true
      else isWanted ||= this.statements.wants(text.mentionTerms[mention], rank)
    }
    if (!isWanted) return
    const isQuoted = namesClass && source !== undefined
    for (let at = 0; at < mentions.length; at += 2) {
      const role = mentions[at + 1]
      const place = isQuoted
        ? this.quotedPlace(text, from, mentions[at], role)
        : placeOf(0, 0, role, role >= roles.className)
      this.statements.mention(text.mentionTerms[mentions[at]], place)
    }
    const header = [statement.kind, 0, 0]
    for (let at = statement.classStart; at < statement.classEnd; at++) {
      if (codes[at] < firstContentCode) continue
      header.push(codes[at])
      header[1]++
      if (at < statement.headEnd) header[2]++
    }
    this.statements.add(
      rank,
      isQuoted ? this.quotes.write(header, this.tokeniser, from, to, source) : Uint16Array.from(header),
    )
  }

  private quotedPlace(text: TextMatcher, from: number, mention: number, role: number): number {
    const { offsets } = this.tokeniser
    const end = this.tokeniser.endOf(text.mentionEnds[mention] - 1)
    return placeOf(
      offsets[text.mentionStarts[mention]] - offsets[from],
      end - offsets[from],
      role,
      role >= roles.className,
    )
  }
}

/** The tokens from `from` up to `to`, which hold the mentions from `first` up to `last`. */
interface Stretch {
  from: number
  to: number
  first: number
  last: number
}

function isWanted(sampler: Sampler, text: TextMatcher, { first, last }: Stretch, rank: number): boolean {
  for (let mention = first; mention < last; mention++) {
    if (sampler.wants(text.mentionTerms[mention], rank)) return true
  }
  return false
}

function hashCodes(codes: Uint16Array, from: number, to: number): number {
  let hash = fnvStart
  for (let at = from; at < to; at++) hash = fnvStep(hash, codes[at])
  return mix(hash)
}
