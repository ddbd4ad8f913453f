import type { AddedTerms } from '../taxonomy/term-edits'
import type { Hierarchy } from '../taxonomy/hierarchy'
import { isContradicted, isFlagged } from '../taxonomy/review-queue'
import { counted, firstOf, grouped } from '../wording'

export interface DraftReport {
  /** What was read and what came of it, in words. */
  lines: string[]
}

export function reportOnDraft(
  hierarchy: Hierarchy,
  { deleted }: AddedTerms,
  reading: string[],
  entropyThreshold: number,
): DraftReport {
  const { concepts, links } = hierarchy.toTaxonomy()
  const standing = links.filter(({ status }) => status !== 'rejected')
  const children = new Set(standing.map(({ child }) => child))
  const parents = new Set(standing.map(({ parent }) => parent))
  const parentless = concepts.filter(({ id }) => !children.has(id))
  const unplaced = parentless.filter(({ id, top }) => !top && !parents.has(id))
  const proposed = standing.filter(({ status }) => status === 'proposed')
  const flagged = proposed.filter((link) => isFlagged(link, entropyThreshold))
  const kept = standing.length - proposed.length

  const lines = [
    ...reading,
    `Drafted ${counted(concepts.length, 'concept')}, ${grouped(parentless.length - unplaced.length)} at the top: ` +
      `${counted(proposed.length, 'link')} proposed, ${grouped(flagged.length)} of them with an entropy above ${entropyThreshold}` +
      (kept > 0 ? `; ${counted(kept, 'accepted link')} kept.` : '.'),
  ]
  const list = (heading: string, names: string[]): void => {
    if (names.length > 0) lines.push(`${heading} (${grouped(names.length)}): ${firstOf(names, 20)}.`)
  }
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  const unplacedLabels = (occurs: boolean): string[] =>
    unplaced
      .filter(({ id }) => Boolean(hierarchy.estimates.get(id)?.documentCount) === occurs)
      .map(({ label }) => label)
  list('Found in no document, and left unplaced', unplacedLabels(false))
  list('Found in the documents, but left unplaced for want of a likely parent', unplacedLabels(true))
  list('Deleted earlier, and left out', deleted)
  list(
    'Imported links that the documents speak against',
    standing
      .filter((link) => isContradicted(hierarchy, link))
      .map(({ child, parent }) => `${labels.get(child)} → ${labels.get(parent)}`),
  )
  return { lines }
}
