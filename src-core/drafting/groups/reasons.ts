import { dot } from '../../meaning/vectors'
import type { ConceptId } from '../../taxonomy/model'
import { spaceOf, type GroupEvidence } from './group-evidence'
import { highest, spread } from './vector-sums'

/** Below this cosine, two terms have little to do with each other. */
const closeCosine = 0.4

/** Why a term might belong in the group that has these members. */
export function groupReasons(evidence: GroupEvidence, child: ConceptId, members: ConceptId[]): string[] {
  const { rowOf, terms } = spaceOf(evidence)
  const row = rowOf.get(child)
  if (row === undefined) return ['The terms in this group belong here']
  const others = spread(members, 200).flatMap((id) => (id === child ? [] : (rowOf.get(id) ?? [])))
  if (others.length === 0) return ['Its meaning is near that of the heading']
  const cosines = others.map((other) => dot(terms[row], terms[other]))
  const nearest = highest(cosines, 3)
  const close = nearest.filter((at) => cosines[at] >= closeCosine)
  const named = (places: number[]): string =>
    new Intl.ListFormat('en-GB').format(places.map((at) => `“${evidence.terms.labels[others[at]]}”`))
  return close.length > 0
    ? [`Close in meaning to ${named(close)} in this group`]
    : [`Only loosely like the terms in this group, of which ${named(nearest.slice(0, 1))} is nearest`]
}
