import { defineTask } from '../../runtime/task'
import type { Range } from '../../runtime/threads'
import type { Shortlists } from './evidence'
import { ShortlistWriter } from './first-pass'
import { checkSignals, type Pass } from './model'
import { ensembleScorer } from './network/scorer'
import { mostCandidates, PairSignals } from './signals/pairs'
import type { Survey } from './signals/survey'

export interface FirstPassSetup {
  survey: Survey
  /** The terms, in the order in which to take them. */
  order: Int32Array
  pass: Pass
  /** To be filled. */
  lists: Shortlists
}

export const firstPassTask = defineTask('firstPass', ({ survey, order, pass, lists }: FirstPassSetup) => {
  const signals = new PairSignals(survey)
  const { bytes, names } = signals.rows
  checkSignals(pass, names)
  const score = ensembleScorer(pass.members, mostCandidates)
  const writer = new ShortlistWriter(lists, names)
  return ([from, to]: Range): void => {
    for (const child of order.subarray(from, to)) {
      const candidates = signals.read(child, 'drafting')
      writer.add(child, candidates, bytes, score(bytes, candidates.length))
    }
  }
})
