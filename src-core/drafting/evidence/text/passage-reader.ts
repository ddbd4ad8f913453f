import { claimedBy, endOf, flagsOf, startOf, type Claims, type Sample } from '../../../counts/passages/sample'
import { classOf, functionWord, pluralFlag } from '../../../counts/passages/word-codes'
import { marks } from '../../../matching/vocabulary'
import { Accumulator } from '../sparse/accumulator'
import type { Table } from '../sparse/table'

/** Where another term may stand, seen from a mention of a term. */
export const position = { passage: 0, sentence: 1, coordinated: 2, justAfter: 3, justBefore: 4, sameWords: 5 }
export const positionCount = 6

/** What the sampled passages say of each term, by term. */
export interface PassageCounts {
  sampled: Int32Array
  /** Shares of its mentions. The co-occurrence family defines them. */
  plural: Float32Array
  nested: Float32Array
  asClass: Float32Array
  /** The terms that share most passages with it. */
  partners: Table
  /** For each cell of `partners`, in how many passages it has each `position`. */
  positions: Uint8Array
}

const mostMentions = 4
const [of, such, like] = ['of', 'such', 'like'].map(functionWord)

export class PassageReader {
  /** By other term, its positions in the present passage as bits, and their counts over all passages. */
  private readonly bits: Int32Array
  private readonly counts: Uint8Array
  private readonly partners: Accumulator

  constructor(
    private readonly sample: Sample,
    private readonly claims: Claims,
    private readonly hasSentences: boolean,
    private readonly found: PassageCounts,
  ) {
    this.bits = new Int32Array(sample.termCount)
    this.counts = new Uint8Array(sample.termCount * positionCount)
    this.partners = new Accumulator(sample.termCount)
  }

  read(term: number): void {
    const { found, partners, counts } = this
    let mentions = 0
    for (const piece of claimedBy(this.claims, term)) mentions += this.readPassage(term, piece)
    for (const shares of [found.plural, found.nested, found.asClass]) shares[term] /= mentions + 1
    const met = partners.ids.subarray(0, partners.count)
    partners.moveTo(found.partners, term)
    for (let at = found.partners.starts[term]; at < found.partners.ends[term]; at++)
      for (let where = 0; where < positionCount; where++)
        found.positions[at * positionCount + where] = counts[found.partners.ids[at] * positionCount + where]
    for (const other of met) counts.fill(0, other * positionCount, (other + 1) * positionCount)
  }

  private readPassage(term: number, piece: number): number {
    const { mentionStarts, terms } = this.sample
    const { bits, counts } = this
    const [first, last] = [mentionStarts[piece], mentionStarts[piece + 1]]
    let mentions = 0
    for (let mention = first; mention < last; mention++) {
      if (terms[mention] !== term) bits[terms[mention]] |= 1 << position.passage
      else if (mentions < mostMentions && ++mentions && this.hasSentences)
        this.readMention(term, piece, mention)
    }
    for (let mention = first; mention < last; mention++) {
      const other = terms[mention]
      if (bits[other] === 0) continue
      this.partners.add(other, bits[other] & (1 << position.sentence) ? 4 : 1)
      for (let where = 0; bits[other] > 0; where++, bits[other] >>= 1)
        counts[other * positionCount + where] += bits[other] & 1
    }
    return mentions
  }

  private readMention(term: number, piece: number, mention: number): void {
    const { content, contentStarts, mentionStarts, terms, places } = this.sample
    const { bits, found } = this
    const from = contentStarts[piece]
    const start = from + startOf(places[mention])
    const end = from + endOf(places[mention])
    let opening = start
    while (opening > from && content[opening - 1] !== marks.stop) opening--
    let closing = end
    while (closing < contentStarts[piece + 1] && content[closing] !== marks.stop) closing++

    let isNested = false
    for (let other = mentionStarts[piece]; other < mentionStarts[piece + 1]; other++) {
      const otherStart = from + startOf(places[other])
      const otherEnd = from + endOf(places[other])
      if (terms[other] === term || otherStart < opening || otherEnd > closing) continue
      if (otherStart >= end)
        bits[terms[other]] |= positionsAcross(content, end, otherStart, position.justAfter)
      else if (otherEnd <= start)
        bits[terms[other]] |= positionsAcross(content, otherEnd, start, position.justBefore)
      else if (otherStart === start && otherEnd === end) bits[terms[other]] |= 1 << position.sameWords
      else isNested ||= otherStart <= start && otherEnd >= end
    }

    const codeAt = (at: number): number => (at >= opening && at < closing ? content[at] : marks.stop)
    const before = codeAt(start - 1)
    const next = codeAt(codeAt(end) === marks.comma ? end + 1 : end)
    const isQuantified =
      classOf(before) === 'quantifier' || (before === of && classOf(codeAt(start - 2)) === 'sort')
    found.plural[term] += flagsOf(places[mention]) & pluralFlag
    found.nested[term] += +isNested
    found.asClass[term] += +(isQuantified || next === such || next === like || classOf(next) === 'introducer')
  }
}

const joins = (code: number): boolean => code === marks.comma || classOf(code) === 'conjunction'

/** The bits of `position` for two mentions in one sentence, with the tokens from `from` up to `to` between them. */
function positionsAcross(codes: Uint16Array, from: number, to: number, ifAdjacent: number): number {
  const sentence = 1 << position.sentence
  if (to === from) return sentence | (1 << ifAdjacent)
  // An abbreviation in brackets may follow the first.
  if (to - from > 3 && codes[from] === marks.open && codes[from + 2] === marks.close) from += 3
  const isList = to - from <= 3 && (joins(codes[from]) || (joins(codes[to - 1]) && to - from === 2))
  return isList ? sentence | (1 << position.coordinated) : sentence
}
