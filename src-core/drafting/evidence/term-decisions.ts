import type { ConceptId } from '../../taxonomy/model'
import { replacementsOf } from '../../taxonomy/replacements'
import type { Decisions } from '../decisions'
import { noParent } from './evidence'

/** By term, some of its parents; `noParent` for a top concept. */
export type Parents = Map<number, number[]>

/** The curator's decisions, by term. Concepts that the evidence lacks are numbered after its terms. */
export interface TermDecisions {
  size: number
  /** By term of the evidence, the term that it now is: itself, the one that it was merged into, or -1. */
  successors: Int32Array
  /** The accepted parents that may sway other links: all but those accepted in bulk. */
  confirmed: Parents
  rejected: Parents
  /** The term that the user named as the root. */
  root?: number
}

export function noTermDecisions(size: number): TermDecisions {
  return {
    size,
    successors: Int32Array.from({ length: size }, (_, term) => term),
    confirmed: new Map(),
    rejected: new Map(),
  }
}

export function numberDecisions(
  knownIds: ConceptId[],
  { accepted, rejected, tops, placed, retired }: Decisions,
  rootId?: ConceptId,
): TermDecisions & { conceptIds: ConceptId[]; accepted: Parents } {
  const conceptIds = [...knownIds]
  const numbers = new Map(conceptIds.map((id, term) => [id, term]))
  const replacements = replacementsOf(retired)
  const numberOf = (concept: ConceptId): number => {
    const id = replacements.has(concept) ? replacements.get(concept) : concept
    if (id === undefined) return -1
    if (!numbers.has(id)) numbers.set(id, conceptIds.push(id) - 1)
    return numbers.get(id)!
  }
  const successors = Int32Array.from(knownIds, numberOf)
  const root = rootId === undefined ? -1 : numberOf(rootId)
  const index = (links: Decisions['rejected'], topTerms: number[]): Parents => {
    const parents = new Map(topTerms.map((term) => [term, [noParent]]))
    for (const link of links) {
      const [child, parent] = [numberOf(link.child), numberOf(link.parent)]
      if (parent >= 0 && !parents.get(child)?.push(parent)) parents.set(child, [parent])
    }
    parents.delete(-1)
    return parents
  }
  const topTerms = [...tops.map(numberOf), root]
  const swaying = accepted.filter(({ teach }) => teach)
  const links = {
    accepted: index(accepted, topTerms),
    confirmed: index(swaying, topTerms),
    rejected: index(rejected, []),
  }
  // A concept under a heading is decided, though no term is its parent.
  for (const term of placed.map(numberOf))
    if (term >= 0 && !links.accepted.has(term)) links.accepted.set(term, [])
  return { ...links, conceptIds, size: conceptIds.length, successors, root: root < 0 ? undefined : root }
}

/** Gives a term and all that is below it by the given links. */
export function descendantFinder(size: number, parents: Parents): (term: number) => Set<number> {
  const children = Array.from({ length: size }, (): number[] => [])
  for (const [child, own] of parents) for (const parent of own) children[parent]?.push(child)
  return (term) => {
    const reached = new Set([term])
    for (const member of reached) for (const child of children[member]) reached.add(child)
    return reached
  }
}
