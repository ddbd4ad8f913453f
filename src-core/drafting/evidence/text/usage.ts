import { sharedArray } from '../../../runtime/shared-memory'
import { marks } from '../../../matching/vocabulary'
import { Accumulator } from '../sparse/accumulator'
import { createTable, type Table } from '../sparse/table'
import { CodeCounts } from './code-counts'
import { claimedBy, endOf, flagsOf, startOf, type Claims, type Sample } from '../../../counts/passages/sample'
import { classOf, firstContentCode, functionWord, mix, pluralFlag } from '../../../counts/passages/word-codes'

/** How a term is used: each is a share of its mentions. Habits that differ with the genre, such as articles, mislead. */
export const habits = ['plural', 'nested', 'quantified', 'introduces', 'abbreviated'] as const

/** How another term stands to a term: each is a share of the term's passages. */
export const encounters = [
  'passage',
  'sentence',
  'earlier',
  'coordinated',
  'justAfter',
  'justBefore',
  'prepositionAfter',
  'prepositionBefore',
  'sameWords',
] as const
const [
  passage,
  sentence,
  earlier,
  coordinated,
  justAfter,
  justBefore,
  prepositionAfter,
  prepositionBefore,
  sameWords,
] = encounters.keys()

/** What the sampled passages say of each term. */
export interface Usage {
  passages: Int32Array
  mentions: Int32Array
  /** A row of `habits` a term. */
  habits: Float32Array
  /** The terms that it meets most. */
  partners: Table
  /** For each cell of `partners`, a row of `encounters`, in counts of passages. */
  encounters: Uint8Array
}

const mostPartners = 160

export function emptyUsage({ counts }: Claims): Usage {
  const partners = createTable(counts.length, Math.min(counts.length, mostPartners))
  return {
    passages: counts,
    mentions: sharedArray(Int32Array, counts.length),
    habits: sharedArray(Float32Array, counts.length * habits.length),
    partners,
    encounters: sharedArray(Uint8Array, partners.ids.length * encounters.length),
  }
}

/** Turns the number of a term's passages in which each word stands into what is kept of them. */
export type ContextReader = (
  context: 'passage' | 'sentence' | 'window',
  counts: CodeCounts,
  passages: number,
) => void

const [of, such, like] = 'of such like'.split(' ').map(functionWord)

/** Reads each term's passages once. */
export class UsageReader {
  private readonly words = { passage: new CodeCounts(), sentence: new CodeCounts(), window: new CodeCounts() }
  private readonly window = new Uint16Array(4)
  private round = 0
  /** By term, the `encounters` in the present passage as bits, and their counts over all passages. */
  private readonly bits: Int32Array
  private readonly counts: Uint8Array
  private readonly met: Accumulator

  constructor(
    private readonly sample: Sample,
    private readonly claims: Claims,
    private readonly hasSentences: boolean,
    private readonly usage: Usage,
  ) {
    this.bits = new Int32Array(sample.termCount)
    this.counts = new Uint8Array(sample.termCount * encounters.length)
    this.met = new Accumulator(sample.termCount)
  }

  read(term: number, onContext: ContextReader): void {
    const { usage, met, counts } = this
    const pieces = claimedBy(this.claims, term)
    const used = usage.habits.subarray(term * habits.length, (term + 1) * habits.length)
    let mentions = 0
    for (this.round = 1; this.round <= pieces.length; this.round++) {
      mentions += this.readPassage(term, pieces[this.round - 1], used)
    }
    for (const context of ['passage', 'sentence', 'window'] as const) {
      onContext(context, this.words[context], pieces.length)
      this.words[context].clear()
    }
    usage.mentions[term] = mentions
    for (let habit = 0; habit < used.length; habit++) used[habit] /= mentions + 1
    const { count: all } = met
    const { partners } = usage
    met.moveTo(partners, term)
    const width = encounters.length
    for (let at = partners.starts[term]; at < partners.ends[term]; at++) {
      const row = partners.ids[at] * width
      for (let kind = 0; kind < width; kind++) usage.encounters[at * width + kind] = counts[row + kind]
    }
    for (let at = 0; at < all; at++) {
      for (let cell = met.ids[at] * width, end = cell + width; cell < end; cell++) counts[cell] = 0
    }
  }

  private readPassage(term: number, piece: number, used: Float32Array): number {
    const { content, contentStarts, mentionStarts, terms } = this.sample
    const { bits, counts } = this
    const first = mentionStarts[piece]
    const last = mentionStarts[piece + 1]
    this.words.passage.addAll(content, contentStarts[piece], contentStarts[piece + 1], this.round)

    let mentions = 0
    for (let mention = first; mention < last && mentions < 4; mention++) {
      if (terms[mention] !== term) continue
      if (this.hasSentences) this.readMention(piece, mention, mentions === 0, used)
      mentions++
    }
    for (let mention = first; mention < last; mention++)
      if (terms[mention] !== term) bits[terms[mention]] |= 1 << passage
    for (let mention = first; mention < last; mention++) {
      const other = terms[mention]
      const found = bits[other]
      if (found === 0) continue
      bits[other] = 0
      this.met.add(other, found & (1 << sentence) ? 4 : 1)
      for (let kind = 0, rest = found; rest > 0; kind++, rest >>= 1)
        counts[other * encounters.length + kind] += rest & 1
    }
    return mentions
  }

  private readMention(piece: number, mention: number, isFirst: boolean, used: Float32Array): void {
    const { content, contentStarts, mentionStarts, terms, places } = this.sample
    const { bits, round, window } = this
    const from = contentStarts[piece]
    const to = contentStarts[piece + 1]
    const start = from + startOf(places[mention])
    const end = from + endOf(places[mention])
    let opening = start
    while (opening > from && content[opening - 1] !== marks.stop) opening--
    let closing = end
    while (closing < to && content[closing] !== marks.stop) closing++
    this.words.sentence.addAll(content, opening, start, round)
    this.words.sentence.addAll(content, end, closing, round)

    let isNested = false
    for (let other = mentionStarts[piece]; other < mentionStarts[piece + 1]; other++) {
      if (terms[other] === terms[mention]) continue
      const otherStart = from + startOf(places[other])
      const otherEnd = from + endOf(places[other])
      let found = 0
      if (otherStart < end && otherEnd > start) {
        if (otherStart === start && otherEnd === end) found = 1 << sameWords
        else if (otherStart <= start && otherEnd >= end) isNested = true
      } else {
        if (isFirst && otherStart < start) found = 1 << earlier
        if (otherStart >= opening && otherEnd <= closing) {
          found |=
            (1 << sentence) |
            (otherStart >= end
              ? joint(content, end, otherStart, true)
              : joint(content, otherEnd, start, false))
        }
      }
      bits[terms[other]] |= found
    }

    const before = start > opening ? content[start - 1] : marks.stop
    const twoBefore = start - 1 > opening ? content[start - 2] : marks.stop
    const after = end < closing ? content[end] : marks.stop
    const twoAfter = end + 1 < closing ? content[end + 1] : marks.stop
    window[0] = mix(before * 8 + 1)
    window[1] = mix(after * 8 + 2)
    window[2] = mix(((twoBefore << 8) + (before < firstContentCode ? before : 0)) * 8 + 3)
    window[3] = mix(((twoAfter << 8) + (after < firstContentCode ? after : 0)) * 8 + 4)
    this.words.window.addAll(window, 0, window.length, round)

    const next = after === marks.comma ? twoAfter : after
    let habit = 0
    used[habit++] += flagsOf(places[mention]) & pluralFlag
    used[habit++] += +isNested
    used[habit++] += +(classOf(before) === 'quantifier' || (before === of && classOf(twoBefore) === 'sort'))
    used[habit++] += +(next === such || next === like || classOf(next) === 'introducer')
    used[habit] += +(after === marks.open)
  }
}

function joins(code: number): boolean {
  return code === marks.comma || classOf(code) === 'conjunction'
}

/** What the tokens between two mentions make of them, as a bit of `encounters`. */
function joint(codes: Uint16Array, from: number, to: number, otherIsAfter: boolean): number {
  if (to === from) return 1 << (otherIsAfter ? justAfter : justBefore)
  // An abbreviation in brackets may follow the first.
  if (to - from > 3 && codes[from] === marks.open && codes[from + 2] === marks.close) from += 3
  if (to - from > 3) return 0
  if (joins(codes[from]) || (joins(codes[to - 1]) && to - from === 2)) return 1 << coordinated
  return classOf(codes[from]) === 'preposition'
    ? 1 << (otherIsAfter ? prepositionAfter : prepositionBefore)
    : 0
}
