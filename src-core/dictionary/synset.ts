export type PartOfSpeech = 'noun' | 'verb' | 'adj' | 'adv'

/** WordNet's pointer symbols, by what they lead to. */
export const relations = {
  hypernym: '@',
  instanceOf: '@i',
  hyponym: '~',
  instance: '~i',
  partOf: '#p',
  memberOf: '#m',
  substanceOf: '#s',
  derivation: '+',
  pertainsTo: '\\',
  topic: ';c',
} as const

interface Pointer {
  /** One of `relations`, or another of WordNet's symbols. */
  symbol: string
  partOfSpeech: PartOfSpeech
  offset: number
}

/** One meaning, and the words that have it. */
export interface Synset {
  partOfSpeech: PartOfSpeech
  /** Its place in the data file, which identifies it within its part of speech. */
  offset: number
  /** The lexicographer's file: a coarse class such as 8, the body. */
  category: number
  /** In their usual case, with spaces between words. */
  words: string[]
  pointers: Pointer[]
  /** The definition, then any examples in double quotes. */
  gloss: string
}

const partsByLetter: Record<string, PartOfSpeech> = { n: 'noun', v: 'verb', a: 'adj', s: 'adj', r: 'adv' }

/** Reads one line of a data file, whose layout is given in WordNet's manual page wndb(5). */
export function parseSynset(line: string): Synset {
  const bar = line.indexOf(' | ')
  const fields = line.slice(0, bar).split(' ')
  const wordsEnd = 4 + 2 * parseInt(fields[3], 16)
  const words: string[] = []
  // An adjective may carry its position in brackets: "outback(a)".
  for (let at = 4; at < wordsEnd; at += 2) words.push(fields[at].replace(/\(\w+\)$/, '').replaceAll('_', ' '))
  const pointers: Pointer[] = []
  for (let at = wordsEnd + 1, left = Number(fields[wordsEnd]); left > 0; at += 4, left--) {
    pointers.push({
      symbol: fields[at],
      offset: Number(fields[at + 1]),
      partOfSpeech: partsByLetter[fields[at + 2]],
    })
  }
  return {
    partOfSpeech: partsByLetter[fields[2]],
    offset: Number(fields[0]),
    category: Number(fields[1]),
    words,
    pointers,
    gloss: line.slice(bar + 3).trimEnd(),
  }
}

/** The gloss without its examples. */
export function definitionOf({ gloss }: Synset): string {
  const examples = gloss.search(/[;:] *"/)
  return examples < 0 ? gloss : gloss.slice(0, examples)
}
