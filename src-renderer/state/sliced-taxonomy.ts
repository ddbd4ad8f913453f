import type { SlicedTaxonomy } from '@core/jobs/sent-taxonomy'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'

const rowsInSlice = 400

/**
 * A taxonomy for the jobs that check, compare and rank. Posting 10,000 concepts in one go would hold up a key
 * press, so this yields between slices. It leaves out the candidates of placed concepts, most of a draft's size.
 */
export async function sliceTaxonomy({
  metadata,
  concepts,
  links,
  retired,
  estimates = [],
}: Taxonomy): Promise<SlicedTaxonomy> {
  const placed = new Set<string>()
  const linkSlices = await slice(links, ({ child, parent, status, relation, decided, pinned }) => {
    if (status !== 'rejected') placed.add(child)
    return { child, parent, status, relation, decided, pinned }
  })
  const conceptSlices = await slice(concepts, (concept) => concept)
  const estimateSlices = await slice(estimates, ({ id, documentCount, candidates }) =>
    placed.has(id) ? { id, documentCount } : { id, documentCount, candidates },
  )
  return { metadata, retired, conceptSlices, linkSlices, estimateSlices }
}

/** Rows are never mutated, so edits made meanwhile do not reach the slices. */
export function sliceHierarchy(hierarchy: Hierarchy): Promise<SlicedTaxonomy> {
  return sliceTaxonomy(hierarchy.toTaxonomy())
}

async function slice<Row>(rows: Row[], trimmed: (row: Row) => Row): Promise<string[]> {
  const slices: string[] = []
  for (let at = 0; at < rows.length; at += rowsInSlice) {
    slices.push(await scheduler.postTask(() => JSON.stringify(rows.slice(at, at + rowsInSlice).map(trimmed))))
  }
  return slices
}
