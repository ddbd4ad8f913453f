import { bisectRight, cumsum, range } from 'd3-array'
import type { Document } from '../../../corpus/document'
import { TextMatcher } from '../../../matching/text-matcher'
import { loadTokeniser } from '../../../matching/tokeniser'
import { isMark } from '../../../matching/vocabulary'
import type { GoldList } from './gold-list'

const mostPhrases = 200
const wordsBeside = 2

/**
 * Stands in for parts lists, product pages and records, which name things because they are used together and
 * never say what they are. An entry follows one of some patterns, and strings together real phrases about its terms.
 */
export async function catalogueOf(
  list: GoldList,
  documents: Document[],
  random: () => number,
): Promise<Document[]> {
  const { parents } = list
  const phrases = await phrasesOf(list, documents)
  const anyOf = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]
  const children = parents.map((): number[] => [])
  parents.forEach((own, term) => own.forEach((parent) => children[parent].push(term)))

  // Such text names things more readily than their classes, and lets one stand in for another of its kind.
  const [classRate, swapRate] = [0.1 + 0.9 * random(), 0.6 * random()]
  const cuts = cumsum(
    phrases,
    ({ length }, term) => length ** 0.7 * (children[term].length > 0 ? classRate : 1) * (0.1 + random() ** 3),
  )
  const drawTerm = (): number => bisectRight(cuts, random() * cuts[cuts.length - 1])
  const swapped = (term: number): number =>
    parents[term]?.length > 0 && random() < swapRate ? anyOf(children[anyOf(parents[term])]) : term
  const patterns = range(20 + 300 * random()).map(() => range(3 + 10 * random()).map(drawTerm))
  return range(500 + 5000 * random()).map((entry) => ({
    id: String(entry),
    title: '',
    text: [...anyOf(patterns).filter(() => random() < 0.7), drawTerm(), drawTerm()]
      .flatMap((term) => anyOf(phrases[swapped(term)] ?? []) ?? [])
      .map((phrase) => phrase + (random() < 0.6 ? '. ' : ', '))
      .join(''),
    tags: [],
  }))
}

/** By term, some of its mentions with the words right beside them. */
async function phrasesOf({ terms }: GoldList, documents: Document[]): Promise<string[][]> {
  const matcher = new TextMatcher(terms, await loadTokeniser('en'))
  const { tokeniser } = matcher
  const phrases = terms.map((): string[] => [])
  for (const { text, title } of documents) {
    matcher.match(text, title)
    const isWord = (token: number): boolean =>
      token >= 0 && token < tokeniser.length && !isMark(tokeniser.stems[token])
    for (let mention = 0; mention < matcher.mentionCount; mention++) {
      const own = phrases[matcher.mentionTerms[mention]]
      if (own.length === mostPhrases) continue
      let [from, to] = [matcher.mentionStarts[mention], matcher.mentionEnds[mention]]
      for (let step = 0; step < wordsBeside; step++) {
        if (isWord(from - 1)) from--
        if (isWord(to)) to++
      }
      own.push(tokeniser.excerpt(from, to))
    }
  }
  return phrases
}
