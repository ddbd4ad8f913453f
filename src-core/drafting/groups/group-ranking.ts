import type { ConceptId } from '../../taxonomy/model'
import { nameKey } from '../../taxonomy/names'
import type { Ranking } from '../../taxonomy/ranking'
import type { Decisions } from '../decisions'
import type { AdvisedHeading } from '../advice/headings'
import { adoptAdvice } from './advised-groups'
import { CutLinks, withDoubtfulLinksCut, withMembersHeld } from './doubtful-links'
import { spaceOf, type GroupEvidence } from './group-evidence'
import { allGroups, groupTreeOf, isGiven, removeDepleted, type Group } from './group-tree'
import { headingMeanings, type Encode } from './heading-meanings'
import { themeSize, withLargeBranchesParted } from './large-branches'
import type { Taken } from './proposing'
import { sortIntoGroups, type Placement } from './sorting'
import { rowsOf } from './vector-sums'

export interface GroupingOptions {
  /** Asked only for the names of groups, and only once the curator has one. */
  encode: Encode
  advised?: AdvisedHeading[]
  /** Whether new headings may take the place of the proposed groups: in a draft, but not after each decision. */
  mayPropose?: boolean
}

/**
 * Sorts the subtrees that a ranking leaves without a parent into groups, and gives the ranking with those links and the
 * proposed groups added. Groups that are there keep their IDs and names. Without evidence, only advice is followed.
 */
export async function groupRanking(
  linked: Ranking,
  evidence: GroupEvidence | undefined,
  decisions: Decisions,
  { encode, advised = [], mayPropose = false }: GroupingOptions,
): Promise<Ranking> {
  const parted = evidence && advised.length === 0 ? withLargeBranchesParted(linked, decisions) : linked
  const held = mayPropose ? parted : withMembersHeld(parted, decisions)
  const space = evidence && spaceOf(evidence)
  const cut = space && advised.length === 0 ? withDoubtfulLinksCut(held, decisions) : held
  const tree = groupTreeOf(cut, decisions, space)
  if (mayPropose && advised.length === 0) removeDepleted(tree, decisions)
  const cutLinks = new CutLinks(held, cut, tree)
  const taken = takenBy(held, evidence, decisions)
  const advice = adoptAdvice(tree, advised, taken)
  const { placements } = advice
  if (space) {
    const groups = allGroups(tree.tops)
    if ((held.root ?? -1) < 0 && !groups.some(isGiven))
      tree.loose = tree.loose.filter(
        ({ rows, group }) => group || rows.length < themeSize(space.terms.length),
      )
    const hasNewHeading = groups.some(({ isNew }) => isNew)
    const isVouchedFor = (group: Group): boolean => !group.proposed || advice.groups.has(group)
    const named = groups.filter((group) => hasNewHeading || isVouchedFor(group))
    const meanings = await headingMeanings(named, decisions, space, encode)
    for (const group of named.filter(isVouchedFor)) group.name = meanings.get(group)
    const gone = decisions.retired.flatMap(({ heading, label }) => (heading && label) || [])
    const dissolved = gone.length > 0 ? rowsOf(await encode(gone), evidence.dimensions) : []
    const sorting = { space, taken, isDraft: mayPropose, meanings, dissolved }
    for (const [id, placement] of sortIntoGroups(tree, sorting)) placements.set(id, placement)
  }

  const ranking = cutLinks.mend(placements)
  const groups = allGroups(tree.tops)
  const decided = new Set([...decisions.tops, ...decisions.accepted.map(({ child }) => child)])
  const formerParents = new Map(decisions.groups.map(({ id, parent }) => [id, parent]))
  const root = ranking.conceptIds[ranking.root ?? -1] as ConceptId | undefined
  const links = new Map<ConceptId, ProposedLink>()
  for (const [id, { group, rivals, ...figures }] of placements) {
    const candidates = rivals.map(({ group, probability }): Rival => [group.id, probability])
    links.set(id, { parent: group?.id, candidates, ...figures })
  }
  for (const [id, link] of advice.below)
    links.set(id, { ...link, candidates: [[link.parent, link.confidence]] })
  for (const group of groups) {
    const heading = advice.groups.get(group)
    const parent =
      group.above?.id ?? heading?.parent ?? (group.proposed ? root : (formerParents.get(group.id) ?? root))
    const isRejected = decisions.rejected.some((link) => link.child === group.id && link.parent === parent)
    if (!parent || decided.has(group.id) || isRejected) continue
    const confidence = heading?.confidence ?? groupConfidence
    links.set(group.id, { parent, confidence, entropy: 1 - confidence, candidates: [[parent, confidence]] })
  }
  return {
    ...withLinks(ranking, groups, links),
    groups: groups.flatMap(({ id, label, proposed, otherNames = [] }) =>
      proposed ? { id, label, otherNames } : [],
    ),
  }
}

/** A group is made of terms that belong below its parent, so the doubt lies with their links and hardly with its own. */
const groupConfidence = 0.9

function takenBy(
  ranking: Ranking,
  evidence: GroupEvidence | undefined,
  { groups, retired }: Decisions,
): Taken {
  const keysOf = (rows: { label?: string }[]): string[] => rows.map(({ label = '' }) => nameKey(label))
  return {
    names: new Set([...(evidence?.nameKeys ?? []), ...keysOf(groups), ...keysOf(retired)]),
    ids: new Set([...ranking.conceptIds, ...[...groups, ...retired].map(({ id }) => id)]),
    deleted: new Set(keysOf(retired.filter(({ heading }) => heading))),
  }
}

type Rival = [parent: ConceptId, probability: number]

interface ProposedLink extends Pick<Placement, 'confidence' | 'entropy'> {
  parent?: ConceptId
  candidates: Rival[]
}

function withLinks(ranking: Ranking, groups: Group[], links: Map<ConceptId, ProposedLink>): Ranking {
  const places = new Map(ranking.conceptIds.map((id, at) => [id, at]))
  for (const { id } of groups) if (!places.has(id)) places.set(id, places.size)
  const conceptIds = [...places.keys()]
  const longer = (values: Float64Array): Float64Array => {
    const all = new Float64Array(conceptIds.length).fill(NaN)
    all.set(values)
    return all
  }
  const parent = new Int32Array(conceptIds.length).fill(-1)
  parent.set(ranking.parent)
  const [confidence, entropy] = [longer(ranking.confidence), longer(ranking.entropy)]
  const candidateStarts = new Int32Array(conceptIds.length + 1)
  const candidateParents: number[] = []
  const candidateProbabilities: number[] = []
  conceptIds.forEach((id, at) => {
    const candidates: [number, number][] = []
    for (let place = ranking.candidateStarts[at]; place < ranking.candidateStarts[at + 1]; place++)
      candidates.push([ranking.candidateParents[place], ranking.candidateProbabilities[place]])
    const link = links.get(id)
    if (link) {
      for (const [rival, probability] of link.candidates) {
        const place = places.get(rival)
        if (place !== undefined && candidates.every(([other]) => other !== place))
          candidates.push([place, probability])
      }
      candidates.sort((a, b) => b[1] - a[1])
    }
    if (link?.parent && places.has(link.parent)) {
      parent[at] = places.get(link.parent)!
      confidence[at] = link.confidence
      entropy[at] = link.entropy
    }
    for (const [candidate, probability] of candidates) {
      candidateParents.push(candidate)
      candidateProbabilities.push(probability)
    }
    candidateStarts[at + 1] = candidateParents.length
  })
  return {
    ...ranking,
    conceptIds,
    parent,
    confidence,
    entropy,
    similarity: longer(ranking.similarity),
    candidateStarts,
    candidateParents: Int32Array.from(candidateParents),
    candidateProbabilities: Float64Array.from(candidateProbabilities),
  }
}
