import type { Document } from '../../../corpus/document'
import { TextMatcher } from '../../../matching/text-matcher'
import { loadTokeniser } from '../../../matching/tokeniser'
import type { Term } from '../../../matching/term'
import { countDocuments, sharedDocuments, type CorpusCounts } from '../text/corpus-counts'
import { claimedBy, claimsOf, contentOf, Sampler, type Sample } from '../../../counts/passages/sample'

const keyOf = ({ label, synonyms }: Term): string => [label, ...synonyms].join('|')

function distinct(terms: Term[]): Term[] {
  return [...new Map(terms.map((term) => [keyOf(term), term])).values()]
}

/**
 * Counts a corpus once for many term lists. What is sampled for a term does not depend on the other terms,
 * so the counts for any of the lists can be cut out of the whole.
 */
export async function indexCorpus(
  documents: Document[],
  allTerms: Term[],
): Promise<(terms: Term[]) => CorpusCounts> {
  const all = distinct(allTerms)
  const numbers = new Map(all.map((term, number) => [keyOf(term), number]))
  const counts = await countDocuments(documents, all)
  const [passages, statements] = [counts.tally.passages, counts.tally.statements].map(sampleCutter)
  return (terms) => {
    const wanted = terms.map((term) => numbers.get(keyOf(term))!)
    const pairs = { starts: [0], partners: [] as number[], shared: [] as number[] }
    wanted.forEach((term, place) => {
      for (let other = place + 1; other < wanted.length; other++) {
        const shared = sharedDocuments(counts, term, wanted[other])
        if (shared === 0) continue
        pairs.partners.push(other)
        pairs.shared.push(shared)
      }
      pairs.starts.push(pairs.partners.length)
    })
    return {
      ...counts,
      documentCounts: Int32Array.from(wanted, (term) => counts.documentCounts[term]),
      pairs: {
        starts: Int32Array.from(pairs.starts),
        partners: Int32Array.from(pairs.partners),
        shared: Int32Array.from(pairs.shared),
      },
      tally: {
        ...counts.tally,
        passages: passages(wanted),
        statements: statements(wanted),
        sentences: new Sampler(wanted.length, 0).finish(),
      },
    }
  }
}

function sampleCutter(sample: Sample): (wanted: number[]) => Sample {
  const claims = claimsOf(sample)
  return (wanted) => {
    const places = new Int32Array(sample.termCount).fill(-1)
    wanted.forEach((term, place) => (places[term] = place))
    const cut = new Sampler(wanted.length, sample.perTerm)
    for (const piece of Int32Array.from(
      new Set(wanted.flatMap((term) => [...claimedBy(claims, term)])),
    ).sort()) {
      for (let mention = sample.mentionStarts[piece]; mention < sample.mentionStarts[piece + 1]; mention++) {
        const place = places[sample.terms[mention]]
        if (place >= 0) cut.mention(place, sample.places[mention])
      }
      cut.add(sample.ranks[piece], contentOf(sample, piece))
    }
    return cut.finish()
  }
}

/** By document, the labels of the terms that it mentions other than within a longer one. */
export async function outermostLabels(documents: Document[], given: Term[]): Promise<string[][]> {
  const terms = distinct(given)
  const matcher = new TextMatcher(terms, await loadTokeniser('en'))
  return documents.map(({ text, title }) => {
    matcher.match(text, title)
    const { mentionCount, mentionStarts, mentionEnds, mentionTerms } = matcher
    const labels = new Set<string>()
    for (let mention = 0, reached = 0; mention < mentionCount; mention++) {
      const isLongest = mention + 1 === mentionCount || mentionStarts[mention + 1] > mentionStarts[mention]
      if (isLongest && mentionEnds[mention] > reached) labels.add(terms[mentionTerms[mention]].label)
      if (isLongest) reached = Math.max(reached, mentionEnds[mention])
    }
    return [...labels]
  })
}
