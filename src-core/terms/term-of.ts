import type { Term } from '../matching/term'
import type { Concept, Metadata, Translation } from '../taxonomy/model'

/** As ontologies name their classes: "CheeseTopping". */
const camelCase = /^(\p{Lu}\p{Ll}+){2,}$/u

/**
 * The names under which a concept is looked for in texts of a language: those of its translation if it has one,
 * and otherwise its own. A renamed concept is still found under its old name.
 */
export function termOf(
  concept: Concept,
  language: string,
  metadata: Metadata,
): Term & { definition?: string } {
  const isOwn = (concept.language ?? metadata.language) === language
  const translation = isOwn ? undefined : translationInto(language, concept)
  const { label = concept.label, synonyms = [], definition } = translation ?? concept
  const former = translation?.label ? [] : (concept.formerLabels ?? [])
  const spaced = concept.iri && camelCase.test(label) ? label.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ') : label
  return {
    label: spaced,
    synonyms: [
      ...(spaced === label ? [] : [label]),
      ...synonyms,
      ...former.filter((name) => name !== label && !synonyms.includes(name)),
    ],
    definition,
  }
}

function translationInto(language: string, { translations }: Concept): Translation | undefined {
  if (!translations) return undefined
  const base = (tag: string): string => tag.split('-')[0]
  return (
    translations[language] ??
    Object.entries(translations).find(([tag]) => base(tag) === base(language) && translations[tag].label)?.[1]
  )
}
