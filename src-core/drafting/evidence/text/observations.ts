import type { CorpusCounts } from './corpus-counts'
import { sharedArray } from '../../../runtime/shared-memory'
import { sumOf } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { createTable, vectorAt, type Table } from '../sparse/table'
import { emptyClasses, type Classes } from './classes'
import { claimsOf, type Claims, type Sample } from '../../../counts/passages/sample'
import type { TextSamples } from '../../../counts/passages/tally'
import { emptyUsage, type Usage } from './usage'
import { codeCount, firstContentCode } from '../../../counts/passages/word-codes'

/** The text around each term, by term. */
export interface Observations {
  usage: Usage
  classes: Classes
  /** Word codes, weighted by how much commoner they are around the term than elsewhere. */
  typical: Record<'passage' | 'sentence', Table>
  /** Hashes of the tokens on either side, in shares of its mentions. */
  windows: Table
  /** The words of the terms' names, in shares of its passages. */
  nameWords: Record<'passage' | 'sentence', Table>
  /** By word of the names, about what share of the whole corpus's passages hold it. */
  commonness: Float32Array
}

/** The text to read, and the observations that threads fill in from it. */
export interface Reading {
  passages: Sample
  statements: Sample
  claims: Record<'passages' | 'statements', Claims>
  hasSentences: boolean
  background: Float32Array
  /** By word code, the words of the terms' names that it stands for. */
  wordsOfCode: Table
  seen: Observations
}

export function prepareReading(
  { tally, matchedBy }: CorpusCounts,
  wordsOfCode: Table,
  wordCount: number,
): Reading {
  const { passages, statements } = tally
  const size = passages.termCount
  const claims = { passages: claimsOf(passages), statements: claimsOf(statements) }
  const nameWords = Math.min(wordCount, 250)
  return {
    passages,
    statements,
    claims,
    hasSentences: matchedBy === 'text',
    background: backgroundOf(passages),
    wordsOfCode,
    seen: {
      usage: emptyUsage(claims.passages),
      classes: emptyClasses(size),
      typical: { passage: createTable(size, 160), sentence: createTable(size, 100) },
      windows: createTable(size, 80),
      nameWords: { passage: createTable(size, nameWords), sentence: createTable(size, nameWords) },
      commonness: commonnessOf(tally, wordsOfCode, wordCount),
    },
  }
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
