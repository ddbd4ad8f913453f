import { sentenceEnds } from '../matching/sentences'
import type { Tally } from './tally'

export interface Example {
  text: string
  source: string
}

const examplesPerTerm = 3
const longestSentence = 60

/** By term, a few sentences that mention it: those of the documents whose IDs sort first, whatever the order of reading. */
export const tally: Tally<Example[][]> = {
  start(terms) {
    const examples: Example[][] = terms.map(() => [])
    return {
      add({ document: { id: source }, text }) {
        if (!text) return
        let ends: number[] | undefined
        for (let mention = 0; mention < text.mentionCount; mention++) {
          const term = text.mentionTerms[mention]
          if (examples[term].length === examplesPerTerm && source > examples[term].at(-1)!.source) continue
          ends ??= sentenceEnds(text.tokeniser)
          const start = text.mentionStarts[mention]
          const from = Math.max(ends.findLast((end) => end <= start) ?? 0, start - longestSentence / 2)
          const to = Math.min(
            ends.find((end) => end >= text.mentionEnds[mention])!,
            from + longestSentence,
          )
          examples[term] = firstOf([...examples[term], { text: text.tokeniser.excerpt(from, to), source }])
        }
      },
      finish: () => examples,
    }
  },
  merge: (parts) => parts[0].map((_, term) => firstOf(parts.flatMap((part) => part[term]))),
}

function firstOf(examples: Example[]): Example[] {
  return examples
    .sort((a, b) => ((a.source === b.source ? a.text < b.text : a.source < b.source) ? -1 : 1))
    .filter(({ source }, at, sorted) => source !== sorted[at - 1]?.source)
    .slice(0, examplesPerTerm)
}
