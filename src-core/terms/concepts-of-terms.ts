import { isUntouched, labelOwners } from '../taxonomy/add-terms'
import { tidyLabel } from '../taxonomy/concept-edits'
import type { Edit } from '../taxonomy/edit'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept } from '../taxonomy/model'
import type { Term } from './term'

// A redraft adds the terms' names to their concepts, and drops the untouched concepts of terms that are gone.
// Whatever else a change of the term list means for the taxonomy has to be an edit.

/** The concepts of these terms that a redraft keeps even without them. */
export function lastingConcepts(hierarchy: Hierarchy, terms: Term[]): Concept[] {
  const owners = labelOwners(hierarchy)
  const concepts = terms.flatMap(
    ({ label }) => hierarchy.concepts.get(owners.get(tidyLabel(label)) ?? '') ?? [],
  )
  return [...new Set(concepts)].filter((concept) => !isUntouched(hierarchy, concept))
}

/** Gives what the curator has made of a term's concept, in words, if it no longer stands under that label. */
export function termFates(hierarchy: Hierarchy): (term: Term) => string | undefined {
  const owners = labelOwners(hierarchy)
  return ({ label }) => {
    const id = owners.get(tidyLabel(label)) ?? ''
    const retired = hierarchy.retired.get(id)
    const heir = hierarchy.concepts.get(retired ? (retired.replacedBy ?? '') : id)
    if (retired) return heir ? `Merged into “${heir.label}”` : 'No longer in the taxonomy'
    return heir && tidyLabel(heir.label) !== tidyLabel(label) ? `Now “${heir.label}”` : undefined
  }
}

/** The edits that make the taxonomy follow its term list. `renamed` leads from old labels to new ones. */
export function editsForTerms(
  hierarchy: Hierarchy,
  before: Term[],
  after: Term[],
  renamed = new Map<string, string>(),
): Edit[] {
  const owners = labelOwners(hierarchy)
  const conceptOf = (label: string): Concept | undefined =>
    hierarchy.concepts.get(owners.get(tidyLabel(label)) ?? '')
  const later = new Map(after.map((term) => [term.label, term]))
  const edits: Edit[] = []
  for (const term of before) {
    const [concept, now] = [conceptOf(term.label), later.get(term.label)]
    const synonyms = concept && now && now !== term && synonymsAfter(concept, term, now)
    if (synonyms) edits.push({ type: 'describe', concept: concept.id, text: { synonyms } })
  }

  const absorbers = new Map(after.flatMap(({ label, synonyms }) => synonyms.map((name) => [name, label])))
  const hadSynonym = new Set(
    before.flatMap(({ label, synonyms }) => synonyms.map((name) => `${label}\n${name}`)),
  )
  const merged = new Set<Concept>()
  for (const { label } of before) {
    const concept = later.has(label) ? undefined : conceptOf(label)
    const heir = renamed.get(label) ?? absorbers.get(label)
    if (!concept || heir === undefined || merged.has(concept) || isUntouched(hierarchy, concept)) continue
    // A term that was removed may have been another's synonym all along.
    if (!renamed.has(label) && hadSynonym.has(`${heir}\n${label}`)) continue
    const into = conceptOf(heir)
    if (into && into !== concept) {
      edits.push({ type: 'merge', concept: concept.id, into: into.id })
      merged.add(concept)
    } else if (!into || renamed.has(label)) {
      edits.push({ type: 'describe', concept: concept.id, text: { label: heir } })
      owners.set(tidyLabel(heir), concept.id)
    }
  }
  return edits
}

/** Undefined unless the term lost a synonym that its concept has, or got one back that the concept had lost. */
function synonymsAfter(concept: Concept, before: Term, after: Term): string[] | undefined {
  const [had, has] = [new Set(before.synonyms), new Set(after.synonyms)]
  const kept = concept.synonyms.filter((name) => has.has(name) || !had.has(name))
  const back = (concept.removedSynonyms ?? []).filter((name) => has.has(name) && !had.has(name))
  return kept.length < concept.synonyms.length || back.length > 0 ? [...kept, ...back] : undefined
}
