import type { Observations } from '../text/observations'
import { codeCount } from '../text/word-codes'
import type { Family } from './family'
import { space, weighByRarity } from './space'

/** Whether two terms are written about in the same words: in their passages, their sentences, and right beside them. */
export function context({ typical, windows }: Observations): Family[] {
  return [
    space('context', 'passages', typical.passage, codeCount),
    space('context', 'sentences', typical.sentence, codeCount),
    space('context', 'windows', weighByRarity(windows, codeCount), codeCount),
  ]
}
