import * as z from 'zod'
import { termSchema } from '../matching/term'
import { exclude } from '../taxonomy/concept-edits'
import { newConceptId } from '../taxonomy/concept-id'
import { Gate } from '../taxonomy/gate'
import { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept, ConceptId, Taxonomy } from '../taxonomy/model'
import { tidyLabel } from '../taxonomy/names'
import { Transaction } from '../taxonomy/transaction'

export const listedTermSchema = termSchema.extend({ included: z.boolean() })
type ListedTerm = z.infer<typeof listedTermSchema>

/**
 * Folds the term list of format 1 into the taxonomy. A term without a concept becomes one, or a suggestion if it
 * was not ticked. `edited` has the concepts that the curator added or described.
 */
export function withTermList(taxonomy: Taxonomy, terms: ListedTerm[], edited: Set<ConceptId>): Taxonomy {
  const hierarchy = new Hierarchy(taxonomy)
  const transaction = new Transaction(hierarchy)
  const owners = ownersOf(hierarchy, terms)
  const ticked = new Set(owners.filter((_, at) => terms[at].included))
  const unwanted = new Set<ConceptId>()
  terms.forEach(({ label, synonyms, included }, at) => {
    const owner = owners[at]
    if (owner === undefined) {
      const id = newConceptId(tidyLabel(label), (each) => hierarchy.hasUsed(each))
      transaction.put(included ? 'concepts' : 'suggestions', { id, label, synonyms })
      return
    }
    const concept = hierarchy.concepts.get(owner)
    if (!concept) return
    transaction.putConcept(withNames(concept, [label, ...synonyms]))
    // Format 1 took the concept of an unticked term out at the next redraft, unless somebody had worked on it.
    if (!ticked.has(owner) && !edited.has(owner) && isUntouched(hierarchy, concept)) unwanted.add(owner)
  })
  for (const id of unwanted) exclude(transaction, id)
  return hierarchy.toTaxonomy()
}

/** Each term's concept, living or deleted. */
function ownersOf(hierarchy: Hierarchy, terms: ListedTerm[]): (ConceptId | undefined)[] {
  const gate = new Gate(hierarchy)
  const rows = [...hierarchy.concepts.values(), ...hierarchy.retired.values()]
  const labels = new Set(
    rows.flatMap(({ label, formerLabels = [] }) => [label, ...formerLabels]).map(tidyLabel),
  )
  const admitted = (name: string): ConceptId | undefined => {
    const admission = gate.admit(name)
    return admission.status === 'new' ? undefined : admission.id
  }
  const exact = terms.map(({ label }) => (labels.has(tidyLabel(label)) ? admitted(label) : undefined))
  const claimed = new Set(exact)
  // A term that was renamed or merged in the list since the last draft has left its concept without a term.
  return terms.map(({ label, synonyms, included }, at) => {
    if (exact[at] !== undefined || !included) return exact[at]
    const names = [label, ...synonyms.filter((name) => labels.has(tidyLabel(name)))]
    return names
      .map(admitted)
      .find((id) => id !== undefined && hierarchy.concepts.has(id) && !claimed.has(id))
  })
}

function withNames(concept: Concept, names: string[]): Concept {
  const { label, synonyms, formerLabels = [], removedSynonyms = [] } = concept
  const known = new Set([label, ...synonyms, ...formerLabels, ...removedSynonyms].map(tidyLabel))
  const fresh = [...new Set(names)].filter((name) => !known.has(tidyLabel(name)))
  return fresh.length > 0 ? { ...concept, synonyms: [...synonyms, ...fresh] } : concept
}

function isUntouched(hierarchy: Hierarchy, { id, published, top, related }: Concept): boolean {
  return (
    !published && !top && !related && hierarchy.linksTouching(id).every(({ status }) => status === 'proposed')
  )
}
