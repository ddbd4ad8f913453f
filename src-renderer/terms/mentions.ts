import type { Term } from '@core/matching/term'

/** Cuts a sentence so that the pieces at odd places are mentions of the term. Word endings may differ a little. */
export function splitAtMentions(sentence: string, { label, synonyms }: Term): string[] {
  const patterns = [label, ...synonyms]
    .flatMap((name) => [name, name.split(', ').reverse().join(' ')])
    .sort((a, b) => b.length - a.length)
    .map((name) =>
      (name.replace(/['’]s\b/g, '').match(/[\p{L}\p{N}]+/gu) ?? [])
        .map(wordPattern)
        .join("(?:['’]s)?[^\\p{L}\\p{N}]{1,3}"),
    )
    .filter(Boolean)
  if (patterns.length === 0) return [sentence]
  return sentence.split(new RegExp(`(?<![a-z0-9])(${patterns.join('|')})(?![a-z0-9])`, 'iu'))
}

function wordPattern(word: string): string {
  const stem = word.replace(/(?<=....)(?:ations?|ions?|ing|ies|e[ds]?|[sy])$/, '')
  return word.length <= 3 ? `${word}s?` : `${stem}\\p{L}{0,6}`
}
