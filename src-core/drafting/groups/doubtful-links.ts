import type { ConceptId } from '../../taxonomy/model'
import type { Ranking } from '../../taxonomy/ranking'
import type { Decisions } from '../decisions'
import { headingsInTopLevel, type Group, type GroupTree } from './group-tree'
import type { Placement } from './sorting'

/** A link between terms with less confidence than this yields to the groups. It stays a candidate. */
const sureConfidence = 0.8

/** Between drafts, a doubtful new link takes no term out of its group. */
export function withMembersHeld(ranking: Ranking, { groups, accepted, rejected }: Decisions): Ranking {
  // With nothing decided, as after an undo, the links are those of the draft.
  if (accepted.length + rejected.length === 0) return ranking
  const members = new Set(groups.flatMap((group) => group.members))
  return without(ranking, (at) => members.has(ranking.conceptIds[at]))
}

/**
 * Under the curator's own top level, the two ends of a doubtful link are sorted apart: "Radiography" is no
 * "Photography" if one is health care and the other design.
 */
export function withDoubtfulLinksCut(ranking: Ranking, decisions: Decisions): Ranking {
  const given = decisions.groups.filter(({ proposed, otherNames }) => !proposed && !otherNames)
  if (given.length < headingsInTopLevel || (ranking.root ?? -1) >= 0) return ranking
  const terms = new Set(ranking.conceptIds)
  if (given.some(({ parent }) => terms.has(parent!))) return ranking
  const decided = new Set(decisions.accepted.map(({ child }) => child))
  return without(ranking, (at) => !decided.has(ranking.conceptIds[at]))
}

function without(ranking: Ranking, mayCut: (at: number) => boolean): Ranking {
  const isCut = (at: number): boolean => ranking.confidence[at] < sureConfidence && mayCut(at)
  return { ...ranking, parent: ranking.parent.map((parent, at) => (isCut(at) ? -1 : parent)) }
}

/** The links that were cut, while their ends are sorted. */
export class CutLinks {
  private readonly cut: number[]

  constructor(
    private readonly whole: Ranking,
    private readonly rest: Ranking,
    private readonly tree: GroupTree,
  ) {
    this.cut = whole.conceptIds.flatMap((_, at) => (whole.parent[at] === rest.parent[at] ? [] : at))
    // A term that is shown below another is in that one's group.
    const loose = new Map(tree.loose.map((subtree) => [subtree.id, subtree]))
    for (const at of this.cut) {
      const subtree = loose.get(whole.conceptIds[at])
      if (subtree) subtree.group ??= this.groupAbove(at, (id) => loose.get(id)?.group)
    }
  }

  /** Restores the links whose ends went to the same group, and takes their children out of the placements. */
  mend(placements: Map<ConceptId, Placement>): Ranking {
    const { conceptIds } = this.whole
    const parent = this.rest.parent.slice()
    const mended = this.cut.filter((at) => {
      const group = placements.get(conceptIds[at])?.group
      return !group || group === this.groupAbove(at, (id) => placements.get(id)?.group)
    })
    for (const at of mended) {
      parent[at] = this.whole.parent[at]
      placements.delete(conceptIds[at])
    }
    return { ...this.rest, parent }
  }

  private groupAbove(at: number, groupOf: (id: ConceptId) => Group | undefined): Group | undefined {
    const { parent, conceptIds } = this.whole
    for (let above = parent[at], steps = 0; above >= 0 && steps++ < parent.length; above = parent[above]) {
      const group = this.tree.settledIn.get(conceptIds[above]) ?? groupOf(conceptIds[above])
      if (group) return group
    }
    return undefined
  }
}
