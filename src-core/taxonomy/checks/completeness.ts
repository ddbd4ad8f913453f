import { groupBy } from '../../order'
import type { Hierarchy } from '../hierarchy'
import { noLanguage, type Concept } from '../model'
import { quoted, type CheckName, type Finding } from './finding'

/** A few stray translations or definitions do not mean that every concept should have one. */
const leastShare = 0.1

function expectedOf(hierarchy: Hierarchy): Concept[] {
  return [...hierarchy.concepts.values()].filter(({ status, deprecated }) => !status && !deprecated)
}

/** The checks that have not started, since too few concepts have a translation or a definition. */
export function idleChecks(hierarchy: Hierarchy): CheckName[] {
  const concepts = expectedOf(hierarchy)
  return [
    ...(languagesOf(hierarchy, concepts).inUse.length < 2 ? (['missing-translation'] as const) : []),
    ...(expectsDefinitions(concepts) ? [] : (['missing-definition'] as const)),
  ]
}

function languagesOf(
  hierarchy: Hierarchy,
  concepts: Concept[],
): { languages: Set<string>[]; inUse: string[] } {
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
  return { languages, inUse }
}

export function missingTranslations(hierarchy: Hierarchy): Finding[] {
  const concepts = expectedOf(hierarchy)
  const { languages, inUse } = languagesOf(hierarchy, concepts)
  if (inUse.length < 2) return []
  return concepts.flatMap(({ id, label }, at): Finding[] => {
    const missing = inUse.filter((language) => !languages[at].has(language))
    const message = `${quoted(label)} has no label in: ${missing.join(', ')}.`
    return missing.length > 0 ? [{ check: 'missing-translation', message, concepts: [id], fixes: [] }] : []
  })
}

function isDefined({ definition, translations = {} }: Concept): boolean {
  return !!definition || Object.values(translations).some((text) => text.definition)
}

function expectsDefinitions(concepts: Concept[]): boolean {
  return concepts.filter(isDefined).length >= concepts.length * leastShare
}

export function missingDefinitions(hierarchy: Hierarchy): Finding[] {
  const concepts = expectedOf(hierarchy)
  const missing = expectsDefinitions(concepts) ? concepts.filter((concept) => !isDefined(concept)) : []
  return missing.map(({ id, label }) => ({
    check: 'missing-definition',
    message: `${quoted(label)} has no definition.`,
    concepts: [id],
    fixes: [],
  }))
}
