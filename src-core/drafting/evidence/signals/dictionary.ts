import type { Meaning, Meanings, Sense } from '../lexicon/meanings'
import { contentSpellings, type Names } from '../lexicon/names'
import type { ChosenSenses, TermSenses } from '../lexicon/senses'
import { logScale, shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { append, createTable, vectorAt, type Table } from '../sparse/table'
import { codeCount, mix } from '../../../counts/passages/word-codes'
import type { Findings, Reader } from './family'
import { linkWeight, received, strongest, Surroundings } from './relation'
import type { Space } from './space'

const family = 'dictionary'
const ways = [
  'kindOf',
  'partOf',
  'headKindOf',
  'sameSense',
  'nearness',
  'genus',
  'inGloss',
  'inGlossAbove',
] as const
const trustIn = [1, 0.8, 0.6, 0.4, 0, 0.7, 0.4, 0.2]

export interface Entries {
  byWay: Table[]
  any: Table
  /** Of each term's likeliest sense: its category or -1, and the meanings from it upward, each with its steps plus 1. */
  categories: Int32Array
  ancestries: Table
  meaningCount: number
}

/** What WordNet says of whole terms. Without a dictionary, every term has no senses. */
export function findEntries(
  names: Names,
  meanings: Meanings,
  { senses, categoryShares }: ChosenSenses,
): Findings<Entries> {
  const size = senses.length
  const byWay = linksByWay(names, meanings, senses)
  const sums = new Accumulator(size)
  const any = sums.tabulate(size, 16, (term) =>
    byWay.forEach((table, way) => sums.raiseAll(vectorAt(table, term), trustIn[way])),
  )
  const likeliest = senses.map(({ own, head }): Sense | undefined => own[0] ?? head[0])
  const above = likeliest.map((sense) => (sense ? meanings.ancestry(sense.meaning) : []))
  const ancestries = createTable(
    size,
    above.map(({ length }) => length),
  )
  above.forEach((own, term) =>
    own.forEach(({ meaning, steps }) => append(ancestries, term, meaning.id, steps + 1)),
  )
  const depthOf = (sense?: Sense): number =>
    sense ? meanings.ancestry(sense.meaning).findLast(({ viaPart }) => !viaPart)!.steps / 14 : 0
  const breadthOf = (sense?: Sense): number => logScale(sense?.meaning.hyponyms ?? 0, 100)
  const categories = Int32Array.from(likeliest, (sense) => sense?.meaning.synset.category ?? -1)
  const below = received(any)
  return {
    family,
    traits: {
      listed: senses.map(({ own, labelIsListed }) => (labelIsListed ? 1 : own.length > 0 ? 0.5 : 0)),
      senses: senses.map(({ own }) => own.length / 5),
      fit: senses.map(({ fit }) => fit),
      plural: names.byTerm.map(([label]) => +meanings.isPlural(contentSpellings(label)[label.head] ?? '')),
      depth: likeliest.map(depthOf),
      headDepth: senses.map(({ own, head }) => depthOf(head[0] ?? own[0])),
      headHyponyms: senses.map(({ own, head }) => breadthOf(head[0] ?? own[0])),
      category: Array.from(categories, (category) => categoryShares[category] ?? 0),
      hyponyms: senses.map(({ own }) => breadthOf(own[0])),
      kinds: received(byWay[0]).map((amount) => logScale(amount, 100)),
      below: below.map((amount) => logScale(amount, 100)),
      belowShare: shareOfMax(below),
      bestKind: strongest(byWay[0]),
      best: strongest(any),
    },
    leads: { parents: any, trust: 1 },
    pairs: { byWay, any, categories, ancestries, meaningCount: meanings.count },
  }
}

function linksByWay(names: Names, meanings: Meanings, senses: TermSenses[]): Table[] {
  const termsByMeaning = new Map<Meaning, { term: number; weight: number }[]>()
  senses.forEach(({ own }, term) => {
    for (const { meaning, weight } of own) {
      if (!termsByMeaning.get(meaning)?.push({ term, weight }))
        termsByMeaning.set(meaning, [{ term, weight }])
    }
  })
  const tables = ways.map(() => createTable(senses.length, 16))
  const sums = ways.map(() => new Accumulator(senses.length))
  const [kindOf, partOf, headKindOf, sameSense, nearness, genus, inGloss, inGlossAbove] = sums
  senses.forEach(({ own, head }, child) => {
    for (const sense of [...own, ...head]) {
      const isOwn = own.includes(sense)
      for (const { meaning, steps, viaPart } of meanings.ancestry(sense.meaning)) {
        for (const { term, weight } of termsByMeaning.get(meaning) ?? []) {
          const both = Math.sqrt(sense.weight * weight)
          if (!isOwn) headKindOf.raise(term, both * 0.85 ** steps * (viaPart ? 0.5 : 1))
          else if (steps === 0) sameSense.raise(term, both)
          else {
            ;(viaPart ? partOf : kindOf).raise(term, both * 0.93 ** (steps - 1))
            nearness.raise(term, Math.sqrt(both) / steps)
          }
        }
        if (steps > 1 || (!isOwn && steps > 0)) continue
        const gloss = meanings.gloss(meaning)
        names.find(gloss.words, (term, name, start, end) => {
          const weight = sense.weight * (name.origin === 'synonym' ? 0.75 : 1)
          if (!isOwn || steps > 0) return inGlossAbove.raise(term, weight)
          inGloss.raise(term, weight / (1 + 0.05 * start))
          if (start <= Math.min(gloss.head, 4) && end > Math.min(gloss.head, 1)) genus.raise(term, weight)
        })
      }
    }
    sums.forEach((each, way) => {
      each.drop(child)
      each.moveTo(tables[way], child)
    })
  })
  return tables
}

export function readEntries({ byWay, any: links, categories, ancestries, meaningCount }: Entries): Reader {
  const [kinds, parts, glosses] = (['kindOf', 'partOf', 'inGloss'] as const).map(
    (way) => new Surroundings(byWay[ways.indexOf(way)]),
  )
  const any = new Surroundings(links)
  const above = new Accumulator(meaningCount)
  return {
    family,
    focus(child) {
      for (const relation of [kinds, parts, glosses, any]) relation.focus(child)
      above.clear()
      above.addAll(vectorAt(ancestries, child))
    },
    write(child, parent, row) {
      const weight = any.up[parent]
      const throughAny = any.throughOthers[parent]
      for (let way = 0; way < ways.length; way++) row.put(ways[way], linkWeight(byWay[way], child, parent))
      row.putWithBest('any', weight)
      row.putWithBest('closest', weight * (1 - Math.min(1, throughAny / (weight + 1e-6)) * 0.8))
      row.put('reverseKind', kinds.down[parent])
      row.put('reversePart', parts.down[parent])
      row.put('reverseGloss', glosses.down[parent])
      row.put('throughKinds', kinds.throughOthers[parent])
      row.put('throughAny', throughAny)
      row.put('sameCategory', +(categories[child] >= 0 && categories[child] === categories[parent]))
      const { ids, weights, ends } = ancestries
      let common = ancestries.starts[parent]
      while (common < ends[parent] && above.values[ids[common]] === 0) common++
      const isFound = common < ends[parent]
      row.put('parentNearCommon', isFound ? 2 / (1 + weights[common]) : 0)
      row.put('childNearCommon', isFound ? 2 / (1 + above.values[ids[common]]) : 0)
    },
  }
}

export function dictionarySpaces(names: Names, meanings: Meanings, senses: TermSenses[]): Space[] {
  return [
    { family, name: 'ancestors', vectors: ancestorVectors(meanings, senses), dimensions: codeCount },
    { family, name: 'glosses', vectors: glossVectors(names, meanings, senses), dimensions: codeCount },
  ]
}

function ancestorVectors(meanings: Meanings, senses: TermSenses[]): Table {
  const sums = new Accumulator(codeCount)
  return sums.tabulate(senses.length, 32, (term) => {
    const { own, head } = senses[term]
    for (const { meaning, weight } of own.length > 0 ? own : head) {
      for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
        sums.raise(above.id % codeCount, weight * 0.85 ** Math.max(0, steps - 1))
      }
    }
  })
}

function glossVectors(names: Names, meanings: Meanings, senses: TermSenses[]): Table {
  const sums = new Accumulator(codeCount)
  const add = (words: number[], weight: number): void =>
    words.forEach((word) => sums.raise(mix(word) % codeCount, weight))
  return sums.tabulate(senses.length, 48, (term) => {
    const { own, head } = senses[term]
    for (const { meaning, weight } of own.length > 0 ? own : head) {
      for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
        if (steps > 1) continue
        add(meanings.gloss(above).words, weight * (steps === 0 ? 1 : 0.5) * (own.length > 0 ? 1 : 0.6))
        for (const { words } of meanings.lemmas(above)) add(words, 0.7 * weight)
      }
    }
    if (sums.count > 0) add(names.byTerm[term][0].words, 1)
  })
}
