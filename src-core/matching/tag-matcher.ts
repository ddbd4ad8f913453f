import type { Term } from './term'
import { FoundTerms } from './found-terms'
import { foldCase } from './stemmer'

/** A tag matches a label or a synonym whole, ignoring case, with no stemming. */
export class TagMatcher {
  readonly found: FoundTerms
  private readonly termsByName = new Map<string, number[]>()

  constructor(terms: Term[]) {
    this.found = new FoundTerms(terms.length)
    terms.forEach(({ label, synonyms }, term) => {
      for (const name of [label, ...synonyms].map(comparable)) {
        const owners = this.termsByName.get(name)
        if (owners) owners.push(term)
        else if (name) this.termsByName.set(name, [term])
      }
    })
  }

  match(tags: string[]): void {
    this.found.clear()
    for (const tag of tags) {
      const terms = this.termsByName.get(comparable(tag))
      if (terms) for (const term of terms) this.found.add(term)
    }
  }
}

function comparable(name: string): string {
  return foldCase(name).trim()
}
