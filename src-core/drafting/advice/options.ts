import { entropyOf } from '../evidence/forest'
import type { Placement } from './advised-tree'

/** Stands for "no parent on the list". */
export const noParent = -1
/** Stands for "a listed parent that neither the drafter nor the adviser names". */
export const otherParent = -2

/** Chances by parent. */
export type Distribution = Map<number, number>

/** A conditional logit over a term's possible parents. `test/bench/advice.ts --fit` gives the weights. */
export const weights = {
  /** The logarithm of the drafter's own probability. */
  drafted: 0.19,
  advised: 6.43,
  advisedDoubt: -1.94,
  advisedGuess: -2.89,
  /** The logarithm of the number of children that the answer gives the parent. */
  advisedFamily: 0.48,
  /** The share of those that it doubts, drawn towards the usual share. */
  siblingsDoubted: -2.17,
  grandparent: 3.15,
  sibling: 1.37,
  descendant: -0.54,
  /** "No parent", in an answer that gives the term a parent at the top of its outline, or lower down. */
  noneBelowTop: 3.01,
  noneBelowOther: 0.44,
  /** "No parent", as the answer says. */
  noneAdvised: 5.15,
  noneDoubted: -1.2,
  other: 1.49,
}
export type Features = Partial<typeof weights>

/** The parents that a term may have, given the drafter's chances and the place that a good answer gives it. */
export function optionsOf(
  term: number,
  drafted: Distribution,
  answer: Map<number, Placement>,
): Map<number, Features> {
  const { ancestors, doubt } = answer.get(term)!
  const options = new Map<number, Features>()
  for (const parent of [...drafted.keys(), ...ancestors.slice(0, 2)]) {
    const features: Features = { drafted: Math.log((drafted.get(parent) ?? 0) + 0.02) }
    const theirs = answer.get(parent)
    if (parent === otherParent) features.other = 1
    else if (parent === noParent && ancestors.length > 0)
      features[ancestors.length > 1 ? 'noneBelowOther' : 'noneBelowTop'] = 1
    else if (parent === noParent) Object.assign(features, { noneAdvised: 1, noneDoubted: Math.min(doubt, 1) })
    else if (parent === ancestors[0]) {
      features.advised = 1
      const { children, doubtedChildren } = theirs!
      features.advisedFamily = Math.log(children)
      features.siblingsDoubted = (doubtedChildren - Math.min(doubt, 1) + 0.6) / (children + 1)
      if (doubt > 0) features[doubt === 1 ? 'advisedDoubt' : 'advisedGuess'] = 1
    } else if (parent === ancestors[1]) features.grandparent = 1
    else if (theirs?.ancestors.includes(term)) features.descendant = 1
    else if (theirs && theirs.ancestors[0] === ancestors[0] && theirs.family === answer.get(term)!.family)
      features.sibling = 1
    options.set(parent, features)
  }
  return options
}

export function softmax(options: Map<number, Features>, by = weights): Distribution {
  const chances: Distribution = new Map()
  let total = 0
  for (const [parent, features] of options) {
    let score = 0
    for (const [name, value] of Object.entries(features)) score += by[name as keyof Features] * value
    chances.set(parent, Math.exp(score))
    total += Math.exp(score)
  }
  for (const [parent, chance] of chances) chances.set(parent, chance / total)
  return chances
}

/** Over the three likeliest places. An answer rules out the rest so firmly that they would hide its doubts. */
export function entropyAmong(chances: Distribution): number {
  const named = [...chances].flatMap(([parent, chance]) => (parent === otherParent ? [] : chance))
  return entropyOf([...named.sort((a, b) => b - a), 0, 0].slice(0, 3))
}
