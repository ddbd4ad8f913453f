import * as stopword from 'stopword'
import { functionWords } from './english-words'

export interface Grammar {
  stopWords: Set<string>
  /** Words that mostly stand before a noun. Without them, any word may be a noun. */
  articles: Set<string>
  /** Words that may stand inside a term: "quality of life", "base de données". */
  connectors: Set<string>
  /** Whether a noun comes before what describes it. */
  headFirst: boolean
}

const stopWordLists: Record<string, string[]> = {
  en: [...functionWords],
  ar: stopword.ara,
  ca: stopword.cat,
  cs: stopword.ces,
  da: stopword.dan,
  de: stopword.deu,
  el: stopword.ell,
  es: stopword.spa,
  eu: stopword.eus,
  fi: stopword.fin,
  fr: stopword.fra,
  ga: stopword.gle,
  hi: stopword.hin,
  hu: stopword.hun,
  hy: stopword.hye,
  id: stopword.ind,
  it: stopword.ita,
  ja: stopword.jpn,
  ko: stopword.kor,
  nb: stopword.nob,
  nl: stopword.nld,
  pl: stopword.pol,
  pt: stopword.por,
  ro: stopword.ron,
  ru: stopword.rus,
  sl: stopword.slv,
  sv: stopword.swe,
  tr: stopword.tur,
  uk: stopword.ukr,
  zh: stopword.zho,
}

const articles: Record<string, string> = {
  ca: 'el la els les l un una del dels al als de d',
  de: 'der die das den dem des ein eine einer einem einen eines im am zum zur vom beim',
  es: 'el la los las un una unos unas del al de su sus',
  fr: 'le la les l un une des du au aux de d ce cette ces son sa ses leur leurs',
  it: 'il lo la i gli le l un una uno del della dei delle degli dell di al alla nel nella',
  nl: 'de het een van',
  pt: 'o a os as um uma do da dos das de no na nos nas ao',
}

const connectors: Record<string, string> = {
  en: 'of',
  ca: 'de d del',
  es: 'de del',
  fr: 'de d du des à',
  it: 'di d del della dei delle',
  pt: 'de do da dos das',
}

export function grammarOf(language: string): Grammar {
  const code = baseLanguage(language)
  const wordsIn = (lists: Record<string, string>): string[] =>
    Object.hasOwn(lists, code) ? lists[code].split(' ') : []
  const listed = Object.hasOwn(stopWordLists, code) ? stopWordLists[code] : []
  return {
    stopWords: new Set([...listed, ...wordsIn(articles), ...wordsIn(connectors), 'et', 'al']),
    articles: new Set(wordsIn(articles)),
    connectors: new Set(wordsIn(connectors)),
    headFirst: code !== 'en' && Object.hasOwn(connectors, code),
  }
}

export function baseLanguage(tag: string): string {
  return tag
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^n[no]$/, 'nb')
}

/** The language whose grammar words a text is fullest of. English, unless another is well ahead. */
export function likelyLanguage(text: string): string {
  const words = text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hira}]|\p{L}{2,}/gu) ?? []
  const uses = new Map<string, number>()
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1)
  const scores = Object.keys(stopWordLists).map((code) => {
    let score = 0
    for (const word of grammarOf(code).stopWords) score += uses.get(word) ?? 0
    return { code, score: code === 'en' ? Math.max(score * 1.5, words.length / 12) : score }
  })
  return scores.reduce((best, other) => (other.score > best.score ? other : best)).code
}
