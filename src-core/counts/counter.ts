import type { Document } from '../corpus/document'
import { TagMatcher } from '../matching/tag-matcher'
import { TextMatcher } from '../matching/text-matcher'
import { loadStemmer, type Stemmer } from '../matching/stemmer'
import { Tokeniser } from '../matching/tokeniser'
import type { Term } from '../matching/term'
import type { Counts } from './counts'
import { PairCounter } from './pair-counts'
import { loadTally, type TallyData, type TallyName } from './tallies'
import type { Tally } from './tally'

/** What to count. */
export interface CountSettings<Name extends TallyName = TallyName> {
  terms: Term[]
  /** `text` falls back on tags when the corpus has no text. */
  match: 'text' | 'tags'
  /** A BCP 47 tag, which chooses the stemmer. */
  language: string
  tally?: Name
}

/** Counts documents on one thread. */
export class Counter<Name extends TallyName> {
  private readonly tokeniser: Tokeniser
  private textMatcher?: TextMatcher
  private tagMatcher?: TagMatcher
  private matchedBy: Counts['matchedBy'] = 'tags'
  private documents = 0
  private documentCounts: Int32Array
  private readonly pairs: PairCounter
  private tallying?: ReturnType<Tally<TallyData<Name>>['start']>

  static async create<Name extends TallyName>(settings: CountSettings<Name>): Promise<Counter<Name>> {
    const tally = settings.tally && (await loadTally(settings.tally))
    return new Counter(settings, await loadStemmer(settings.language), tally)
  }

  private constructor(
    private readonly settings: CountSettings<Name>,
    stemmer: Stemmer,
    private readonly tally?: Tally<TallyData<Name>>,
  ) {
    this.tokeniser = new Tokeniser(stemmer)
    this.documentCounts = new Int32Array(settings.terms.length)
    this.pairs = new PairCounter(settings.terms.length)
  }

  get spellingCount(): number {
    return this.tokeniser.spellingCount
  }

  add(document: Document, file: string): void {
    const { terms, match } = this.settings
    if (match === 'text' && (document.text || document.title)) {
      if (this.matchedBy === 'tags' && this.documents > 0) this.finish()
      this.matchedBy = 'text'
      this.textMatcher ??= new TextMatcher(terms, this.tokeniser)
      if (!this.tally) this.tokeniser.vocabulary.close()
    } else if (this.matchedBy === 'text') return

    const text = this.matchedBy === 'text' ? this.textMatcher : undefined
    const tallying = this.startedTally()
    if (text) text.match(document.text, document.title)
    else (this.tagMatcher ??= new TagMatcher(terms)).match(document.tags)
    const { found } = text ?? this.tagMatcher!
    this.documents++
    for (let at = 0; at < found.count; at++) this.documentCounts[found.terms[at]]++
    this.pairs.add(found)
    tallying?.add({ document, file, found, text })
  }

  /** Gives the counts, and starts again from none. */
  finish(): Counts<Name> {
    const { matchedBy, documents, documentCounts } = this
    const tally = this.startedTally()?.finish()
    this.matchedBy = 'tags'
    this.documents = 0
    this.documentCounts = new Int32Array(documentCounts.length)
    this.tallying = undefined
    return { matchedBy, documents, documentCounts, pairs: this.pairs.finish(), tally }
  }

  private startedTally(): typeof this.tallying {
    return (this.tallying ??= this.tally?.start(this.settings.terms, this.tokeniser))
  }
}
