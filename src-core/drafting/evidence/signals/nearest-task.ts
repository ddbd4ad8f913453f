import type { Vectors } from '../../../meaning/vectors'
import { defineTask } from '../../../runtime/task'
import type { Range } from '../../../runtime/threads'
import { DotProducts } from '../network/dot-products'
import type { Table } from '../sparse/table'

export interface NearestSetup {
  /** By term. */
  queries: Vectors
  targets: Vectors
  /** By row of `targets`, its term. */
  targetTerms: Int32Array
  /** To be filled: by term, the other terms whose targets are nearest its query, nearest first, with 1 + the cosine. */
  nearest: Table
  /** To be filled: by term, the mean and the standard deviation of its cosines. */
  means: Float32Array
  deviations: Float32Array
}

export const nearestTask = defineTask(
  'nearest',
  ({ queries, targets, targetTerms, nearest, means, deviations }: NearestSetup) => {
    const products = new DotProducts(targets)
    const { starts, ends, ids, weights } = nearest
    return (range: Range): void =>
      products.forEach(queries, range, (term, cosines) => {
        const [start, limit] = [starts[term], starts[term + 1]]
        let [end, least, sum, squares] = [start, 0, 0, 0]
        for (let target = 0; target < cosines.length; target++) {
          if (targetTerms[target] === term) continue
          const cosine = cosines[target]
          sum += cosine
          squares += cosine * cosine
          if (1 + cosine <= least) continue
          let at = end < limit ? end++ : end - 1
          for (; at > start && weights[at - 1] < 1 + cosine; at--) {
            ids[at] = ids[at - 1]
            weights[at] = weights[at - 1]
          }
          ids[at] = targetTerms[target]
          weights[at] = 1 + cosine
          if (end === limit) least = weights[end - 1]
        }
        ends[term] = end
        means[term] = sum / cosines.length
        deviations[term] = Math.sqrt(Math.max(0, squares / cosines.length - means[term] ** 2)) + 0.01
      })
  },
)
