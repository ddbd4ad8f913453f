import { Hierarchy } from '../../taxonomy/hierarchy'
import { noLanguage, type ConceptId, type Relation, type Taxonomy } from '../../taxonomy/model'
import { orderedChildren } from '../../taxonomy/tree-order'
import { Publication } from '../export/publication'

export interface PageText {
  label?: string
  synonyms?: string[]
  definition?: string
}

/** Concepts refer to each other by their place in the list. */
export interface PageConcept {
  id: string
  /** By language, its own first. Notes are the curator's, and hidden synonyms are for search alone. */
  texts: Record<string, PageText>
  hidden?: string[]
  notation?: string
  iri?: string
  documents?: number
  /** How many concepts lie below it, each counted once. */
  below?: number
  children?: number[]
  parents?: { at: number; relation?: Relation; unreviewed?: boolean }[]
  related?: number[]
  mappings?: { relation: string; iri: string }[]
  status?: 'proposed' | 'deprecated'
}

export interface PageData {
  /** The taxonomy's own first. */
  languages: string[]
  concepts: PageConcept[]
  tops: number[]
  /** Whether a count of documents takes in those of narrower concepts. */
  rolledUp: boolean
}

/** `totals` are the counts of documents, rolled up the tree. Without them, a draft's own counts are shown. */
export function pageData(taxonomy: Taxonomy, totals?: Record<ConceptId, number>): PageData {
  const hierarchy = new Hierarchy(taxonomy)
  const publication = new Publication(taxonomy)
  const places = new Map(taxonomy.concepts.map(({ id }, at) => [id, at]))
  const placesOf = (ids: ConceptId[] = []): number[] | undefined =>
    some(ids.flatMap((id) => places.get(id) ?? []))
  const below = descendantCounts(hierarchy)
  const languages = new Set([taxonomy.metadata.language])

  const concepts = taxonomy.concepts.map((concept): PageConcept => {
    const { id, notation, iri, mappings, related, status, deprecated } = concept
    const texts: PageConcept['texts'] = {}
    const hidden: string[] = []
    for (const [language, { label, synonyms = [], synonymScopes, definition }] of publication.texts(
      concept,
    )) {
      const isHidden = (name: string): boolean => synonymScopes?.[name] === 'hidden'
      hidden.push(...synonyms.filter(isHidden))
      texts[language] = { label, synonyms: some(synonyms.filter((name) => !isHidden(name))), definition }
      if (label && language !== noLanguage) languages.add(language)
    }
    const parents = hierarchy.parentLinks(id).map(({ parent, relation, status }) => ({
      at: places.get(parent)!,
      relation,
      unreviewed: status === 'proposed' || undefined,
    }))
    return {
      id,
      texts,
      hidden: some(hidden),
      notation,
      iri,
      documents: totals
        ? totals[id]
        : concept.heading
          ? undefined
          : hierarchy.estimates.get(id)?.documentCount,
      below: below.get(id),
      children: hierarchy.hasChildren(id) ? placesOf(orderedChildren(hierarchy, id)) : undefined,
      parents: some(parents),
      related: placesOf(related),
      mappings,
      status: status ?? (deprecated && 'deprecated'),
    }
  })
  return {
    languages: [...languages],
    concepts,
    tops: placesOf(orderedChildren(hierarchy)) ?? [],
    rolledUp: Boolean(totals),
  }
}

function some<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined
}

function descendantCounts(hierarchy: Hierarchy): Map<ConceptId, number> {
  const parents = new Map(
    [...hierarchy.concepts.keys()].map((id) => [id, hierarchy.parentLinks(id).map(({ parent }) => parent)]),
  )
  const counts = new Map<ConceptId, number>()
  for (const own of parents.values()) {
    const ancestors = new Set(own)
    for (const ancestor of ancestors) {
      counts.set(ancestor, (counts.get(ancestor) ?? 0) + 1)
      for (const parent of parents.get(ancestor)!) ancestors.add(parent)
    }
  }
  return counts
}
