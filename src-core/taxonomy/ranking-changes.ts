import type { Ranking } from './ranking'
import { isOpenParent } from './candidates'
import type { Change } from './change'
import type { Hierarchy } from './hierarchy'
import type { Candidate, ConceptId, Link } from './model'
import { rehearse, type Transaction } from './transaction'

export interface RankingOptions {
  /** The concept on the curator's screen, which keeps its links and candidates. */
  frozen?: ConceptId
  /** Figures that moved by less are left as they are, so that a re-ranking rewrites few rows. */
  tolerance?: number
}

/** The changes that put a drafter's proposals in place of the earlier ones. Decisions stay as they are. */
export function rankingChanges(
  hierarchy: Hierarchy,
  ranking: Ranking,
  options: RankingOptions = {},
): Change[] {
  const { frozen, tolerance = 0 } = options
  const moved = (before?: number, after?: number): boolean =>
    before === undefined || after === undefined ? before !== after : Math.abs(before - after) > tolerance

  return rehearse(hierarchy, (transaction) => {
    const ranked = new Set<ConceptId>()
    const fresh = new Set<Link>()
    ranking.conceptIds.forEach((id, index) => {
      const concept = hierarchy.concepts.get(id)
      if (!concept || id === frozen) return
      const links = hierarchy.parentLinks(id)
      const isDecided = concept.top || links.some(({ status, pinned }) => status === 'accepted' || pinned)
      updateCandidates(transaction, id, candidatesAt(ranking, index), moved)
      if (isDecided) return

      const proposal = proposalAt(hierarchy, ranking, index)
      ranked.add(id)
      const same = links.find(({ parent }) => parent === proposal?.parent)
      for (const link of links) if (link !== same) transaction.removeLink(link)
      if (!proposal) return
      if (!same) {
        transaction.putLink(proposal)
        fresh.add(proposal)
      } else if (figures.some((figure) => moved(same[figure], proposal[figure]))) {
        transaction.putLink({ ...same, ...proposal })
      }
    })
    // The drafter knew nothing of the proposals that stay, so a new one may close a cycle through them.
    for (const link of hierarchy.links()) {
      if (link.status !== 'proposed' || ranked.has(link.child)) continue
      for (let path; (path = hierarchy.pathUp(link.parent, link.child));) {
        transaction.removeLink(path.find((each) => fresh.has(each))!)
      }
    }
    for (const { child, parent, confidence, entropy } of ranking.acceptedScores ?? []) {
      const link = hierarchy.link(ranking.conceptIds[child], ranking.conceptIds[parent])
      if (link?.status !== 'accepted' || link.decided !== 'import' || link.child === frozen) continue
      if (!moved(hierarchy.scores(link).confidence, confidence)) continue
      const estimate = hierarchy.estimates.get(link.child)
      const scores = { ...estimate?.scores, [link.parent]: { confidence, entropy } }
      transaction.put('estimates', { ...estimate, id: link.child, scores })
    }
  })
}

const figures = ['confidence', 'entropy', 'similarity'] as const

function proposalAt(hierarchy: Hierarchy, ranking: Ranking, index: number): Link | undefined {
  const child = ranking.conceptIds[index]
  const parent = ranking.conceptIds[ranking.parent[index]]
  if (!isOpenParent(hierarchy, child, parent)) return undefined
  const link: Link = { child, parent, status: 'proposed' }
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
