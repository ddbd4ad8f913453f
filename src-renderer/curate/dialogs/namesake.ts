import { tidyLabel } from '@core/taxonomy/names'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId } from '@core/taxonomy/model'

/** Two concepts may share a label, but it is seldom meant. */
export function namesakeHint(hierarchy: Hierarchy, label: string, except?: ConceptId): string | undefined {
  const wanted = tidyLabel(label).toLowerCase()
  if (!wanted) return undefined
  for (const concept of hierarchy.concepts.values()) {
    if (concept.id !== except && concept.label.toLowerCase() === wanted) {
      return `Another concept is already called “${concept.label}”.`
    }
  }
  return undefined
}
