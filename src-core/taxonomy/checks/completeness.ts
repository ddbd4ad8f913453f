import { groupBy } from '../../order'
import type { Hierarchy } from '../hierarchy'
import { noLanguage, type Concept } from '../model'
import { quoted, type Finding } from './finding'

/** A few stray translations or definitions do not mean that every concept should have one. */
const leastShare = 0.1

function expectedOf(hierarchy: Hierarchy): Concept[] {
  return [...hierarchy.concepts.values()].filter(({ status, deprecated }) => !status && !deprecated)
}

export function missingTranslations(hierarchy: Hierarchy): Finding[] {
  const concepts = expectedOf(hierarchy)
  // A label in British English is one in English.
  const languages = concepts.map(({ language = hierarchy.metadata.language, translations = {} }) => {
    const tags = [language, ...Object.keys(translations).filter((tag) => translations[tag].label)]
    return new Set(tags.map((tag) => tag.split('-')[0]))
  })
  const inUse = [
    ...groupBy(
      languages.flatMap((each) => [...each]),
      (language) => language,
    ),
  ]
    .filter(([language, uses]) => language !== noLanguage && uses.length >= concepts.length * leastShare)
    .map(([language]) => language)
    .sort()
  if (inUse.length < 2) return []
  return concepts.flatMap(({ id, label }, at): Finding[] => {
    const missing = inUse.filter((language) => !languages[at].has(language))
    const message = `${quoted(label)} has no label in: ${missing.join(', ')}.`
    return missing.length > 0 ? [{ check: 'missing-translation', message, concepts: [id], fixes: [] }] : []
  })
}

export function missingDefinitions(hierarchy: Hierarchy): Finding[] {
  const concepts = expectedOf(hierarchy)
  const missing = concepts.filter(
    ({ definition, translations = {} }) =>
      !definition && !Object.values(translations).some((text) => text.definition),
  )
  if (concepts.length - missing.length < concepts.length * leastShare) return []
  return missing.map(({ id, label }) => ({
    check: 'missing-definition',
    message: `${quoted(label)} has no definition.`,
    concepts: [id],
    fixes: [],
  }))
}
