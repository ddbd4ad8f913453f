import { grouped } from '../../wording'

/** Each is far above what users bring. docs/reference/limits.md states them. */
const limits = {
  concepts: [300_000, 'it has more than # concepts'],
  statements: [5_000_000, 'it has more than # labels, links and other statements'],
  // A prefix costs a file nothing to repeat, so a very long one could fill the memory.
  iriLength: [2000, 'an IRI is longer than # characters'],
  expressionNesting: [200, 'expressions are nested more than # deep'],
  jsonNesting: [200, 'its JSON-LD is nested more than # deep'],
  entityNesting: [10, 'entities are nested more than # deep'],
  entityLength: [10_000, 'an entity expands to more than # characters'],
  entityGrowth: [20, 'entities expand the file more than # times'],
} as const

/** It lacks the file's name, which `readTaxonomy` adds. */
export class LimitError extends Error {}

export function checkLimit(name: keyof typeof limits, amount: number): void {
  const [limit, excess] = limits[name]
  if (amount > limit) throw new LimitError(`${excess.replace('#', grouped(limit))}, which is the limit.`)
}
