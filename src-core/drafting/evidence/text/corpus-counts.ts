import type { Document } from '../../../corpus/document'
import { Counter } from '../../../counts/counter'
import type { Counts } from '../../../counts/counts'
import type { TextSamples } from '../../../counts/passages/tally'
import type { Term } from '../../../matching/term'

/** Counts that were made with the tally `evidence`. */
export type CorpusCounts = Omit<Counts, 'tally'> & { tally: TextSamples }

/** Counts documents that are in memory, on this thread. */
export async function countDocuments(
  documents: Document[],
  terms: Term[],
  language = 'en',
): Promise<CorpusCounts> {
  const counter = await Counter.create({ terms, match: 'text', language, tally: 'evidence' })
  for (const document of documents) counter.add(document, '')
  return counter.finish() as CorpusCounts
}

/** How many documents hold both terms. */
export function sharedDocuments({ pairs }: Pick<Counts, 'pairs'>, a: number, b: number): number {
  const [first, second] = a < b ? [a, b] : [b, a]
  for (let low = pairs.starts[first], high = pairs.starts[first + 1]; low < high;) {
    const middle = (low + high) >>> 1
    if (pairs.partners[middle] === second) return pairs.shared[middle]
    if (pairs.partners[middle] < second) low = middle + 1
    else high = middle
  }
  return 0
}
