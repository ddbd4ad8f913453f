import { fnv1a } from '@core/io/hash'
import type { Period } from '@core/tagging/by-year'
import type { Catalogue } from '@core/tagging/inverted-index'
import type { RollUp } from '@core/tagging/roll-up'
import type { ConceptId } from '@core/taxonomy/model'

/** Which documents a list shows. */
export type Scope = { period?: Period } & (
  | { kind: 'all' }
  | { kind: 'uncovered' }
  /** With `only`, without the documents of narrower concepts. */
  | { kind: 'concept'; concept: ConceptId; only?: boolean }
  /** Those that mention both. */
  | { kind: 'pair'; concepts: [ConceptId, ConceptId] }
  /** The one that a quotation names as its source. */
  | { kind: 'quoted'; source: string }
  | { kind: 'listed'; title: string; documents: number[] }
)

/** Ascending. */
export function documentsIn(scope: Scope, rollUp: RollUp, catalogue: Catalogue): number[] {
  const { period } = scope
  const { years } = catalogue
  const documents = ofAnyYear(scope, rollUp, catalogue)
  return period
    ? documents.filter((document) => years[document] >= period.from && years[document] <= period.to)
    : documents
}

function ofAnyYear(scope: Scope, rollUp: RollUp, { idHashes }: Catalogue): number[] {
  switch (scope.kind) {
    case 'all':
      return [...idHashes.keys()]
    case 'uncovered':
      return rollUp.uncovered()
    case 'concept':
      return scope.only ? [...rollUp.own(scope.concept)] : rollUp.documents(scope.concept)
    case 'pair': {
      const other = new Set(rollUp.own(scope.concepts[1]))
      return [...rollUp.own(scope.concepts[0])].filter((document) => other.has(document))
    }
    case 'quoted': {
      const hash = fnv1a(scope.source)
      return [...idHashes.keys()].filter((document) => idHashes[document] === hash)
    }
    case 'listed':
      return scope.documents
  }
}

export function titleOf(scope: Scope, label: (id: ConceptId) => string): string {
  switch (scope.kind) {
    case 'all':
      return 'All documents'
    case 'uncovered':
      return 'Documents with no concept'
    case 'concept':
      return label(scope.concept)
    case 'pair':
      return scope.concepts.map(label).join(' and ')
    case 'quoted':
      return 'The source of the quotation'
    case 'listed':
      return scope.title
  }
}
