import { maxOf } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { codeCount, stemCode } from '../../../counts/passages/word-codes'
import type { Meaning, Meanings, Sense } from './meanings'
import { contentSpellings, type Name, type Names } from './names'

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
/** By the steps up to an ancestor, how much its company counts. */
const nearness = [0, 1, 2, 3, 4].map((steps) => 0.6 ** steps)

export interface ChosenSenses {
  senses: TermSenses[]
  /** By WordNet's coarse category, its share of the terms beside the largest's. */
  categoryShares: Float32Array
}

/** Every sense that each term may have, weighed only by how common it is. */
export function lookUpSenses(names: Names, meanings: Meanings): TermSenses[] {
  return names.byTerm.map((own) => ({
    own: ownSenses(own, meanings),
    head: headSenses(own[0], meanings),
    labelIsListed: lookUp(own[0], meanings).length > 0,
    fit: 0,
  }))
}

/** Weighs each sense by its company among the other terms' senses, and by the words `around` its term in the corpus. */
export function chooseSenses(
  names: Names,
  meanings: Meanings,
  listed: TermSenses[],
  around: Table,
): ChosenSenses {
  const typicalities = typicalitiesOf(names, meanings, listed, around)
  // This numbers all the meanings that will be counted.
  for (const { own, head } of listed) for (const { meaning } of [...own, ...head]) meanings.ancestry(meaning)
  let senses = listed
  let categoryShares = new Float32Array(categoryCount)
  // The second round counts the votes of senses that the first has already weighed.
  for (let round = 0; round < 2; round++) {
    const [ownVotes, below, terms] = [0, 1, 2].map(() => new Accumulator(meanings.count))
    const categories = new Float32Array(categoryCount)
    const shared = senses.map(({ own, head }) => shares(own.length > 0 ? own : head))
    senses.forEach(({ own }, term) => {
      addVotes(below, shared[term], meanings)
      for (const { meaning, weight } of own) terms.add(meaning.id, weight)
      for (const { meaning, weight } of shared[term]) categories[meaning.synset.category] += weight
    })
    const largest = maxOf(categories)
    categoryShares = categories.map((count) => count / (largest || 1))
    const priors = categoryShares.map((share) => (0.05 + share) ** 0.6)
    const company = (meaning: Meaning): number => {
      let kin = 0
      for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
        if (steps >= nearness.length) continue
        const others = Math.max(0, below.values[above.id] - ownVotes.values[above.id])
        const depth = Math.min(1, (meanings.ancestry(above).length - 1) / 6)
        kin +=
          nearness[steps] *
          depth *
          (Math.log1p(others) + (steps > 0 ? Math.min(1, terms.values[above.id]) : 0))
      }
      return priors[meaning.synset.category] * (0.3 + kin)
    }
    senses = listed.map(({ own, head, labelIsListed }, term) => {
      ownVotes.clear()
      addVotes(ownVotes, shared[term], meanings)
      const fits = [...own, ...head].map(
        ({ meaning }, at) => company(meaning) * (0.3 + typicalities[term][at]),
      )
      const [ownFits, headFits] = [fits.slice(0, own.length), fits.slice(own.length)]
      const best = maxOf(own.length > 0 ? ownFits : headFits)
      return { own: weigh(own, ownFits), head: weigh(head, headFits), labelIsListed, fit: best / (best + 1) }
    })
  }
  return { senses, categoryShares }
}

/** For each term's own and head senses, how typical the definition is of the text around the term, from 0 to 1. */
function typicalitiesOf(names: Names, meanings: Meanings, listed: TermSenses[], around: Table): number[][] {
  const { stems } = names.tokeniser.vocabulary
  const typical = new Accumulator(codeCount)
  const glosses = listed.map(({ own, head }) =>
    [...own, ...head].map(({ meaning }) => meanings.gloss(meaning).words),
  )
  const codes = Uint16Array.from(stems, stemCode)
  return glosses.map((own, term) => {
    typical.clear()
    typical.addAll(vectorAt(around, term))
    return own.map((words) =>
      Math.min(1, overlapOf(words, codes, typical.values) / Math.sqrt(words.length + 2)),
    )
  })
}

function overlapOf(words: number[], codes: Uint16Array, weights: Float32Array): number {
  let sum = 0
  for (let at = 0; at < words.length; at++) sum += Math.min(1, weights[codes[words[at]]])
  return sum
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

function addVotes(votes: Accumulator, senses: Sense[], meanings: Meanings): void {
  for (const { meaning, weight } of senses) {
    for (const { meaning: above, steps } of meanings.ancestry(meaning))
      if (steps <= 5) votes.add(above.id, weight)
  }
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

function headSenses(name: Name, meanings: Meanings): Sense[] {
  const { spellings, head } = name
  if (head < 0) return []
  const words = contentSpellings(name)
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
