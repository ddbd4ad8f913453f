import type { Descent } from './rooted-graph'

/**
 * −ln(mass / root's mass) (Resnik). A node's mass is its own document count plus its children's masses, and a
 * leaf has at least 1. Masses are kept as logarithms, since second parents can double them on every floor.
 */
export function informationContent(
  { size, starts, children, bottomUp }: Descent,
  documentCounts?: ArrayLike<number>,
): Float64Array {
  const logMass = new Float64Array(size)
  for (let at = 0; at < size; at++) {
    const node = bottomUp[at]
    let largest = 0
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      largest = Math.max(largest, logMass[children[edge]])
    }
    let scaled = documentCounts ? documentCounts[node] * Math.exp(-largest) : 0
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      scaled += Math.exp(logMass[children[edge]] - largest)
    }
    logMass[node] = scaled > 1 ? largest + Math.log(scaled) : largest
  }
  const rootMass = logMass[0]
  for (let node = 0; node < size; node++) logMass[node] = rootMass - logMass[node]
  return logMass
}
