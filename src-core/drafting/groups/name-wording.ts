import { nameKey, numberKey } from '../../taxonomy/names'
import { baseLanguage } from '../../terms/finding/languages'

/** "Energy trading and markets" says "energy" once. Names that share another word make no pair. */
export function joined(first: string, second: string, and: string): string | undefined {
  const [a, b] = [wordsOf(first), wordsOf(second)]
  const shared = a.filter((word) => b.includes(word))
  if (shared.length === 0) return first + and + (and === ' and ' ? uncapitalised(second) : second)
  const areTwoWords = [first, second].every((label) => /^[^ -]+ [^ -]+$/.test(label))
  if (shared.length > 1 || !areTwoWords || and !== ' and ') return undefined
  if (a[0] === b[0]) return first + and + second.split(' ')[1]
  return a[1] === b[1] ? first.split(' ')[0] + and + uncapitalised(second) : undefined
}

const conjunctions: Record<string, string> = {
  en: 'and',
  de: 'und',
  es: 'y',
  fr: 'et',
  it: 'e',
  nl: 'en',
  pt: 'e',
}

/** A list in no stated language is taken for English. */
export function isEnglish(language: string): boolean {
  return ['en', 'und'].includes(baseLanguage(language))
}

export function conjunctionOf(language: string): string {
  const code = isEnglish(language) ? 'en' : baseLanguage(language)
  return ` ${Object.hasOwn(conjunctions, code) ? conjunctions[code] : '&'} `
}

export function wordsOf(label: string): string[] {
  return label.split(/,? |-/).map(nameKey)
}

/** "Network" becomes "networks" if a subject heading has that word, and "privacy" stays as it is. */
export function pluraliser(headings: string[]): (label: string) => string {
  const lastWords = headings.flatMap((heading) =>
    heading
      .toLowerCase()
      .split(/,? and |, /)
      .map((part) => part.split(' ').at(-1)!),
  )
  const plurals = new Map(
    lastWords.filter((word) => numberKey(word) !== word).map((word) => [numberKey(word), word]),
  )
  // A compound takes after its last part, and nouns for those who do something can all be counted.
  const pluralOf = (word: string): string => {
    const isCounted = [...plurals.keys()].some(
      (each) => each.length > 3 && word.endsWith(each) && plurals.get(each) === `${each}s`,
    )
    return plurals.get(word) ?? (isCounted || /(?:[um]mer|ator|ucer|ader)$/.test(word) ? `${word}s` : word)
  }
  return (label) =>
    headings.includes(label) || label.includes(' of ') ? label : label.replace(/(?<=^| )\p{Ll}+$/u, pluralOf)
}

/** "mRNA" stays as it is. */
export function capitalised(label: string): string {
  return label.replace(/^\p{Ll}(?!\p{L}*\p{Lu})/u, (letter) => letter.toUpperCase())
}

/** A label with further capitals is a name or an acronym. */
function uncapitalised(label: string): string {
  return /^.+\p{Lu}/u.test(label) ? label : label.toLowerCase()
}
