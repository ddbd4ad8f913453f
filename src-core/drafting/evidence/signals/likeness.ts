import { sharedArray } from '../../../runtime/shared-memory'
import type { Reader } from './family'
import type { Space } from './space'

/**
 * The unit vectors of several spaces. Comparing them is bound by memory, so each cell's dimension and weight are
 * one integer, and a term's vectors lie together: that of term `t` in space `s` starts at `starts[t × spaces + s]`.
 */
export interface Likenesses {
  spaces: Omit<Space, 'vectors'>[]
  starts: Int32Array
  cells: Int32Array
}

const weightBits = 11
const unit = (1 << weightBits) - 1

export function packLikenesses(spaces: Space[]): Likenesses {
  const size = spaces[0].vectors.ends.length
  const starts = sharedArray(Int32Array, size * spaces.length + 1)
  const cells = sharedArray(
    Int32Array,
    spaces.reduce((sum, { vectors }) => sum + vectors.ids.length, 0),
  )
  for (let term = 0, vector = 0, to = 0; term < size; term++) {
    for (const { vectors } of spaces) {
      const { ids, weights } = vectors
      for (let at = vectors.starts[term], end = vectors.ends[term]; at < end; at++)
        cells[to++] = (ids[at] << weightBits) | (weights[at] * unit + 0.5)
      starts[++vector] = to
    }
  }
  return {
    spaces: spaces.map(({ family, name, dimensions }) => ({ family, name, dimensions })),
    starts,
    cells,
  }
}

/** In each space, the cosine of two terms, and how much of each vector lies in dimensions that the other has. */
export function readLikenesses({ spaces, starts, cells }: Likenesses): Reader {
  const names = spaces.map(({ name }) => [name, `${name}ChildInParent`, `${name}ParentInChild`])
  const denses = spaces.map(({ dimensions }) => new Int16Array(dimensions))
  const spread = (term: number, mask: number): void =>
    denses.forEach((dense, space) => {
      const vector = term * spaces.length + space
      for (let at = starts[vector]; at < starts[vector + 1]; at++)
        dense[cells[at] >> weightBits] = cells[at] & mask
    })
  let focused = 0
  return {
    family: '',
    focus(child) {
      spread(focused, 0)
      spread((focused = child), unit)
    },
    write(_, parent, row) {
      for (let space = 0, vector = parent * spaces.length; space < spaces.length; space++, vector++) {
        overlap(denses[space], cells, starts[vector], starts[vector + 1])
        row.family = spaces[space].family
        row.putWithBest(names[space][0], Math.sqrt(sums[0]) / unit)
        row.put(names[space][1], Math.sqrt(sums[1]) / unit)
        row.put(names[space][2], Math.sqrt(sums[2]) / unit)
      }
    },
  }
}

const sums = new Int32Array(3)

function overlap(dense: Int16Array, cells: Int32Array, from: number, to: number): void {
  let cosine = 0
  let ofChild = 0
  let ofParent = 0
  for (let at = from; at < to; at++) {
    const cell = cells[at]
    const own = dense[cell >> weightBits]
    const weight = cell & unit
    cosine = (cosine + Math.imul(own, weight)) | 0
    ofChild = (ofChild + Math.imul(own, own)) | 0
    ofParent = (ofParent + (Math.imul(weight, weight) & ((0 - own) >> 31))) | 0
  }
  sums[0] = cosine
  sums[1] = ofChild
  sums[2] = ofParent
}
