import { randomLcg } from 'd3-random'
import type { Document } from '../../../corpus/document'
import type { WordNet } from '../../../dictionary/wordnet'
import type { Term } from '../../../matching/term'
import { CorpusVariants, plain, type CountedList } from './corpus-variants'
import { ListCutter } from './cuts'
import { keeping, withoutTops, type GoldList } from './gold-list'

/** Expert work on one subject. All that is made from it is held out together. */
export interface Subject {
  language: string
  fold: number
  hierarchy: GoldList
  /** Ready-made lists, each with the name of its suite. */
  benchmarks: { suite: string; list: GoldList }[]
}

/** Subjects that are drafted from the same documents, or from none. */
export interface Collection {
  subjects: Subject[]
  documents: Document[]
}

export interface Case extends CountedList {
  kind: string
  /** The share of the training that its kind has. */
  share: number
  fold: number
  language: string
  dictionary: boolean
  encoder?: 'default' | 'multilingual'
}

type Made = CountedList | Promise<CountedList>
/** A kind of list: its share of the training, how many to make of a subject, and how to make one. */
type Kinds = Record<string, [share: number, count: number, make: (turn: number) => Made]>

const fewestTerms = 12
const benchmarkShares: Record<string, number> = { 'mesh-train': 2.5, 'fields-train': 1, 'open-train': 0.7 }

function kindsWithoutDocuments(cut: ListCutter, size: number, typed: (list: GoldList) => Made): Kinds {
  const count = Math.min(1, size / 1200)
  return {
    branch: [3, 26 * count, () => typed(cut.branch(220))],
    'open list': [2.5, 18 * count, (turn) => typed(cut.openList(turn % 4 === 3 ? 0.5 : 0))],
    'flat list': [0.5, 5 * count, () => typed(cut.flatList())],
    'branch without its root': [0.7, 7 * count, () => typed(cut.branch(220, false))],
    'several roots': [0.3, 2 * count, () => typed(cut.openList(1))],
    'long list': [0.2, +(size > 3000), () => typed(cut.longList(900))],
  }
}

function kindsWithDocuments(
  { hierarchy, benchmarks }: Subject,
  cut: ListCutter,
  corpus: CorpusVariants,
  everyday: (list: GoldList) => GoldList,
): Kinds {
  const branches = benchmarks.filter(({ suite }) => !suite.startsWith('open')).map(({ list }) => list)
  const count = branches.length
  const branch = (turn: number): GoldList => branches[turn % count]
  return {
    'rootless, in everyday words': [
      0.5,
      count,
      (turn) => {
        const list = everyday(turn % 3 > 0 ? withoutTops(branch(turn)) : cut.openList(0.5))
        return turn % 2 > 0 ? corpus.catalogue(list) : corpus.withoutStatements(list, true)
      },
    ],
    'no synonyms': [1, count, (turn) => corpus.whole(branch(turn), true)],
    'no documents': [0.5, count, () => ({ list: corpus.whole(cut.branch(250)).list })],
    'branch, with documents': [1.8, 4 * count, () => corpus.whole(cut.branch(200))],
    'everyday words': [
      1,
      count,
      (turn) => corpus[turn % 3 > 0 ? 'withoutStatements' : 'whole'](everyday(branch(turn)), true),
    ],
    catalogue: [1, count, (turn) => corpus.catalogue(turn % 2 > 0 ? branch(turn) : everyday(branch(turn)))],
    'few documents': [0.9, 1.5 * count, () => corpus.few(cut.branch(250))],
    tags: [0.6, 1.5 * count, (turn) => corpus.tags(turn % 3 > 0 ? cut.branch(200) : cut.openList(0))],
    'open list, with documents': [
      1.2,
      2 * count,
      (turn) => corpus[turn % 2 > 0 ? 'few' : 'whole'](turn % 7 > 0 ? cut.openList(0) : cut.flatList()),
    ],
    'commonest of a rootless branch': [
      0.4,
      count,
      (turn) => corpus.commonest(branch(turn), withoutTops(branch(turn))),
    ],
    'found terms': [0.6, count, () => corpus.commonest(cut.branch(100), hierarchy)],
    'no root, with documents': [
      0.4,
      count,
      (turn) => corpus[turn % 2 > 0 ? 'few' : 'whole'](cut.branch(150, false)),
    ],
    'several roots, with documents': [0.3, count / 2, () => corpus.whole(cut.openList(1))],
    'long list, with documents': [0.3, 1, () => corpus.whole(cut.longList(1200))],
  }
}

/** The multilingual encoder is slow, so in English it is tried only on small subjects. */
export function triesMultilingual({ language, hierarchy }: Subject): boolean {
  return language !== 'en' || hierarchy.terms.length < 1750
}

export function termsOf(subjects: Subject[]): Term[] {
  return subjects.flatMap(({ hierarchy, benchmarks }) =>
    [hierarchy, ...benchmarks.map(({ list }) => list)].flatMap(({ terms }) => terms),
  )
}

/** The benchmarks as they are, and lists of every kind made from the same subjects. Always the same ones. */
export async function* casesOf({ subjects, documents }: Collection, wordnet: WordNet): AsyncGenerator<Case> {
  const random = randomLcg(1)
  const corpus =
    documents.length > 0 ? await CorpusVariants.create(documents, termsOf(subjects), random) : undefined
  const isListed = (label: string): boolean =>
    [label, label.replace(/s$/, ''), label.replace(/ies$/, 'y')].some(
      (form) => wordnet.senses(form, 'noun').length > 0,
    )
  const everyday = (list: GoldList): GoldList =>
    keeping(
      list,
      [...list.terms.keys()].filter(
        (term) =>
          list.parents[term].length === 0 || isListed(plain(list.terms[term]).label) || random() < 0.15,
      ),
    )

  for (const subject of subjects) {
    const { language, fold, hierarchy } = subject
    const isEnglish = language === 'en'
    for (const { suite, list } of subject.benchmarks) {
      const counted = corpus?.whole(list, false) ?? { list }
      const share = benchmarkShares[suite] ?? 0.3
      yield { ...counted, kind: suite, share, fold, language, dictionary: true, encoder: 'default' }
    }
    const typed = (list: GoldList): Made => {
      const change = isEnglish ? plain : ({ label }: Term): Term => ({ label, synonyms: [] })
      return { list: random() < 0.5 ? { ...list, terms: list.terms.map(change) } : list }
    }
    const multilingualBelow = triesMultilingual(subject) ? (isEnglish ? 0.2 : 0.4) : 0
    const cut = new ListCutter(hierarchy, random)
    const kinds = corpus
      ? kindsWithDocuments(subject, cut, corpus, everyday)
      : kindsWithoutDocuments(cut, hierarchy.terms.length, typed)
    for (const [kind, [share, count, make]] of Object.entries(kinds)) {
      for (let turn = 0; turn < count * (isEnglish ? 1 : 1.5); turn++) {
        const counted = await make(turn)
        if (counted.list.terms.length < fewestTerms) continue
        const chance = random()
        const encoder = chance < 0.08 ? undefined : chance < multilingualBelow ? 'multilingual' : 'default'
        yield { ...counted, kind, share, fold, language, dictionary: random() > 0.12, encoder }
      }
    }
  }
}
