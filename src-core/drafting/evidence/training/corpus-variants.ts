import { shuffler } from 'd3-array'
import type { Document } from '../../../corpus/document'
import { hashText } from '../../../counts/passages/word-codes'
import { Sampler } from '../../../counts/passages/sample'
import type { Term } from '../../../matching/term'
import { naturalOrder } from '../lexicon/names'
import { countDocuments, type CorpusCounts } from '../text/corpus-counts'
import { catalogueOf } from './catalogue'
import { indexCorpus, outermostLabels } from './corpus-index'
import { ancestorsOf, keeping, type GoldList } from './gold-list'

/** A list, with the counts of the documents that it is to be drafted from. */
export interface CountedList {
  list: GoldList
  counts?: CorpusCounts
}

/** As a user would type it: no synonyms, no inversion, lower case but for acronyms, and often in the singular. */
export function plain({ label }: Term): Term {
  const typed = naturalOrder(label).replace(/\b\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase())
  const singular = typed.replace(/([a-z]{3})ies$/, '$1y').replace(/([a-z]{2}[^siuce]|[^sxhi]e)s$/, '$1')
  return { label: hashText(label) % 3 > 0 ? singular : typed, synonyms: [] }
}

/** Makes the kinds of corpus that users bring out of one large one. Each takes a list, and whether to type it `plain`. */
export class CorpusVariants {
  static async create(documents: Document[], terms: Term[], random: () => number): Promise<CorpusVariants> {
    const indexes = [await indexCorpus(documents, terms), await indexCorpus(documents, terms.map(plain))]
    return new CorpusVariants(documents, await outermostLabels(documents, terms), indexes, random)
  }

  private constructor(
    private readonly documents: Document[],
    /** By document. */
    private readonly labels: string[][],
    private readonly indexes: ((terms: Term[]) => CorpusCounts)[],
    private readonly random: () => number,
  ) {}

  whole(given: GoldList, isPlain = this.random() < 0.5): Required<CountedList> {
    const list = this.typed(given, isPlain)
    return { list, counts: this.indexes[+isPlain](list.terms) }
  }

  /** Text that uses the terms without ever saying what they are, as in a language whose patterns are unknown. */
  withoutStatements(given: GoldList, isPlain?: boolean): CountedList {
    const { list, counts } = this.whole(given, isPlain)
    counts.tally.statements = new Sampler(list.terms.length, 0).finish()
    return { list, counts }
  }

  /** From 100 to 3,000 documents on the subject, or their titles. Terms that they never mention may stay. */
  async few(given: GoldList): Promise<CountedList> {
    const list = this.typed(given)
    const documents = this.about(given, 100 * 30 ** this.random()).map((at) => this.documents[at])
    const form = this.random()
    if (form < 0.3) return { list, counts: await countDocuments(documents, list.terms) }
    return mentioned(list, form < 0.5 ? documents.map((each) => ({ ...each, text: '' })) : documents)
  }

  /** The commonest terms of the `whole` hierarchy in some documents about a list, as when terms are found. */
  async commonest(subject: GoldList, whole: GoldList): Promise<CountedList> {
    const chosen = this.about(subject, 100 * 10 ** this.random())
    const uses = new Map<string, number>()
    for (const at of chosen) for (const label of this.labels[at]) uses.set(label, (uses.get(label) ?? 0) + 1)
    const usesOf = (term: number): number => uses.get(whole.terms[term].label) ?? 0
    const terms = [...whole.terms.keys()].sort((a, b) => usesOf(b) - usesOf(a))
    const list = this.typed(
      keeping(whole, terms.slice(0, Math.min(50 + 150 * this.random(), 0.6 * terms.length))),
      true,
    )
    return mentioned(
      list,
      chosen.map((at) => this.documents[at]),
    )
  }

  /** Documents as the terms that they mention. An indexer may add broader terms. */
  tags(given: GoldList): Promise<CountedList> {
    const { random } = this
    const broadening = random() < 0.5 ? 0.4 + 0.7 * random() : 0
    const ancestors = ancestorsOf(given)
    const own = new Map(given.terms.map(({ label }, term) => [label, term]))
    const documents = this.about(given, broadening > 0 ? 30 + 1500 * random() ** 3 : 5000).map((at) => {
      const tags = this.labels[at].filter((label) => random() < (own.has(label) ? 0.7 : 0.25))
      const above = tags.flatMap((label) => [...(ancestors[own.get(label)!] ?? [])])
      for (const term of new Set(above)) if (random() < broadening) tags.push(given.terms[term].label)
      return {
        id: String(at),
        title: '',
        text: '',
        tags: tags.map((label) => plain({ label, synonyms: [] }).label),
      }
    })
    return mentioned(this.typed(given, true), documents)
  }

  async catalogue(given: GoldList): Promise<CountedList> {
    const list = this.typed(given, this.random() < 0.75)
    const documents = this.about(given, 4000).map((at) => this.documents[at])
    return mentioned(list, await catalogueOf(list, documents, this.random))
  }

  private typed(list: GoldList, isPlain = this.random() < 0.5): GoldList {
    return isPlain ? { ...list, terms: list.terms.map(plain) } : list
  }

  /** Documents that mention two of the terms or more. */
  private about({ terms }: GoldList, count: number): number[] {
    const own = new Set(terms.map(({ label }) => label))
    const found = [...this.labels.keys()].filter((at) => this.labels[at].filter((l) => own.has(l)).length > 1)
    return shuffler(this.random)(found).slice(0, count)
  }
}

/** Leaves out the terms that the documents never mention, but for top concepts. */
async function mentioned(given: GoldList, documents: Document[]): Promise<CountedList> {
  const { documentCounts } = await countDocuments(documents, given.terms)
  const isKept = (term: number): boolean => documentCounts[term] > 0 || given.parents[term].length === 0
  const list = keeping(given, [...given.terms.keys()].filter(isKept))
  return { list, counts: await countDocuments(documents, list.terms) }
}
