import { isOpenParent } from './candidates'
import { invert, type Change } from './change'
import type { Hierarchy } from './hierarchy'
import { levelsOf } from './levels'
import type { Candidate, ConceptId, Link } from './model'
import type { Ranking } from './ranking'
import { putProposedGroups, removeEmptyGroups } from './ranking-groups'
import { rehearse, type Transaction } from './transaction'
import { importedTopTest } from './vocabulary'

export interface RankingOptions {
  /** The concepts on the curator's screen, which keep their names, links and candidates. */
  frozen?: ReadonlySet<ConceptId>
  /** Figures that moved by less are left as they are, so that a re-ranking rewrites few rows. */
  tolerance?: number
  /** Whether a concept that has a parent may be given this other one, or none. */
  mayMove?: (child: ConceptId, to: ConceptId | undefined) => boolean
  /** A concept that would sink deeper than this stays where it is or, if it has no place, goes higher up that branch. */
  mostLevels?: number
}

const figures = ['confidence', 'entropy', 'similarity'] as const

/** The changes that put a drafter's proposals in place of the earlier ones. Decisions stay as they are. */
export function rankingChanges(
  hierarchy: Hierarchy,
  ranking: Ranking,
  { mostLevels, ...options }: RankingOptions = {},
): Change[] {
  const frozen = new Set(options.frozen)
  const lifted: Lifted = new Map()
  for (;;) {
    const changes = changesAtAnyDepth(hierarchy, ranking, { ...options, frozen }, lifted)
    const sunken = mostLevels === undefined ? [] : sunkenBy(changes, hierarchy, mostLevels)
    if (sunken.length === 0) return changes
    for (const { child, grandparent } of sunken) {
      if (hierarchy.parentLinks(child).length > 0) frozen.add(child)
      else lifted.set(child, grandparent)
    }
  }
}

/** By concept, the parent that it gets in place of the ranking's, if any. */
type Lifted = Map<ConceptId, ConceptId | undefined>

interface Sunken {
  child: ConceptId
  grandparent?: ConceptId
}

/** The concepts that the changes put under a term, and so take some part of their branch below the last level. */
function sunkenBy(changes: Change[], hierarchy: Hierarchy, last: number): Sunken[] {
  const fresh = changes.flatMap(({ table, before, after }) => (table === 'links' && !before ? after! : []))
  if (fresh.length === 0) return []
  hierarchy.apply(changes)
  const levels = levelsOf(hierarchy)
  const sunken = fresh
    .filter(
      ({ child, parent }) =>
        !hierarchy.concepts.get(parent)!.heading &&
        [...hierarchy.subtree(child)].some((id) => levels.get(id)! > last),
    )
    .map(({ child, parent }) => ({ child, grandparent: hierarchy.parentLinks(parent).at(0)?.parent }))
  hierarchy.apply(invert(changes))
  return sunken
}

function changesAtAnyDepth(
  hierarchy: Hierarchy,
  ranking: Ranking,
  { frozen: onScreen = new Set(), tolerance = 0, mayMove }: RankingOptions,
  lifted: Lifted,
): Change[] {
  // What colleagues dispute stays as they saw it, until the curator decides.
  const waiting = [...hierarchy.verdicts.values()].filter(({ state }) => !state)
  const frozen = new Set([
    ...onScreen,
    ...waiting.flatMap(({ child, betterParent = child }) => [child, betterParent]),
  ])
  const moved = (before?: number, after?: number): boolean =>
    before === undefined || after === undefined ? before !== after : Math.abs(before - after) > tolerance
  const isImportedTop = importedTopTest(hierarchy)

  return rehearse(hierarchy, (transaction) => {
    const outdated = putProposedGroups(transaction, ranking.groups ?? [], frozen)
    const fresh: Link[] = []
    ranking.conceptIds.forEach((id, index) => {
      const concept = hierarchy.concepts.get(id)
      if (!concept || frozen.has(id) || isImportedTop(id)) return
      updateCandidates(transaction, id, candidatesAt(ranking, index), moved)
      const links = hierarchy.parentLinks(id)
      if (concept.top || links.some(({ status, pinned }) => status === 'accepted' || pinned)) return

      const proposal = proposalAt(hierarchy, ranking, index, lifted)
      const same = links.find(({ parent }) => parent === proposal?.parent)
      if (!same && links.length > 0 && mayMove?.(id, proposal?.parent) === false) return
      for (const link of links) if (link !== same) transaction.removeLink(link)
      if (!proposal) return
      if (!same) fresh.push(proposal)
      else if (
        (proposal.relation && !same.relation) ||
        figures.some((figure) => moved(same[figure], proposal[figure]))
      )
        transaction.putLink({ ...same, ...proposal })
    })
    // The drafter did not know of every link that stays, so a new one could close a cycle through them.
    for (const link of fresh) if (!hierarchy.pathUp(link.parent, link.child)) transaction.putLink(link)
    removeEmptyGroups(transaction, outdated)
  })
}

function proposalAt(hierarchy: Hierarchy, ranking: Ranking, index: number, lifted: Lifted): Link | undefined {
  const child = ranking.conceptIds[index]
  const parent = lifted.has(child) ? lifted.get(child) : ranking.conceptIds[ranking.parent[index]]
  if (parent === undefined || !isOpenParent(hierarchy, child, parent)) return undefined
  const link: Link = { child, parent, status: 'proposed' }
  if (ranking.isTopic?.[index] || [child, parent].some((id) => hierarchy.concepts.get(id)!.heading))
    link.relation = 'topic'
  for (const figure of figures) {
    link[figure] = Number.isNaN(ranking[figure][index]) ? undefined : ranking[figure][index]
  }
  return link
}

function candidatesAt(ranking: Ranking, index: number): Candidate[] {
  const candidates: Candidate[] = []
  for (let at = ranking.candidateStarts[index]; at < ranking.candidateStarts[index + 1]; at++) {
    const parent = ranking.conceptIds[ranking.candidateParents[at]]
    candidates.push({ parent, probability: ranking.candidateProbabilities[at] })
  }
  return candidates
}

function updateCandidates(
  transaction: Transaction,
  id: ConceptId,
  candidates: Candidate[],
  moved: (before?: number, after?: number) => boolean,
): void {
  const estimate = transaction.hierarchy.estimates.get(id)
  const before = estimate?.candidates ?? []
  const share = (list: Candidate[], parent: ConceptId): number =>
    list.find((each) => each.parent === parent)?.probability ?? 0
  const differs =
    before.length !== candidates.length ||
    candidates.some(({ parent, probability }) => moved(share(before, parent), probability))
  if (differs)
    transaction.put('estimates', {
      ...estimate,
      id,
      candidates: candidates.length > 0 ? candidates : undefined,
    })
}
