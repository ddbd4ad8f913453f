import { genericNouns, lightNouns, reportPhrases, reportWords } from './english-words'
import type { Grammar } from './languages'
import { singulars, type Lexicon } from './lexicon'
import type { Phrase, PhraseCounts } from './phrase-counts'

/** The passages that use a phrase for itself, rather than as a piece of one longer phrase. */
export function ownUse({ passages, mentions, nested, asHead }: Phrase): number {
  const share = Math.min(1 - nested / mentions, (asHead / mentions) * 2)
  return share < 0.12 ? 0 : passages * Math.min(1, share * 1.25)
}

/**
 * How much more a phrase is what its documents are about than the average phrase is. A subject is named in the
 * title and comes up again, while "wide range" is said once and passed over. This holds in any field and language.
 */
export function topicality(counts: PhraseCounts): (phrase: Phrase) => number {
  const total = counts.stream.passageEnds.length
  const sums = [0, 1].map(() => ({ passages: 1, repeats: 1, titles: 0 }))
  for (const phrase of counts.phrases) {
    const sum = sums[Math.min(phrase.length - 1, 1)]
    sum.passages += phrase.passages
    sum.repeats += phrase.repeats
    sum.titles += phrase.titles
  }
  return ({ length, passages, mentions, repeats, titles }) => {
    const sum = sums[Math.min(length - 1, 1)]
    const lift = (seen: number, usual: number): number => {
      const expected = (passages * usual) / sum.passages
      return (Math.max(0, seen) + 1.5) / (expected + 1.5)
    }
    // A very common word recurs by chance alone.
    const byChance = passages * Math.min(0.3, mentions / total / 4)
    const repeated = lift(repeats - byChance, sum.repeats)
    return sum.titles > sum.passages / 100 ? Math.sqrt(repeated * lift(titles, sum.titles)) : repeated
  }
}

export function isReportPhrase(label: string): boolean {
  const phrase = label.toLowerCase().replaceAll('-', ' ')
  return [phrase, ...singulars(phrase)].some((form) => reportPhrases.has(form))
}

/** What a phrase's words say of it, from 0 for boilerplate up to about 1. */
export function wording(phrase: Phrase, label: string, grammar: Grammar, lexicon?: Lexicon): number {
  const words = label.toLowerCase().split(' ')
  if (label.length < 2 || (label.length < 3 && /^[a-z]+$/.test(label))) return 0
  // "Real-time" and "multi-agent" nearly always describe something else.
  if (phrase.asHead < phrase.mentions * (words.length === 1 && phrase.length > 1 ? 0.6 : 0.15)) return 0
  let merit = 1
  if (words.some((word) => grammar.connectors.has(word))) merit *= grammar.headFirst ? 0.6 : 0.15
  if (!lexicon) return phrase.length === 1 ? merit * 0.5 : merit
  if (isReportPhrase(label)) return 0
  // Titles name where a study was done, which is seldom what it is about.
  if (lexicon.isPlace(label)) merit *= 0.3
  const formsOf = (word: string): string[] => [word, ...singulars(word)]
  const head = formsOf(words.at(words.indexOf('of') > 0 ? words.indexOf('of') - 1 : -1)!)
  if (head.some((form) => reportWords.has(form))) return 0
  const isLight = head.some((form) => lightNouns.has(form))
  if (isLight && (phrase.length === 1 || words.includes('of'))) return 0
  if (phrase.length > 1) return isLight ? merit * 0.5 : merit
  // The commoner a word is in everyday English, and the more meanings it has, the less it marks a field.
  const everyday = Math.max(...head.map((form) => lexicon.commonness(form)))
  if (head.some((form) => genericNouns.has(form))) return 0
  // "Detection" and "generation" say little until another word says of what.
  const isAbstract = head.some((form) => lexicon.isAbstract(form))
  if (isAbstract && phrase.alone < phrase.mentions * Math.min(0.6, 0.2 + everyday / 150)) return 0
  return (merit * 0.6) / Math.sqrt(1 + everyday / 25)
}
