import { pairs } from 'd3-array'
import { groupBy } from '../../order'
import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { Concept, ConceptId } from '../../taxonomy/model'
import { counted, firstOf, grouped } from '../../wording'
import { placementsOf } from './advised-tree'
import type { Reading } from './read-answer'
import { isOfUse, trustOf, type Trust } from './trust'

export interface Judgement {
  isOfUse: boolean
  /** One sentence on what the answer is worth. */
  summary: string
  /** What is amiss with it. */
  remarks: string[]
  /** What else it proposes, for a report. The window offers to apply it instead. */
  proposals?: string[]
}

/** Holds an answer against the draft as it stands. `asked` is unknown for an answer from a file. */
export function judgeAnswer(
  hierarchy: Hierarchy,
  reading: Reading,
  asked: Concept[] | undefined,
  pending: number,
): Judgement {
  const { entries, answered, madeUp, repeated, notConcepts, synonyms, isCutOff } = reading
  const headings = entries.filter(({ heading }) => heading !== undefined).length
  const useless = (why: string): Judgement => ({
    isOfUse: false,
    summary: `The answer is of no use: ${why}.`,
    remarks: [],
  })
  const links = entries.filter(({ above }) => above !== undefined).length

  const tops = entries.filter(({ above }) => above === undefined).length
  const isTopLevel = asked
    ? asked.length === 0 && tops > 0
    : answered.size === 0 && madeUp.length === 0 && (tops >= 2 || entries[0]?.given)
  if (isTopLevel && !isCutOff)
    return {
      isOfUse: true,
      summary: `The answer gives a top level of ${counted(tops, 'entry', 'entries')}.`,
      remarks: [],
    }
  if (asked?.length === 0) return useless(isCutOff ? 'it was cut off' : 'it gives no headings')
  if (answered.size === 0)
    return useless(isCutOff ? 'it was cut off before any of the terms' : 'it places none of the terms')
  if (madeUp.length > answered.size) return useless('most of its lines are not on this list')
  // A whole answer about a few terms may rightly find a place for none.
  const isWhole = !isCutOff && 2 * answered.size >= (asked?.length ?? pending)
  if (links === 0 && answered.size - notConcepts.length - synonyms.length > (isWhole ? 5 : 0))
    return useless(
      answered.size > 5
        ? 'it only lists the terms. If the indents were lost, copy it with the chat’s own Copy button'
        : `it names ${counted(answered.size, 'term')}, and arranges none`,
    )
  // A few lines of a weak model's rambling are too few to be caught out.
  // A tidy one from a file may be the whole answer about a branch.
  const isTidy = !isCutOff && madeUp.length + repeated.length === 0 && 2 * links >= answered.size
  const isFragment = asked ? 4 * answered.size < asked.length : 4 * answered.size < pending && !isTidy
  const trust = trustIn(hierarchy, reading, isFragment)
  if (!isOfUse(trust)) return useless('it agrees with the other evidence little more than chance would')

  const unanswered = (asked ?? []).filter(({ id }) => !answered.has(id)).map(({ label }) => label)
  const list = (what: string, labels: string[]): string[] =>
    labels.length > 0 ? [`${what} (${grouped(labels.length)}): ${firstOf(labels, 8)}.`] : []
  const doubts = entries.filter(({ doubt, given }) => doubt && !given).length
  return {
    isOfUse: true,
    summary:
      `The answer places ${asked ? `${grouped(answered.size)} of ` : ''}${counted(asked?.length ?? answered.size, 'term')}` +
      `${headings > 0 ? ` under ${counted(headings, 'heading')}` : ''}, and marks ${grouped(doubts)} as doubtful.`,
    remarks: [
      ...(isCutOff ? ['It was cut off.'] : []),
      ...remarksOn(trust, entries),
      ...list('Not answered', unanswered),
      ...list('Repeated, and kept in the first place', [...new Set(repeated)]),
      ...list('Made up, and left out', madeUp),
    ],
    proposals: [
      ...list(
        'Called no concept, but kept',
        notConcepts.map((id) => hierarchy.label(id)),
      ),
      ...list(
        'Called synonyms, but kept apart',
        synonyms.map(({ concept, of }) => `${hierarchy.label(concept)} = ${hierarchy.label(of)}`),
      ),
    ],
  }
}

function remarksOn({ links, groups }: Trust, entries: Reading['entries']): string[] {
  const isFlat = !entries.some(({ above, given }) => !given && entries[above ?? -1]?.concept)
  if (links === 1 || (isFlat && groups)) return []
  return [
    links === 0
      ? 'Only its headings are used: its links disagree with the other evidence.'
      : 'It often disagrees with the other evidence, so it counts for less.',
  ]
}

function trustIn(hierarchy: Hierarchy, reading: Reading, isSuspect: boolean): Trust {
  const ids = reading.entries.flatMap(({ concept }) => concept ?? [])
  const numbers = new Map(ids.map((id, term) => [id, term]))
  const groupOf = (id: ConceptId): ConceptId | undefined =>
    hierarchy.parentLinks(id).find(({ parent }) => hierarchy.concepts.get(parent)!.heading)?.parent
  // They are paired by ID, since neighbours in the answer would be in one family whatever it says.
  const members = ids.filter((id) => reading.answered.has(id) && groupOf(id)).sort()
  const mates = [...groupBy(members, (id) => groupOf(id)!).values()].flatMap((group) =>
    pairs(group.map((id) => numbers.get(id)!)),
  )
  return trustOf(
    placementsOf(reading, (id) => numbers.get(id)),
    (term) =>
      (hierarchy.estimates.get(ids[term])?.candidates ?? []).map(({ parent, probability }) => ({
        parent: numbers.get(parent) ?? -1,
        probability,
      })),
    [],
    { isSuspect, mates },
  )
}
