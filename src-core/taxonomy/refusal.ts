import { InputError } from '../input-error'
import type { Hierarchy } from './hierarchy'
import type { Concept, ConceptId, Link } from './model'

const longestPathShown = 8

export class CycleRefusal extends InputError {
  /** Whether the cycle runs through a link that nobody has accepted. */
  readonly restsOnGuess: boolean

  /** `path` leads up from the wanted parent to the child. */
  constructor(hierarchy: Hierarchy, child: ConceptId, parent: ConceptId, path: Link[]) {
    const labels = [child, parent, ...path.map((link) => link.parent)].map((id) => hierarchy.label(id))
    const shown =
      labels.length > longestPathShown ? [...labels.slice(0, 4), '…', ...labels.slice(-3)] : labels
    super(
      child === parent
        ? `“${labels[0]}” cannot go under itself.`
        : `“${labels[0]}” cannot go under “${labels[1]}”: that would close the cycle ${shown.join(' → ')}.`,
    )
    this.restsOnGuess = path.some((link) => link.status === 'proposed')
  }
}

export function existingConcept(hierarchy: Hierarchy, id: ConceptId): Concept {
  const concept = hierarchy.concepts.get(id)
  if (!concept) throw new InputError(`“${hierarchy.label(id)}” is no longer in the taxonomy.`)
  return concept
}

/** A concept, or a suggestion. */
export function existingTerm(hierarchy: Hierarchy, id: ConceptId): Concept {
  return hierarchy.suggestions.get(id) ?? existingConcept(hierarchy, id)
}

export function standingLink(hierarchy: Hierarchy, child: ConceptId, parent: ConceptId): Link {
  const link = hierarchy.link(child, parent)
  if (link && link.status !== 'rejected') return link
  throw new InputError(`“${hierarchy.label(child)}” is no longer under “${hierarchy.label(parent)}”.`)
}
