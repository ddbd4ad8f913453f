import { claimedBy } from '../../../counts/passages/sample'
import { codeCount, firstContentCode } from '../../../counts/passages/word-codes'
import { defineTask } from '../../../runtime/task'
import type { Range } from '../../../runtime/threads'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt } from '../sparse/table'
import { CodeCounts } from './code-counts'
import { PassageReader } from './passage-reader'
import { statementReader } from './statement-reader'
import type { Reading } from './text-statistics'

/** Fills in the text statistics of some terms. */
export const readingTask = defineTask('readSamples', (reading: Reading) => {
  const { passages, statements, claims, hasSentences, background, wordsOfCode, text } = reading
  const wordCount = text.commonness.length
  const passageReader = new PassageReader(passages, claims.passages, hasSentences, text.passages)
  const readStatements = statementReader(
    statements,
    claims.statements,
    wordsOfCode,
    wordCount,
    text.statements,
  )
  const [counts, typical, nameWords] = [
    new CodeCounts(),
    new Accumulator(codeCount),
    new Accumulator(wordCount),
  ]

  function readWords(term: number): void {
    const { content, contentStarts } = passages
    const pieces = claimedBy(claims.passages, term)
    pieces.forEach((piece, at) =>
      counts.addAll(content, contentStarts[piece], contentStarts[piece + 1], at + 1),
    )
    const least = pieces.length > 24 ? 2 : 1
    for (let at = 0; at < counts.length; at++) {
      const code = counts.codes[at]
      const found = counts.countOf(code)
      if (found < least || code < firstContentCode) continue
      nameWords.raiseAll(vectorAt(wordsOfCode, code), found / (pieces.length + 1))
      const lift = found / ((pieces.length + 2) * background[code] + 0.3)
      if (lift > 1.2) typical.add(code, Math.sqrt(found / pieces.length) * Math.log(lift))
    }
    counts.clear()
    typical.moveTo(text.typicalWords, term)
    nameWords.moveTo(text.nameWords, term)
  }

  return ([from, to]: Range): void => {
    for (let term = from; term < to; term++) {
      readStatements(term)
      passageReader.read(term)
      readWords(term)
    }
  }
})
