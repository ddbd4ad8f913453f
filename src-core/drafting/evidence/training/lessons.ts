import type { WordNet } from '../../../dictionary/wordnet'
import { cosineSimilarities } from '../../../counts/similarity'
import { loadStemmer } from '../../../matching/stemmer'
import { defaultDraftSettings } from '../../defaults'
import { generalFirst } from '../../heymann/generality'
import { insertTerms } from '../../heymann/insertion'
import { noParent } from '../evidence'
import { PairSignals } from '../signals/pairs'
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

export async function lessonOf(
  { suite, variation, branch, counts, language }: Case,
  wordnet: WordNet,
): Promise<Lesson> {
  const { terms } = branch
  const pairs = new PairSignals({ terms, counts, stemmer: await loadStemmer(language), wordnet })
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
      candidates: pairs.read(term),
      signals: rows.bytes.slice(0, rows.length),
    })),
    heymann: insertTerms(similarities, await generalFirst(similarities, defaultDraftSettings)).parent,
  }
}

/** Gives, for some candidates of a child, a bit for each of the `verdicts` that the experts' links bear out. */
export function judge(parents: number[][]): (child: number, candidates: number[]) => Uint8Array {
  const ancestors = ancestorsOf({ parents })
  return (child, candidates) =>
    Uint8Array.from(candidates, (other) => {
      if (other === noParent) return +(parents[child].length === 0)
      const isSibling = parents[other].some((parent) => parents[child].includes(parent))
      return (
        +parents[child].includes(other) |
        (+ancestors[child].has(other) << 1) |
        (+isSibling << 2) |
        (+ancestors[other].has(child) << 3)
      )
    })
}
