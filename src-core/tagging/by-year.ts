/** Years, both ends included. */
export interface Period {
  from: number
  to: number
}

const steps = [1, 2, 5, 10, 20, 50]

/** The periods that span the documents' years: single years, unless that would give more than `most`. */
export function periodsOf(years: ArrayLike<number> & Iterable<number>, most: number): Period[] {
  const known = [...new Set(years)].filter(Boolean)
  if (known.length === 0) return []
  const [first, last] = [Math.min(...known), Math.max(...known)]
  const lengthAt = (step: number): number => Math.floor(last / step) - Math.floor(first / step) + 1
  const step = steps.find((each) => lengthAt(each) <= most) ?? steps.at(-1)!
  const start = first - (first % step)
  return Array.from({ length: lengthAt(step) }, (_, at) => ({
    from: start + at * step,
    to: start + (at + 1) * step - 1,
  }))
}

export function periodName({ from, to }: Period): string {
  return from === to ? String(from) : `${from}–${to}`
}

/** How many of these documents fall in each period. Those without a year fall in none. */
export function countByPeriod(
  documents: Iterable<number>,
  years: ArrayLike<number>,
  periods: Period[],
): number[] {
  const counts = periods.map(() => 0)
  if (periods.length === 0) return counts
  const [{ from, to }] = periods
  for (const document of documents)
    if (years[document]) counts[Math.floor((years[document] - from) / (to - from + 1))]++
  return counts
}

/** Documents of one year keep their order, and those without a year come last. */
export function newestFirst(documents: number[], years: ArrayLike<number>): number[] {
  const byYear: number[][] = []
  for (const document of documents) (byYear[years[document]] ??= []).push(document)
  return ([] as number[]).concat(...Object.values(byYear).reverse())
}
