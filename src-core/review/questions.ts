import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept, ConceptId, Link, Quote } from '../taxonomy/model'
import { isFlagged } from '../taxonomy/review-queue'
import { orderedChildren } from '../taxonomy/tree-order'
import { firstOf, percent } from '../wording'
import { referenceTo } from './reference'

/** Which links a reviewer is asked about. `unreviewed` is every link when nothing is. */
export type Scope =
  { kind: 'branch'; concept: ConceptId } | { kind: 'flagged'; threshold: number } | { kind: 'unreviewed' }

export interface Asked {
  concept: ConceptId
  /** Absent for a concept with no parent. */
  link?: Link
}

export interface Question {
  reference: string
  concept: string
  parentLabel?: string
  question: string
  evidence: string
}

export interface ReviewSheet {
  title: string
  /** Left for the reviewer to fill in, if absent. */
  reviewer?: string
  questions: Question[]
  /** The labels that the cell for a better parent offers. */
  labels: string[]
}

export type Explain = (
  child: Concept,
  parent: ConceptId,
) => { reasons?: string[]; sentences?: Quote[] } | undefined

const mostReasons = 2

/** In the order of the tree, so that a reviewer meets one family at a time. */
export function askedIn(hierarchy: Hierarchy, scope: Scope): Asked[] {
  const all = inTreeOrder(hierarchy, scope.kind === 'branch' ? scope.concept : undefined)
  if (scope.kind === 'branch') return all
  if (scope.kind === 'flagged') return all.filter(({ link }) => link && isFlagged(link, scope.threshold))
  const open = all.filter(({ concept, link }) =>
    link ? link.status === 'proposed' : !hierarchy.concepts.get(concept)!.top,
  )
  return open.some(({ link }) => link) ? open : all
}

function inTreeOrder(hierarchy: Hierarchy, root: ConceptId | undefined): Asked[] {
  const asked: Asked[] = []
  const opened = new Set<ConceptId | undefined>()
  for (const waiting = [root]; waiting.length > 0;) {
    const parent = waiting.pop()
    if (opened.has(parent)) continue
    opened.add(parent)
    const children = orderedChildren(hierarchy, parent)
    for (const concept of children)
      asked.push({ concept, link: parent === undefined ? undefined : hierarchy.link(concept, parent) })
    for (const child of children.toReversed()) waiting.push(child)
  }
  return asked
}

/** Documents are quoted only with `quotes`. */
export function sheetOf(
  hierarchy: Hierarchy,
  asked: Asked[],
  explain: Explain,
  quotes: boolean,
): ReviewSheet {
  return {
    title: hierarchy.metadata.title,
    questions: questionsOf(hierarchy, asked, explain, quotes),
    labels: Array.from(hierarchy.concepts.keys(), (id) => hierarchy.label(id)),
  }
}

function questionsOf(hierarchy: Hierarchy, asked: Asked[], explain: Explain, quotes: boolean): Question[] {
  return asked.map(({ concept: child, link }) => {
    const concept = hierarchy.concepts.get(child)!
    const label = hierarchy.label(child)
    const members = orderedChildren(hierarchy, child).map((id) => hierarchy.label(id))
    const about = [
      members.length > 0 && (concept.heading || !link) && `It holds: ${firstOf(members, 8)}.`,
      concept.definition && `Definition: ${concept.definition}`,
      concept.synonyms.length > 0 && `Also called: ${concept.synonyms.slice(0, 4).join('; ')}.`,
    ]
    const lines = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join('\n')
    if (!link) {
      const question =
        concept.top || hierarchy.hasChildren(child)
          ? `Should “${label}” stand at the top, under nothing else?`
          : `Where does “${label}” belong? Please name a parent.`
      return {
        reference: referenceTo(hierarchy, [child]),
        concept: label,
        question,
        evidence: lines(...about),
      }
    }
    const parentLabel = hierarchy.label(link.parent)
    const { reasons = [], sentences = [] } = explain(concept, link.parent) ?? {}
    const { confidence } = hierarchy.scores(link)
    return {
      reference: referenceTo(hierarchy, [child, link.parent]),
      concept: label,
      parentLabel,
      question:
        link.relation === 'part'
          ? `Is “${label}” a part of “${parentLabel}”?`
          : `Does “${label}” belong under “${parentLabel}”?`,
      evidence: lines(
        ...about,
        ...reasons.slice(0, mostReasons),
        quotes && sentences.length > 0 && `“${sentences[0].text}” (${sentences[0].source})`,
        link.status === 'proposed' &&
          confidence !== undefined &&
          `Estimated to be ${percent(confidence)} likely.`,
      ),
    }
  })
}
