import { defineTask } from '../runtime/task'
import { betweenness } from './betweenness'
import type { Graph } from './graph'
import { weightedBetweenness } from './weighted-betweenness'

export interface BetweennessWork {
  graph: Graph
  weighted: boolean
}

/** The first source, and the one after the last. */
export type SourceRange = [number, number]

/** Computes each range's part elsewhere, and answers in the order of the ranges. */
export type Spread = (work: BetweennessWork, ranges: SourceRange[]) => Promise<Float64Array[]>

/** Sources × edges below which another thread would not repay its start. */
const heavy = 5e7
const blockCount = 32

const partOf =
  ({ graph, weighted }: BetweennessWork) =>
  (range: SourceRange): Float64Array =>
    (weighted ? weightedBetweenness : betweenness)(graph, ...range)

export const betweennessTask = defineTask('betweenness', partOf)

/** The blocks follow from the graph alone and are added in order, so any number of threads gives the same bits. */
export async function betweennessInBlocks(work: BetweennessWork, spread?: Spread): Promise<Float64Array> {
  const { size, neighbours } = work.graph
  if (size < 3) return new Float64Array(size)
  if (size * neighbours.length < heavy) return partOf(work)([0, size])
  const bound = (block: number): number => Math.round((size * block) / blockCount)
  const ranges = Array.from({ length: blockCount }, (_, block): SourceRange => [
    bound(block),
    bound(block + 1),
  ])
  const parts = spread ? await spread(work, ranges) : ranges.map(partOf(work))
  return parts.reduce((sum, part) => sum.map((score, node) => score + part[node]))
}
