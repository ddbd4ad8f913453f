import type { TermCandidates } from './candidates'
import { noParent } from './evidence'
import { entropyOf, growForest } from './forest'
import type { Parents } from './term-decisions'

export type Choice = Pick<TermCandidates, 'parents' | 'probabilities' | 'ancestorChances'>

/**
 * The least chance of being an ancestor at which a link is proposed. Under a root every term has some parent, so
 * a guess is worth more there than on an open list.
 */
export const leastDefensible = { open: 0.4, rooted: 0.25 }

/**
 * Gives each undecided term its likeliest candidate that can be defended, as an index into them, or -1. The root
 * gets none. When `forced`, any candidate will do.
 */
export function chooseLinks(choices: Choice[], accepted: Parents, root: number, forced = false): Int32Array {
  const least = forced ? 0 : root < 0 ? leastDefensible.open : leastDefensible.rooted
  const defensible = choices.map(({ parents, probabilities, ancestorChances }, term) => {
    const kept = { parents: [] as number[], shares: [] as number[] }
    for (let at = 0; at < parents.length - 1 && term !== root; at++) {
      if (Math.max(ancestorChances[at], probabilities[at]) < least) continue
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
