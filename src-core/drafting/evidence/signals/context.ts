import type { Observations } from '../text/observations'
import { codeCount } from '../../../counts/passages/word-codes'
import type { Space } from './space'

/** Whether two terms are written about in the same words: in their passages, their sentences, and right beside them. */
export function contextSpaces({ typical, windows }: Observations): Space[] {
  const common = { family: 'context', dimensions: codeCount }
  return [
    { ...common, name: 'passages', vectors: typical.passage, isWeighed: true },
    { ...common, name: 'sentences', vectors: typical.sentence, isWeighed: true },
    { ...common, name: 'windows', vectors: windows },
  ]
}
