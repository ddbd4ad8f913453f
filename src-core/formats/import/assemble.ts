import { newConceptId } from '../../taxonomy/concept-id'
import { defaultMetadata } from '../../taxonomy/defaults'
import type { Concept, ConceptId, Metadata, RetiredConcept, Taxonomy } from '../../taxonomy/model'
import { isAbsoluteIri, localName, namespaceOf, percentDecoded } from '../iri'
import { normalLanguage } from '../metadata'
import { compareText } from '../order'
import type { Entry, Outline } from './outline'
import { mainLanguage, nearestLabel, textsByLanguage } from './texts'

/** Links to what is not declared keep the file's key as their end, so that `repair` can report them. */
export function assemble(
  outline: Outline,
  wantedLanguage?: string,
): { taxonomy: Taxonomy; unlabelled: ConceptId[] } {
  const entries = [...outline.entries.values()]
    .filter(({ declared }) => declared)
    .sort((a, b) => compareText(a.key, b.key))
  const metadata = metadataOf(outline, entries, wantedLanguage)
  const ids = idsOf(entries, outline.metadata.baseIri)
  const idOf = (key: string): ConceptId => ids.get(key) ?? `<${key}>`

  const concepts: Concept[] = []
  const retired: RetiredConcept[] = []
  const unlabelled: ConceptId[] = []
  for (const { key, iri, texts, related, top, obsolete, stays, replacedBy } of entries) {
    const translations = textsByLanguage(texts, metadata.language)
    const own = translations.get(metadata.language)
    const nearest = own?.label ?? nearestLabel(translations, metadata.language)
    const named = {
      id: idOf(key),
      label: nearest ?? localName(iri ?? key),
      ...(iri && { iri }),
      published: true,
    }
    if (obsolete && !stays) {
      outline.notes.skip('text of an obsolete concept', texts.length - 1)
      retired.push({ ...named, ...(replacedBy && { replacedBy: idOf(replacedBy) }) })
      continue
    }
    if (!nearest) {
      unlabelled.push(named.id)
      outline.notes.add('Concepts without a label, named after their identifier', named.label)
    } else if (!own?.label) {
      outline.notes.add(
        `Concepts without a label in “${metadata.language}”, named in another language`,
        nearest,
      )
    }
    translations.delete(metadata.language)
    concepts.push({
      ...named,
      synonyms: [],
      ...own,
      ...(translations.size > 0 && { translations: Object.fromEntries(translations) }),
      ...(related && { related: related.map(idOf) }),
      ...(top && { top }),
      ...(obsolete && { deprecated: replacedBy ? { replacedBy } : {} }),
    })
  }
  const links = outline.links.map((link) => ({ ...link, child: idOf(link.child), parent: idOf(link.parent) }))
  return { taxonomy: { metadata, concepts, links, retired }, unlabelled }
}

function metadataOf({ metadata, titles }: Outline, entries: Entry[], wantedLanguage?: string): Metadata {
  const texts = entries.map((entry) => entry.texts)
  const language =
    normalLanguage(wantedLanguage ?? '') ||
    (mainLanguage(texts, normalLanguage(metadata.language ?? '')) ?? defaultMetadata.language)
  const { iri, licence } = metadata
  // Like Protégé, we mint new concepts beside the ontology's own IRI unless the file says otherwise.
  const baseIri = metadata.baseIri ?? (iri && (/[/#]$/.test(iri) ? iri : `${iri.split('#')[0]}#`))
  return {
    title:
      nearestLabel(textsByLanguage(titles, language), language) ?? metadata.title ?? defaultMetadata.title,
    baseIri: baseIri && isAbsoluteIri(baseIri) ? baseIri : defaultMetadata.baseIri,
    language,
    ...(licence && { licence }),
    ...(iri && iri !== baseIri?.replace(/#$/, '') && { iri }),
  }
}

/** An IRI under the file's base gives back the ID that it was made from. Other IDs follow from the key. */
function idsOf(entries: Entry[], baseIri?: string): Map<string, ConceptId> {
  const namespace = baseIri && namespaceOf(baseIri)
  const ids = new Map<string, ConceptId>()
  const taken = new Set<ConceptId>()
  const take = (key: string, id: ConceptId): void => {
    ids.set(key, id)
    taken.add(id)
  }
  for (const { key, id, iri } of entries) {
    const own = id ?? (namespace && iri?.startsWith(namespace) && percentDecoded(iri.slice(namespace.length)))
    if (own && !taken.has(own)) take(key, own)
  }
  for (const { key } of entries) {
    if (!ids.has(key)) take(key, newConceptId(key, taken.has.bind(taken)))
  }
  return ids
}
