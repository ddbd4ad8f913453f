import type { Associations } from '../lexicon/associations'
import { leadingNames, type Names } from '../lexicon/names'
import type { OwnWords } from '../lexicon/own-words'
import { logScale, maxOf, shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { columnSums, createTable, transpose, type Table } from '../sparse/table'
import type { Observations } from '../text/observations'
import { Accounts, givenWays, way, ways, type WordRows } from './accounts'
import type { Composing } from './compose-task'
import { Cover, weighNames } from './cover'
import type { Findings, Reader } from './family'

const family = 'composition'
const { described, sentence, passage, topical, lexical, any } = way
const signalNames = ways.map((name) => [name, `${name}Head`, `${name}Modifiers`])
/** So many children are enough to tell how well a name fits them all. */
const mostSampled = 1500

export interface Composed extends Composing {
  /** By term, how well the other terms account for its name on average. */
  usualFits: Float32Array
}

/**
 * Whether each word of the parent's name is accounted for by the child: by a word of its own, by one that
 * WordNet leads to ("renal failure" under "kidney diseases"), or by the words that the corpus uses around it.
 * This places terms under parents that no text spells out. The task `compose` fills in the leads.
 */
export function prepareComposition(
  names: Names,
  words: OwnWords & Associations,
  { nameWords, commonness, classes }: Observations,
): Composing {
  const size = names.terms.length
  const tables = { ...words, ...nameWords, described: classes.words }
  return {
    bags: givenWays.map((name) => tables[name]),
    usual: columnSums(nameWords.passage, names.wordCount).map((sum) => sum / size),
    commonness,
    names: weighNames(names),
    termsByWord: termsByWord(names),
    leads: createTable(size, 14),
  }
}

function termsByWord({ byTerm, rarity, wordCount }: Names): Table {
  const sums = new Accumulator(wordCount)
  const wordsByTerm = sums.tabulate(byTerm.length, 32, (term) => {
    for (const { words, origin } of byTerm[term].slice(0, leadingNames)) {
      const total = words.reduce((sum, word) => sum + rarity[word], 0)
      for (const word of words) sums.raise(word, ((origin === 'synonym' ? 0.5 : 1) * rarity[word]) / total)
    }
  })
  return transpose(wordsByTerm, wordCount)
}

/** A term whose words fit all the others is near the top. */
export function findComposition({ byTerm }: Names, composing: Composing): Findings<Composed> {
  const mean = meanAccounts(composing)
  const cover = new Cover(composing.names, mean)
  const { whole, head, modifiers } = cover
  const measures = {
    ...Object.fromEntries(
      [way.above, described, passage, topical, lexical, any].map((at) => [
        `${ways[at]}OfAll`,
        () => Math.sqrt(whole[at]),
      ]),
    ),
    topicalModifiersOfAll: () => modifiers[topical],
    classHeadOfAll: () => Math.sqrt(head[described]),
  }
  const fits = Object.entries(measures).map(([name, measure]) => ({
    name,
    measure,
    values: new Float32Array(byTerm.length),
  }))
  const [usualFits, headOfAll, modifiersOfAll] = [0, 1, 2].map(() => new Float32Array(byTerm.length))
  for (let term = 0; term < byTerm.length; term++) {
    cover.measure(term)
    for (const { measure, values } of fits) values[term] = measure()
    usualFits[term] = whole[any]
    headOfAll[term] = Math.sqrt(head[any])
    modifiersOfAll[term] = Math.sqrt(modifiers[any])
  }
  const howCommon = (word: number): number => logScale(3000 * (composing.commonness[word] ?? 0), 3000)
  return {
    family,
    traits: {
      ...Object.fromEntries(fits.map(({ name, values }) => [name, shareOfMax(values)])),
      topicalWordOfAll: shareOfMax(
        byTerm.map(([{ words }]) => maxOf(words.map((word) => mean.cells[mean.rowOf[word] + topical]))),
      ),
      commonHead: byTerm.map(([{ words, head }]) => howCommon(words[head])),
      commonWords: byTerm.map(([{ words }]) =>
        words.reduce((least, word) => Math.min(least, howCommon(word)), 1),
      ),
      headOfAll,
      modifiersOfAll,
    },
    leads: { parents: composing.leads, trust: 0.7 },
    pairs: { ...composing, usualFits },
  }
}

function meanAccounts(composing: Composing): WordRows {
  const { length: wordCount } = composing.usual
  const { length: size } = composing.leads.ends
  const mean = {
    rowOf: new Int32Array(wordCount).map((_, word) => (word + 1) * ways.length),
    cells: new Float32Array((wordCount + 1) * ways.length),
  }
  const accounts = new Accounts(composing)
  const stride = Math.ceil(size / mostSampled)
  for (let child = 0; child < size; child += stride) {
    accounts.focus(child)
    accounts.addRows(mean, 1 / Math.ceil(size / stride))
  }
  return mean
}

export function readComposition({ names, usualFits, ...bags }: Composed): Reader {
  const accounts = new Accounts(bags)
  const cover = new Cover(names, accounts)
  const { whole, head, modifiers, weakest } = cover
  return {
    family,
    focus: (child) => accounts.focus(child),
    write(_, parent, row) {
      cover.measure(parent)
      for (let at = 0; at < ways.length; at++) {
        if (at >= lexical || at === described) row.putWithBest(signalNames[at][0], whole[at])
        else row.put(signalNames[at][0], whole[at])
        row.put(signalNames[at][1], head[at])
        row.put(signalNames[at][2], modifiers[at])
      }
      row.put('labelWeakest', weakest[way.label])
      row.put('synonymsWeakest', weakest[way.synonyms])
      row.put('describedWeakest', weakest[described])
      row.put('sentenceWeakest', weakest[sentence])
      row.putWithBest('lexicalWeakest', weakest[lexical])
      row.putWithBest('anyWeakest', weakest[any])
      row.putWithBest('surplus', 0.3 + 0.7 * (whole[any] - usualFits[parent]))
    },
  }
}
