import { logScale, shareOfMax } from '../numbers'
import type { Family, PairReader } from '../signals/family'
import { received, RelationReader, strongest } from '../signals/relation'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { bestWeight, dot, forEachCell, heaviestFirst } from '../sparse/vector'

export const shortlistLength = 40

interface SiblingData {
  /** Of all the families together. */
  suggested: Table
  neighbours: Table
  /** The terms that seem most general, in order. */
  general: number[]
}

export interface SiblingReader extends PairReader {
  /** The candidates of the child in focus. With a shortlist, cost grows with the terms and not with their square. */
  shortlist(child: number): number[]
}

/** What the other families suggest for the child, and for the terms most like it, which "vote" for those parents. */
export const siblings: Family<SiblingData> = {
  name: 'siblings',
  analyse({ size }, earlier) {
    const findings = [...earlier.values()]
    const sums = new Accumulator(size)
    const suggestions = findings.flatMap(({ suggestions }) => suggestions ?? [])
    const suggested = sums.tabulate(size, 24, (term) => {
      for (const { parents, trust } of suggestions) sums.addAll(vectorAt(parents, term), trust / 2)
      sums.drop(term)
    })
    const tables = findings.flatMap(({ neighbours }) => neighbours ?? [])
    const neighbours = sums.tabulate(size, 28, (term) => {
      for (const table of tables) sums.addAll(vectorAt(table, term), 1 / bestWeight(vectorAt(table, term)))
      sums.drop(term)
    })
    // A general term gathers weak suggestions from everywhere.
    const timesSuggested = received(suggested)
    const suggestedShare = shareOfMax(timesSuggested)
    suggestedShare.forEach((share, term) => sums.add(term, 1.5 * share + 1e-6))
    for (const values of findings.flatMap(({ generality }) => generality ?? []))
      for (let term = 0; term < size; term++) sums.add(term, 0.2 * Math.max(0, values[term]) ** 2)
    return {
      termSignals: {
        // How general all the families together find it.
        generality: shareOfMax(sums.values),
        // How often it is suggested as a parent.
        suggested: timesSuggested.map((amount) => logScale(amount, 100)),
        // The same, as a share of the most for any term.
        suggestedShare,
        // The same, as a share of the list.
        coverage: timesSuggested.map((amount) => Math.sqrt(amount / size)),
        // How strongly any parent is suggested for it.
        bestSuggestion: strongest(suggested).map((weight) => weight / 2),
      },
      data: { suggested, neighbours, general: heaviestFirst(sums.take(shortlistLength + 1)) },
    }
  },
  reader({ suggested, neighbours, general }): SiblingReader {
    const size = suggested.ends.length
    const suggestion = new RelationReader(suggested)
    const usualVotes = received(suggested).map((amount) => amount / size)
    const [votes, likeness, sums] = [0, 1, 2].map(() => new Accumulator(size))
    return {
      focus(child) {
        const alike = vectorAt(neighbours, child)
        likeness.clear()
        likeness.addAll(alike)
        const total = dot(alike, likeness.values)
        votes.clear()
        forEachCell(alike, (other, weight) => votes.addAll(vectorAt(suggested, other), weight ** 2 / total))
        suggestion.focus(child)
      },
      shortlist(child) {
        const own = vectorAt(suggested, child)
        for (let at = 0; at < votes.count; at++) sums.add(votes.ids[at], votes.values[votes.ids[at]])
        const voted = heaviestFirst(sums.take(24))
        sums.addProduct(own, suggested)
        const higher = heaviestFirst(sums.take(6))
        const sources = [
          heaviestFirst(own),
          heaviestFirst(vectorAt(neighbours, child)),
          voted,
          general,
          higher,
        ]
        const chosen = new Set([child])
        for (let rank = 0; rank <= shortlistLength; rank++)
          for (const source of sources)
            if (rank < source.length && chosen.size <= shortlistLength) chosen.add(source[rank])
        return [...chosen].slice(1)
      },
      write(child, parent, row) {
        // How strongly the families together suggest the parent.
        row.putWithBest('suggestion', suggestion.up[parent] / 2)
        // How strongly they suggest the reverse.
        row.put('reverse', suggestion.down[parent] / 2)
        // They suggest it for a third term that they suggest for the child.
        row.put('throughOthers', Math.sqrt(suggestion.throughOthers[parent] / 3))
        // How strongly they suggest it for the terms most like the child.
        row.putWithBest('votes', Math.sqrt(votes.values[parent]))
        // How much more so than for the list on average.
        row.putWithBest('surplusVotes', 0.3 + votes.values[parent] - usualVotes[parent])
        // How much more often the parent is suggested than the child, for any term.
        row.put(
          'breadthRatio',
          0.5 + Math.log((usualVotes[parent] + 1 / size) / (usualVotes[child] + 1 / size)) / 8,
        )
        // How alike the families together find the two.
        row.putWithBest('likeness', likeness.values[parent] / 8)
      },
    }
  },
}
