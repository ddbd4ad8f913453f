import { newConceptId } from '../../taxonomy/concept-id'
import { defaultMetadata } from '../../taxonomy/defaults'
import {
  noLanguage,
  type Concept,
  type ConceptId,
  type Metadata,
  type RetiredConcept,
  type Taxonomy,
} from '../../taxonomy/model'
import { isAbsoluteIri, localName, namespaceOf, percentDecoded } from '../iri'
import { normalLanguage } from '../metadata'
import { compareText } from '../../order'
import type { Entry, Outline, Text } from './outline'
import { conceptTexts, mainLanguage, nearestLabel, primaryOf } from './texts'

/** Links to what is not declared keep the file's key as their end, so that `repair` can report them. */
export function assemble(
  outline: Outline,
  wantedLanguage?: string,
): { taxonomy: Taxonomy; unlabelled: ConceptId[] } {
  const entries = [...outline.entries.values()]
    .filter(({ declared }) => declared)
    .sort((a, b) => compareText(a.key, b.key))
  const { usual, chosen, named: language, isCorrected } = languagesOf(outline, entries, wantedLanguage)
  const untagged = outline.keepsUntagged && !isCorrected ? noLanguage : usual
  const metadata = metadataOf(outline, language)
  const ids = idsOf(entries, outline.metadata.baseIri)
  const idOf = (key: string): ConceptId => ids.get(key) ?? `<${key}>`

  // An obsolete concept that its source leaves in the hierarchy stays there, for what is indexed with it.
  const linked = new Set(
    outline.links.flatMap(({ child, parent }) => (ids.has(child) && ids.has(parent) ? [child, parent] : [])),
  )
  const concepts: Concept[] = []
  const retired: RetiredConcept[] = []
  const unlabelled: ConceptId[] = []
  for (const { key, iri, texts, related, top, obsolete, stays, replacedBy, ...described } of entries) {
    const own = conceptTexts(tagged(texts, untagged), chosen, usual)
    const nearest = own.label
    const named = {
      id: idOf(key),
      label: nearest ?? localName(iri ?? key),
      ...(iri && { iri }),
      published: true,
    }
    if (obsolete && !stays && !linked.has(key)) {
      outline.notes.skip('text of an obsolete concept', texts.length - 1)
      retired.push({ ...named, ...(replacedBy && { replacedBy: idOf(replacedBy) }) })
      continue
    }
    if (!nearest) {
      unlabelled.push(named.id)
      outline.notes.add('Concepts without a label, named after their identifier', named.label)
    } else if (own.language && ![noLanguage, primaryOf(chosen)].includes(primaryOf(own.language))) {
      outline.notes.add(`Concepts without a label in “${chosen}”, named in another language`, nearest)
    }
    const { notation, mappings, order, status, heading } = described
    concepts.push({
      ...named,
      synonyms: [],
      ...own,
      ...(notation && { notation }),
      ...(mappings && { mappings }),
      ...(order !== undefined && { order }),
      ...(status && { status }),
      ...(heading && { heading }),
      ...(related && { related: related.map(idOf) }),
      ...(top && { top }),
      ...(obsolete && { deprecated: replacedBy ? { replacedBy } : {} }),
    })
  }
  const links = outline.links.map((link) => ({ ...link, child: idOf(link.child), parent: idOf(link.parent) }))
  return { taxonomy: { metadata, concepts, links, retired }, unlabelled }
}

function tagged(texts: Text[], language: string): Text[] {
  return texts.map((text) => (text.language ? text : { ...text, language }))
}

/**
 * `usual` is the language of texts that name none, and `chosen` gives the concepts their own labels. A wanted
 * language that the file has is chosen; any other corrects what the file says of its labels.
 */
function languagesOf(
  { metadata, notes, titles }: Outline,
  entries: Entry[],
  wantedLanguage = '',
): Record<'usual' | 'chosen' | 'named', string> & { isCorrected?: boolean } {
  const texts = entries.map((entry) => entry.texts)
  const found = mainLanguage(texts, normalLanguage(metadata.language ?? ''), titles)
  const wanted = normalLanguage(wantedLanguage)
  const usual = found ?? defaultMetadata.language
  if (!wanted) return { usual, chosen: usual, named: usual }
  const isPresent = texts.some((own) => own.some(({ language }) => language === wanted))
  if (!isPresent && found && found !== wanted)
    notes.add('Changes of language', `the labels in “${found}” now count as “${wanted}”`)
  return { usual, chosen: isPresent ? wanted : usual, named: wanted, isCorrected: !isPresent }
}

function metadataOf({ metadata, titles }: Outline, language: string): Metadata {
  const { iri, licence } = metadata
  // Like Protégé, we mint new concepts beside the ontology's own IRI unless the file says otherwise.
  const baseIri = metadata.baseIri ?? (iri && (/[/#]$/.test(iri) ? iri : `${iri.split('#')[0]}#`))
  return {
    title:
      nearestLabel(tagged(titles, noLanguage), language)?.value ?? metadata.title ?? defaultMetadata.title,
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
