import type { Hierarchy } from './hierarchy'
import type { ConceptId } from './model'
import { nameKey } from './names'
import type { ProposedGroup } from './ranking'
import type { Transaction } from './transaction'

/**
 * Makes concepts of a ranking's groups, but never of one that was deleted or whose name is taken. Gives the
 * earlier proposed groups that are not among them.
 */
export function putProposedGroups(
  transaction: Transaction,
  groups: ProposedGroup[],
  frozen: ReadonlySet<ConceptId>,
): ConceptId[] {
  const { hierarchy } = transaction
  let taken: Set<string> | undefined
  const standing = new Set(frozen)
  for (const { id, label, otherNames } of groups) {
    const present = hierarchy.concepts.get(id)
    if (frozen.has(id) || (present ? !present.status : hierarchy.hasUsed(id))) continue
    if (present?.label !== label) {
      taken ??= takenNames(hierarchy, groups, frozen)
      if (taken.has(nameKey(label))) continue
      taken.add(nameKey(label))
      transaction.putConcept({ synonyms: [], ...present, id, label, status: 'proposed', heading: true })
    }
    standing.add(id)
    const estimate = hierarchy.estimates.get(id)
    if (estimate?.otherNames?.join('\n') !== otherNames.join('\n'))
      transaction.put('estimates', { ...estimate, id, otherNames })
  }
  const outdated: ConceptId[] = []
  for (const { id, status } of hierarchy.concepts.values()) if (status && !standing.has(id)) outdated.push(id)
  return outdated
}

/** A proposed group gives up its name unless it stays as it is. */
function takenNames(
  hierarchy: Hierarchy,
  groups: ProposedGroup[],
  frozen: ReadonlySet<ConceptId>,
): Set<string> {
  const labels = new Map(groups.map(({ id, label }) => [id, label]))
  const isHeld = (id: ConceptId): boolean =>
    frozen.has(id) || hierarchy.childLinks(id).some(({ child, pinned }) => pinned || frozen.has(child))
  const living = [...hierarchy.concepts.values()].filter(
    ({ id, label, status }) =>
      !status || (labels.has(id) ? labels.get(id) === label || frozen.has(id) : isHeld(id)),
  )
  const deleted = [...hierarchy.retired.values()].filter(({ heading }) => heading)
  return new Set([...living, ...deleted].map(({ label }) => nameKey(label)))
}

/** A group that still holds something stays: a pinned link, or a term on the curator's screen. */
export function removeEmptyGroups(transaction: Transaction, groups: ConceptId[]): void {
  const { hierarchy } = transaction
  const empty = groups.filter((id) => !hierarchy.hasChildren(id))
  for (const id of empty) {
    transaction.removeConcept(id)
    transaction.remove('estimates', id)
  }
  // Those above them may now be empty too.
  const rest = groups.filter((id) => hierarchy.concepts.has(id))
  if (empty.length > 0) removeEmptyGroups(transaction, rest)
}
