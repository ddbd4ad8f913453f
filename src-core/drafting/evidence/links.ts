import type { TermCandidates } from './candidates'
import { noParent } from './evidence'
import { entropyOf, growForest } from './forest'
import { descendantFinder, type Parents } from './term-decisions'

export type Choice = Pick<TermCandidates, 'parents' | 'probabilities' | 'ancestorChances'>

/**
 * The least chance of being an ancestor at which a link is proposed. Under a root every term has some parent, so a
 * guess is worth more there than on an open list. A `hub` is not the root, yet has much of the list below it.
 */
export const leastDefensible = { rooted: 0.2, open: 0.38, hub: 0.6 }
const hubShare = 0.2

/**
 * Gives each undecided term its likeliest candidate that can be defended, as an index into them, or -1. The root
 * gets none. When `forced`, any candidate will do.
 */
export function chooseLinks(choices: Choice[], accepted: Parents, root: number, forced = false): Int32Array {
  const { rooted, open, hub } = leastDefensible
  if (forced || root >= 0) return forestOf(choices, accepted, root, () => (forced ? 0 : rooted))
  const chosen = forestOf(choices, accepted, root, () => open)
  // A large class draws the terms whose own parents are missing, and would become a false root.
  const below = descendantFinder(
    choices.length,
    new Map(choices.map(({ parents }, term) => [term, [parents[chosen[term]]]])),
  )
  const isHub = choices.map(
    (_, term) => chosen[term] < 0 && below(term).size > Math.max(30, hubShare * choices.length),
  )
  return isHub.includes(true)
    ? forestOf(choices, accepted, root, (parent) => (isHub[parent] ? hub : open))
    : chosen
}

function forestOf(
  choices: Choice[],
  accepted: Parents,
  root: number,
  leastFor: (parent: number) => number,
): Int32Array {
  const defensible = choices.map(({ parents, probabilities, ancestorChances }, term) => {
    const kept = { parents: [] as number[], shares: [] as number[] }
    for (let at = 0; at < parents.length - 1 && term !== root; at++) {
      if (Math.max(ancestorChances[at], probabilities[at]) < leastFor(parents[at])) continue
      kept.parents.push(parents[at])
      kept.shares.push(probabilities[at])
    }
    kept.parents.push(noParent)
    kept.shares.push(0)
    return kept
  })
  return growForest(defensible, accepted).map((at, term) => {
    const parent = defensible[term].parents[at] ?? noParent
    return parent === noParent ? -1 : choices[term].parents.indexOf(parent)
  })
}

/** The chance of `noParent` counts as doubt about the link, and not as a clear answer. */
export function linkEntropy(probabilities: Float32Array): number {
  return entropyOf(probabilities.slice().fill(0, -1))
}
