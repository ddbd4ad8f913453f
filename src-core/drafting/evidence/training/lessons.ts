import type { WordNet } from '../../../dictionary/wordnet'
import { cosineSimilarities } from '../../../counts/similarity'
import type { JobContext } from '../../../runtime/context'
import { loadStemmer, type Stemmer } from '../../../matching/stemmer'
import { defaultDraftSettings } from '../../defaults'
import { generalFirst } from '../../heymann/generality'
import { insertTerms } from '../../heymann/insertion'
import { noParent } from '../evidence'
import { verdicts } from '../first-pass'
import { remembering } from '../lexicon/associations'
import { PairSignals } from '../signals/pairs'
import { surveyTerms } from '../signals/survey'
import { ancestorsOf } from './branch'
import type { Case } from './cases'

/** A case with its signals read, and without its corpus. */
export interface Lesson extends Pick<Case, 'suite' | 'variation' | 'branch'> {
  signalNames: string[]
  /** By term. */
  shortlists: { candidates: number[]; signals: Uint8Array }[]
  /** By term, the parent that Heymann's algorithm gives it with its defaults. */
  heymann: Int32Array
}

const stemmers = new Map<string, Stemmer>()

/** Every case meets much the same words in WordNet. */
async function rememberingStemmer(language: string): Promise<Stemmer> {
  if (!stemmers.has(language)) stemmers.set(language, remembering(await loadStemmer(language)))
  return stemmers.get(language)!
}

export async function lessonOf(
  { suite, variation, branch, counts, language }: Case,
  wordnet: WordNet,
  context: JobContext,
): Promise<Lesson> {
  const { terms } = branch
  const stemmer = await rememberingStemmer(language)
  const pairs = new PairSignals(await surveyTerms({ terms, counts, stemmer, wordnet }, context))
  const { rows } = pairs
  const labels = terms.map(({ label }) => label)
  const similarities = {
    conceptIds: labels,
    labels,
    documentCounts: counts.documentCounts,
    graph: cosineSimilarities(counts),
  }
  return {
    suite,
    variation,
    branch,
    signalNames: rows.names,
    shortlists: terms.map((_, term) => ({
      candidates: pairs.read(term, 'training'),
      signals: rows.bytes.slice(0, rows.length),
    })),
    heymann: insertTerms(similarities, await generalFirst(similarities, defaultDraftSettings)).parent,
  }
}

/** Gives, for some candidates of a child, a bit for each of the `verdicts` that the experts' links bear out. */
export function judge(parents: number[][]): (child: number, candidates: number[]) => Uint8Array {
  const ancestors = ancestorsOf({ parents })
  const below = parents.map(() => 0)
  for (const above of ancestors) for (const ancestor of above) below[ancestor]++
  return (child, candidates) =>
    Uint8Array.from(candidates, (other) => {
      const own = parents[child]
      if (other === noParent) return +(own.length === 0)
      const truths: Record<(typeof verdicts)[number], boolean> = {
        parent: own.includes(other),
        ancestor: ancestors[child].has(other),
        sibling: parents[other].some((parent) => own.includes(parent)),
        descendant: ancestors[other].has(child),
        root: parents[other].length === 0 && below[other] > parents.length / 3,
        hasChildren: below[other] > 0,
        grandparent: own.some((parent) => parents[parent].includes(other)),
      }
      return verdicts.reduce((bits, verdict, bit) => bits | (+truths[verdict] << bit), 0)
    })
}
