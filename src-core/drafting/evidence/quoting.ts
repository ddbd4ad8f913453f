import type { Shortlists } from './evidence'
import { QuoteTexts, type Quotes } from '../../counts/passages/quotes'
import { claimedBy, claimsOf, endOf, flagsOf, startOf, type Sample } from '../../counts/passages/sample'
import { roles, statementKinds } from '../../counts/passages/statements'
import type { TextSamples } from '../../counts/passages/tally'
import { descending } from './numbers'

/** By a candidate's rank. Quotes are most of what is stored, and the unlikely candidates are seldom looked at. */
const quotesByRank = [3, 3, 3, 2, 2, 1, 1, 1]

interface Found {
  /** Lower is better. */
  cost: number
  /** The quote begins at `content[at]`. */
  content: Uint16Array
  at: number
  child: number
  parent: number
}

/** For each term's likeliest candidates, the sentences that state the link, or else those that have the two closest. */
export function chooseQuotes(
  { statements, sentences }: TextSamples,
  { starts, parents }: Shortlists,
  probabilities: Float32Array,
): Quotes {
  const samples = [statements, sentences].map((sample) => ({ sample, claims: claimsOf(sample) }))
  const texts = new QuoteTexts()
  const cited: number[] = []
  const citedStarts = new Int32Array(parents.length + 1)
  const foundFor = new Array<Found[] | undefined>(starts.length).fill(undefined)
  for (let child = 0; child < starts.length - 1; child++) {
    const likeliest = descending(probabilities, starts[child], starts[child + 1] - 1).slice(
      0,
      quotesByRank.length,
    )
    for (const row of likeliest) foundFor[parents[row]] = []
    for (const { sample, claims } of samples) {
      for (const piece of claimedBy(claims, child))
        findPairs(sample, piece, child, sample === statements, foundFor)
    }
    for (let row = starts[child]; row < starts[child + 1]; row++) {
      const rank = likeliest.indexOf(row)
      if (rank >= 0) {
        cite(foundFor[parents[row]]!, quotesByRank[rank], texts, cited)
        foundFor[parents[row]] = undefined
      }
      citedStarts[row + 1] = cited.length
    }
  }
  return { starts: citedStarts, cited: new Int32Array(cited), ...texts.finish() }
}

function cite(found: Found[], most: number, texts: QuoteTexts, cited: number[]): void {
  const chosen: number[] = []
  for (const { content, at, child, parent } of found.sort((a, b) => a.cost - b.cost)) {
    const text = texts.numberOf(content, at)
    if (chosen.includes(text)) continue
    cited.push(text, startOf(child), endOf(child), startOf(parent), endOf(parent))
    if (chosen.push(text) === most) return
  }
}

function findPairs(
  sample: Sample,
  piece: number,
  term: number,
  isStatement: boolean,
  foundFor: (Found[] | undefined)[],
): void {
  const { mentionStarts, terms, places, content, contentStarts } = sample
  const first = mentionStarts[piece]
  const last = mentionStarts[piece + 1]
  const header = contentStarts[piece]
  for (let own = first; own < last; own++) {
    const child = places[own]
    if (terms[own] !== term || child < 0) continue
    for (let other = first; other < last; other++) {
      const parent = places[other]
      const found = foundFor[terms[other]]
      if (!found) continue
      const gap = Math.max(startOf(child) - endOf(parent), startOf(parent) - endOf(child))
      if (gap < 0 || endOf(parent) === 0 || (isStatement && parent >= 0)) continue
      const isClear =
        isStatement && flagsOf(parent) !== roles.inClass && statementKinds[content[header]] !== 'brackets'
      const length = contentStarts[piece + 1] - header
      found.push({
        cost: gap + length / 2 - (isClear ? 1000 : isStatement ? 40 : 0),
        content,
        at: header + (isStatement ? 3 + content[header + 1] : 0),
        child,
        parent,
      })
    }
  }
}
