import type { Candidates } from './candidates'
import { noParent } from './evidence'
import { maxOf, sumOf } from './numbers'
import { received } from './signals/relation'
import { Accumulator } from './sparse/accumulator'
import { byRow, transpose, vectorAt, type Table } from './sparse/table'
import { bestWeight, dot, forEachCell, totalWeight } from './sparse/vector'

/** The whole draft as the first pass and the decisions have it, by term. A confirmed link counts as certain. */
export interface DraftShape {
  /** Its likely parents. */
  parents: Table
  /** Its chance of lying below each other term, by following `parents`. */
  reach: Table
  /** The chances that the first pass gave others of being above it. */
  ancestors: Table
  /** The parents that the first pass expected and the curator did not confirm. */
  refuted: Table
  /** Where the curator put the terms that the first pass expected under it, in shares of them. */
  corrections: Table
  /** The expected number of its children, of the terms that `reach` it, and of those that have it in `ancestors`. */
  childCount: Float32Array
  belowCount: Float32Array
  descendantCount: Float32Array
  /** How many of its children the curator confirmed, and the summed probability of those that they refuted. */
  confirmedCount: Float32Array
  refutedCount: Float32Array
  /** The chance that it has no parent on the list. */
  top: Float32Array
  depth: Float32Array
  /** Over all terms. */
  most: Record<'children' | 'below' | 'descendants', number>
  mean: Record<'top' | 'sureness', number>
}

export function shapeOf(candidates: Candidates): DraftShape {
  const { byTerm } = candidates
  const { size, confirmed } = candidates.decisions
  const sums = new Accumulator(size)
  const parents = sums.tabulate(size, 6, (term) => {
    const { parents, probabilities } = byTerm[term]
    const decided = confirmed.get(term)
    if (decided) for (const parent of decided) sums.add(parent, +(parent !== noParent))
    else
      for (let at = 0; at < parents.length - 1; at++)
        if (probabilities[at] > 0.015) sums.add(parents[at], probabilities[at])
  })
  const children = transpose(parents, size)
  const reach = reachOf(parents)
  const ancestors = candidates.predicted('ancestor')
  const expected = candidates.predicted('parent')
  const refuted = refutedOf(candidates, expected)
  const isConfirmed = new Float32Array(size).map((_, term) => +confirmed.has(term))
  const [childCount, belowCount, descendantCount] = [parents, reach, ancestors].map(received)
  const top = Float32Array.from(byTerm, ({ probabilities }, term) =>
    confirmed.has(term) ? +confirmed.get(term)!.includes(noParent) : probabilities[probabilities.length - 1],
  )
  const sureness = byRow(parents, bestWeight)
  return {
    parents,
    reach,
    ancestors,
    refuted,
    corrections: correctionsOf(expected, parents, isConfirmed),
    childCount,
    belowCount,
    descendantCount,
    confirmedCount: byRow(children, (own) => dot(own, isConfirmed)),
    refutedCount: received(refuted),
    top,
    depth: byRow(reach, totalWeight),
    most: { children: maxOf(childCount), below: maxOf(belowCount), descendants: maxOf(descendantCount) },
    mean: { top: sumOf(top) / size, sureness: sumOf(sureness) / size },
  }
}

/** Follows up to four links. */
function reachOf(parents: Table): Table {
  const size = parents.ends.length
  const sums = new Accumulator(size)
  let reach = parents
  for (let round = 0; round < 3; round++) {
    const shorter = reach
    reach = sums.tabulate(size, 10, (term) => {
      sums.addAll(vectorAt(parents, term))
      sums.addProduct(vectorAt(parents, term), shorter)
      for (let at = 0; at < sums.count; at++) if (sums.values[sums.ids[at]] > 1) sums.values[sums.ids[at]] = 1
      sums.drop(term)
    })
  }
  return reach
}

function refutedOf({ decisions: { size, confirmed, rejected } }: Candidates, expected: Table): Table {
  const sums = new Accumulator(size)
  return sums.tabulate(size, 8, (term) => {
    const decided = confirmed.get(term)
    if (!decided && !rejected.has(term)) return
    forEachCell(vectorAt(expected, term), (parent, probability) => {
      if (decided ? !decided.includes(parent) : rejected.get(term)!.includes(parent))
        sums.add(parent, probability)
    })
  })
}

function correctionsOf(expected: Table, parents: Table, isConfirmed: Float32Array): Table {
  const size = isConfirmed.length
  const expectedChildren = transpose(expected, size)
  const sums = new Accumulator(size)
  return sums.tabulate(size, 12, (term) => {
    const children = vectorAt(expectedChildren, term)
    const total = 0.5 + dot(children, isConfirmed)
    forEachCell(children, (child, probability) => {
      if (isConfirmed[child]) sums.addAll(vectorAt(parents, child), probability / total)
    })
  })
}
