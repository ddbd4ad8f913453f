import { asRetired } from './concept-edits'
import type { Taxonomy } from './model'

/** An earlier version as the new present. What was published since stays on record, so no IRI just vanishes. */
export function restoredTaxonomy(present: Taxonomy, version: Taxonomy): Taxonomy {
  const published = [...present.concepts.map(asRetired), ...present.retired].filter((each) => each.published)
  const publishedIds = new Set(published.map(({ id }) => id))
  const living = new Set(version.concepts.map(({ id }) => id))
  const known = new Set([
    ...living,
    ...[...version.retired, ...(version.suggestions ?? [])].map(({ id }) => id),
  ])
  const marked = <Row extends { id: string }>(row: Row): Row =>
    publishedIds.has(row.id) ? { ...row, published: true } : row
  const withdrawn = published
    .filter(({ id }) => !known.has(id))
    .map((each) =>
      each.replacedBy && !living.has(each.replacedBy) ? { ...each, replacedBy: undefined } : each,
    )
  return {
    ...version,
    // The title and the licence are the project's, but the language is that of the version's texts.
    metadata: { ...present.metadata, language: version.metadata.language },
    concepts: version.concepts.map(marked),
    retired: [...version.retired.map(marked), ...withdrawn],
  }
}
