import { maxOf } from '../vectors'
import type { Meaning, Meanings, Sense } from './meanings'
import { isFunctionWord, type Name, type Names } from './names'

/** What a term means in WordNet. The likeliest sense of each list has the weight 1, or less if it is doubtful. */
export interface TermSenses {
  /** Of a whole name. */
  own: Sense[]
  /** Of the label's head: "failure" for "graft failure", "nephritis" for "pyelonephritis". */
  head: Sense[]
  labelIsListed: boolean
  /** How well its best sense agrees with the other terms, from 0 to 1. */
  fit: number
}

const categoryCount = 45
const shortestEnding = 5
const mostSenses = 5

/** Looks the terms up, and weighs each sense by how much company it has among the other terms' senses. */
export function chooseSenses(
  names: Names,
  meanings: Meanings,
  /** How typical some words are of the text around a term, from 0 to 1. */
  typicality: (term: number, words: number[]) => number,
): { senses: TermSenses[]; categoryShares: Float32Array } {
  const listed = names.byTerm.map((own) => ({
    own: ownSenses(own, meanings),
    head: headSenses(own[0], meanings),
    labelIsListed: lookUp(own[0], meanings).length > 0,
    fit: 0,
  }))
  let senses = listed
  let categoryShares = new Float32Array(categoryCount)
  // The second round counts the votes of senses that the first has already weighed.
  for (let round = 0; round < 2; round++) {
    const votes = senses.map(({ own, head }) => votesOf(own.length > 0 ? own : head, meanings))
    const below = new Map<Meaning, number>()
    const terms = new Map<Meaning, number>()
    const categories = new Float32Array(categoryCount)
    senses.forEach(({ own, head }, term) => {
      for (const [meaning, vote] of votes[term]) below.set(meaning, (below.get(meaning) ?? 0) + vote)
      for (const { meaning, weight } of own) terms.set(meaning, (terms.get(meaning) ?? 0) + weight)
      for (const { meaning, weight } of shares(own.length > 0 ? own : head))
        categories[meaning.synset.category] += weight
    })
    const largest = maxOf(categories)
    categoryShares = categories.map((count) => count / (largest || 1))
    const company = (term: number, meaning: Meaning): number => {
      let kin = 0
      for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
        if (steps > 4) continue
        const others = (below.get(above) ?? 0) - (votes[term].get(above) ?? 0)
        const depth = Math.min(1, (meanings.ancestry(above).length - 1) / 6)
        kin +=
          0.6 ** steps *
          depth *
          (Math.log1p(Math.max(0, others)) + (steps > 0 ? Math.min(1, terms.get(above) ?? 0) : 0))
      }
      const topical = typicality(term, meanings.gloss(meaning).words)
      return (0.05 + categoryShares[meaning.synset.category]) ** 0.6 * (0.3 + kin) * (0.3 + topical)
    }
    senses = listed.map(({ own, head, labelIsListed }, term) => {
      const [ownFits, headFits] = [own, head].map((list) => list.map(({ meaning }) => company(term, meaning)))
      const best = maxOf(own.length > 0 ? ownFits : headFits)
      return { own: weigh(own, ownFits), head: weigh(head, headFits), labelIsListed, fit: best / (best + 1) }
    })
  }
  return { senses, categoryShares }
}

function weigh(senses: Sense[], fits: number[]): Sense[] {
  const scores = senses.map(({ weight }, at) => weight * fits[at])
  const scale = Math.min(1, maxOf(senses.map(({ weight }) => weight))) / maxOf(scores)
  return senses
    .map(({ meaning }, at) => ({ meaning, weight: scores[at] * scale }))
    .filter(({ weight }) => weight > 0.08)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostSenses)
}

function shares(senses: Sense[]): Sense[] {
  const total = senses.reduce((sum, { weight }) => sum + weight, 0)
  return senses.map(({ meaning, weight }) => ({ meaning, weight: weight / total }))
}

function votesOf(senses: Sense[], meanings: Meanings): Map<Meaning, number> {
  const votes = new Map<Meaning, number>()
  for (const { meaning, weight } of shares(senses)) {
    for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
      if (steps <= 5) votes.set(above, (votes.get(above) ?? 0) + weight)
    }
  }
  return votes
}

function lookUp({ spellings }: Name, meanings: Meanings): Meaning[] {
  if (spellings.length > 5) return []
  for (const joint of spellings.length === 2 ? [' ', '-', ''] : [' ']) {
    const found = meanings.nouns(spellings.join(joint))
    if (found.length > 0) return found
  }
  // Possessives were dropped with the punctuation.
  const [first, ...rest] = spellings
  return rest.length > 0 ? meanings.nouns(`${first}'s ${rest.join(' ')}`) : []
}

function ownSenses(names: Name[], meanings: Meanings): Sense[] {
  const weights = new Map<Meaning, number>()
  for (const name of names) {
    if (name.isAcronym && name.origin !== 'label') continue
    const trust = { label: 1, conjunct: 0.8, synonym: 0.6 }[name.origin]
    for (const { meaning, weight } of ranked(lookUp(name, meanings), trust)) {
      weights.set(meaning, (weights.get(meaning) ?? 0) + weight)
    }
  }
  return Array.from(weights, ([meaning, weight]) => ({ meaning, weight }))
}

function headSenses({ spellings, head }: Name, meanings: Meanings): Sense[] {
  if (head < 0) return []
  const words = spellings.filter((spelling) => !isFunctionWord(spelling))
  for (let start = Math.max(head + 1 === spellings.length ? 1 : 0, head - 2); start <= head; start++) {
    const found = meanings.nouns(words.slice(start, head + 1).join(' '))
    if (found.length > 0) return ranked(found, 1)
  }
  const word = words[head]
  if (meanings.nouns(word).length > 0) return []
  for (let start = 2; start <= word.length - shortestEnding && start < 30; start++) {
    const found = meanings.nouns(word.slice(start))
    if (found.length > 0) return ranked(found, 0.7)
  }
  return []
}

function ranked(found: Meaning[], trust: number): Sense[] {
  return found.slice(0, 10).map((meaning, rank) => ({ meaning, weight: trust / (1 + 0.25 * rank) }))
}
