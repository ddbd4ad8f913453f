import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept } from '../taxonomy/model'
import { isFlagged } from '../taxonomy/review-queue'
import { importedTopTest } from '../taxonomy/vocabulary'
import { counted, firstOf, grouped } from '../wording'

export interface DraftReport {
  /** What was read and what came of it, in words. */
  lines: string[]
}

/** No line for an empty list. */
export function listLine(heading: string, names: string[]): string[] {
  return names.length > 0 ? [`${heading} (${grouped(names.length)}): ${firstOf(names, 20)}.`] : []
}

/** What a draft holds: its links, its groups, and the terms that it has no place for. */
export function describeDraft(
  hierarchy: Hierarchy,
  entropyThreshold: number,
  isExtension: boolean,
): string[] {
  const concepts = [...hierarchy.concepts.values()]
  const standing = [...hierarchy.links()].filter(({ status }) => status !== 'rejected')
  const proposed = standing.filter(({ status }) => status === 'proposed')
  const flagged = proposed.filter((link) => isFlagged(link, entropyThreshold))
  const kept = standing.length - proposed.length
  const isImportedTop = importedTopTest(hierarchy)
  const parentless = concepts.filter(({ id }) => hierarchy.parentLinks(id).length === 0)
  const unplaced = parentless.filter(
    ({ id, top }) => !top && !hierarchy.hasChildren(id) && !isImportedTop(id),
  )

  const subject = isExtension
    ? `Extended the vocabulary to ${counted(concepts.length, 'concept')}`
    : `Drafted ${counted(concepts.length, 'concept')}, ${grouped(parentless.length - unplaced.length)} at the top`
  return [
    `${subject}: ${counted(proposed.length, 'link')} proposed, ${grouped(flagged.length)} of them flagged as ` +
      `doubtful${kept > 0 ? `; ${counted(kept, 'accepted link')} kept` : ''}.`,
    ...describeGroups(hierarchy, concepts),
    ...describeUnplaced(
      hierarchy,
      unplaced,
      concepts.some(({ heading }) => heading),
    ),
  ]
}

/** The outermost ones, each with the number of terms below it. */
function describeGroups(hierarchy: Hierarchy, concepts: Concept[]): string[] {
  const isHeading = (id: string): boolean => !!hierarchy.concepts.get(id)!.heading
  const sized = concepts
    .filter(
      ({ id, heading }) => heading && !hierarchy.parentLinks(id).some(({ parent }) => isHeading(parent)),
    )
    .map((group) => ({
      ...group,
      size: [...hierarchy.subtree(group.id)].filter((id) => !isHeading(id)).length,
    }))
    .sort((a, b) => b.size - a.size)
  const names = (areProposed: boolean): string[] =>
    sized
      .filter(({ status }) => !!status === areProposed)
      .map(({ label, size }) => `${label} (${grouped(size)})`)
  return [...listLine('Your headings', names(false)), ...listLine('Proposed groups', names(true))]
}

function describeUnplaced(hierarchy: Hierarchy, unplaced: Concept[], hasGroups: boolean): string[] {
  const labels = (test: (documents?: number) => boolean): string[] =>
    unplaced.filter(({ id }) => test(hierarchy.estimates.get(id)?.documentCount)).map(({ label }) => label)
  if (hasGroups)
    return listLine(
      'Left unsorted, since no group fits',
      labels(() => true),
    )
  return [
    ...listLine(
      'Found in no document, and left unplaced',
      labels((documents) => documents === 0),
    ),
    ...listLine(
      'Left unplaced for want of a likely parent',
      labels((documents) => documents !== 0),
    ),
  ]
}
