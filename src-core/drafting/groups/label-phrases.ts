import { grammarOf } from '../../terms/finding/languages'
import { genericNouns, lightNouns, reportWords } from '../../terms/finding/english-words'
import { singulars } from '../../terms/finding/lexicon'
import { nameKey } from '../../taxonomy/names'

/** The runs of up to three words that end several labels, as "energy market" does, commonest first. */
export function sharedEndings(labels: string[], language: string, count: number): string[] {
  const { stopWords, headFirst } = grammarOf(language)
  const uses = new Map<string, { text: string; labels: number }>()
  for (const label of labels) {
    const words = label.replace(/ \(.*\)$/, '').split(' ')
    for (let length = 1; length <= Math.min(3, words.length); length++) {
      const run = headFirst ? words.slice(0, length) : words.slice(-length)
      const [first, last] = [run[0].toLowerCase(), run[length - 1].toLowerCase()]
      if (stopWords.has(first) || stopWords.has(last) || !/^\p{L}[^,;()]{2,}$/u.test(run.join(' '))) continue
      if (length === 1 && isVague(last)) continue
      const key = nameKey(run.join(' '))
      if (!uses.has(key)) uses.set(key, { text: run.join(' '), labels: 0 })
      uses.get(key)!.labels++
    }
  }
  return [...uses.values()]
    .filter(({ labels }) => labels >= 3)
    .sort((a, b) => b.labels - a.labels)
    .slice(0, count)
    .map(({ text }) => text)
}

function isVague(word: string): boolean {
  return [word, ...singulars(word)].some(
    (form) => lightNouns.has(form) || genericNouns.has(form) || reportWords.has(form),
  )
}
