import type { Vectors } from '../../../meaning/vectors'
import type { JobContext } from '../../../runtime/context'
import { sharedArray } from '../../../runtime/shared-memory'
import { defineTask } from '../../../runtime/task'
import { mapOnThreads, rangesOf, type Range } from '../../../runtime/threads'
import { DotProducts } from '../network/dot-products'
import { sumOf } from '../numbers'
import { append, createTable, type Table } from '../sparse/table'

/** By term, how its query stands to the other terms' targets. */
export interface Nearest {
  /** The nearest terms, each with 1 / √rank. */
  ranks: Table
  /** The cosine of the first of those, and their mean. */
  best: Float32Array
  density: Float32Array
  /** Of the cosines with all the targets. */
  mean: Float32Array
  deviation: Float32Array
}

interface Search {
  queries: Vectors
  targets: Vectors
  /** By row of `targets`, its term. */
  terms: Int32Array
  count: number
  found: Nearest
}

/** An exact search. Vectors of no dimensions, as when there is no encoder, have no neighbours. */
export async function findNearest(
  size: number,
  queries: Vectors,
  targets: Vectors,
  terms: number[],
  count: number,
  context: JobContext,
): Promise<Nearest> {
  const [best, density, mean, deviation] = [0, 1, 2, 3].map(() => sharedArray(Float32Array, size))
  const found = { ranks: createTable(size, count), best, density, mean, deviation }
  const search = { queries, targets, terms: Int32Array.from(terms), count, found }
  if (queries.dimensions > 0) await mapOnThreads(context, nearestTask, search, rangesOf(size, 256))
  return found
}

export const nearestTask = defineTask('nearest', ({ queries, targets, terms, count, found }: Search) => {
  const products = new DotProducts(targets)
  const [nearest, cosines] = [new Int32Array(count), new Float32Array(count)]
  return (range: Range): void =>
    products.forEach(queries, range, (term, all) => {
      let [kept, sum, squares] = [0, 0, 0]
      for (let target = 0; target < all.length; target++) {
        if (terms[target] === term) continue
        const cosine = all[target]
        sum += cosine
        squares += cosine * cosine
        if (kept === count && cosine <= cosines[count - 1]) continue
        let at = kept < count ? kept++ : count - 1
        for (; at > 0 && cosines[at - 1] < cosine; at--) {
          nearest[at] = nearest[at - 1]
          cosines[at] = cosines[at - 1]
        }
        nearest[at] = terms[target]
        cosines[at] = cosine
      }
      for (let at = 0; at < kept; at++) append(found.ranks, term, nearest[at], 1 / Math.sqrt(at + 1))
      found.best[term] = kept > 0 ? cosines[0] : 0
      found.density[term] = sumOf(cosines.subarray(0, kept)) / (kept || 1)
      found.mean[term] = sum / all.length
      found.deviation[term] = Math.sqrt(Math.max(0, squares / all.length - (sum / all.length) ** 2)) + 0.01
    })
})
