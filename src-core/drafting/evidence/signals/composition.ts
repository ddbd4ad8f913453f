import type { Associations } from '../lexicon/associations'
import { leadingNames, type Name, type Names } from '../lexicon/names'
import type { Observations } from '../text/observations'
import { Accumulator, addProduct, maxOf, transpose, type Vector } from '../vectors'
import { Cover } from './cover'
import { logScale, shareOfMax, type Family } from './family'

/** The ways in which a child can account for a word of the parent's name. */
const lexicalWays = [
  'label',
  'synonyms',
  'roots',
  'alike',
  'above',
  'aboveWords',
  'gloss',
  'aboveGloss',
] as const
const lexicalTrust = [1, 0.9, 0.7, 0.9, 0.9, 0.8, 0.7, 0.45]
const ways = [
  ...lexicalWays,
  'described',
  'sentence',
  'passage',
  'typical',
  'topical',
  'lexical',
  'any',
] as const
const [described, sentence, passage, typical, topical, lexical, any] = [0, 1, 2, 3, 4, 5, 6].map(
  (at) => lexicalWays.length + at,
)
const width = ways.length

const signalNames = ways.map((way) => [way, `${way}Head`, `${way}Modifiers`])

/**
 * Whether each word of the parent's name is accounted for by the child: by a word of its own, by one that
 * WordNet leads to ("renal failure" under "kidney diseases"), or by the words that the corpus uses around it.
 * This places terms under parents that no text spells out.
 */
export function composition(
  names: Names,
  associations: Associations[],
  { nameWords, commonness }: Observations,
  descriptions: Vector[],
): Family {
  const { wordCount, byTerm, rarity } = names
  const size = byTerm.length
  const sums = new Accumulator(wordCount)
  const roots = rootFinder(names)
  const bags = byTerm.map((own, term): Vector[] => {
    const take = (add: (name: Name) => void): Vector => (own.forEach(add), sums.take(80))
    const { alike, above, aboveWords, gloss, aboveGloss } = associations[term]
    return [
      take(({ words, origin }) => origin === 'label' && words.forEach((word) => sums.raise(word, 1))),
      take(({ words }) => words.forEach((word) => sums.add(word, (1 - sums.values[word]) * 0.65))),
      take(({ words, origin }) =>
        words.forEach((word) => sums.raiseAll(roots(word), origin === 'synonym' ? 0.7 : 1)),
      ),
      ...[
        alike,
        above,
        aboveWords,
        gloss,
        aboveGloss,
        descriptions[term],
        nameWords.sentence[term],
        nameWords.passage[term],
      ],
    ]
  })
  const usual = new Float32Array(wordCount)
  for (const { ids, weights } of nameWords.passage)
    for (let at = 0; at < ids.length; at++) usual[ids[at]] += weights[at] / size

  /** By word, a row of `ways` for the child in focus. */
  const table = new Float32Array(wordCount * width)
  const touched = new Accumulator(wordCount)
  const focus = (child: number): void => {
    for (let at = 0; at < touched.count; at++) {
      for (let cell = touched.ids[at] * width, end = cell + width; cell < end; cell++) table[cell] = 0
    }
    touched.clear()
    bags[child].forEach(({ ids, weights }, way) => {
      for (let at = 0; at < ids.length; at++) {
        const row = ids[at] * width
        const weight = weights[at]
        let worth = 0.8 * weight
        if (way < described) {
          worth = lexicalTrust[way] * weight
          if (worth > table[row + lexical]) table[row + lexical] = worth
        } else if (way === sentence) worth = Math.max(0, weight - 0.3 * usual[ids[at]])
        else if (way === passage) {
          table[row + topical] = Math.sqrt(surplus(weight, commonness[ids[at]]))
          worth = 0.7 * (table[row + typical] = surplus(weight, usual[ids[at]]))
        }
        table[row + way] = way > described ? Math.sqrt(weight) : weight
        table[row + any] += (1 - table[row + any]) * (way >= described ? worth : 0)
        touched.raise(ids[at], 1)
      }
    })
    for (let at = 0; at < touched.count; at++) {
      const row = touched.ids[at] * width
      touched.values[touched.ids[at]] =
        (table[row + any] += (1 - table[row + any]) * table[row + lexical]) + 1e-6
    }
  }

  const cover = new Cover(names, width)
  const { whole, head, modifiers, weakest } = cover

  const parentsByWord = transpose(
    byTerm.map((own) => {
      for (const { words, origin } of own.slice(0, leadingNames)) {
        const total = words.reduce((sum, word) => sum + rarity[word], 0)
        for (const word of words) sums.raise(word, ((origin === 'synonym' ? 0.5 : 1) * rarity[word]) / total)
      }
      return sums.take()
    }),
    wordCount,
  )
  const scores = new Accumulator(size)
  const mean = new Float32Array(table.length)
  const leads = byTerm.map((_, child) => {
    focus(child)
    for (let at = 0; at < touched.count; at++) {
      for (let cell = touched.ids[at] * width, end = cell + width; cell < end; cell++)
        mean[cell] += table[cell] / size
      sums.add(touched.ids[at], touched.values[touched.ids[at]])
    }
    addProduct(scores, sums.take(80), parentsByWord, 150)
    for (const parent of scores.take(24, child).ids) {
      cover.measure(parent, table, touched.values)
      scores.add(parent, ((whole[any] + weakest[any] + modifiers[any]) / 3) ** 2)
    }
    return scores.take(14)
  })

  // A term whose words fit all the others is near the top.
  const everyWord = new Float32Array(wordCount).fill(1)
  const fits = byTerm.map((_, term) => {
    cover.measure(term, mean, everyWord)
    return [Array.from(whole), Array.from(head), Array.from(modifiers)]
  })
  const usualFits = Float32Array.from(fits, ([each]) => each[any])
  const traits: Record<string, ArrayLike<number>> = {}
  for (const way of [ways.indexOf('above'), described, passage, topical, lexical, any]) {
    traits[`${ways[way]}OfAll`] = shareOfMax(fits.map(([each]) => Math.sqrt(each[way])))
  }
  traits.topicalModifiersOfAll = shareOfMax(fits.map((each) => each[2][topical]))
  traits.topicalWordOfAll = shareOfMax(
    byTerm.map(([{ words }]) => maxOf(words.map((word) => mean[word * width + topical]))),
  )
  traits.classHeadOfAll = shareOfMax(fits.map((each) => Math.sqrt(each[1][described])))
  const howCommon = (word: number): number => logScale(3000 * (commonness[word] ?? 0), 3000)
  traits.commonHead = byTerm.map(([{ words, head }]) => howCommon(words[head]))
  traits.commonWords = byTerm.map(([{ words }]) =>
    words.reduce((least, word) => Math.min(least, howCommon(word)), 1),
  )
  traits.headOfAll = fits.map((each) => Math.sqrt(each[1][any]))
  traits.modifiersOfAll = fits.map((each) => Math.sqrt(each[2][any]))
  return {
    name: 'composition',
    traits,
    leads: [{ parents: leads, trust: 0.7 }],
    focus,
    write(_, parent, row) {
      cover.measure(parent, table, touched.values)
      for (let way = 0; way < width; way++) {
        if (way >= lexical || way === described) row.contest(signalNames[way][0], whole[way])
        else row.put(signalNames[way][0], whole[way])
        row.put(signalNames[way][1], head[way])
        row.put(signalNames[way][2], modifiers[way])
      }
      row.put('labelWeakest', weakest[0])
      row.put('synonymsWeakest', weakest[1])
      row.put('describedWeakest', weakest[described])
      row.put('sentenceWeakest', weakest[sentence])
      row.contest('lexicalWeakest', weakest[lexical])
      row.contest('anyWeakest', weakest[any])
      row.contest('surplus', 0.3 + 0.7 * (whole[any] - usualFits[parent]))
    },
  }
}

/** How far a share has gone from the usual one toward 1. */
function surplus(share: number, usual: number): number {
  return Math.max(0, share - usual) / (1.001 - usual)
}

/** By word, the other words of the names that stand inside it or begin as it does. */
function rootFinder({ tokeniser, wordCount }: Names): (word: number) => Vector {
  const stems = tokeniser.vocabulary.stems.slice(0, wordCount)
  const byStart = new Map<string, number[]>()
  stems.forEach((stem, word) => {
    if (stem.length >= 4 && !byStart.get(stem.slice(0, 4))?.push(word)) byStart.set(stem.slice(0, 4), [word])
  })
  const sums = new Accumulator(wordCount)
  const roots = stems.map((stem, word) => {
    for (let start = 0; start + 4 <= Math.min(stem.length, 40); start++) {
      for (const other of byStart.get(stem.slice(start, start + 4))?.slice(0, 100) ?? []) {
        let length = 4
        while (length < stems[other].length && stems[other][length] === stem[start + length]) length++
        const share = length / stems[other].length
        if (share >= 0.5) sums.raise(other, share * Math.min(1, length / 6))
      }
    }
    return sums.take(12, word)
  })
  return (word) => roots[word]
}
