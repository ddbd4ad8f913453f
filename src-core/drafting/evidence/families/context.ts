import { codeCount } from '../../../counts/passages/word-codes'
import type { Family } from '../signals/family'
import { SpaceReader, vectorSpace, type VectorSpace } from '../signals/vector-space'

/** Whether two terms are written about in the same words. */
export const context: Family<VectorSpace> = {
  name: 'context',
  analyse({ text }) {
    const space = vectorSpace(text.typicalWords, codeCount, false)
    return {
      termSignals: {
        // How like the other terms' passages its own are.
        centrality: space.centrality,
      },
      neighbours: [space.nearest],
      generality: [space.centrality],
      data: space,
    }
  },
  reader(space) {
    const passages = new SpaceReader(space)
    return {
      focus: (child) => passages.focus(child),
      // The likeness of the words that are typical of each term's passages.
      write: (_, parent, row) => row.putWithBest('passages', passages.likeness(parent)),
    }
  },
}
