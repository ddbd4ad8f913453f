import { claimsOf, type Claims, type Sample } from '../../../counts/passages/sample'
import type { TextSamples } from '../../../counts/passages/tally'
import { codeCount, firstContentCode } from '../../../counts/passages/word-codes'
import { inSharedMemory, sharedArray } from '../../../runtime/shared-memory'
import { sumOf } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { createTable, vectorAt, type Table } from '../sparse/table'
import type { CorpusCounts } from './corpus-counts'
import { positionCount, type PassageCounts } from './passage-reader'
import type { StatementCounts } from './statement-reader'

/** What the sampled text says of each term. */
export interface TextStatistics {
  passages: PassageCounts
  statements: StatementCounts
  /** By term, word codes, weighted by how much commoner they are in its passages than elsewhere. */
  typicalWords: Table
  /** By term, the words of the list's names, in shares of its passages. */
  nameWords: Table
  /** By word of the names, about what share of the whole corpus's passages hold it. */
  commonness: Float32Array
}

/** The samples to read, and the statistics that threads fill in from them. */
export interface Reading {
  passages: Sample
  statements: Sample
  claims: Record<'passages' | 'statements', Claims>
  hasSentences: boolean
  background: Float32Array
  /** By word code, the words of the terms' names that it stands for. */
  wordsOfCode: Table
  text: TextStatistics
}

export function prepareReading(
  { tally, matchedBy }: CorpusCounts,
  wordsOfCode: Table,
  wordCount: number,
  forThreads: boolean,
): Reading {
  const [passages, statements] = [tally.passages, tally.statements].map((own) =>
    forThreads ? inSharedMemory(own) : own,
  )
  const size = passages.termCount
  const claims = { passages: claimsOf(passages), statements: claimsOf(statements) }
  const table = (room: number): Table => createTable(size, passages.ranks.length > 0 ? room : 0)
  const [plural, nested, asClass, totals] = [0, 1, 2, 3].map(() => sharedArray(Float32Array, size))
  const partners = table(Math.min(size, 160))
  const positions = sharedArray(Uint8Array, partners.ids.length * positionCount)
  const text = {
    passages: { sampled: claims.passages.counts, plural, nested, asClass, partners, positions },
    statements: { totals, classes: table(32), listedWith: table(12), words: table(80) },
    typicalWords: table(128),
    nameWords: table(Math.min(wordCount, 250)),
    commonness: commonnessOf(tally, wordsOfCode, wordCount),
  }
  const hasSentences = matchedBy === 'text'
  return { passages, statements, claims, hasSentences, background: backgroundOf(passages), wordsOfCode, text }
}

function commonnessOf(
  { passages, wordCounts }: TextSamples,
  wordsOfCode: Table,
  wordCount: number,
): Float32Array {
  // Words come in bursts, so they reach fewer passages than their count suggests.
  const reach = (0.65 * passages.content.length) / (passages.ranks.length + 1) / (sumOf(wordCounts) + 1)
  const words = new Accumulator(wordCount)
  wordCounts.forEach((count, code) =>
    words.raiseAll(vectorAt(wordsOfCode, code), 1 - Math.exp(-count * reach)),
  )
  return words.values
}

/** By word code, the share of passages that hold it, from a few thousand. */
function backgroundOf({ ranks, content, contentStarts }: Sample): Float32Array {
  const shares = sharedArray(Float32Array, codeCount)
  const lastSeen = new Int32Array(codeCount).fill(-1)
  const stride = Math.ceil(ranks.length / 3000)
  const share = 1 / Math.ceil(ranks.length / stride)
  for (let piece = 0; piece < ranks.length; piece += stride) {
    for (let at = contentStarts[piece]; at < contentStarts[piece + 1]; at++) {
      const code = content[at]
      if (code < firstContentCode || lastSeen[code] === piece) continue
      lastSeen[code] = piece
      shares[code] += share
    }
  }
  return shares
}
