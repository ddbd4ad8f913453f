import { shuffler } from 'd3-array'
import { Candidates } from '../candidates'
import { noParent, type Shortlists } from '../evidence'
import { descending, maxOf } from '../numbers'
import { noTermDecisions } from '../term-decisions'
import { rootOf } from './gold-list'

/** A draft part of the way through its review, with the experts' parents in its numbering. */
export interface Review {
  candidates: Candidates
  parents: number[][]
}

export function unreviewed(lists: Shortlists, parents: number[][]): Review {
  return { candidates: new Candidates(lists, noTermDecisions(parents.length)), parents }
}

/** Plays a curator, who settles some terms, the most doubtful or any, rejects some wrong links and adds some concepts. */
export function simulateReview({ candidates, parents: given }: Review, random: () => number): Review {
  const { byTerm, lists } = candidates
  const decisions = noTermDecisions(given.length)
  const { confirmed, rejected } = decisions
  // An added concept is one of which the draft knew nothing.
  const numbers = [...given.keys()]
  for (const term of new Set(given.flat())) {
    if (random() >= 0.02) continue
    decisions.successors[term] = -1
    numbers[term] = decisions.size++
  }
  const parents = Array.from({ length: decisions.size }, (): number[] => [])
  given.forEach((own, term) => (parents[numbers[term]] = own.map((parent) => numbers[parent])))

  // A review has just begun, takes the most doubtful first, or adds a few terms to a finished taxonomy.
  const stage = random()
  const isDoubtFirst = stage < 0.6
  const share = isDoubtFirst ? 0.05 + 0.4 * random() : stage < 0.8 ? 0.8 * random() : 0.8 + 0.15 * random()
  const count = stage < 0.25 ? Math.min(30 ** random(), given.length / 2) : share * given.length
  const order = isDoubtFirst
    ? descending(byTerm.map(({ probabilities }) => 0.3 * random() - maxOf(probabilities)))
    : shuffler(random)([...given.keys()])
  const topRate = random() ** 2
  order.forEach((term, turn) => {
    const own = parents[numbers[term]]
    const proposed = byTerm[term].parents[descending(byTerm[term].probabilities)[0]]
    if (turn < count) {
      if (own.length > 0) confirmed.set(numbers[term], [own[Math.floor(random() * own.length)]])
      else if (random() < topRate) confirmed.set(numbers[term], [noParent])
    } else if (
      random() < (0.2 * count) / given.length &&
      proposed !== noParent &&
      !given[term].includes(proposed)
    )
      rejected.set(numbers[term], [numbers[proposed]])
  })
  // A curator may also put a parent of their own above a term, which then holds no other.
  for (const [term, [parent]] of [...confirmed]) {
    if (parent === noParent || random() >= 1 / (count + 3)) continue
    confirmed.set(term, [decisions.size])
    if (random() < 0.5) confirmed.set(decisions.size, [parent])
    parents[decisions.size] = parents[term]
    parents[term] = [decisions.size++]
  }
  const root = rootOf({ parents })
  if (root >= 0 && random() < 0.45) {
    confirmed.set(root, [noParent])
    if (random() < 0.3) decisions.root = root
  }
  return { candidates: new Candidates(lists, decisions), parents }
}
