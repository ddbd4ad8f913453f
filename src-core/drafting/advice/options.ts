import { mean, sum } from 'd3-array'
import { noParent } from '../evidence/evidence'
import { entropyOf } from '../evidence/forest'
import type { Placement } from './advised-tree'
import type { Clues } from './clues'
import { manners, weights, type Features, type Manner } from './weights'

/** Stands for "a listed parent that neither the drafter nor the adviser names". */
export const otherParent = -2

/** Chances by parent. */
export type Distribution = Map<number, number>

/** The parents that a term may have. */
export interface Options {
  manner: Manner
  /** The answer's own choice, which may be `noParent`. */
  advised: number
  /** What speaks for that choice. */
  merits: Features
  /** What speaks for each of the others, if that choice is wrong. */
  others: Map<number, Features>
}

const logOf = (probability = 0): number => Math.log(probability + 0.02)
const logOddsOf = (chance = 0.5): number => Math.log((chance + 0.01) / (1.01 - chance))

/** Each term's options, given the drafter's chances and the place that a good answer gives it. */
export function optionsIn(
  answer: Map<number, Placement>,
  draftedOf: (term: number) => Distribution,
  clues: Clues,
): (term: number) => Options {
  const familiesDrafted = new Map<number, number | undefined>()
  for (const [parent, { children }] of answer)
    familiesDrafted.set(
      parent,
      mean(children, (child) => logOf(draftedOf(child).get(parent))),
    )

  function meritsOf(term: number, drafted: Distribution): Features {
    const { ancestors, doubt, chance } = answer.get(term)!
    const [parent = noParent] = ancestors
    const support = logOf(drafted.get(parent))
    if (parent === noParent)
      return { none: 1, noneChance: logOddsOf(chance), noneDoubted: Math.min(doubt, 1), noneSupport: support }
    const { length } = answer.get(parent)!.children
    const kin = clues.siblingsOf(term).filter(([other]) => answer.get(other)?.ancestors[0] === parent)
    return {
      link: 1,
      chance: logOddsOf(chance),
      doubt: Number(doubt === 1),
      guess: Number(doubt === 2),
      support,
      familySize: Math.log(length),
      familyDrafted: familiesDrafted.get(parent),
      sameEnding: clues.sameEnding(term, parent),
      kinship: length > 1 ? sum(kin, ([, chance]) => chance) / (length - 1) : 0.2,
    }
  }

  function relationOf(term: number, other: number): Features {
    const { ancestors, family, isBelowRoot } = answer.get(term)!
    if (other === otherParent) return { unnamed: 1 }
    if (other === noParent) return { [ancestors.length === 1 && !isBelowRoot ? 'top' : 'farTop']: 1 }
    if (other === ancestors[1]) return { grandparent: 1 }
    const theirs = answer.get(other)
    if (theirs?.ancestors.includes(term)) return { descendant: 1 }
    return theirs && theirs.ancestors[0] === ancestors[0] && theirs.family === family ? { sibling: 1 } : {}
  }

  return (term) => {
    const { ancestors, manner, rival = term } = answer.get(term)!
    const [advised = noParent, grandparent = term] = ancestors
    const drafted = draftedOf(term)
    const others = new Map<number, Features>()
    for (const other of [...drafted.keys(), grandparent, rival])
      if (other !== term && other !== advised)
        others.set(other, {
          drafted: logOf(drafted.get(other)),
          rival: Number(other === rival),
          ...relationOf(term, other),
        })
    return { manner, advised, merits: meritsOf(term, drafted), others }
  }
}

/** The answer's choice gets its chance of being right, and the others share the rest. */
export function chancesAmong({ manner, advised, merits, others }: Options): Distribution {
  const column = manners.indexOf(manner)
  const oddsOf = (features: Features): number =>
    Math.exp(
      sum(Object.entries(features), ([name, value]) => weights[name as keyof Features][column] * value),
    )
  const wrong = 1 / (1 + oddsOf(merits))
  const total = sum(others.values(), oddsOf)
  const chances = [...others].map(([other, features]) => [other, (wrong * oddsOf(features)) / total] as const)
  return new Map([[advised, 1 - wrong], ...chances])
}

/** Over the three likeliest places. An answer rules out the rest so firmly that they would hide its doubts. */
export function entropyAmong(chances: Distribution): number {
  const named = [...chances].flatMap(([parent, chance]) => (parent === otherParent ? [] : chance))
  return entropyOf([...named.sort((a, b) => b - a), 0, 0].slice(0, 3))
}
