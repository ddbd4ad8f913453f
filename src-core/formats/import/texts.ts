import { noLanguage, type Concept, type Translation } from '../../taxonomy/model'
import { compareText, groupBy } from '../../order'
import type { Text, TextRole } from './outline'

/**
 * The language that the file states, if labels may be in it; else the one that labels the most concepts, with its
 * varieties counted together. Where several nearly tie, that of the title wins, and then English.
 */
export function mainLanguage(textsOfConcepts: Text[][], stated: string, titles: Text[]): string | undefined {
  const tags = new Map<string, number>()
  const counts = new Map<string, number>()
  for (const texts of textsOfConcepts) {
    const own = new Set(
      texts
        .filter(({ role }) => role === 'label')
        .map(({ language }) => (language === noLanguage ? '' : language)),
    )
    for (const tag of own) tags.set(tag, (tags.get(tag) ?? 0) + 1)
    for (const language of new Set([...own].map(primaryOf)))
      counts.set(language, (counts.get(language) ?? 0) + 1)
  }
  if (stated && (tags.has(stated) || tags.has(''))) return stated
  const isEnglish = (language: string): number => Number(language === 'en')
  const ranked = [...counts].sort(
    ([a, countA], [b, countB]) => countB - countA || isEnglish(b) - isEnglish(a) || compareText(a, b),
  )
  const [first, second] = ranked.map(([language]) => language)
  const titled = ranked.find(
    ([language, count]) =>
      count >= 0.9 * ranked[0][1] &&
      language &&
      titles.some((title) => primaryOf(title.language) === language),
  )
  const main = titled?.[0] ?? (first || (second === 'en' ? second : undefined))
  return [...tags]
    .filter(([tag]) => primaryOf(tag) === main)
    .sort(([a, countA], [b, countB]) => countB - countA || compareText(a, b))[0]?.[0]
}

export type ConceptTexts = Translation & Pick<Concept, 'language' | 'textLanguages' | 'translations'>

/**
 * A concept's own texts are those in the language of its label, which is the nearest to `chosen` that it has.
 * Texts without a language join them, unless they go with the `usual` language and another was chosen.
 */
export function conceptTexts(texts: Text[], chosen: string, usual: string): ConceptTexts {
  if (
    texts.length > 0 &&
    texts.every(({ language }) => language === texts[0].language) &&
    [chosen, noLanguage].includes(texts[0].language) &&
    chosen === usual
  )
    return { ...translationOf(texts), ...(texts[0].language !== chosen && { language: noLanguage }) }
  const labelled = nearestLabel(texts, chosen)?.language ?? chosen
  const isNear = labelled === noLanguage || primaryOf(labelled) === primaryOf(chosen)
  const isOwn = ({ language, role }: Text): boolean =>
    language === labelled ||
    (language === noLanguage && chosen === usual) ||
    (language === chosen && isNear && (role !== 'label' || labelled === noLanguage))
  const own = texts.filter(isOwn)
  const translation = translationOf(own)
  const others = [
    ...groupBy(
      texts.filter((text) => !isOwn(text)),
      ({ language }) => language,
    ),
  ].sort(([a], [b]) => compareText(a, b))
  const languageOf = (value: string | undefined, roles: TextRole[]): string | undefined =>
    ranked(
      own.filter((text) => roles.includes(text.role) && (value === undefined || text.value === value)),
    )[0]?.language
  const isMixed = own.some((text) => text.language !== labelled)
  const language = (isMixed && languageOf(translation.label, ['label'])) || labelled
  const differing = (entries: [string, string | undefined][]): Record<string, string> =>
    Object.fromEntries(
      entries.filter((entry): entry is [string, string] => !!entry[1] && entry[1] !== language),
    )
  const textLanguages: Concept['textLanguages'] = {}
  if (isMixed) {
    const synonyms = differing(
      (translation.synonyms ?? []).map((name) => [name, languageOf(name, ['synonym', 'label'])]),
    )
    Object.assign(
      textLanguages,
      differing([
        ['definition', languageOf(undefined, ['definition'])],
        ['note', languageOf(undefined, ['note'])],
      ]),
      Object.keys(synonyms).length > 0 && { synonyms },
    )
  }
  return {
    ...translation,
    ...(language !== chosen && { language }),
    ...(Object.keys(textLanguages).length > 0 && { textLanguages }),
    ...(others.length > 0 && {
      translations: Object.fromEntries(others.map(([tag, group]) => [tag, translationOf(group)])),
    }),
  }
}

function ranked(texts: Text[]): Text[] {
  const isUntagged = ({ language }: Text): number => Number(language === noLanguage)
  return texts.sort(
    (a, b) => a.rank - b.rank || isUntagged(a) - isUntagged(b) || compareText(a.value, b.value),
  )
}

/** One label, definition and note. */
function translationOf(texts: Text[]): Translation {
  const values = (role: TextRole): string[] =>
    ranked(texts.filter((text) => text.role === role)).map(({ value }) => value)
  const [label, ...otherLabels] = values('label')
  const [definition, ...otherDefinitions] = values('definition')
  const synonyms = new Set(texts.filter(({ role }) => role === 'synonym').map(({ value }) => value))
  for (const other of otherLabels) synonyms.add(other)
  synonyms.delete(label)
  const scopes = texts.flatMap(({ value, scope }) =>
    scope && synonyms.has(value) ? [[value, scope] as const] : [],
  )
  const notes = new Set([...otherDefinitions.filter((other) => other !== definition), ...values('note')])
  return {
    ...(label && { label }),
    ...(synonyms.size > 0 && { synonyms: [...synonyms] }),
    ...(scopes.length > 0 && { synonymScopes: Object.fromEntries(scopes.sort()) }),
    ...(definition && { definition }),
    ...(notes.size > 0 && { note: [...notes].join('\n\n') }),
  }
}

/** The label in the main language, else without one, else in a variety of it, else in English, else in any. */
export function nearestLabel(texts: Text[], main: string): Text | undefined {
  const distance = ({ language }: Text): number =>
    [main, noLanguage, primaryOf(main)].indexOf(language) + 1 ||
    (primaryOf(language) === primaryOf(main) ? 4 : primaryOf(language) === 'en' ? 5 : 6)
  const labels = ranked(texts.filter(({ role }) => role === 'label'))
  return labels.sort((a, b) => distance(a) - distance(b) || compareText(a.language, b.language))[0]
}

export function primaryOf(tag: string): string {
  return tag.split('-')[0]
}
