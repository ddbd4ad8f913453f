import type { FoundTerms } from '../matching/found-terms'
import { withRoom } from '../matching/with-room'

/**
 * How many documents each two terms share. Term `t` has its partners from `starts[t]` up to `starts[t + 1]`,
 * ascending and all above `t`.
 */
export interface PairCounts {
  starts: Int32Array
  partners: Int32Array
  shared: Int32Array
}

/** Sets of terms, one after another. Each is ascending and closed by `endOfSet`. */
type TermSets = Int32Array
const endOfSet = -1

/** Sets wait until they hold this many numbers, so that memory does not grow with the corpus. */
const waitingLimit = 1 << 23

/** Counts the pairs in sets of terms. */
export class PairCounter {
  private sets: TermSets = new Int32Array(1 << 12)
  private length = 0
  private counted: PairCounts[] = []

  constructor(private readonly termCount: number) {}

  add({ terms, count }: Pick<FoundTerms, 'terms' | 'count'>): void {
    if (count < 2) return
    const sets = (this.sets = withRoom(this.sets, this.length + count + 1))
    const start = this.length
    if (count > 64) sets.set(terms.slice(0, count).sort(), start)
    else {
      for (let next = 0; next < count; next++) {
        let at = start + next
        for (; at > start && sets[at - 1] > terms[next]; at--) sets[at] = sets[at - 1]
        sets[at] = terms[next]
      }
    }
    sets[start + count] = endOfSet
    this.length += count + 1
    if (this.length >= waitingLimit) this.counted = [this.finish()]
  }

  /** Gives the counts, and starts again from none. */
  finish(): PairCounts {
    const { starts, partners, shared } = sum(this.termCount, this.sets.subarray(0, this.length), this.counted)
    this.length = 0
    this.counted = []
    // Copies, since a view would take its whole buffer along to another thread.
    return { starts, partners: partners.slice(), shared: shared.slice() }
  }
}

export function addPairCounts(parts: PairCounts[]): PairCounts {
  return parts.length === 1 ? parts[0] : sum(parts[0].starts.length - 1, new Int32Array(), parts)
}

/** Gustavson's sparse product: one row at a time is summed in a dense array that fits the processor's cache. */
function sum(termCount: number, sets: TermSets, parts: PairCounts[]): PairCounts {
  const places = placesByTerm(termCount, sets)
  const row = new Row(termCount)
  // Room that is never written costs nothing, and growing would copy.
  const room = parts.reduce((size, part) => size + part.partners.length, sets.length * 8 + termCount)
  const pairs: PairCounts = {
    starts: new Int32Array(termCount + 1),
    partners: new Int32Array(room),
    shared: new Int32Array(room),
  }
  for (let term = 0; term < termCount; term++) {
    row.addSets(sets, places.positions, places.starts[term], places.starts[term + 1])
    for (const part of parts) row.addCounted(part, term)
    row.moveTo(pairs, term)
  }
  const { starts, partners, shared } = pairs
  return {
    starts,
    partners: partners.subarray(0, starts[termCount]),
    shared: shared.subarray(0, starts[termCount]),
  }
}

class Row {
  private readonly counts: Int32Array
  /** A bit for each partner that has a count, so that a sparse row is quick to go over. */
  private readonly present: Int32Array

  constructor(termCount: number) {
    this.counts = new Int32Array(termCount)
    this.present = new Int32Array((termCount + 31) >> 5)
  }

  /** Counts what follows each of some positions in its set. */
  addSets(sets: TermSets, positions: Int32Array, from: number, to: number): void {
    const { counts, present } = this
    for (let place = from; place < to; place++) {
      let at = positions[place] + 1
      for (let partner = sets[at]; partner !== endOfSet; partner = sets[++at]) {
        counts[partner]++
        present[partner >> 5] |= 1 << partner
      }
    }
  }

  addCounted({ starts, partners, shared }: PairCounts, term: number): void {
    const { counts, present } = this
    for (let at = starts[term], end = starts[term + 1]; at < end; at++) {
      const partner = partners[at]
      counts[partner] += shared[at]
      present[partner >> 5] |= 1 << partner
    }
  }

  /** Leaves the row empty. */
  moveTo(pairs: PairCounts, term: number): void {
    const { counts, present } = this
    let end = pairs.starts[term]
    const partners = (pairs.partners = withRoom(pairs.partners, end + counts.length))
    const shared = (pairs.shared = withRoom(pairs.shared, end + counts.length))
    for (let word = term >> 5; word < present.length; word++) {
      for (let bits = present[word]; bits !== 0; bits &= (bits - 1) | 0) {
        const partner = (word << 5) | (31 - Math.clz32(bits & (0 - bits)))
        partners[end] = partner
        shared[end++] = counts[partner]
        counts[partner] = 0
      }
      present[word] = 0
    }
    pairs.starts[term + 1] = end
  }
}

/** Where in the sets each term stands. */
function placesByTerm(termCount: number, sets: TermSets): { starts: Int32Array; positions: Int32Array } {
  const starts = new Int32Array(termCount + 2)
  for (let at = 0; at < sets.length; at++) if (sets[at] !== endOfSet) starts[sets[at] + 2]++
  for (let term = 2; term < starts.length; term++) starts[term] += starts[term - 1]
  const positions = new Int32Array(starts[termCount + 1])
  for (let at = 0; at < sets.length; at++) if (sets[at] !== endOfSet) positions[starts[sets[at] + 1]++] = at
  return { starts, positions }
}
