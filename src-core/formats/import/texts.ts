import type { Translation } from '../../taxonomy/model'
import { compareText, groupBy } from '../../order'
import type { Text, TextRole } from './outline'

/** The language that the file states, if labels may be in it; else the one with the most. English wins a tie. */
export function mainLanguage(textsOfConcepts: Text[][], stated: string): string | undefined {
  const counts = new Map<string, number>()
  for (const texts of textsOfConcepts) {
    const languages = new Set(texts.filter(({ role }) => role === 'label').map(({ language }) => language))
    for (const language of languages) counts.set(language, (counts.get(language) ?? 0) + 1)
  }
  if (stated && (counts.has(stated) || counts.has(''))) return stated
  const isEnglish = (language: string): number => Number(primaryOf(language) === 'en')
  const [first, second] = [...counts].sort(
    ([a, countA], [b, countB]) => countB - countA || isEnglish(b) - isEnglish(a) || compareText(a, b),
  )
  return first?.[0] || (second && isEnglish(second[0]) ? second[0] : undefined)
}

/** One label, definition and note for each language. */
export function textsByLanguage(texts: Text[], untagged: string): Map<string, Translation> {
  const groups = [...groupBy(texts, ({ language }) => language || untagged)]
  return new Map(
    groups.sort(([a], [b]) => compareText(a, b)).map(([tag, group]) => [tag, translationOf(group)]),
  )
}

function translationOf(texts: Text[]): Translation {
  const ranked = (role: TextRole): string[] =>
    texts
      .filter((text) => text.role === role)
      .sort((a, b) => a.rank - b.rank || compareText(b.language, a.language) || compareText(a.value, b.value))
      .map(({ value }) => value)
  const [label, ...otherLabels] = ranked('label')
  const [definition, ...otherDefinitions] = ranked('definition')
  const synonyms = new Set(texts.filter(({ role }) => role === 'synonym').map(({ value }) => value))
  for (const other of otherLabels) synonyms.add(other)
  synonyms.delete(label)
  const notes = new Set([...otherDefinitions.filter((other) => other !== definition), ...ranked('note')])
  return {
    ...(label && { label }),
    ...(synonyms.size > 0 && { synonyms: [...synonyms] }),
    ...(definition && { definition }),
    ...(notes.size > 0 && { note: [...notes].join('\n\n') }),
  }
}

/** The label in the main language, else in a variety of it, else in English, else in any. */
export function nearestLabel(texts: Map<string, Translation>, main: string): string | undefined {
  const distance = (tag: string): number =>
    tag === main ? 0 : primaryOf(tag) === primaryOf(main) ? 1 : primaryOf(tag) === 'en' ? 2 : 3
  const labelled = [...texts].filter(([, { label }]) => label)
  return labelled.sort(([a], [b]) => distance(a) - distance(b))[0]?.[1].label
}

function primaryOf(tag: string): string {
  return tag.split('-')[0]
}
