import { marks } from '../../matching/vocabulary'
import { longestPhrase, type Phrase, type PhraseCounts } from './phrase-counts'
import { joints, type TokenStream } from './token-stream'

export interface LongForm {
  phrase: Phrase
  /** As it stands in the first definition. */
  written: string
}

/** The phrase that each acronym stands for, where the texts define it in brackets and mostly agree. */
export function findAcronyms(counts: PhraseCounts): Map<string, LongForm> {
  const { stream } = counts
  const votes = new Map<string, Map<Phrase | undefined, number>>()
  const spelled = new Map<Phrase | undefined, string>()
  for (let open = 2; open < stream.length - 2; open++) {
    if (stream.spellings[open] !== marks.open || stream.spellings[open + 2] !== marks.close) continue
    const acronym = singularAcronym(stream.wordAt(open + 1))
    if (!/^(?=.*\p{Lu}.*\p{Lu})[\p{L}\d]{2,8}$/u.test(acronym)) continue
    const start = longFormStart(stream, open, acronym)
    if (start === undefined) continue
    const phrase = counts.find(Array.from({ length: open - start }, (_, word) => stream.stemAt(start + word)))
    if (!spelled.has(phrase)) spelled.set(phrase, stream.written(start, open))
    const meanings = votes.get(acronym) ?? new Map<Phrase | undefined, number>()
    votes.set(acronym, meanings.set(phrase, (meanings.get(phrase) ?? 0) + 1))
  }
  const acronyms = new Map<string, LongForm>()
  for (const [acronym, meanings] of votes) {
    const total = [...meanings.values()].reduce((sum, count) => sum + count)
    const uses = counts.find([stream.vocabulary.stemId(acronym)])?.passages ?? 0
    for (const [phrase, count] of meanings) {
      // One author's coinage is no synonym, and two letters that are seldom explained mean other things too.
      const isUsual =
        phrase && count * 50 >= phrase.passages && (acronym.length > 2 || count * 6 >= uses || count >= 10)
      if (isUsual && count > total * 0.6) acronyms.set(acronym, { phrase, written: spelled.get(phrase)! })
    }
  }
  return acronyms
}

export function singularAcronym(word: string): string {
  return /^.{0,8}\p{Lu}.{0,8}\p{Lu}s$/u.test(word) ? word.slice(0, -1) : word
}

/**
 * After Schwartz and Hearst: the fewest words before the bracket that hold the acronym's letters in order,
 * the first at the start of a word. Words that give the acronym by their initials alone are preferred.
 */
function longFormStart(stream: TokenStream, end: number, acronym: string): number | undefined {
  const letters = acronym
    .toLowerCase()
    .replace(/(?<=\D)2(?=\D)/, 't')
    .replace(/(?<=\D)4(?=\D)/, 'f')
  let shortest: number | undefined
  let text = ''
  let initials = ''
  for (let start = end - 1; start >= end - Math.min(longestPhrase, acronym.length + 2); start--) {
    const word = stream.wordAt(start).toLowerCase()
    text = word + text
    initials = word[0] + initials
    if (word[0] === letters[0] && text.length > acronym.length + 2) {
      if (holdsInOrder(initials, letters)) return start
      if (holdsInOrder(text, letters)) shortest ??= start
    }
    if (stream.joints[start] === joints.gap) break
  }
  return shortest
}

function holdsInOrder(text: string, letters: string): boolean {
  let at = 0
  return [...letters].every((letter) => (at = text.indexOf(letter, at) + 1) > 0)
}
