import { memoised } from '../memoised'
import { Accumulator } from '../sparse/accumulator'
import type { Table } from '../sparse/table'
import type { Vector } from '../sparse/vector'
import type { Meaning, Meanings, Sense } from './meanings'
import { isFunctionWord, leadingNames, type Names } from './names'
import type { ChosenSenses } from './senses'

/** Endings that make an adjective of a combining form: "hepat(o)-" is in WordNet as "hepatic", of the liver. */
const adjectiveEndings = ['ic', 'al', 'ac', 'ar', 'ary', 'ous']
const decay = 0.85

/** By term, the words of the list's names to which WordNet leads: synonyms, relatives, hypernyms and definitions. */
export function associate(names: Names, meanings: Meanings, { senses, categoryShares }: ChosenSenses): Table {
  const { wordCount } = names
  const scratch = new Accumulator(wordCount)
  const wordsOf = memoised((meaning: Meaning) => {
    for (const { words } of meanings.lemmas(meaning)) {
      for (const word of words) if (word < wordCount) scratch.raise(word, words.length === 1 ? 1 : 0.8)
    }
    for (const word of meaning.adjectives) if (word < wordCount) scratch.raise(word, 0.9)
    return scratch.take()
  })
  const higher = new Accumulator(wordCount)
  const wordsAbove = memoised((meaning: Meaning) => {
    for (const { meaning: above, steps, viaPart } of meanings.ancestry(meaning)) {
      if (steps > 0 && steps < 9) higher.raiseAll(wordsOf(above), decay ** (steps - 1) * (viaPart ? 0.85 : 1))
    }
    return higher.take(40)
  })
  const addGloss = (sums: Accumulator, meaning: Meaning, weight: number): void => {
    meanings
      .gloss(meaning)
      .words.forEach((word, at) => word < wordCount && sums.raise(word, weight / (1 + 0.03 * at)))
  }
  const weighed = (found: Meaning[], trust: number): Sense[] => {
    const scores = found
      .slice(0, 6)
      .map(({ synset }, rank) => (0.15 + categoryShares[synset.category]) ** 0.4 / (1 + 0.5 * rank))
    const best = Math.max(...scores)
    return scores
      .map((score, at) => ({ meaning: found[at], weight: (trust * score) / best }))
      .filter(({ weight }) => weight > 0.4 * trust)
  }

  const found = new Accumulator(wordCount)
  const associationsOf = (senses: Sense[]): Vector => {
    for (const { meaning, weight } of senses) {
      found.raiseAll(wordsOf(meaning), weight)
      found.raiseAll(wordsAbove(meaning), 0.9 * weight)
      addGloss(found, meaning, 0.43 * weight)
      for (const relative of meanings.relatives(meaning)) found.raiseAll(wordsOf(relative), 0.6 * weight)
    }
    return found.take(60)
  }
  const ofWord = memoised((word: string) =>
    associationsOf([...weighed(meanings.nouns(word), 1), ...weighed(meanings.nounsOfAdjective(word), 1)]),
  )
  const ofRoots = memoised((word: string) => associationsOf(weighed(rootsOf(word, meanings), 0.8)))
  const ofPhrase = memoised((phrase: string) => associationsOf(weighed(meanings.nouns(phrase), 1)))

  const sums = new Accumulator(wordCount)
  return sums.tabulate(senses.length, 96, (term) => {
    const { own, head } = senses[term]
    for (const { meaning, weight } of own) {
      sums.raiseAll(wordsOf(meaning), weight)
      sums.raiseAll(wordsAbove(meaning), weight)
      for (const { meaning: each, steps } of meanings.ancestry(meaning))
        if (steps < 2) addGloss(sums, each, weight * (steps === 0 ? 0.8 : 0.4))
    }
    for (const { meaning, weight } of head) sums.raiseAll(wordsAbove(meaning), 0.7 * weight)
    for (const { spellings: words, origin, isAcronym } of names.byTerm[term].slice(0, leadingNames)) {
      if (isAcronym) continue
      const weight = origin === 'synonym' ? 0.65 : 1
      words.slice(0, 10).forEach((word, at) => {
        if (word.length < 3 || isFunctionWord(word)) return
        // A word that is the whole label has had its senses weighed already.
        if (words.length > 1 || own.length === 0) sums.raiseAll(ofWord(word), weight)
        if (origin === 'synonym') return
        sums.raiseAll(ofRoots(word), weight)
        if (at > 0 && words.length > 2) sums.raiseAll(ofPhrase(`${words[at - 1]} ${word}`), weight)
      })
    }
  })
}

/** What the first part of a learned compound is about. */
function rootsOf(word: string, meanings: Meanings): Meaning[] {
  for (let cut = Math.min(word.length - 3, 10); cut >= 4; cut--) {
    if (!'aeio'.includes(word[cut])) continue
    for (const ending of adjectiveEndings) {
      const adjective = word.slice(0, cut) + ending
      const nouns = adjective === word ? [] : meanings.nounsOfAdjective(adjective)
      if (nouns.length > 0) return nouns
    }
  }
  return []
}
