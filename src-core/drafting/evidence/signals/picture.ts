import { noParent } from '../evidence'
import type { Field } from '../field'
import { logRange, softmax } from '../first-pass'
import { maxOf, sumOf } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { byRow, transpose, vectorAt, type Table } from '../sparse/table'
import { bestWeight, dot, forEachCell, totalWeight, weightOf } from '../sparse/vector'
import { received } from './relation'

/** The signals whose reliability in the list at hand is measured. */
export const checked = ['labels.contained', 'dictionary.closest', 'patterns.stated', 'coOccurrence.sentence']

/** The shape of the whole draft, as the first pass and the decisions have it. A decided link counts as certain. */
export interface Picture {
  /** By term, its likely parents. */
  beliefs: Table
  children: Table
  /** By term, its chance of lying below each other term, by following `beliefs`. */
  reach: Table
  /** By term, the chances that the first pass gave others of being above and below it. */
  ancestors: Table
  descendants: Table
  /** By term, the parents that the first pass expected and the curator did not confirm. */
  refuted: Table
  /** By term, where the curator put the terms that the first pass expected under it, in shares of them. */
  corrections: Table
  /** By term. */
  totals: Record<
    | 'children'
    | 'below'
    | 'above'
    | 'confirmed'
    | 'refuted'
    | 'top'
    | 'root'
    | 'depth'
    | 'sureness'
    | 'sureChildren'
    | 'innerChildren',
    Float32Array
  >
  /** Over all terms. */
  most: Record<'children' | 'below' | 'above', number>
  tops: number
  sureness: number
  /** For each of the `checked` signals, how far the draft and the decisions bear it out. */
  reliabilities: number[]
}

export function pictureOf(field: Field): Picture {
  const { entries } = field
  const { size, taught } = field.settled
  const sums = new Accumulator(size)
  const beliefs = sums.tabulate(size, 6, (term) => {
    const { parents, shares } = entries[term]
    const decided = taught.get(term)
    if (decided) for (const parent of decided) sums.add(parent, +(parent !== noParent))
    else
      for (let at = 0; at < parents.length - 1; at++)
        if (shares[at] > 0.015) sums.add(parents[at], shares[at])
  })
  const children = transpose(beliefs, size)
  const reach = reachOf(beliefs)
  const ancestors = field.verdictsOn('ancestor')
  const expected = field.verdictsOn('parent')
  const refuted = refutedOf(field, expected)
  const childCounts = received(beliefs)
  const overChildren = (worth: (child: number, share: number) => number): Float32Array =>
    byRow(children, ({ ids, weights, start, end }) => {
      let sum = 0
      for (let at = start; at < end; at++) sum += weights[at] * worth(ids[at], weights[at])
      return sum
    })
  const totals = {
    children: childCounts,
    below: received(reach),
    above: received(ancestors),
    confirmed: overChildren((child) => +taught.has(child)),
    refuted: received(refuted),
    top: Float32Array.from(entries, ({ shares }, term) =>
      taught.has(term) ? +taught.get(term)!.includes(noParent) : shares[shares.length - 1],
    ),
    root: rootShares(field),
    depth: byRow(reach, totalWeight),
    sureness: byRow(beliefs, bestWeight),
    sureChildren: overChildren((_, share) => share),
    innerChildren: overChildren((child) => Math.min(childCounts[child], 5)),
  }
  return {
    beliefs,
    children,
    reach,
    ancestors,
    descendants: field.verdictsOn('descendant'),
    refuted,
    corrections: correctionsOf(field, expected, beliefs),
    totals,
    most: { children: maxOf(totals.children), below: maxOf(totals.below), above: maxOf(totals.above) },
    tops: sumOf(totals.top),
    sureness: sumOf(totals.sureness) / size,
    reliabilities: checked.map((name) => reliability(field, beliefs, name)),
  }
}

function reachOf(beliefs: Table): Table {
  const size = beliefs.ends.length
  const sums = new Accumulator(size)
  let reach = beliefs
  for (let round = 0; round < 3; round++) {
    const shorter = reach
    reach = sums.tabulate(size, 10, (term) => {
      sums.addAll(vectorAt(beliefs, term))
      sums.addProduct(vectorAt(beliefs, term), shorter)
      for (let at = 0; at < sums.count; at++) if (sums.values[sums.ids[at]] > 1) sums.values[sums.ids[at]] = 1
      sums.drop(term)
    })
  }
  return reach
}

function refutedOf(field: Field, expected: Table): Table {
  const { size, taught, rejected } = field.settled
  const sums = new Accumulator(size)
  return sums.tabulate(size, 8, (term) => {
    const decided = taught.get(term)
    if (!decided && !rejected.has(term)) return
    forEachCell(vectorAt(expected, term), (parent, share) => {
      if (decided ? !decided.includes(parent) : rejected.get(term)!.includes(parent)) sums.add(parent, share)
    })
  })
}

function correctionsOf({ settled: { size, taught } }: Field, expected: Table, beliefs: Table): Table {
  const drawn = transpose(expected, size)
  const isTaught = new Float32Array(size).map((_, term) => +taught.has(term))
  const sums = new Accumulator(size)
  return sums.tabulate(size, 12, (term) => {
    const children = vectorAt(drawn, term)
    const total = 0.5 + dot(children, isTaught)
    forEachCell(children, (child, share) => {
      if (isTaught[child]) sums.addAll(vectorAt(beliefs, child), share / total)
    })
  })
}

/** Terms compete for the root by the mean of what the first pass says of each as a candidate. */
function rootShares({ lists: { signals, signalNames }, entries }: Field): Float32Array {
  const column = signalNames.indexOf('first.root')
  const [scores, counts] = [new Float32Array(entries.length), new Float32Array(entries.length)]
  for (const { parents, rows } of entries) {
    for (let at = 0; at < rows.length - 1; at++) {
      if (rows[at] < 0) continue
      scores[parents[at]] += (signals[rows[at] * signalNames.length + column] / 255) * logRange
      counts[parents[at]]++
    }
  }
  counts.forEach((count, term) => (scores[term] /= count + 0.2))
  softmax(scores)
  return scores
}

/** How likely a term's best candidate by one signal is to be its parent. Decided terms count for more. */
function reliability(
  { lists: { signals, signalNames }, entries, settled }: Field,
  beliefs: Table,
  name: string,
): number {
  const column = signalNames.indexOf(name)
  let [agreed, total] = [1, 3]
  entries.forEach(({ parents, rows }, term) => {
    let [best, strength] = [-1, 0.3 * 255]
    for (let at = 0; at < rows.length - 1; at++) {
      const value = rows[at] < 0 ? 0 : signals[rows[at] * signalNames.length + column]
      if (value <= strength) continue
      best = parents[at]
      strength = value
    }
    const weight = best < 0 ? 0 : settled.taught.has(term) ? 3 : 1
    agreed += weight * weightOf(vectorAt(beliefs, term), best)
    total += weight
  })
  return agreed / total
}
