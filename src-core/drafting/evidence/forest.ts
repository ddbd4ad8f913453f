import type { TermCandidates } from './candidates'
import { noParent } from './evidence'
import { descending, sumOf } from './numbers'
import { keptCandidates } from './shortlists'
import type { Parents } from './term-decisions'

export type Choice = Pick<TermCandidates, 'parents' | 'probabilities' | 'ancestorChances'>

/**
 * The least chance of being an ancestor at which a link is proposed. Under a root every term has some parent, so
 * a guess is worth more there than on an open list.
 */
export const leastDefensible = { open: 0.4, rooted: 0.25 }

/**
 * Gives each undecided term one of its candidates, as an index into them, or -1. The likeliest links are taken
 * first, and one that would close a cycle is passed over. The root gets none.
 */
export function growForest(choices: Choice[], accepted: Parents, root: number, forced = false): Int32Array {
  const least = forced ? 0 : root < 0 ? leastDefensible.open : leastDefensible.rooted
  const size = choices.length
  const above = choices.map((_, term) => accepted.get(term)?.filter((parent) => parent !== noParent) ?? [])
  const hasChild = new Uint8Array(size)
  for (const parents of above) for (const parent of parents) hasChild[parent] = 1
  const visited = new Int32Array(size).fill(-1)
  let search = 0
  const reaches = (from: number, goal: number): boolean => {
    search++
    for (const stack = [from]; stack.length > 0; ) {
      const term = stack.pop()!
      if (term === goal) return true
      if (visited[term] !== search) for (const parent of above[term]) stack.push(parent)
      visited[term] = search
    }
    return false
  }

  const links = { terms: [] as number[], candidates: [] as number[], probabilities: [] as number[] }
  choices.forEach(({ probabilities, ancestorChances }, term) => {
    if (accepted.has(term) || term === root) return
    for (let at = 0; at < probabilities.length - 1; at++) {
      if (Math.max(ancestorChances[at], probabilities[at]) < least) continue
      links.terms.push(term)
      links.candidates.push(at)
      links.probabilities.push(probabilities[at])
    }
  })
  const chosen = new Int32Array(size).fill(-1)
  for (const link of descending(links.probabilities)) {
    const term = links.terms[link]
    const parent = choices[term].parents[links.candidates[link]]
    if (chosen[term] >= 0 || (hasChild[term] && reaches(parent, term))) continue
    above[term].push(parent)
    hasChild[parent] = 1
    chosen[term] = links.candidates[link]
  }
  return chosen
}

/**
 * Equation 3 of Henschel et al. over the candidates' probabilities, with their number as the base. The chance that
 * none is right, `noParent` included, is shared out evenly, or the best of some hopeless candidates would look sure.
 */
export function entropyOf(probabilities: Float32Array): number {
  const listed = probabilities.subarray(0, -1)
  const unclaimed = Math.max(0, 1 - sumOf(listed)) / probabilities.length
  let entropy = unclaimed > 0 ? -unclaimed * Math.log(unclaimed) : 0
  for (let at = 0; at < listed.length; at++) {
    const share = listed[at] + unclaimed
    if (share > 0) entropy -= share * Math.log(share)
  }
  // Candidates that decisions suggest must not make the rest look surer.
  const base = Math.max(2, Math.min(probabilities.length, keptCandidates + 1))
  return Math.max(0, Math.min(1, entropy / Math.log(base)))
}
