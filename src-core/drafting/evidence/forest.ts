import { noParent } from './evidence'
import { keptCandidates } from './shortlists'
import { descending, sumOf } from './numbers'

/** Below this, "no parent" leads only because the doubt is spread over many parents, and the best of them is proposed. */
const leastForTop = 0.35

export interface Shares {
  parents: number[]
  shares: ArrayLike<number>
}

/**
 * Gives each undecided term one of its candidates, as an index into them. The likeliest links are taken first,
 * and one that would close a cycle is passed over; the last candidate, `noParent`, never does.
 */
export function growForest(choices: Shares[], decided: Map<number, number[]>): Int32Array {
  const size = choices.length
  const above = choices.map((_, term) => decided.get(term)?.filter((parent) => parent !== noParent) ?? [])
  const hasChild = new Uint8Array(size)
  for (const parents of above) for (const parent of parents) hasChild[parent] = 1
  const visited = new Int32Array(size).fill(-1)
  let search = 0
  const reaches = (from: number, goal: number): boolean => {
    search++
    for (const stack = [from]; stack.length > 0;) {
      const term = stack.pop()!
      if (term === goal) return true
      if (visited[term] !== search) for (const parent of above[term]) stack.push(parent)
      visited[term] = search
    }
    return false
  }

  const links = { terms: [] as number[], candidates: [] as number[], shares: [] as number[] }
  choices.forEach(({ shares }, term) => {
    if (decided.has(term)) return
    const top = shares[shares.length - 1]
    for (let at = 0; at < shares.length; at++) {
      links.terms.push(term)
      links.candidates.push(at)
      links.shares.push(at < shares.length - 1 || top > leastForTop ? shares[at] : -1)
    }
  })
  const chosen = new Int32Array(size).fill(-1)
  for (const link of descending(links.shares)) {
    const term = links.terms[link]
    if (chosen[term] >= 0) continue
    const parent = choices[term].parents[links.candidates[link]]
    if (parent !== noParent) {
      if (hasChild[term] && reaches(parent, term)) continue
      above[term].push(parent)
      hasChild[parent] = 1
    }
    chosen[term] = links.candidates[link]
  }
  return chosen
}

/**
 * Equation 3 of Henschel et al. over the candidates' probabilities, with their number as the base. The chance that
 * none is right is shared out evenly, or the best of some hopeless candidates would look sure.
 */
export function entropyOf(shares: ArrayLike<number>): number {
  if (shares.length < 2) return 0
  // Candidates that decisions suggest must not make the rest look surer.
  const base = Math.min(shares.length, keptCandidates + 1)
  const unclaimed = Math.max(0, 1 - sumOf(shares)) / shares.length
  let entropy = 0
  for (let at = 0; at < shares.length; at++) {
    const share = shares[at] + unclaimed
    if (share > 0) entropy -= share * Math.log(share)
  }
  return Math.max(0, Math.min(1, entropy / Math.log(base)))
}
