import type { Change } from '../taxonomy/change'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept, ConceptId } from '../taxonomy/model'
import type { LogEntry } from './model'

type Named = Pick<Concept, 'id' | 'label'> & Partial<Concept>

/**
 * Gives a filter for the log. An entry is found by its `words`, and by any name that a concept which it changed
 * has or ever had. So one search gives a concept's whole history, across renames and bulk decisions.
 */
export function logSearch(
  entries: LogEntry[],
  hierarchy: Hierarchy,
  words: (entry: LogEntry) => string,
): (query: string) => LogEntry[] {
  const names = new Map<ConceptId, Set<string>>()
  const learn = (row: Named | undefined): void => {
    if (!row) return
    const known = names.get(row.id) ?? names.set(row.id, new Set()).get(row.id)!
    for (const { label = '', synonyms = [] } of [row, ...Object.values(row.translations ?? {})]) {
      for (const name of [label, ...synonyms]) known.add(folded(name))
    }
    for (const name of row.formerLabels ?? []) known.add(folded(name))
  }
  const indexed = entries.map((entry) => {
    const concepts = new Set(entry.concept === undefined ? [] : [entry.concept])
    for (const change of entry.changes ?? []) {
      for (const id of conceptsOf(change)) concepts.add(id)
      for (const row of [change.before, change.after]) if (row && 'label' in row && 'id' in row) learn(row)
    }
    for (const id of concepts) learn(hierarchy.concepts.get(id) ?? hierarchy.retired.get(id))
    return { entry, text: folded(words(entry)), concepts: [...concepts] }
  })

  return (query) => {
    const wanted = folded(query.trim())
    const named = new Set<ConceptId>()
    for (const [id, known] of names) for (const name of known) if (name.includes(wanted)) named.add(id)
    return indexed
      .filter(({ text, concepts }) => text.includes(wanted) || concepts.some((id) => named.has(id)))
      .map(({ entry }) => entry)
  }
}

/** A proposal that merely followed from a decision is not part of its parent's history. */
function conceptsOf({ table, before, after }: Change): ConceptId[] {
  if (table === 'estimates') return []
  if (table !== 'links') return [(after ?? before)!.id]
  const { child, parent } = (after ?? before)!
  return [before, after].some((link) => link && link.status !== 'proposed') ? [child, parent] : [child]
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}
