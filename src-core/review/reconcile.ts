import { InputError } from '../input-error'
import { compareIds, compareText, groupBy } from '../order'
import { invert, type Change } from '../taxonomy/change'
import type { Edit } from '../taxonomy/edit'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { planEdit } from '../taxonomy/plan-edit'
import type { Verdict } from '../taxonomy/verdict'
import { counted } from '../wording'
import { isRemoval, placeEdits, placeObstacle, textOutcome, type Obstacle } from './stances'

/** The verdicts on one side of one concept, but for those that the curator has settled. */
export interface Matter {
  concept: ConceptId
  about: 'adding' | 'texts' | 'place' | 'relating'
  verdicts: Verdict[]
}

export interface Dispute extends Matter {
  obstacle: Obstacle
  /** Why it cannot be done. */
  refusal?: string
}

export interface Reconciliation {
  /** Records the new verdicts and applies those that nobody disputes, as one undo step. */
  edit: Edit
  /** What that changes, a sentence for each concept. */
  applied: { concept: ConceptId; summary: string; reviewers: string[] }[]
  /** These concepts stay as they are until the curator decides. */
  disputes: Dispute[]
}

const aspects = {
  add: 'adding',
  describe: 'texts',
  relate: 'relating',
  merge: 'place',
  delete: 'place',
} as const

/**
 * Works out what the verdicts that wait, and these new ones, come to. It depends on the verdicts alone, and not on
 * the order in which they arrived. The hierarchy is left as it was.
 */
export function reconcile(hierarchy: Hierarchy, incoming: Verdict[]): Reconciliation {
  const recorded = new Map(incoming.map((verdict) => [verdict.id, verdict]))
  const edits: Edit[] = []
  const applied: Reconciliation['applied'] = []
  const changes: Change[][] = []

  const attempt = (matter: Matter): Dispute[] => {
    const wanted = editsFor(hierarchy, matter)
    if (typeof wanted === 'string') return [{ ...matter, obstacle: wanted }]
    const before = changes.length
    const summaries: string[] = []
    try {
      for (const edit of wanted) {
        const step = planEdit(hierarchy, edit)
        hierarchy.apply(step.changes)
        changes.push(step.changes)
        if (step.changes.length > 0) summaries.push(step.summary)
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      hierarchy.apply(invert(changes.splice(before).flat()))
      return [{ ...matter, obstacle: 'impossible', refusal: error.message }]
    }
    const waiting = matter.verdicts.filter(({ state }) => !state)
    for (const verdict of waiting) recorded.set(verdict.id, { ...verdict, state: 'applied' })
    if (summaries.length === 0) return []
    edits.push(...wanted)
    applied.push({ concept: matter.concept, summary: summaries.join('. '), reviewers: reviewersOf(waiting) })
    return []
  }

  try {
    // One concept's move may clear the way for another's.
    let disputes = mattersOf([...new Map([...hierarchy.verdicts, ...recorded]).values()]).flatMap(attempt)
    for (let count = Infinity; disputes.length < count;) {
      count = disputes.length
      disputes = disputes.flatMap((dispute) =>
        dispute.obstacle === 'impossible' ? attempt(dispute) : dispute,
      )
    }
    const from = reviewersOf(incoming.length > 0 ? incoming : [...recorded.values()]).join(', ')
    return {
      edit: {
        type: 'batch',
        summary: `Took in ${counted(recorded.size, 'verdict')} from ${from}`,
        edits: [...edits, { type: 'recordVerdicts', verdicts: [...recorded.values()].sort(compareIds) }],
      },
      applied,
      disputes,
    }
  } finally {
    hierarchy.apply(invert(changes.flat()))
  }
}

export function reviewersOf(verdicts: Verdict[]): string[] {
  return [...new Set(verdicts.map(({ reviewer }) => reviewer))].sort()
}

/** Those with a verdict that waits. New concepts come first, and removals last, since they carry links over. */
function mattersOf(verdicts: Verdict[]): Matter[] {
  const open = verdicts.filter(({ state }) => state !== 'settled').sort(compareIds)
  const aspectOf = ({ proposal }: Verdict): Matter['about'] => (proposal ? aspects[proposal.type] : 'place')
  const turnOf = ({ about, verdicts }: Matter): number =>
    verdicts.some(isRemoval) ? 4 : ['adding', 'texts', 'place', 'relating'].indexOf(about)
  return [...groupBy(open, (verdict) => `${aspectOf(verdict)} ${verdict.child}`).values()]
    .filter((own) => own.some(({ state }) => !state))
    .map((own) => ({ concept: own[0].child, about: aspectOf(own[0]), verdicts: own }))
    .sort((a, b) => turnOf(a) - turnOf(b) || compareText(a.concept, b.concept))
}

function editsFor(hierarchy: Hierarchy, { concept, about, verdicts }: Matter): Edit[] | Obstacle {
  const waiting = verdicts.filter(({ state }) => !state)
  if (about === 'place')
    return placeObstacle(hierarchy, concept, verdicts) ?? placeEdits(hierarchy, concept, waiting)
  if (about === 'texts') {
    const text = textOutcome(hierarchy, concept, verdicts)
    if (typeof text === 'string') return text
    return hierarchy.concepts.has(concept) ? [{ type: 'describe', concept, text }] : []
  }
  return waiting.flatMap(({ proposal }): Edit[] => {
    if (proposal?.type === 'relate') {
      const others = proposal.others.filter(
        (other) => hierarchy.concepts.has(other) && hierarchy.concepts.has(concept),
      )
      // A link that still stands between the two is in dispute, and stays as it is.
      return others
        .filter((other) => !hierarchy.areLinked(concept, other))
        .map((other) => ({ type: 'relate', concept, other }))
    }
    if (proposal?.type !== 'add') return []
    if (hierarchy.hasUsed(concept)) return [{ type: 'include', concepts: [concept] }]
    return [
      {
        type: 'insert',
        concept: { id: concept, label: concept, synonyms: [], ...proposal.text, heading: proposal.heading },
      },
    ]
  })
}
