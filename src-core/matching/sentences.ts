import type { Tokeniser } from './tokeniser'
import { marks } from './vocabulary'

const [space, fullStop] = Buffer.from(' .')
const abbreviations = new Set('e g i al vs cf fig figs dr st no ca approx spp sp'.split(' '))

/** The token after the end of each sentence of the text last read. "3.5", "e.g." and "E. coli" end none. */
export function sentenceEnds(text: Tokeniser): number[] {
  const ends: number[] = []
  for (let token = 0; token < text.length - 1; token++) {
    if (text.stems[token] === marks.stop && endsSentence(text, token)) ends.push(token + 1)
  }
  if (text.length > 0) ends.push(text.length)
  return ends
}

function endsSentence({ bytes, offsets, spellings, vocabulary }: Tokeniser, token: number): boolean {
  if (bytes[offsets[token]] !== fullStop) return true
  const next = bytes[offsets[token + 1]]
  const isCapital = next >= 65 && next <= 90
  const before = token > 0 ? vocabulary.spellings[spellings[token - 1]] : ''
  if (bytes[offsets[token] + 1] > space) return isCapital && before.length > 2
  if (before.length === 1) return isCapital && before !== 'g' && before !== 'e'
  return before.length > 6 || !abbreviations.has(before.toLowerCase())
}
