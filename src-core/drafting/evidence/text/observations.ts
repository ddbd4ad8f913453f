import type { Counts } from '../../../counts/counts'
import type { Names } from '../lexicon/names'
import { Accumulator, raiseColumn, sumOf, type Columns, type Vector } from '../vectors'
import type { Sample } from './sample'
import type { TextSamples } from './tally'
import { UsageReader, type Usage } from './usage'
import { codeCount, firstContentCode } from './word-codes'

export type CorpusCounts = Omit<Counts, 'tally'> & { tally: TextSamples }

/** The text around each term, by term. */
export interface Observations {
  usage: Usage[]
  /** Word codes, weighted by how much commoner they are around the term than elsewhere. */
  typical: Record<'passage' | 'sentence', Vector[]>
  /** Hashes of the tokens on either side, in shares of its mentions. */
  windows: Vector[]
  /** The words of the terms' names, in shares of its passages. */
  nameWords: Record<'passage' | 'sentence', Vector[]>
  /** By word code, the words of the terms' names that it stands for. */
  wordsOfCode: Columns
  /** By word of the names, about what share of the whole corpus's passages hold it. */
  commonness: Float32Array
}

const typicalWords = { passage: 160, sentence: 100 }
/** The share of a passage's words that its sentences about one term hold. */
const extent = { passage: 1, sentence: 0.2 }

export function observe(
  { tally, matchedBy }: CorpusCounts,
  names: Names,
  wordsOfCode: Columns,
): Observations {
  const background = backgroundOf(tally.passages)
  const { ranks, content } = tally.passages
  // Words come in bursts, so they reach fewer passages than their count suggests.
  const reach = (0.65 * content.length) / (ranks.length + 1) / (sumOf(tally.wordCounts) + 1)
  const commonness = new Float32Array(names.wordCount)
  const nameWords = new Accumulator(names.wordCount)
  tally.wordCounts.forEach((count, code) =>
    raiseColumn(nameWords, wordsOfCode, code, 1 - Math.exp(-count * reach)),
  )
  commonness.set(nameWords.values)
  nameWords.clear()
  const seen: Observations = {
    usage: [],
    typical: { passage: [], sentence: [] },
    windows: [],
    nameWords: { passage: [], sentence: [] },
    wordsOfCode,
    commonness,
  }
  const typical = new Accumulator(codeCount)
  const reader = new UsageReader(tally.passages, matchedBy === 'text')
  for (let term = 0; term < names.terms.length; term++) {
    seen.usage[term] = reader.read(term, (context, counts, passages) => {
      const { codes, length } = counts
      if (context === 'window') {
        for (let at = 0; at < length; at++)
          typical.add(codes[at], Math.sqrt(counts.countOf(codes[at]) / passages))
        seen.windows[term] = typical.take(80)
        return
      }
      const least = passages > 24 ? 2 : 1
      const expected = extent[context] * (passages + 2)
      for (let at = 0; at < length; at++) {
        const code = codes[at]
        const found = counts.countOf(code)
        if (found < least || code < firstContentCode) continue
        raiseColumn(nameWords, wordsOfCode, code, found / (passages + 1))
        const lift = found / (expected * background[code] + 0.3)
        if (lift > 1.2) typical.add(code, Math.sqrt(found / passages) * Math.log(lift))
      }
      seen.typical[context][term] = typical.take(typicalWords[context])
      seen.nameWords[context][term] = nameWords.take(250)
    })
  }
  return seen
}

/** By word code, the share of passages that hold it, from a few thousand. */
function backgroundOf({ ranks, content, contentStarts }: Sample): Float32Array {
  const shares = new Float32Array(codeCount)
  const lastSeen = new Int32Array(codeCount).fill(-1)
  const stride = Math.ceil(ranks.length / 3000)
  const share = 1 / Math.ceil(ranks.length / stride)
  for (let piece = 0; piece < ranks.length; piece += stride) {
    for (let at = contentStarts[piece]; at < contentStarts[piece + 1]; at++) {
      const code = content[at]
      if (code < firstContentCode || lastSeen[code] === piece) continue
      lastSeen[code] = piece
      shares[code] += share
    }
  }
  return shares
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
