// What verdicts come to for one concept, and whether they can all be met.
import { groupBy } from '../order'
import type { Edit } from '../taxonomy/edit'
import { heirOf } from '../taxonomy/gate'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId, Link } from '../taxonomy/model'
import { atTheTop, type ReviewedTexts, type Verdict } from '../taxonomy/verdict'
import { textsOf } from './project-verdicts'

/** Why the curator must decide: reviewers disagree, with each other or with the curator; one is unsure; or it cannot be done. */
export type Obstacle = 'reviewers' | 'curator' | 'unsure' | 'impossible'

export const wantedParent = ({ parent, answer, betterParent }: Verdict): ConceptId | undefined =>
  betterParent ?? (answer === 'yes' ? parent : undefined)

export const opposedParent = ({ parent, answer, betterParent }: Verdict): ConceptId | undefined =>
  answer === 'no' || (betterParent !== undefined && answer === undefined) ? parent : undefined

export const isRemoval = ({ proposal }: Verdict): boolean =>
  proposal?.type === 'delete' || proposal?.type === 'merge'

const distinct = <Value>(values: (Value | undefined)[]): Value[] =>
  [...new Set(values)].filter((each) => each !== undefined)
const isCurators = ({ status, decided = 'single' }: Link): boolean =>
  status === 'accepted' && decided === 'single'

function stands(hierarchy: Hierarchy, child: ConceptId, parent: ConceptId): boolean {
  const links = hierarchy.parentLinks(child)
  return parent === atTheTop ? links.length === 0 : links.some((link) => link.parent === parent)
}

/** `verdicts` are those on the concept's place that the curator has not settled. */
export function placeObstacle(
  hierarchy: Hierarchy,
  child: ConceptId,
  verdicts: Verdict[],
): Obstacle | undefined {
  const sure = verdicts.filter(({ answer }) => answer !== 'unsure')
  if (disagree(hierarchy, child, sure)) return 'reviewers'
  const waiting = sure.filter(({ state, binding }) => !state && !binding)
  if (waiting.some((verdict) => opposesCurator(hierarchy, verdict, sure))) return 'curator'
  const wanted = distinct(sure.map(wantedParent))
  // "Not at the top" says nothing of where instead.
  const isOpen =
    wanted.length === 0 &&
    waiting.some((verdict) => opposedParent(verdict) === atTheTop && stands(hierarchy, child, atTheTop))
  return isOpen || sure.length < verdicts.length ? 'unsure' : undefined
}

function disagree(hierarchy: Hierarchy, child: ConceptId, verdicts: Verdict[]): boolean {
  const wanted = distinct(verdicts.map(wantedParent))
  const removals = distinct(verdicts.filter(isRemoval).map(({ proposal }) => JSON.stringify(proposal)))
  if (removals.length > 0) return removals.length > 1 || wanted.length > 0
  if (verdicts.some((verdict) => wanted.includes(opposedParent(verdict)!))) return true
  const relations = groupBy(
    verdicts.filter(({ relation }) => relation),
    (verdict) => wantedParent(verdict) ?? '',
  )
  if ([...relations.values()].some((same) => distinct(same.map(({ relation }) => relation)).length > 1))
    return true
  // Several parents are no disagreement if it has them all, or if one reviewer wants them all.
  if (wanted.length < 2 || wanted.every((parent) => stands(hierarchy, child, parent))) return false
  const wishes = [...groupBy(verdicts, ({ reviewer }) => reviewer).values()].map((own) =>
    distinct(own.map(wantedParent)),
  )
  return wanted.includes(atTheTop) || !wishes.some((own) => own.length === wanted.length)
}

/** Only what the curator decided one by one counts: an imported link, or one accepted in bulk, is open to review. */
function opposesCurator(hierarchy: Hierarchy, verdict: Verdict, all: Verdict[]): boolean {
  const { child } = verdict
  const [wanted, opposed] = [wantedParent(verdict), opposedParent(verdict)]
  const concept = hierarchy.concepts.get(child)
  if (!concept) return wanted !== undefined
  const decided = [
    ...hierarchy
      .parentLinks(child)
      .filter(isCurators)
      .map(({ parent }) => parent),
    ...(concept.top ? [atTheTop] : []),
  ]
  if (isRemoval(verdict)) return !concept.heading && decided.length > 0
  if (decided.includes(opposed!)) return true
  if (wanted === undefined || stands(hierarchy, child, wanted)) return false
  if (hierarchy.link(child, wanted)?.status === 'rejected' || concept.formerParents?.includes(wanted))
    return true
  return decided.some((parent) => !all.some((each) => wantedParent(each) === parent))
}

/** The edits that meet the verdicts. Proposals give way to a parent that the concept does not have yet. */
export function placeEdits(hierarchy: Hierarchy, child: ConceptId, verdicts: Verdict[]): Edit[] {
  if (!hierarchy.concepts.has(child)) return []
  const { proposal } = verdicts.find(isRemoval) ?? {}
  const living = (id: ConceptId): ConceptId => heirOf(hierarchy, id) ?? id
  if (proposal?.type === 'merge') return [{ type: 'merge', concept: child, into: living(proposal.into) }]
  if (proposal) return [{ type: 'delete', concept: child }]

  const wanted = distinct(verdicts.map(wantedParent)).map(living)
  const isMoved = wanted.some((parent) => !stands(hierarchy, child, parent))
  const rejections: Edit[] = []
  const left: Link[] = []
  for (const link of hierarchy.parentLinks(child)) {
    const against = verdicts.filter((verdict) => opposedParent(verdict) === link.parent)
    if (against.some(({ answer }) => answer === 'no'))
      rejections.push({ type: 'reject', child, parent: link.parent })
    else if (against.length > 0 || (isMoved && link.status === 'proposed' && !wanted.includes(link.parent)))
      left.push(link)
  }
  const moves = wanted.map((to): Edit => {
    if (to === atTheTop) return { type: 'makeTop', concept: child }
    const relation = verdicts.find((verdict) => verdict.relation && wantedParent(verdict) === to)?.relation
    if (stands(hierarchy, child, to)) return { type: 'accept', child, parent: to, relation }
    const isPart = hierarchy.parentLinks(child).some((link) => link.relation === 'part')
    return { type: 'move', child, to, relation: relation ?? (isPart ? 'part' : undefined), overrule: true }
  })
  const leavings = left.map(({ parent }): Edit => ({ type: 'makeTop', concept: child, from: parent }))
  // The new parent comes first, or a rejection would propose another.
  return wanted.includes(atTheTop) ? [...rejections, ...moves] : [...moves, ...leavings, ...rejections]
}

/** The texts that the verdicts ask for, each field once, or what stands against that. */
export function textOutcome(
  hierarchy: Hierarchy,
  child: ConceptId,
  verdicts: Verdict[],
): ReviewedTexts | Obstacle {
  const concept = hierarchy.concepts.get(child)
  const proposals = verdicts.flatMap(({ proposal, state }) =>
    proposal?.type === 'describe' ? { ...proposal, state } : [],
  )
  const texts: ReviewedTexts = {}
  const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b)
  for (const { text, was } of proposals.filter(({ state }) => !state)) {
    for (const field of Object.keys(text) as (keyof ReviewedTexts)[]) {
      if (proposals.some((other) => field in other.text && differ(other.text[field], text[field])))
        return 'reviewers'
      const present = concept && textsOf(concept, [field])[field]
      if (concept && differ(present, was[field]) && differ(present, text[field])) return 'curator'
    }
    Object.assign(texts, text)
  }
  return texts
}
