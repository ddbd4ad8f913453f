import { shuffler } from 'd3-array'
import { noParent, type Shortlists } from '../evidence'
import { Field, nothingSettled, type Settled } from '../field'
import { descending, maxOf } from '../numbers'

/** A draft part of the way through its review, with the experts' parents in its numbering. */
export interface Review {
  field: Field
  parents: number[][]
}

export function unreviewed(lists: Shortlists, parents: number[][]): Review {
  return { field: new Field(lists, nothingSettled(parents.length)), parents }
}

/** Plays a curator, who settles some terms, the most doubtful or any, rejects some wrong links and adds some concepts. */
export function simulateReview({ field, parents: given }: Review, random: () => number): Review {
  const { entries, lists } = field
  const settled: Settled = nothingSettled(given.length)
  // An added concept is one of which the draft knew nothing.
  const numbers = [...given.keys()]
  const parentsOfAny = new Set(given.flat())
  for (const term of parentsOfAny) {
    if (random() >= 0.03) continue
    settled.successors[term] = -1
    numbers[term] = settled.size++
  }
  const parents = Array.from({ length: settled.size }, (): number[] => [])
  given.forEach((own, term) => (parents[numbers[term]] = own.map((parent) => numbers[parent])))

  const isDoubtFirst = random() < 0.6
  const share = isDoubtFirst ? 0.05 + 0.4 * random() : 0.9 * random()
  // Every review begins with a handful of decisions, however long the list.
  const decisions = random() < 0.25 ? Math.min(30 ** random(), given.length / 2) : share * given.length
  const order = isDoubtFirst
    ? descending(entries.map(({ shares }) => 0.3 * random() - maxOf(shares)))
    : shuffler(random)([...given.keys()])
  order.forEach((term, turn) => {
    const own = parents[numbers[term]]
    const { parents: offered, shares } = entries[term]
    const proposed = offered[descending(shares)[0]]
    if (turn < decisions) {
      if (own.length > 0) settled.taught.set(numbers[term], [own[Math.floor(random() * own.length)]])
      else if (random() < 0.3) settled.taught.set(numbers[term], [noParent])
    } else if (
      random() < (0.2 * decisions) / given.length &&
      proposed !== noParent &&
      !given[term].includes(proposed)
    ) {
      settled.rejected.set(numbers[term], [numbers[proposed]])
    }
  })
  // A curator may also put a parent of their own above a term, which then holds no other.
  for (const [term, [parent]] of [...settled.taught]) {
    if (random() >= 1 / (decisions + 3)) continue
    settled.taught.set(term, [settled.size])
    if (random() < 0.5) settled.taught.set(settled.size, [parent])
    parents[settled.size] = parents[term]
    parents[term] = [settled.size++]
  }
  return { field: new Field(lists, settled), parents }
}
