import type { PartOfSpeech } from '../../dictionary/synset'

/** How often a word was each part of speech in WordNet's tagged texts. Every sense counts a little, seen or not. */
export type Usage = Record<PartOfSpeech, number>

const partsByDigit: Record<string, PartOfSpeech> = { 1: 'noun', 2: 'verb', 3: 'adj', 4: 'adv', 5: 'adj' }

/**
 * The lexicographers' files of top nouns, acts, attributes, cognition, communication, events, groups,
 * roles, phenomena, possessions, processes, quantities, relations and times.
 */
const abstractFiles = new Set([3, 4, 7, 9, 10, 11, 14, 18, 19, 21, 22, 23, 24, 28])

/** WordNet's sense index, whose sorted lines read "word%1:06:00:: offset senseNumber timesSeen". */
export class Lexicon {
  private readonly index: string

  constructor(bytes: Uint8Array) {
    this.index = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
  }

  /** Takes a base form in lower case. */
  usage(word: string): Usage {
    const usage = { noun: 0, verb: 0, adj: 0, adv: 0 }
    for (const sense of this.sensesOf(word)) usage[partsByDigit[sense[0]]] += timesSeen(sense) + 0.5
    return usage
  }

  /** Grows with the times that a word was seen and with the number of its meanings. */
  commonness(word: string): number {
    return this.sensesOf(word).reduce((sum, sense) => sum + timesSeen(sense) + 12, 0)
  }

  /** Whether a noun mostly means an act, a quality, an idea or the like, and not a thing, a substance or an illness. */
  isAbstract(word: string): boolean {
    const nouns = this.sensesOf(word).filter((sense) => sense.startsWith('1:'))
    const commonest = nouns.find((sense) => sense.split(' ')[2] === '1')
    return commonest !== undefined && abstractFiles.has(Number(commonest.slice(2, 4)))
  }

  /** Whether a name is that of a country, a town or a region. */
  isPlace(name: string): boolean {
    return (
      /^\p{Lu}/u.test(name) &&
      this.sensesOf(name.toLowerCase().replaceAll(' ', '_')).some((sense) => sense.startsWith('1:15:'))
    )
  }

  /** The word's lines, from after the "%". */
  private sensesOf(word: string): string[] {
    const { index } = this
    const key = `${word}%`
    let low = 0
    for (let high = index.length; low < high;) {
      const start = index.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1
      if (index.slice(start, start + key.length) < key) low = index.indexOf('\n', start) + 1 || high
      else high = start
    }
    const senses: string[] = []
    while (index.startsWith(key, low)) {
      const end = index.indexOf('\n', low)
      senses.push(index.slice(low + key.length, end))
      low = end + 1
    }
    return senses
  }
}

function timesSeen(sense: string): number {
  return Number(sense.slice(sense.lastIndexOf(' ')))
}

export const vesPlural = /(lea|loa|hal|shel|cal|wol|hoo)ves$/

/** The words of which this may be the regular plural, or the third person. */
export function singulars(word: string): string[] {
  if (!/[^su']s$|[^s]us$/.test(word) || /...ics$/.test(word) || word.length < 4) return []
  if (vesPlural.test(word)) return [word.replace(vesPlural, '$1f')]
  if (word.endsWith('ies')) return [word.slice(0, -1), `${word.slice(0, -3)}y`]
  return word.endsWith('es')
    ? [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -2)}is`]
    : [word.slice(0, -1)]
}
