import type { Term } from '../terms/term'
import { tidyLabel } from './concept-edits'
import { newConceptId } from './concept-id'
import type { Hierarchy } from './hierarchy'
import type { Concept, ConceptId } from './model'
import { Transaction } from './transaction'

export interface AddedTerms {
  /** Each term's concept, living or retired. */
  ids: ConceptId[]
  added: ConceptId[]
  /** The labels of terms that stay out, because the curator deleted or merged their concept. */
  retired: string[]
}

/** Gives each term a concept, in place. A term that has one, even a renamed one, only adds its synonyms. */
export function addTerms(hierarchy: Hierarchy, terms: Term[]): AddedTerms {
  const transaction = new Transaction(hierarchy)
  const owners = labelOwners(hierarchy)
  const result: AddedTerms = { ids: [], added: [], retired: [] }
  for (const { label, synonyms } of terms) {
    const key = tidyLabel(label)
    const owner = owners.get(key)
    const concept = owner === undefined ? undefined : hierarchy.concepts.get(owner)
    if (concept) transaction.putConcept(withSynonyms(concept, synonyms))
    else if (owner !== undefined) result.retired.push(label)
    else {
      const id = newConceptId(key, (each) => hierarchy.hasUsed(each))
      transaction.putConcept({ id, label, synonyms })
      owners.set(key, id)
      result.added.push(id)
    }
    result.ids.push(owners.get(key)!)
  }
  return result
}

/** Removes, in place, the concepts that only a term now off the list put there, and nobody has touched. */
export function dropUnlistedConcepts(hierarchy: Hierarchy, terms: Term[]): void {
  const transaction = new Transaction(hierarchy)
  const listed = new Set(terms.map(({ label }) => tidyLabel(label)))
  for (const concept of [...hierarchy.concepts.values()]) {
    if (!listed.has(tidyLabel(concept.label)) && isUntouched(hierarchy, concept))
      transaction.removeConcept(concept.id)
  }
}

/** Nobody has decided anything about it, and no file holds it. */
export function isUntouched(hierarchy: Hierarchy, { id, published, edited, top, related }: Concept): boolean {
  if (published || edited || top || related) return false
  return hierarchy.linksTouching(id).every(({ status }) => status === 'proposed')
}

/** A present label wins over a former one, and a living concept over a retired one. */
export function labelOwners(hierarchy: Hierarchy): Map<string, ConceptId> {
  const owners = new Map<string, ConceptId>()
  const all = [...hierarchy.retired.values(), ...hierarchy.concepts.values()]
  for (const { id, formerLabels = [] } of all) for (const label of formerLabels) owners.set(label, id)
  for (const { id, label } of all) owners.set(tidyLabel(label), id)
  return owners
}

function withSynonyms(concept: Concept, synonyms: string[]): Concept {
  const known = new Set([concept.label, ...concept.synonyms, ...(concept.removedSynonyms ?? [])])
  const fresh = synonyms.filter((synonym) => !known.has(synonym))
  return fresh.length > 0 ? { ...concept, synonyms: [...concept.synonyms, ...fresh] } : concept
}
