import { descending } from '../numbers'

/** A sparse vector: the cells from `start` up to `end` of arrays that it shares with others. */
export interface Vector {
  ids: Int32Array
  weights: Float32Array
  start: number
  end: number
}

export const emptyVector: Vector = { ids: new Int32Array(0), weights: new Float32Array(0), start: 0, end: 0 }

export function forEachCell(
  { ids, weights, start, end }: Vector,
  visit: (id: number, weight: number) => void,
): void {
  for (let at = start; at < end; at++) visit(ids[at], weights[at])
}

export function weightOf({ ids, weights, start, end }: Vector, id: number): number {
  for (let at = start; at < end; at++) if (ids[at] === id) return weights[at]
  return 0
}

export function totalWeight({ weights, start, end }: Vector): number {
  let total = 0
  for (let at = start; at < end; at++) total += weights[at]
  return total
}

export function bestWeight({ weights, start, end }: Vector): number {
  let best = 0
  for (let at = start; at < end; at++) if (weights[at] > best) best = weights[at]
  return best
}

export function dot({ ids, weights, start, end }: Vector, dense: Float32Array): number {
  let sum = 0
  for (let at = start; at < end; at++) sum += weights[at] * dense[ids[at]]
  return sum
}

export function heaviestFirst({ ids, weights, start, end }: Vector): number[] {
  return descending(weights, start, end).map((at) => ids[at])
}
