import type { ConceptId } from './model'

/**
 * By retired concept, the one that stands for it now, through any number of merges. It is undefined where the
 * chain ends in a deletion or, as it may in an imported file, goes round in a circle.
 */
export function replacementsOf(
  retired: Iterable<{ id: ConceptId; replacedBy?: ConceptId }>,
): Map<ConceptId, ConceptId | undefined> {
  const next = new Map(Array.from(retired, ({ id, replacedBy }) => [id, replacedBy]))
  const heirs = new Map<ConceptId, ConceptId | undefined>()
  for (const start of next.keys()) {
    const chain = new Set<ConceptId>()
    let id: ConceptId | undefined = start
    for (; id !== undefined && next.has(id) && !heirs.has(id) && !chain.has(id); id = next.get(id))
      chain.add(id)
    const heir = id !== undefined && next.has(id) ? heirs.get(id) : id
    for (const each of chain) heirs.set(each, heir)
  }
  return heirs
}
