import { shuffler } from 'd3-array'
import { randomLcg } from 'd3-random'
import type { Document } from '../../../corpus/document'
import type { WordNet } from '../../../dictionary/wordnet'
import type { Term } from '../../../matching/term'
import { naturalOrder } from '../lexicon/names'
import type { CorpusCounts } from '../text/observations'
import { Sampler } from '../../../counts/passages/sample'
import { hashText } from '../../../counts/passages/word-codes'
import { ancestorsOf, joined, keeping, type Branch, type Suite } from './branch'
import { catalogueOf } from './catalogue'
import { countDocuments, distinct, indexCorpus, outermostLabels } from './corpus-index'

/** The shapes in which users bring their material, each made from a branch, and its share of the training. */
export const variations = {
  'as given': 2,
  'no synonyms': 1,
  'sub-branches': 1.5,
  'thinned terms': 0.7,
  'everyday words': 1,
  'no dictionary': 0.4,
  'no root': 0.2,
  'two roots': 0.3,
  '3,000 documents': 0.4,
  '300 documents': 0.4,
  'unmentioned terms': 0.3,
  'tags only': 0.3,
  'indexed tags': 0.15,
  'other language': 0.3,
  'titles only': 0.3,
  catalogue: 1,
  'many roots': 0.5,
}
export type Variation = keyof typeof variations

export interface Case {
  suite: string
  variation: Variation
  branch: Branch
  counts: CorpusCounts
  language: string
  dictionary: boolean
}

const fewestTerms = 12

/** `partnersOf` gives the later branches that are held out along with the given one. */
export async function* casesOf(
  { name: suite, branches, documents }: Suite,
  wordnet: WordNet,
  partnersOf: (branch: Branch) => Branch[],
): AsyncGenerator<Case> {
  const allTerms = distinct(branches.flatMap(({ terms }) => terms))
  const countsOf = await indexCorpus(documents, allTerms)
  const plainCountsOf = await indexCorpus(documents, allTerms.map(plain))
  const labels = await outermostLabels(documents, allTerms)
  const isListed = ({ label }: Term): boolean =>
    [label, label.replace(/s$/, ''), label.replace(/ies$/, 'y')].some(
      (form) => wordnet.senses(form, 'noun').length > 0,
    )

  for (const given of branches) {
    const random = randomLcg(hashText(given.name))
    const shuffle = shuffler(random)
    const bare = withTerms(given, plain)
    const ancestors = ancestorsOf(given)
    const own = new Map(given.terms.map(({ label }, term) => [label, term]))
    const onTopic = shuffle(
      [...labels.keys()].filter((at) => labels[at].filter((label) => own.has(label)).length > 1),
    )
    const some = (count: number): Document[] => onTopic.slice(0, count).map((at) => documents[at])
    const either = (): [Branch, typeof countsOf] =>
      random() < 0.5 ? [given, countsOf] : [bare, plainCountsOf]
    const everyday = (branch: Branch): Branch =>
      keeping(
        branch,
        (term) => branch.parents[term].length === 0 || isListed(branch.terms[term]) || random() < 0.15,
      )
    const whole = (branch: Branch, count = countsOf): Draft => ({ branch, counts: count(branch.terms) })
    const within = async (branch: Branch, chosen: Document[], language = 'en'): Promise<Draft> => {
      const { documentCounts } = await countDocuments(chosen, branch.terms, language)
      const kept = keeping(branch, (term) => documentCounts[term] > 0 || branch.parents[term].length === 0)
      return { branch: kept, counts: await countDocuments(chosen, kept.terms, language), language }
    }

    /** Documents as the terms that they mention. An indexer adds each broader term with the given chance. */
    const tagged = (broadening: number): Document[] =>
      onTopic.slice(0, broadening > 0 ? 50 + 1500 * random() ** 2 : 5000).map((at) => {
        const tags = labels[at].filter((label) => random() < (own.has(label) ? 0.7 : 0.25))
        const above = tags.flatMap((label) => [...(ancestors[own.get(label)!] ?? [])])
        for (const term of new Set(above)) if (random() < broadening) tags.push(given.terms[term].label)
        return { id: documents[at].id, title: '', text: '', tags: tags.map(naturalOrder) }
      })

    const makers: Record<Variation, () => Draft[] | Promise<Draft[]>> = {
      'as given': () => [whole(given)],
      'no synonyms': () => [whole(bare, plainCountsOf)],
      'sub-branches': () =>
        shuffle([...given.terms.keys()])
          .filter(
            (top) =>
              given.parents[top].length > 0 &&
              ancestors.filter((above) => above.has(top)).length >= fewestTerms,
          )
          .slice(0, 8)
          .map((top) => {
            const [branch, count] = either()
            return whole(
              keeping(branch, (term) => term === top || ancestors[term].has(top)),
              count,
            )
          }),
      'thinned terms': () => {
        const [branch, count] = either()
        return [
          whole(
            keeping(branch, (term) => branch.parents[term].length === 0 || random() < 0.6),
            count,
          ),
        ]
      },
      // Terms that a dictionary has, in a corpus that uses them without ever saying what they are.
      'everyday words': () => {
        const branch = everyday(bare)
        const counts = plainCountsOf(branch.terms)
        if (random() < 0.6) counts.tally.statements = new Sampler(branch.terms.length, 0).finish()
        return [{ branch, counts }]
      },
      'no dictionary': () => [{ ...whole(...either()), dictionary: false }],
      'no root': () => [whole(keeping(given, (term) => given.parents[term].length > 0))],
      'two roots': () =>
        partnersOf(given)
          .slice(0, 1)
          .map((partner) => whole(joined(given, partner))),
      '3,000 documents': async () => [await within(either()[0], some(3000))],
      '300 documents': async () => [await within(either()[0], some(300))],
      'unmentioned terms': async () => {
        const [branch] = either()
        return [{ branch, counts: await countDocuments(some(500), branch.terms) }]
      },
      'tags only': async () => [await within(bare, tagged(0))],
      'indexed tags': async () => [await within(bare, tagged(0.4 + 0.6 * random()))],
      'other language': async () => {
        const translate = cipher(random() < 0.5)
        const branch = withTerms(either()[0], ({ label, synonyms }) => ({
          label: translate(naturalOrder(label)),
          synonyms: synonyms.map((synonym) => translate(naturalOrder(synonym))),
        }))
        const translated = some(1500).map((each) => ({
          ...each,
          title: translate(each.title),
          text: translate(each.text),
        }))
        return [await within(branch, translated, 'und')]
      },
      'titles only': async () => [
        await within(
          either()[0],
          some(10000).map((each) => ({ ...each, text: '' })),
        ),
      ],
      catalogue: async () => {
        const branch = random() < 0.5 ? everyday(bare) : either()[0]
        return [await within(branch, await catalogueOf(branch, some(4000), random))]
      },
      'many roots': () => {
        const partners = partnersOf(given)
        if (partners.length < 4) return []
        const branch = partners.reduce(joined, given)
        const typed = withTerms(branch, plain)
        if (partners.length % 2 === 1) return [whole(everyday(typed), plainCountsOf)]
        return [random() < 0.5 ? whole(branch) : whole(typed, plainCountsOf)]
      },
    }
    for (const [turn, variation] of (Object.keys(variations) as Variation[]).entries()) {
      // Every other branch is enough for a variation with a small share.
      if (variations[variation] < 0.5 && (turn + branches.indexOf(given)) % 2 === 1) continue
      for (const draft of await makers[variation]()) {
        if (draft.branch.terms.length < fewestTerms) continue
        yield { suite, variation, language: 'en', dictionary: draft.language !== 'und', ...draft }
      }
    }
  }
}

type Draft = Pick<Case, 'branch' | 'counts'> & Partial<Case>

function withTerms(branch: Branch, change: (term: Term) => Term): Branch {
  return { ...branch, terms: branch.terms.map(change) }
}

/** As a user would type it: no synonyms, no inversion, lower case but for acronyms, and often in the singular. */
function plain({ label }: Term): Term {
  const typed = naturalOrder(label).replace(/\b\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase())
  const singular = typed.replace(/([a-z]{3})ies$/, '$1y').replace(/([a-z]{2}[^siuce]|[^sxhi]e)s$/, '$1')
  return { label: hashText(label) % 3 > 0 ? singular : typed, synonyms: [] }
}

/**
 * Stands in for a language with no dictionary and none of the English cue words: letters are exchanged, and
 * words may run backwards between marks, which puts the head noun first, as in French.
 */
function cipher(isHeadFirst: boolean): (text: string) => string {
  const exchange = (text: string): string =>
    text
      .toLowerCase()
      .replace(/(?<=[a-z]{3})s\b/g, '')
      .replace(/[a-z]/g, (letter) => 'ocdfughjylmnpqerstvwixzbak'[letter.charCodeAt(0) - 97])
  const reverse = (run: string): string => run.split(/[ -]/).reverse().join(' ')
  return (text) => (isHeadFirst ? exchange(text).replace(/\w[\w -]*\w/g, reverse) : exchange(text))
}
