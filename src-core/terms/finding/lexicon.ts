import type { PartOfSpeech } from '../../dictionary/synset'

/** How often a word was each part of speech in WordNet's tagged texts. Every sense counts a little, seen or not. */
export type Usage = Record<PartOfSpeech, number>

const partsByDigit: Record<string, PartOfSpeech> = { 1: 'noun', 2: 'verb', 3: 'adj', 4: 'adv', 5: 'adj' }

/** WordNet's sense index, whose sorted lines read "word%1:06:00:: offset senseNumber timesSeen". */
export class Lexicon {
  private readonly index: string

  constructor(bytes: Uint8Array) {
    this.index = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
  }

  /** Takes a base form in lower case. */
  usage(word: string): Usage {
    const { index } = this
    const key = `${word}%`
    let low = 0
    for (let high = index.length; low < high;) {
      const start = index.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1
      if (index.slice(start, start + key.length) < key) low = index.indexOf('\n', start) + 1 || high
      else high = start
    }
    const usage = { noun: 0, verb: 0, adj: 0, adv: 0 }
    while (index.startsWith(key, low)) {
      const end = index.indexOf('\n', low)
      usage[partsByDigit[index[low + key.length]]] +=
        Number(index.slice(index.lastIndexOf(' ', end), end)) + 0.5
      low = end + 1
    }
    return usage
  }
}

/** The words of which this may be the regular plural, or the third person. */
export function singulars(word: string): string[] {
  if (!/[^su']s$|[^s]us$/.test(word) || word.length < 4) return []
  if (word.endsWith('ies')) return [`${word.slice(0, -3)}y`, word.slice(0, -1)]
  return word.endsWith('es')
    ? [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -2)}is`]
    : [word.slice(0, -1)]
}
