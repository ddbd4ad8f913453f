import type { Term } from '../../../matching/term'

/** Terms, and the parents that experts gave them, as places in the list. */
export interface GoldList {
  terms: Term[]
  parents: number[][]
}

export function ancestorsOf({ parents }: Pick<GoldList, 'parents'>): Set<number>[] {
  return parents.map((own) => {
    const reached = new Set(own)
    for (const member of reached) for (const parent of parents[member]) reached.add(parent)
    return reached
  })
}

export function descendantsOf(list: Pick<GoldList, 'parents'>): number[][] {
  const below = list.parents.map((): number[] => [])
  ancestorsOf(list).forEach((above, term) => above.forEach((ancestor) => below[ancestor].push(term)))
  return below
}

/** The term that is above four fifths of the list, or -1. */
export function rootOf(list: Pick<GoldList, 'parents'>): number {
  const { parents } = list
  return descendantsOf(list).findIndex(
    (below, term) => parents[term].length === 0 && below.length + 1 >= 0.8 * parents.length,
  )
}

/** The children of the terms that are left out move up to their nearest kept ancestors. */
export function keeping({ terms, parents }: GoldList, chosen: Iterable<number>): GoldList {
  const kept = [...new Set(chosen)].sort((a, b) => a - b)
  const places = new Map(kept.map((term, place) => [term, place]))
  return {
    terms: kept.map((term) => terms[term]),
    parents: kept.map((term) => {
      const reached = new Set(parents[term])
      for (const member of reached)
        if (!places.has(member)) for (const parent of parents[member]) reached.add(parent)
      return [...reached].flatMap((member) => (member === term ? [] : (places.get(member) ?? [])))
    }),
  }
}

export function withoutTops(list: GoldList): GoldList {
  return keeping(
    list,
    [...list.terms.keys()].filter((term) => list.parents[term].length > 0),
  )
}

/** One list of all their terms. A term that several have keeps its parents in each. */
export function joined(lists: GoldList[]): GoldList {
  const terms = [...new Map(lists.flatMap(({ terms }) => terms.map((term) => [term.label, term]))).values()]
  const places = new Map(terms.map(({ label }, place) => [label, place]))
  const parents = terms.map(() => new Set<number>())
  for (const list of lists) {
    const placeOf = (term: number): number => places.get(list.terms[term].label)!
    list.parents.forEach((own, term) => own.forEach((parent) => parents[placeOf(term)].add(placeOf(parent))))
  }
  return { terms, parents: parents.map((own) => [...own]) }
}
