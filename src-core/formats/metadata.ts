import type { Concept, Metadata } from '../taxonomy/model'
import { isAbsoluteIri } from './iri'

const languageTagPattern = /^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*$/

/** The tag in its usual letter case, which RDF parsers do not keep; empty if it is no tag. */
export function normalLanguage(tag: string): string {
  const hyphenated = tag.trim().replaceAll('_', '-').toLowerCase()
  if (!languageTagPattern.test(hyphenated)) return ''
  return hyphenated
    .replace(/-[a-z]{2}(?=-|$)/g, (region) => region.toUpperCase())
    .replace(/-([a-z])(?=[a-z]{3}(-|$))/g, (script) => script.toUpperCase())
}

/** What stands in the way of an export, by field. */
export function metadataProblems(
  { title, baseIri, language }: Metadata,
  concepts: Concept[],
): Partial<Record<keyof Metadata, string>> {
  const tag = normalLanguage(language)
  const isTranslation = concepts.some(
    ({ translations, language: own }) =>
      !own && translations && Object.keys(translations).map(normalLanguage).includes(tag),
  )
  return {
    ...(!title.trim() && { title: 'The taxonomy needs a title.' }),
    ...(!isAbsoluteIri(baseIri) && {
      baseIri: 'The base IRI must be a full address without spaces, such as https://example.org/taxonomy/.',
    }),
    ...(isTranslation && {
      language: `The labels cannot be in “${tag}”: that is one of their translations.`,
    }),
    ...(!tag && { language: 'The language must be a tag, such as en, de or pt-BR.' }),
  }
}

/** A new base IRI also names the taxonomy itself, in place of the IRI that it was imported with. */
export function withSettings(metadata: Metadata, settings: Partial<Metadata>): Metadata {
  const { iri, licence, ...rest } = { ...metadata, ...settings }
  return {
    ...rest,
    language: normalLanguage(rest.language) || rest.language,
    ...(licence && { licence }),
    ...(iri && rest.baseIri === metadata.baseIri && { iri }),
  }
}

/** A tag from a file in its usual case, or as it is if it is none that we know. */
export function writtenLanguage(tag: string): string {
  const normal = tag.length > 2 ? normalLanguage(tag) : tag
  return normal.toLowerCase() === tag.toLowerCase() ? normal : tag
}
