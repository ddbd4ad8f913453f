// A dispute as the curator meets it: what each reviewer said, and the ways to end it.
import { groupBy } from '../order'
import type { Edit } from '../taxonomy/edit'
import { heirOf } from '../taxonomy/gate'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { atTheTop, type ReviewedTexts, type Verdict } from '../taxonomy/verdict'
import { reviewersOf, type Dispute } from './reconcile'
import { opposedParent, placeEdits, wantedParent, type Obstacle } from './stances'

export interface Choice {
  label: string
  /** The reviewers who are for it. */
  backers: string[]
  /** Makes the choice and settles the verdicts, as one undo step. */
  edit: Edit
}

export const obstacleWords: Record<Obstacle, string> = {
  reviewers: 'The reviewers disagree',
  curator: 'It goes against your decision',
  unsure: 'A reviewer is unsure',
  impossible: 'It cannot be done',
}

export function placeWords(hierarchy: Hierarchy, parent: ConceptId): string {
  return parent === atTheTop ? 'at the top' : `under “${hierarchy.label(parent)}”`
}

/** Where the concept stands now, in words that follow "It is". */
export function presentPlace(hierarchy: Hierarchy, id: ConceptId): string {
  if (!hierarchy.concepts.has(id)) {
    const heir = heirOf(hierarchy, id) ?? id
    return heir === id ? 'no longer in the taxonomy' : `merged into “${hierarchy.label(heir)}”`
  }
  const places = hierarchy
    .parentLinks(id)
    .map(({ parent, status }) => `${status} ${placeWords(hierarchy, parent)}`)
  return (
    places.join(' and ') || (hierarchy.concepts.get(id)!.top ? 'a top concept' : 'under no other concept')
  )
}

/** What the reviewer said, without their comment. Empty for a comment alone. */
export function describeVerdict(
  hierarchy: Hierarchy,
  { parent, answer, betterParent, proposal, relation }: Verdict,
): string {
  if (proposal?.type === 'merge') return `Merge it into “${hierarchy.label(proposal.into)}”.`
  if (proposal?.type === 'describe') return `${describeTexts(proposal.text)}.`
  if (proposal?.type === 'relate')
    return `It is related to ${proposal.others.map((id) => `“${hierarchy.label(id)}”`).join(', ')}.`
  if (proposal) return proposal.type === 'add' ? 'Add it.' : 'Delete it.'
  const place = placeWords(hierarchy, parent!)
  const said = {
    yes: `Yes, ${place}${relation === 'part' ? ', as a part' : ''}.`,
    no: `No, not ${place}.`,
    unsure: `Unsure whether it belongs ${place}.`,
  }
  const better =
    betterParent !== undefined &&
    `${answer === 'unsure' ? 'Perhaps' : 'Better'} ${placeWords(hierarchy, betterParent)}.`
  return [answer && said[answer], better].filter(Boolean).join(' ')
}

function describeTexts(texts: ReviewedTexts): string {
  const parts = Object.entries(texts).map(([field, value]) => {
    if (field === 'translations' || field === 'mappings') return `other ${field}`
    const text = Array.isArray(value) ? value.join('; ') : String(value)
    return text ? `the ${field} “${text}”` : `no ${field}`
  })
  return `Give it ${parts.join(' and ')}`
}

/** The last choice leaves the concept as it is. */
export function choicesOf(hierarchy: Hierarchy, { concept, about, verdicts }: Dispute): Choice[] {
  const settle: Edit = {
    type: 'recordVerdicts',
    verdicts: verdicts.map((verdict) => ({ ...verdict, state: 'settled' })),
  }
  const choice = (label: string, backing: Verdict[], edits: Edit[]): Choice => ({
    label,
    backers: reviewersOf(backing.filter(({ answer }) => answer !== 'unsure')),
    edit: {
      type: 'batch',
      summary: `Settled “${hierarchy.label(concept)}”: ${label}`,
      edits: [...edits, settle],
    },
  })
  const grouped = (keyOf: (verdict: Verdict) => string | undefined): [string, Verdict[]][] => [
    ...groupBy(
      verdicts.filter((verdict) => keyOf(verdict) !== undefined),
      (verdict) => keyOf(verdict)!,
    ),
  ]
  const leave = choice('Change nothing', [], [])
  const proposed = grouped(({ proposal }) => proposal && JSON.stringify(proposal)).flatMap(([, same]) => {
    const [{ proposal }] = same
    const edits: Edit[] =
      proposal?.type === 'describe'
        ? [{ type: 'describe', concept, text: proposal.text }]
        : placeEdits(hierarchy, concept, same)
    return edits.length > 0 ? choice(describeVerdict(hierarchy, same[0]).replace(/\.$/, ''), same, edits) : []
  })
  if (about !== 'place') return [...proposed, leave]

  const links = hierarchy.parentLinks(concept)
  const discussed = verdicts.flatMap((verdict) => [verdict.parent, verdict.betterParent])
  const wishes = grouped((verdict) => {
    const parent = wantedParent(verdict)
    return parent === undefined ? undefined : JSON.stringify([parent, verdict.relation === 'part'])
  }).map(([, same]) => ({ parent: wantedParent(same[0])!, same }))
  const present =
    links.length > 0
      ? links.map(({ parent }) => parent)
      : hierarchy.concepts.get(concept)?.top
        ? [atTheTop]
        : []
  for (const parent of present)
    if (!wishes.some((wish) => wish.parent === parent)) wishes.push({ parent, same: [] })

  const placings = wishes
    .filter(({ parent }) => parent === atTheTop || hierarchy.concepts.has(parent))
    .map(({ parent, same }) => {
      const relation = same.find((verdict) => verdict.relation)?.relation
      // A further parent that is accepted, and that nobody spoke of, is not in question.
      const rivals = links.filter(
        (link) =>
          link.parent !== parent &&
          (links.length === 1 || link.status === 'proposed' || discussed.includes(link.parent)),
      )
      const edits: Edit[] = [
        ...(hierarchy.concepts.has(concept) ? [] : [{ type: 'include', concepts: [concept] } satisfies Edit]),
        parent === atTheTop
          ? { type: 'makeTop', concept }
          : { type: 'move', child: concept, to: parent, relation, overrule: true },
        ...rivals.map(({ parent: from }): Edit => ({ type: 'makeTop', concept, from })),
      ]
      const verb = present.includes(parent) ? 'Keep' : 'Put'
      return choice(
        `${verb} it ${placeWords(hierarchy, parent)}${relation === 'part' ? ', as a part' : ''}`,
        same,
        edits,
      )
    })
  const rejections = links.flatMap(({ parent }) => {
    const against = verdicts.filter(
      (verdict) => opposedParent(verdict) === parent && verdict.betterParent === undefined,
    )
    const isAsked =
      against.length > 0 ||
      verdicts.some((verdict) => verdict.parent === parent && verdict.answer === 'unsure')
    return isAsked
      ? choice(`Reject it ${placeWords(hierarchy, parent)}`, against, [
          { type: 'reject', child: concept, parent },
        ])
      : []
  })
  return [...placings, ...rejections, ...proposed, leave]
}
