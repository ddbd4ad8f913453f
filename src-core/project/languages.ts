import type { Project } from './model'

/** The language in which labels are shown, where a concept has one in it. */
export function displayLanguageOf({ displayLanguage, metadata }: Project): string {
  return displayLanguage ?? metadata.language
}

/** The language of the documents: it chooses the labels that are looked for, and the stemmer. */
export function matchLanguageOf({ matchLanguage, metadata }: Project): string {
  return matchLanguage ?? metadata.language
}
