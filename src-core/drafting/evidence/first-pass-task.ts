import { defineTask } from '../../runtime/task'
import type { Range } from '../../runtime/threads'
import type { Shortlists } from './evidence'
import type { Ensemble } from './model'
import { scoreRows } from './network/scorer'
import { ShortlistWriter } from './shortlists'
import type { ListAnalysis } from './signals/analysis'
import { PairSignals } from './signals/pairs'

interface FirstPassSetup {
  analysis: ListAnalysis
  networks: Ensemble
  /** To be filled. */
  lists: Shortlists
}

/** Scores each term's candidates from the signals of each pair, and keeps the best. */
export const firstPassTask = defineTask('firstPass', ({ analysis, networks, lists }: FirstPassSetup) => {
  const signals = new PairSignals(analysis)
  const { rows } = signals
  const writer = new ShortlistWriter(lists, rows.names)
  return ([from, to]: Range): void => {
    for (let child = from; child < to; child++)
      writer.add(child, signals.read(child), rows.bytes, scoreRows(networks, rows))
  }
})
