import { firstOf } from '../formats/notes'
import type { AddedTerms } from '../taxonomy/add-terms'
import type { ConceptId, Taxonomy } from '../taxonomy/model'
import { counted, grouped } from '../wording'

export interface DraftReport {
  /** The concepts that are new. */
  added: ConceptId[]
  /** The labels of concepts that occur in no document and have no parent. */
  unplaced: string[]
  /** The labels of terms that stay out, because the curator deleted or merged their concept. */
  retired: string[]
  /** What was read and what came of it, in words. */
  lines: string[]
}

export function reportOnDraft(
  { concepts, links }: Taxonomy,
  { added, retired }: AddedTerms,
  reading: string[],
  entropyThreshold: number,
): DraftReport {
  const standing = links.filter(({ status }) => status !== 'rejected')
  const children = new Set(standing.map(({ child }) => child))
  const parents = new Set(standing.map(({ parent }) => parent))
  const parentless = concepts.filter(({ id }) => !children.has(id))
  const unplaced = parentless
    .filter(({ id, top, documentCount }) => documentCount === 0 && !top && !parents.has(id))
    .map(({ label }) => label)
  const proposed = standing.filter(({ status }) => status === 'proposed')
  const flagged = proposed.filter(({ entropy = 0 }) => entropy > entropyThreshold)
  const kept = standing.length - proposed.length

  const lines = [
    ...reading,
    `Drafted ${counted(concepts.length, 'concept')}, ${grouped(parentless.length - unplaced.length)} at the top: ` +
      `${counted(proposed.length, 'link')} proposed, ${grouped(flagged.length)} of them with an entropy above ${entropyThreshold}` +
      (kept > 0 ? `; ${counted(kept, 'accepted link')} kept.` : '.'),
  ]
  if (unplaced.length > 0) {
    lines.push(
      `Found in no document, and left unplaced (${grouped(unplaced.length)}): ${firstOf(unplaced, 20)}.`,
    )
  }
  if (retired.length > 0) {
    lines.push(
      `Deleted or merged earlier, and left out (${grouped(retired.length)}): ${firstOf(retired, 20)}.`,
    )
  }
  return { added, unplaced, retired, lines }
}
