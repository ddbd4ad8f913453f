import { compareText } from '../../order'
import type { Concept, Translation } from '../../taxonomy/model'
import type { Text } from '../import/outline'
import { normalLanguage } from '../metadata'

export type ConceptText = Omit<Text, 'rank'>

/** Each text of a concept with its own language, the concept's own texts first. */
export function textsOf(concept: Concept, mainLanguage: string): ConceptText[] {
  const texts: ConceptText[] = []
  const add = (
    { label, synonyms, synonymScopes = {}, definition, note }: Translation,
    language: string,
    others: Concept['textLanguages'] = {},
  ): void => {
    if (label) texts.push({ role: 'label', value: label, language })
    for (const value of new Set(synonyms)) {
      if (!value || value === label) continue
      const scope = own(synonymScopes, value)
      texts.push({ role: 'synonym', value, language: own(others.synonyms ?? {}, value) ?? language, scope })
    }
    if (definition)
      texts.push({ role: 'definition', value: definition, language: others.definition ?? language })
    if (note) texts.push({ role: 'note', value: note, language: others.note ?? language })
  }
  const languages = new Set([(concept.language && normalLanguage(concept.language)) || mainLanguage])
  add({ ...concept, label: concept.label || concept.id }, [...languages][0], concept.textLanguages)
  for (const [tag, translation] of Object.entries(concept.translations ?? {}).sort(([a], [b]) =>
    compareText(a, b),
  )) {
    const language = normalLanguage(tag)
    if (language && !languages.has(language)) add(translation, language)
    languages.add(language)
  }
  return texts
}

/** A synonym may be called "constructor". */
function own<Value>(record: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined
}
