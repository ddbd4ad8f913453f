import { addPairCounts, type PairCounts } from './pair-counts'
import { loadTally, type TallyData, type TallyName } from './tallies'

/** What a corpus, or a part of one, says of some terms. Terms are known by their place in the list. */
export interface Counts<Name extends TallyName = TallyName> {
  /** `tags` also when text was asked for and the corpus has none. */
  matchedBy: 'text' | 'tags'
  documents: number
  /** By term, the number of documents that it occurs in. */
  documentCounts: Int32Array
  pairs: PairCounts
  /** Present if a tally was asked for. */
  tally?: TallyData<Name>
}

/** The order and the grouping of the parts do not matter. They may be changed. */
export async function mergeCounts<Name extends TallyName>(
  parts: Counts<Name>[],
  tallyName?: Name,
): Promise<Counts<Name>> {
  if (parts.length === 1) return parts[0]
  // Tags stand in for text only while no part has any.
  const matchedBy = parts.some((part) => part.matchedBy === 'text') ? 'text' : 'tags'
  const kept = parts.filter((part) => part.matchedBy === matchedBy)
  const documentCounts = new Int32Array(kept[0].documentCounts.length)
  for (const part of kept) part.documentCounts.forEach((count, term) => (documentCounts[term] += count))
  const tally = tallyName && (await loadTally(tallyName))
  return {
    matchedBy,
    documents: kept.reduce((sum, part) => sum + part.documents, 0),
    documentCounts,
    pairs: addPairCounts(kept.map((part) => part.pairs)),
    tally: tally && tally.merge(kept.map((part) => part.tally as TallyData<Name>)),
  }
}
