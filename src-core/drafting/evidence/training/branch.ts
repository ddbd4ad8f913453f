import type { Document } from '../../../corpus/document'
import type { Term } from '../../../matching/term'

/** Terms, and the parents that experts gave them, as places in the list. */
export interface Branch {
  name: string
  terms: Term[]
  parents: number[][]
}

/** Branches that are drafted from the same documents. */
export interface Suite {
  name: string
  branches: Branch[]
  documents: Document[]
}

export function ancestorsOf({ parents }: Pick<Branch, 'parents'>): Set<number>[] {
  return parents.map((own) => {
    const reached = new Set(own)
    for (const member of reached) for (const parent of parents[member]) reached.add(parent)
    return reached
  })
}

/** The children of the terms that are left out move up to their nearest kept ancestors. */
export function keeping({ name, terms, parents }: Branch, keeps: (term: number) => boolean): Branch {
  const kept = [...terms.keys()].filter(keeps)
  const places = new Map(kept.map((term, place) => [term, place]))
  return {
    name,
    terms: kept.map((term) => terms[term]),
    parents: kept.map((term) => {
      const reached = new Set(parents[term])
      for (const member of reached)
        if (!places.has(member)) for (const parent of parents[member]) reached.add(parent)
      return [...reached].flatMap((member) => places.get(member) ?? [])
    }),
  }
}

/** One list of two branches' terms. A term that both have keeps its parents in both. */
export function joined(a: Branch, b: Branch): Branch {
  const terms = [...new Map([...a.terms, ...b.terms].map((term) => [term.label, term])).values()]
  const places = new Map(terms.map(({ label }, place) => [label, place]))
  const parents = terms.map(() => new Set<number>())
  for (const branch of [a, b]) {
    const placeOf = (term: number): number => places.get(branch.terms[term].label)!
    branch.parents.forEach((own, term) =>
      own.forEach((parent) => parents[placeOf(term)].add(placeOf(parent))),
    )
  }
  return { name: a.name, terms, parents: parents.map((own) => [...own]) }
}
