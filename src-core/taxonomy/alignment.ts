import { defaultMetadata } from './defaults'
import type { Concept, ConceptId, Taxonomy } from './model'

type Keys = (concept: Concept, baseIri: string) => string[]

const folded = (name: string): string => name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim()

/** The default base is a placeholder that unrelated files share, so an IRI under it identifies nothing. */
const iri: Keys = (concept, baseIri) =>
  [concept.iri ?? baseIri + concept.id].filter((each) => !each.startsWith(defaultMetadata.baseIri))
const label: Keys = (concept) => [concept.label]
const looseLabel: Keys = (concept) => [folded(concept.label)]
const names: Keys = (concept) =>
  [concept.label, ...(concept.formerLabels ?? []), ...concept.synonyms].map(folded)

/** The surest way first, as the keys of the scored side and those of the gold side. */
const passes: [Keys, Keys][] = [
  [iri, iri],
  [label, label],
  [looseLabel, looseLabel],
  [looseLabel, names],
  [names, looseLabel],
  [names, names],
]

/** Pairs concepts one to one: gold ID → scored ID. A name that several concepts of a side share pairs none. */
export function align(scored: Taxonomy, gold: Taxonomy): Map<ConceptId, ConceptId> {
  const pairs = new Map<ConceptId, ConceptId>()
  const taken = new Set<ConceptId>()
  for (const [scoredKeys, goldKeys] of passes) {
    const scoredOwners = soleOwners(scored, scoredKeys, taken)
    for (const [key, goldId] of soleOwners(gold, goldKeys, pairs)) {
      const scoredId = scoredOwners.get(key)
      if (scoredId === undefined || goldId === undefined || pairs.has(goldId) || taken.has(scoredId)) continue
      pairs.set(goldId, scoredId)
      taken.add(scoredId)
    }
  }
  return pairs
}

function soleOwners(
  { concepts, metadata }: Taxonomy,
  keysOf: Keys,
  paired: { has(id: ConceptId): boolean },
): Map<string, ConceptId | undefined> {
  const owners = new Map<string, ConceptId | undefined>()
  for (const concept of concepts) {
    if (paired.has(concept.id)) continue
    for (const key of new Set(keysOf(concept, metadata.baseIri))) {
      if (key) owners.set(key, owners.has(key) ? undefined : concept.id)
    }
  }
  return owners
}
