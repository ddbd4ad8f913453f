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
    const pairs = sum(this.termCount, this.sets.subarray(0, this.length), this.counted)
    this.length = 0
    this.counted = []
    return pairs
  }
}

export function addPairCounts(parts: PairCounts[]): PairCounts {
  return parts.length === 1 ? parts[0] : sum(parts[0].starts.length - 1, new Int32Array(), parts)
}

/** Gustavson's sparse product: one row at a time is summed in a dense array that fits the processor's cache. */
function sum(termCount: number, sets: TermSets, parts: PairCounts[]): PairCounts {
  const places = placesByTerm(termCount, sets)
  const row = new Int32Array(termCount + 1)
  const starts = new Int32Array(termCount + 1)
  let partners: Int32Array = new Int32Array(
    parts.reduce((size, part) => size + part.partners.length, sets.length),
  )
  let shared: Int32Array = new Int32Array(partners.length)
  for (let term = 0; term < termCount; term++) {
    let work = addSets(row, sets, places.positions, places.starts[term], places.starts[term + 1])
    for (const part of parts) work += addRow(row, part, term)
    const room = starts[term] + Math.min(work, termCount) + 1
    partners = withRoom(partners, room)
    shared = withRoom(shared, room)
    starts[term + 1] = work > 0 ? moveRow(row, term + 1, partners, shared, starts[term]) : starts[term]
  }
  return {
    starts,
    partners: partners.slice(0, starts[termCount]),
    shared: shared.slice(0, starts[termCount]),
  }
}

function addSets(row: Int32Array, sets: TermSets, positions: Int32Array, from: number, to: number): number {
  let work = 0
  for (let place = from; place < to; place++) {
    let at = positions[place] + 1
    for (let partner = sets[at]; partner !== endOfSet; partner = sets[++at]) row[partner]++
    work += at - positions[place] - 1
  }
  return work
}

function addRow(row: Int32Array, { starts, partners, shared }: PairCounts, term: number): number {
  const end = starts[term + 1]
  for (let at = starts[term]; at < end; at++) row[partners[at]] += shared[at]
  return end - starts[term]
}

/** Writes every cell and steps on only past those that count: a test for 0 would be mispredicted half the time. */
function moveRow(
  row: Int32Array,
  first: number,
  partners: Int32Array,
  shared: Int32Array,
  start: number,
): number {
  let end = start
  for (let partner = first; partner < row.length - 1; partner++) {
    const count = row[partner]
    partners[end] = partner
    shared[end] = count
    end = (end + ((0 - count) >>> 31)) | 0
  }
  row.fill(0, first)
  return end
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
