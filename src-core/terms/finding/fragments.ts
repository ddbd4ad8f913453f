import type { Phrase } from './phrase-counts'

/** A phrase that heads this many terms is their parent, and stays. */
const leastKinds = 4

/**
 * For each term, the share of its mentions that are pieces of the other terms, as "Internet" is of "Internet of Things".
 * A term is given as its phrases, and is judged by the first.
 */
export function fragmentShares(terms: Phrase[][], headFirst: boolean): number[] {
  const startingAt = new Map<number, Phrase[]>()
  for (const phrase of terms.flat())
    for (const start of phrase.places) startingAt.set(start, [...(startingAt.get(start) ?? []), phrase])
  const longest = Math.max(...terms.flat().map(({ length }) => length))
  return terms.map((own) => {
    const [{ places, length }] = own
    const kinds = new Set<Phrase>()
    // A longer phrase is rarer, so its places reach at least as far as these do.
    const inside = places.filter((place) => {
      let isInside = false
      for (let start = place + length - longest; start <= place; start++) {
        for (const other of startingAt.get(start) ?? []) {
          const spare = start + other.length - place - length
          if (other.length <= length || spare < 0 || own.includes(other)) continue
          isInside = true
          if (headFirst ? start === place : spare === 0 && !other.hasConnector) kinds.add(other)
        }
      }
      return isInside
    })
    return kinds.size < leastKinds ? inside.length / places.length : 0
  })
}
