import type { Quotes, Shortlists } from './evidence'
import { readQuote } from './text/quotes'
import { contentOf, endOf, flagsOf, piecesByTerm, startOf, type Sample } from './text/sample'
import { roles, statementKinds } from './text/statements'
import type { TextSamples } from './text/tally'
import { descending } from './vectors'

/** By a candidate's rank. Quotes are most of what is stored, and the unlikely candidates are seldom looked at. */
const quotesByRank = [3, 3, 3, 2, 2, 1, 1, 1]

interface Found {
  /** Lower is better. */
  cost: number
  sample: Sample
  piece: number
  child: number
  parent: number
}

/** For each term's likeliest candidates, the sentences that state the link, or else those that have the two closest. */
export function chooseQuotes(
  { statements, sentences }: TextSamples,
  { starts, parents }: Shortlists,
  probabilities: Float32Array,
): Quotes {
  const samples = [statements, sentences].map((sample) => ({ sample, byTerm: piecesByTerm(sample) }))
  const numbers = new Map<number, number>()
  const texts: Uint8Array[] = []
  const offsets = [0]
  const cited: number[] = []
  const citedStarts = new Int32Array(parents.length + 1)
  const foundFor = new Array<Found[] | undefined>(starts.length).fill(undefined)
  for (let child = 0; child < starts.length - 1; child++) {
    const likeliest = descending(probabilities.subarray(starts[child], starts[child + 1] - 1)).slice(
      0,
      quotesByRank.length,
    )
    for (const at of likeliest) foundFor[parents[starts[child] + at]] = []
    for (const { sample, byTerm } of samples) {
      for (const piece of byTerm[child]) findPairs(sample, piece, child, sample === statements, foundFor)
    }
    for (let row = starts[child]; row < starts[child + 1]; row++) {
      const chosen: number[] = []
      for (const { sample, piece, child, parent } of foundFor[parents[row]]?.sort(
        (a, b) => a.cost - b.cost,
      ) ?? []) {
        const content = contentOf(sample, piece)
        const { bytes, textLength } = readQuote(content, sample === statements ? 3 + content[1] : 0)
        // The same sentence may be in both samples, and make several statements.
        const key =
          bytes.subarray(0, textLength).reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0) *
            2 ** 20 +
          textLength
        if (chosen.includes(key)) continue
        if (!numbers.has(key)) {
          numbers.set(key, texts.push(bytes) - 1)
          const start = offsets[offsets.length - 1]
          offsets.push(start + textLength, start + bytes.length)
        }
        cited.push(numbers.get(key)!, startOf(child), endOf(child), startOf(parent), endOf(parent))
        if (chosen.push(key) === quotesByRank[likeliest.indexOf(row - starts[child])]) break
      }
      if (parents[row] >= 0) foundFor[parents[row]] = undefined
      citedStarts[row + 1] = cited.length
    }
  }
  const bytes = new Uint8Array(offsets[offsets.length - 1])
  texts.forEach((text, at) => bytes.set(text, offsets[2 * at]))
  return { starts: citedStarts, cited: Int32Array.from(cited), offsets: Int32Array.from(offsets), bytes }
}

function findPairs(
  sample: Sample,
  piece: number,
  term: number,
  isStatement: boolean,
  foundFor: (Found[] | undefined)[],
): void {
  const { mentionStarts, terms, places, content, contentStarts } = sample
  const [first, last] = [mentionStarts[piece], mentionStarts[piece + 1]]
  for (let own = first; own < last; own++) {
    const child = places[own]
    if (terms[own] !== term || child < 0) continue
    for (let other = first; other < last; other++) {
      const parent = places[other]
      const found = foundFor[terms[other]]
      const gap = Math.max(startOf(child) - endOf(parent), startOf(parent) - endOf(child))
      if (!found || gap < 0 || endOf(parent) === 0 || (isStatement && parent >= 0)) continue
      const isClear =
        isStatement &&
        flagsOf(parent) !== roles.inClass &&
        statementKinds[content[contentStarts[piece]]] !== 'brackets'
      const length = contentStarts[piece + 1] - contentStarts[piece]
      found.push({
        cost: gap + length / 2 - (isClear ? 1000 : isStatement ? 40 : 0),
        sample,
        piece,
        child,
        parent,
      })
    }
  }
}
