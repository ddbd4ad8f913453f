import { sharedArray } from '../../runtime/shared-memory'
import { withRoom } from '../../matching/with-room'

/**
 * Pieces of text, of which each term claims the first `perTerm` that mention it. They are ordered by a hash
 * of their content, so the sample is random, yet the same however the corpus was split and read (a bottom-k
 * sketch), and its size follows the terms and not the text.
 */
export interface Sample {
  termCount: number
  perTerm: number
  ranks: Int32Array
  /** Piece `i` has the mentions from `mentionStarts[i]` up to `mentionStarts[i + 1]`. */
  mentionStarts: Int32Array
  terms: Int32Array
  /** See `placeOf`. */
  places: Int32Array
  contentStarts: Int32Array
  content: Uint16Array
}

const longestPiece = 0xfff

/** Where in its piece a mention stands, with seven bits of flags. A passive mention claims nothing. */
export function placeOf(start: number, end: number, flags: number, passive = false): number {
  return start | (end << 12) | (flags << 24) | (passive ? 1 << 31 : 0)
}
export const startOf = (place: number): number => place & longestPiece
export const endOf = (place: number): number => (place >> 12) & longestPiece
export const flagsOf = (place: number): number => (place >> 24) & 0x7f

/** Collects pieces in any order, and drops from time to time those that no term claims any longer. */
export class Sampler {
  private pieces: Sample
  private count = 0
  private mentionCount = 0
  private thinAt = 1 << 11
  /** By term, the rank beyond which it has no room. */
  private readonly limits: Int32Array

  constructor(termCount: number, perTerm: number) {
    this.pieces = emptySample(termCount, perTerm, 0, 0, 0)
    this.limits = new Int32Array(termCount).fill(0x7fffffff)
  }

  wants(term: number, rank: number): boolean {
    return rank <= this.limits[term]
  }

  /** Adds a mention to the piece that the next `add` completes. */
  mention(term: number, place: number): void {
    const { pieces } = this
    if (this.mentionCount === pieces.terms.length) {
      pieces.terms = withRoom(pieces.terms, this.mentionCount + 1)
      pieces.places = withRoom(pieces.places, this.mentionCount + 1)
    }
    pieces.terms[this.mentionCount] = term
    pieces.places[this.mentionCount++] = place
  }

  add(rank: number, content: Uint16Array): void {
    const { pieces } = this
    const start = pieces.contentStarts[this.count]
    if (start + content.length > pieces.content.length) {
      const larger = new Uint16Array(4 * (start + content.length))
      larger.set(pieces.content)
      pieces.content = larger
    }
    pieces.content.set(content, start)
    pieces.ranks = withRoom(pieces.ranks, this.count + 1)
    pieces.mentionStarts = withRoom(pieces.mentionStarts, this.count + 2)
    pieces.contentStarts = withRoom(pieces.contentStarts, this.count + 2)
    pieces.ranks[this.count++] = rank
    pieces.mentionStarts[this.count] = this.mentionCount
    pieces.contentStarts[this.count] = start + content.length
    const { count } = this
    if (count < this.thinAt) return
    const kept = this.finish().ranks.length
    // While most pieces are claimed, thinning only copies them.
    this.thinAt = Math.max(3 * kept, kept > 0.7 * count ? Math.min(20 * kept, 1 << 16) : 0) + (1 << 11)
  }

  finish(): Sample {
    this.pieces = thin([{ ...this.pieces, ranks: this.pieces.ranks.subarray(0, this.count) }], this.limits)
    this.count = this.pieces.ranks.length
    this.mentionCount = this.pieces.terms.length
    return this.pieces
  }
}

export function mergeSamples(parts: Sample[]): Sample {
  return thin(parts, new Int32Array(parts[0].termCount))
}

/** Term `i` claims the pieces in `pieces` from `i × perTerm` on, `counts[i]` of them. */
export interface Claims {
  counts: Int32Array
  pieces: Int32Array
}

export function claimsOf({ termCount, perTerm, ranks, mentionStarts, terms, places }: Sample): Claims {
  const counts = sharedArray(Int32Array, termCount)
  const pieces = sharedArray(Int32Array, termCount * perTerm)
  const lastClaim = new Int32Array(termCount).fill(-1)
  for (let piece = 0; piece < ranks.length; piece++) {
    for (let mention = mentionStarts[piece], end = mentionStarts[piece + 1]; mention < end; mention++) {
      const term = terms[mention]
      if (counts[term] === perTerm || places[mention] < 0 || lastClaim[term] === piece) continue
      pieces[term * perTerm + counts[term]++] = lastClaim[term] = piece
    }
  }
  return { counts, pieces }
}

export function claimedBy({ counts, pieces }: Claims, term: number): Int32Array {
  const start = (term * pieces.length) / counts.length
  return pieces.subarray(start, start + counts[term])
}

export function contentOf({ content, contentStarts }: Sample, piece: number): Uint16Array {
  return content.subarray(contentStarts[piece], contentStarts[piece + 1])
}

function emptySample(
  termCount: number,
  perTerm: number,
  size: number,
  mentions: number,
  units: number,
): Sample {
  return {
    termCount,
    perTerm,
    ranks: new Int32Array(size),
    mentionStarts: new Int32Array(size + 1),
    terms: new Int32Array(mentions),
    places: new Int32Array(mentions),
    contentStarts: new Int32Array(size + 1),
    content: new Uint16Array(units),
  }
}

/** The claimed pieces of some samples, in order and without repeats. A piece is known by index × parts + part. */
function thin(parts: Sample[], limits: Int32Array): Sample {
  const { termCount, perTerm } = parts[0]
  const claims = new Int32Array(termCount)
  const lastClaim = new Int32Array(termCount).fill(-1)
  const kept: number[] = []
  let mentions = 0
  let units = 0
  for (const id of inOrder(parts)) {
    const { ranks, mentionStarts, terms, places, contentStarts } = parts[id % parts.length]
    const piece = (id / parts.length) | 0
    let isClaimed = false
    for (let mention = mentionStarts[piece], end = mentionStarts[piece + 1]; mention < end; mention++) {
      const term = terms[mention]
      if (claims[term] === perTerm || places[mention] < 0 || lastClaim[term] === id) continue
      lastClaim[term] = id
      isClaimed = true
      if (++claims[term] === perTerm) limits[term] = ranks[piece]
    }
    if (!isClaimed) continue
    kept.push(id)
    mentions += mentionStarts[piece + 1] - mentionStarts[piece]
    units += contentStarts[piece + 1] - contentStarts[piece]
  }
  const thinned = emptySample(termCount, perTerm, kept.length, mentions, units)
  kept.forEach((id, index) => append(thinned, index, parts[id % parts.length], (id / parts.length) | 0))
  return thinned
}

function append(target: Sample, index: number, source: Sample, piece: number): void {
  let to = target.mentionStarts[index]
  for (let from = source.mentionStarts[piece]; from < source.mentionStarts[piece + 1]; from++, to++) {
    target.terms[to] = source.terms[from]
    target.places[to] = source.places[from]
  }
  const content = contentOf(source, piece)
  target.content.set(content, target.contentStarts[index])
  target.ranks[index] = source.ranks[piece]
  target.mentionStarts[index + 1] = to
  target.contentStarts[index + 1] = target.contentStarts[index] + content.length
}

function inOrder(parts: Sample[]): number[] {
  // A rank and an ID make one integer, which the engine sorts several times faster than by a function.
  const keys = new BigUint64Array(parts.reduce((count, { ranks }) => count + ranks.length, 0))
  const halves = new Int32Array(keys.buffer)
  let filled = 0
  parts.forEach(({ ranks }, part) => {
    for (let piece = 0; piece < ranks.length; piece++) {
      halves[filled++] = piece * parts.length + part
      halves[filled++] = ranks[piece]
    }
  })
  keys.sort()
  const { length } = parts
  const compare = (a: number, b: number): number =>
    comparePieces(parts[a % length], (a / length) | 0, parts[b % length], (b / length) | 0)
  const ids: number[] = []
  for (let at = 0; at < filled; at += 2) {
    if (halves[at + 3] !== halves[at + 1]) {
      ids.push(halves[at])
      continue
    }
    const tied = [halves[at]]
    for (; halves[at + 3] === halves[at + 1]; at += 2) tied.push(halves[at + 2])
    tied
      .sort(compare)
      .forEach((id, place) => (place === 0 || compare(tied[place - 1], id) !== 0) && ids.push(id))
  }
  return ids
}

function comparePieces(a: Sample, pieceA: number, b: Sample, pieceB: number): number {
  const mentions = (sample: Sample, piece: number, field: 'terms' | 'places'): Int32Array =>
    sample[field].subarray(sample.mentionStarts[piece], sample.mentionStarts[piece + 1])
  return (
    compareLists(contentOf(a, pieceA), contentOf(b, pieceB)) ||
    compareLists(mentions(a, pieceA, 'terms'), mentions(b, pieceB, 'terms')) ||
    compareLists(mentions(a, pieceA, 'places'), mentions(b, pieceB, 'places'))
  )
}

function compareLists(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) return a.length - b.length
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return a[at] - b[at]
  return 0
}
