import { defineTask } from '../../../runtime/task'
import type { Range } from '../../../runtime/threads'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt } from '../sparse/table'
import { ClassReader } from './classes'
import type { CodeCounts } from './code-counts'
import type { Reading } from './observations'
import { UsageReader } from './usage'
import { codeCount, firstContentCode } from '../../../counts/passages/word-codes'

/** The share of a passage's words that its sentences about one term hold. */
const extent = { passage: 1, sentence: 0.2 }

/** Fills in the observations of some terms. */
export const observeTask = defineTask('observe', ({ seen, background, wordsOfCode, ...text }: Reading) => {
  const usage = new UsageReader(text.passages, text.claims.passages, text.hasSentences, seen.usage)
  const classes = new ClassReader(
    text.statements,
    text.claims.statements,
    wordsOfCode,
    seen.classes,
    seen.commonness.length,
  )
  const typical = new Accumulator(codeCount)
  const nameWords = new Accumulator(seen.commonness.length)

  function weighWindows(counts: CodeCounts, passages: number): void {
    const { codes, length } = counts
    for (let at = 0; at < length; at++)
      typical.add(codes[at], Math.sqrt(counts.countOf(codes[at]) / passages))
  }

  function weighWords(counts: CodeCounts, passages: number, expected: number): void {
    const { codes, length } = counts
    const least = passages > 24 ? 2 : 1
    for (let at = 0; at < length; at++) {
      const code = codes[at]
      const found = counts.countOf(code)
      if (found < least || code < firstContentCode) continue
      nameWords.raiseAll(vectorAt(wordsOfCode, code), found / (passages + 1))
      const lift = found / (expected * background[code] + 0.3)
      if (lift > 1.2) typical.add(code, Math.sqrt(found / passages) * Math.log(lift))
    }
  }

  return ([from, to]: Range): void => {
    for (let term = from; term < to; term++) {
      classes.read(term)
      usage.read(term, (context, counts, passages) => {
        if (context === 'window') {
          weighWindows(counts, passages)
          typical.moveTo(seen.windows, term)
        } else {
          weighWords(counts, passages, extent[context] * (passages + 2))
          typical.moveTo(seen.typical[context], term)
          nameWords.moveTo(seen.nameWords[context], term)
        }
      })
    }
  }
})
