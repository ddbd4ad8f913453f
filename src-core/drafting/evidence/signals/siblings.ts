import { Accumulator, heaviestFirst, maxOf, sumOf, type Vector } from '../vectors'
import { logScale, Relation, shareOfMax, type Family } from './family'

/** Training reads further down the list, for the sake of more wrong candidates to learn from. */
export const shortlistLengths = { drafting: 40, training: 55 }

export interface Shortlister {
  /** The terms in an order in which each shares many candidates with the one before, so that those stay in the cache. */
  order: number[]
  /** Of the child in focus. */
  shortlist(child: number, length: number): number[]
}

/**
 * What the other families suggest for the terms most like the child. Having heard them all, it also draws up
 * the shortlist, so that the cost of a draft grows with the number of terms and not with its square.
 */
export function siblings(families: Family[], size: number): Family & Shortlister {
  const sums = new Accumulator(size)
  const terms = Array.from({ length: size }, (_, term) => term)
  const allLeads = families.flatMap(({ leads }) => leads ?? [])
  const leads = new Relation(
    terms.map((term) => {
      for (const { parents, trust } of allLeads) sums.addAll(parents[term], trust / 2)
      return sums.take(24, term)
    }),
  )
  const allNeighbours = families.flatMap(({ neighbours }) => neighbours ?? [])
  const neighbours = terms.map((term) => {
    for (const lists of allNeighbours) sums.addAll(lists[term], 1 / (maxOf(lists[term].weights) || 1))
    return sums.take(28, term)
  })
  // A general term gathers weak suggestions from everywhere.
  const hubs = new Accumulator(size)
  hubs.addAll({ ids: Int32Array.from(terms), weights: shareOfMax(leads.received) }, 2)
  for (const { traits = {} } of families) {
    for (const [name, values] of Object.entries(traits)) {
      if (/Centrality|OfAll|sameHeadShare|coordinated/.test(name))
        for (const term of terms) hubs.add(term, 0.2 * values[term] ** 2 + 1e-6)
    }
  }
  const generality = shareOfMax(hubs.values)
  const general = heaviestFirst(hubs.take(shortlistLengths.training + 1))

  const votes = new Accumulator(size)
  const likeness = new Accumulator(size)
  let indirect: Float32Array
  const ranked = (limit: number, vector: (sums: Accumulator) => void): number[] => (
    vector(sums),
    heaviestFirst(sums.take(limit))
  )
  const copy = ({ ids, values, count }: Accumulator): void =>
    ids.subarray(0, count).forEach((id) => sums.add(id, values[id]))
  return {
    name: 'siblings',
    traits: {
      generality,
      led: leads.received.map((amount) => logScale(amount, 100)),
      ledShare: shareOfMax(leads.received),
      bestLead: leads.best.map((weight) => weight / 2),
    },
    focus(child) {
      votes.clear()
      likeness.clear()
      const { ids, weights }: Vector = neighbours[child]
      const total = sumOf(weights.map((weight) => weight * weight))
      ids.forEach((other, at) => votes.addAll(leads.parents[other], weights[at] ** 2 / total))
      likeness.addAll(neighbours[child])
      indirect = leads.throughOthers(child)
    },
    order: tour(neighbours),
    shortlist(child, length) {
      const sources = [
        heaviestFirst(leads.parents[child]),
        heaviestFirst(neighbours[child]),
        ranked(24, () => copy(votes)),
        general,
        ranked(6, () =>
          leads.parents[child].ids.forEach((lead, at) =>
            sums.addAll(leads.parents[lead], leads.parents[child].weights[at]),
          ),
        ),
      ]
      const chosen = new Set([child])
      for (let rank = 0; rank <= length; rank++) {
        for (const source of sources)
          if (rank < source.length && chosen.size <= length) chosen.add(source[rank])
      }
      return [...chosen].slice(1)
    },
    write(child, parent, row) {
      row.contest('lead', leads.weight(child, parent) / 2)
      row.put('reverseLead', leads.reverseWeight(child, parent) / 2)
      row.put('throughOthers', Math.sqrt(indirect[parent] / 3))
      row.contest('votes', Math.sqrt(votes.values[parent]))
      row.contest('surplusVotes', 0.3 + votes.values[parent] - leads.received[parent] / size)
      row.contest('likeness', likeness.values[parent] / 10)
    },
  }
}

/** A depth-first walk that takes the nearest neighbour first. */
function tour(neighbours: Vector[]): number[] {
  const visited = new Set<number>()
  for (const stack = [...neighbours.keys()]; stack.length > 0;) {
    const term = stack.pop()!
    if (visited.has(term)) continue
    visited.add(term)
    for (const next of heaviestFirst(neighbours[term]).reverse()) if (!visited.has(next)) stack.push(next)
  }
  return [...visited]
}
