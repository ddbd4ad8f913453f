import type { WordNet } from '../../../dictionary/wordnet'
import type { Stemmer } from '../../../matching/stemmer'
import { Tokeniser } from '../../../matching/tokeniser'
import type { Term } from '../../../terms/term'
import { noParent } from '../evidence'
import { associate } from '../lexicon/associations'
import { equivalents } from '../lexicon/equivalents'
import { Meanings } from '../lexicon/meanings'
import { Names } from '../lexicon/names'
import { chooseSenses } from '../lexicon/senses'
import { observe, type CorpusCounts } from '../text/observations'
import { habits } from '../text/usage'
import { codeCount, stemCode } from '../text/word-codes'
import { Accumulator, sumOf } from '../vectors'
import { coOccurrence } from './co-occurrence'
import { composition } from './composition'
import { context } from './context'
import { dictionary } from './dictionary'
import { logScale, type Family } from './family'
import { labels } from './labels'
import { patterns } from './patterns'
import { SignalRows } from './rows'
import { shortlistLengths, siblings, type Shortlister } from './siblings'

export interface Sources {
  terms: Term[]
  counts: CorpusCounts
  stemmer: Stemmer
  /** With no part of speech loaded when the dictionary is off. */
  wordnet: WordNet
}

export const mostCandidates = shortlistLengths.training + 1

/** Every family's signals for every term's shortlist. Drafting and training both read them here. */
export class PairSignals {
  readonly rows = new SignalRows(mostCandidates)
  private readonly families: Family[]
  readonly shortlister: Shortlister
  private readonly traits: Uint8Array
  private readonly traitNames: Record<'child' | 'parent', string[]>
  private readonly setting: { names: string[]; bytes: Uint8Array }
  private readonly pairWidth: number

  constructor(sources: Sources) {
    const size = sources.terms.length
    const { families, setting } = familiesOf(sources)
    const last = siblings(families, size)
    this.families = [...families, last]
    this.shortlister = last
    const traits = this.families.flatMap(({ name, traits = {} }) =>
      Object.entries(traits).map(([trait, values]) => ({ name, trait, values })),
    )
    const table = new Uint8ClampedArray(size * traits.length)
    traits.forEach(({ values }, column) => {
      for (let term = 0; term < size; term++) table[term * traits.length + column] = 255 * values[term]
    })
    this.traits = new Uint8Array(table.buffer)
    const named = (side: string): string[] => traits.map(({ name, trait }) => `${name}.${side}.${trait}`)
    this.traitNames = { child: named('child'), parent: named('parent') }
    this.setting = {
      names: Object.keys(setting).map((name) => `setting.${name}`),
      bytes: new Uint8Array(Uint8ClampedArray.from(Object.values(setting), (value) => 255 * value).buffer),
    }
    // One row names the signals, even when there is no pair to write it for.
    for (const family of this.families) family.focus(0)
    this.writeRow(0, 0)
    this.pairWidth = this.rows.names.length - 1 - traits.length - this.setting.names.length
  }

  /** Fills `rows` for a child, and gives the candidates that they are about. The last is `noParent`. */
  read(child: number, use: keyof typeof shortlistLengths): number[] {
    const { rows } = this
    for (const family of this.families) family.focus(child)
    const candidates = this.shortlister.shortlist(child, shortlistLengths[use])
    rows.clear()
    for (const parent of candidates) this.writeRow(child, parent)
    rows.finish()
    this.writeRow(child, noParent)
    return [...candidates, noParent]
  }

  private writeRow(child: number, parent: number): void {
    const { rows, families } = this
    rows.family = 'setting'
    rows.put('noParent', +(parent === noParent))
    rows.copy(this.setting.names, this.setting.bytes, 0)
    rows.copy(this.traitNames.child, this.traits, child)
    if (parent === noParent) rows.skip(this.pairWidth)
    else {
      rows.copy(this.traitNames.parent, this.traits, parent)
      for (let at = 0; at < families.length; at++) {
        rows.family = families[at].name
        families[at].write(child, parent, rows)
      }
    }
    rows.endRow()
  }
}

function familiesOf({ terms, counts, stemmer, wordnet }: Sources): {
  families: Family[]
  setting: Record<string, number>
} {
  const names = new Names(terms, new Tokeniser(stemmer))
  const meanings = new Meanings(wordnet, names)
  const seen = observe(counts, names, equivalents(names, meanings))
  const around = new Accumulator(codeCount)
  let aroundTerm = -1
  const codes: number[] = []
  const { senses, categoryShares } = chooseSenses(names, meanings, (term, words) => {
    if (term !== aroundTerm) {
      around.clear()
      around.addAll(seen.typical.passage[(aroundTerm = term)])
    }
    const { stems } = names.tokeniser.vocabulary
    while (codes.length < stems.length) codes.push(stemCode(stems[codes.length]))
    const typical = words.reduce((sum, word) => sum + Math.min(1, around.values[codes[word]]), 0)
    return Math.min(1, typical / Math.sqrt(words.length + 2))
  })
  const stated = patterns(counts.tally.statements, seen)
  const mean = (values: number[]): number => sumOf(values) / terms.length
  return {
    families: [
      coOccurrence(counts, seen),
      ...context(seen),
      ...stated.families,
      ...labels(names),
      ...dictionary(names, meanings, senses, categoryShares),
      composition(names, associate(names, meanings, senses, categoryShares), seen, stated.described),
    ],
    // What kind of material this is, so that the model knows which silences mean something.
    setting: {
      terms: Math.min(1, logScale(terms.length, 600)),
      tags: +(counts.matchedBy === 'tags'),
      english: Math.min(
        1,
        3 * mean(seen.usage.map((usage) => (usage.habits[habits.indexOf('definite')] > 0 ? 1 : 0))),
      ),
      inDictionary: Math.min(1, 4 * mean(senses.map(({ own, head }) => +(own.length + head.length > 0)))),
    },
  }
}
