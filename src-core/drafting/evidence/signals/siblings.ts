import { logScale, shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { bestWeight, dot, forEachCell, heaviestFirst } from '../sparse/vector'
import type { Findings, Reader } from './family'
import { received, strongest, Surroundings } from './relation'

const family = 'siblings'

export const shortlistLength = 40

export interface Kinship {
  /** All the families' leads and neighbours together. */
  leads: Table
  neighbours: Table
  /** The terms that seem most general, in order. */
  general: number[]
}

/** What the other families suggest for the terms most like the child. */
export function findSiblings(findings: Findings[], size: number): Findings<Kinship> {
  const sums = new Accumulator(size)
  const allLeads = findings.flatMap(({ leads }) => leads ?? [])
  const leads = sums.tabulate(size, 24, (term) => {
    for (const { parents, trust } of allLeads) sums.addAll(vectorAt(parents, term), trust / 2)
    sums.drop(term)
  })
  const allNeighbours = findings.flatMap(({ neighbours }) => neighbours ?? [])
  const neighbours = sums.tabulate(size, 28, (term) => {
    for (const table of allNeighbours) {
      const alike = vectorAt(table, term)
      sums.addAll(alike, 1 / (bestWeight(alike) || 1))
    }
    sums.drop(term)
  })
  // A general term gathers weak suggestions from everywhere.
  const led = received(leads)
  const ledShare = shareOfMax(led)
  ledShare.forEach((share, term) => sums.add(term, 2 * share))
  for (const { traits } of findings) {
    for (const [name, values] of Object.entries(traits)) {
      if (/Centrality|OfAll|sameHeadShare|coordinated/.test(name))
        for (let term = 0; term < size; term++) sums.add(term, 0.2 * values[term] ** 2 + 1e-6)
    }
  }
  return {
    family,
    traits: {
      generality: shareOfMax(sums.values),
      led: led.map((amount) => logScale(amount, 100)),
      ledShare,
      bestLead: strongest(leads).map((weight) => weight / 2),
    },
    pairs: { leads, neighbours, general: heaviestFirst(sums.take(shortlistLength + 1)) },
  }
}

/** Having heard all the families, it also draws up the shortlist, so that cost grows with the terms and not with their square. */
export interface Shortlister extends Reader {
  /** Of the child in focus. */
  shortlist(child: number, length: number): number[]
}

export function readSiblings({ leads, neighbours, general }: Kinship): Shortlister {
  const size = leads.ends.length
  const lead = new Surroundings(leads)
  const usualVotes = received(leads).map((amount) => amount / size)
  const [votes, likeness, sums] = [0, 1, 2].map(() => new Accumulator(size))
  return {
    family,
    focus(child) {
      const alike = vectorAt(neighbours, child)
      likeness.clear()
      likeness.addAll(alike)
      const total = dot(alike, likeness.values)
      votes.clear()
      forEachCell(alike, (other, weight) => votes.addAll(vectorAt(leads, other), (weight * weight) / total))
      lead.focus(child)
    },
    shortlist(child, length) {
      const own = vectorAt(leads, child)
      for (let at = 0; at < votes.count; at++) sums.add(votes.ids[at], votes.values[votes.ids[at]])
      const voted = heaviestFirst(sums.take(24))
      sums.addProduct(own, leads)
      const higher = heaviestFirst(sums.take(6))
      const sources = [heaviestFirst(own), heaviestFirst(vectorAt(neighbours, child)), voted, general, higher]
      sums.add(child, 1)
      for (let rank = 0; rank <= length; rank++) {
        for (const source of sources)
          if (rank < source.length && sums.count <= length) sums.add(source[rank], 1)
      }
      const chosen = Array.from(sums.ids.subarray(1, sums.count))
      sums.clear()
      return chosen
    },
    write(_, parent, row) {
      row.putWithBest('lead', lead.up[parent] / 2)
      row.put('reverseLead', lead.down[parent] / 2)
      row.put('throughOthers', Math.sqrt(lead.throughOthers[parent] / 3))
      row.putWithBest('votes', Math.sqrt(votes.values[parent]))
      row.putWithBest('surplusVotes', 0.3 + votes.values[parent] - usualVotes[parent])
      row.putWithBest('likeness', likeness.values[parent] / 10)
    },
  }
}
