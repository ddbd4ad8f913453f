import type { Task } from '../../jobs/task'
import type { Shortlists } from './evidence'
import { ShortlistWriter } from './first-pass'
import type { Pass } from './model'
import { ensembleScorer } from './network/network'

/** Some children, each with its candidates. `signals` holds a row for each candidate, one after another. */
export interface SignalBatch {
  children: { child: number; candidates: number[] }[]
  signals: Uint8Array
}

export interface ShortlistMethods {
  add(batch: SignalBatch): Promise<void>
  finish(nothing: undefined): Promise<Shortlists>
}

/** The first pass's networks. They run on a thread of their own while another reads the next signals. */
export const task: Task<{ size: number; pass: Pass; mostCandidates: number }, ShortlistMethods> = {
  async open({ size, pass, mostCandidates }) {
    const score = ensembleScorer(pass.members, mostCandidates)
    const writer = new ShortlistWriter(size, pass.signals)
    return {
      async add({ children, signals }) {
        let start = 0
        for (const { child, candidates } of children) {
          const rows = signals.subarray(start, (start += candidates.length * pass.signals.length))
          writer.add(child, candidates, rows, score(rows, candidates.length))
        }
      },
      finish: async () => writer.lists,
    }
  },
}
