import { defineTask } from '../../runtime/task'
import type { Range } from '../../runtime/threads'
import type { Shortlists } from './evidence'
import { Field, nothingSettled } from './field'
import type { Pass } from './model'
import { secondPass } from './second-pass'

export interface SecondPassSetup {
  lists: Shortlists
  pass: Pass
  /** To be filled, by row of the lists. */
  probabilities: Float32Array
}

export const secondPassTask = defineTask('secondPass', ({ lists, pass, probabilities }: SecondPassSetup) => {
  const field = new Field(lists, nothingSettled(lists.starts.length - 1))
  const revise = secondPass(field, pass)
  return ([from, to]: Range): void => {
    for (let term = from; term < to; term++) {
      revise(term)
      const { rows, shares } = field.entries[term]
      rows.forEach((row, at) => (probabilities[row] = shares[at]))
    }
  }
})
