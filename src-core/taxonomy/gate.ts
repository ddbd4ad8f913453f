import type { Hierarchy } from './hierarchy'
import type { Concept, ConceptId, RetiredConcept } from './model'
import { caseKey, compoundKey, nameKey, tidyLabel } from './names'

/** What the gate says of a term. One that is `present` is a concept or a suggestion. */
export type Admission = { status: 'new' } | { status: 'present' | 'deleted'; id: ConceptId }

const keysFromStrictToLoose = [tidyLabel, caseKey, nameKey, compoundKey]

/** The one gate for incoming terms, be they pasted, opened, found or given to the command line. */
export class Gate {
  /** Each is built when a label first needs it: a list that is known already needs only the strictest. */
  private readonly indexes: Map<string, ConceptId>[] = []

  constructor(private readonly hierarchy: Hierarchy) {}

  /** Matches labels, former labels, synonyms and deleted concepts, whatever their case, number or hyphenation. */
  admit(label: string): Admission {
    for (const [level, keyOf] of keysFromStrictToLoose.entries()) {
      const id = (this.indexes[level] ??= this.index(keyOf)).get(keyOf(label))
      if (id !== undefined) return this.fateOf(id)
    }
    return { status: 'new' }
  }

  /** Within one list, labels that differ in case stay distinct. */
  admitAll(labels: string[]): Admission[] {
    const listed = new Set(labels.map(tidyLabel))
    return labels.map(tidyLabel).map((label) => {
      const admission = this.admit(label)
      if (admission.status === 'new' || this.indexes[0].has(label)) return admission
      const known = tidyLabel(this.hierarchy.ownLabel(admission.id))
      return listed.has(known) && caseKey(known) === caseKey(label) ? { status: 'new' } : admission
    })
  }

  /** A merged concept lives on in the one that it went into. */
  private fateOf(id: ConceptId): Admission {
    const heir = heirOf(this.hierarchy, id)
    return heir === undefined ? { status: 'deleted', id } : { status: 'present', id: heir }
  }

  /** Later entries win: a label over any other name, and a living concept over a retired one. */
  private index(keyOf: (name: string) => string): Map<string, ConceptId> {
    const { concepts, suggestions, retired } = this.hierarchy
    const owners = new Map<string, ConceptId>()
    // A group of the drafter's that was thrown away says nothing against a term of its name.
    const gone = [...retired.values()].filter(({ status }) => !status)
    const rows = [...gone, ...suggestions.values(), ...concepts.values()]
    for (const row of rows) for (const name of otherNames(row)) owners.set(keyOf(name), row.id)
    for (const { id, formerLabels = [] } of rows) for (const name of formerLabels) owners.set(keyOf(name), id)
    for (const { id, label } of rows) owners.set(keyOf(label), id)
    return owners
  }
}

/** The concept or suggestion that an ID stands for now, through any merges. Undefined if that was deleted. */
export function heirOf({ retired }: Hierarchy, id: ConceptId): ConceptId | undefined {
  const passed = new Set<ConceptId>()
  let heir: ConceptId | undefined = id
  while (heir !== undefined && retired.has(heir)) {
    if (passed.has(heir)) return undefined
    passed.add(heir)
    heir = retired.get(heir)!.replacedBy
  }
  return heir
}

/** A broader, narrower or related synonym names something else. */
function otherNames(row: Concept | RetiredConcept): string[] {
  const { synonyms, synonymScopes, translations = {} } = row as Partial<Concept>
  return [{ label: undefined, synonyms, synonymScopes }, ...Object.values(translations)].flatMap((text) => [
    ...(text.label ? [text.label] : []),
    ...(text.synonyms ?? []).filter(
      (name) => !['broad', 'narrow', 'related'].includes(text.synonymScopes?.[name] ?? ''),
    ),
  ])
}
