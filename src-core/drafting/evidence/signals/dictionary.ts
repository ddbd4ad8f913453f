import type { Meaning, Meanings, Sense } from '../lexicon/meanings'
import type { Names } from '../lexicon/names'
import type { TermSenses } from '../lexicon/senses'
import { codeCount, mix } from '../text/word-codes'
import { Accumulator, type Vector } from '../vectors'
import { logScale, Relation, shareOfMax, type Family } from './family'
import { space, weighByRarity } from './space'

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

/** What WordNet says of whole terms. Without a dictionary, every term has no senses. */
export function dictionary(
  names: Names,
  meanings: Meanings,
  senses: TermSenses[],
  categoryShares: Float32Array,
): Family[] {
  const size = senses.length
  const termsByMeaning = new Map<Meaning, { term: number; weight: number }[]>()
  senses.forEach(({ own }, term) => {
    for (const { meaning, weight } of own) {
      if (!termsByMeaning.get(meaning)?.push({ term, weight }))
        termsByMeaning.set(meaning, [{ term, weight }])
    }
  })
  const sums = ways.map(() => new Accumulator(size))
  const [kindOf, partOf, headKindOf, sameSense, nearness, genus, inGloss, inGlossAbove] = sums
  const all = new Accumulator(size)
  const found = senses.map(({ own, head }, child) => {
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
    const byWay = sums.map((each) => each.take(16, child))
    byWay.forEach((vector, way) => all.raiseAll(vector, trustIn[way]))
    return { byWay, all: all.take(16) }
  })
  const relations = ways.map((_, way) => new Relation(found.map(({ byWay }) => byWay[way])))
  const [kinds, parts, , , , , glosses] = relations
  const any = new Relation(found.map((each) => each.all))

  const likeliest = senses.map(({ own, head }): Sense | undefined => own[0] ?? head[0])
  const depthOf = (sense?: Sense): number =>
    sense ? meanings.ancestry(sense.meaning).findLast(({ viaPart }) => !viaPart)!.steps / 14 : 0
  const breadthOf = (sense?: Sense): number =>
    logScale(sense?.meaning.synset.pointers.filter(({ symbol }) => symbol[0] === '~').length ?? 0, 100)
  const categories = likeliest.map((sense) => sense?.meaning.synset.category ?? -1)
  const stepsTo = new Map<Meaning, number>()
  let [throughKinds, throughAny]: Float32Array[] = []
  const family: Family = {
    name: 'dictionary',
    traits: {
      listed: senses.map(({ own, labelIsListed }) => (labelIsListed ? 1 : own.length > 0 ? 0.5 : 0)),
      senses: senses.map(({ own }) => own.length / 5),
      fit: senses.map(({ fit }) => fit),
      depth: likeliest.map(depthOf),
      headDepth: senses.map(({ own, head }) => depthOf(head[0] ?? own[0])),
      headHyponyms: senses.map(({ own, head }) => breadthOf(head[0] ?? own[0])),
      category: categories.map((category) => categoryShares[category] ?? 0),
      hyponyms: senses.map(({ own }) => breadthOf(own[0])),
      kinds: kinds.received.map((amount) => logScale(amount, 100)),
      below: any.received.map((amount) => logScale(amount, 100)),
      belowShare: shareOfMax(any.received),
      bestKind: kinds.best,
      best: any.best,
    },
    leads: [{ parents: any.parents, trust: 1 }],
    focus(child) {
      throughKinds = kinds.throughOthers(child)
      throughAny = any.throughOthers(child)
      stepsTo.clear()
      const sense = likeliest[child]
      if (sense)
        for (const { meaning, steps } of meanings.ancestry(sense.meaning)) stepsTo.set(meaning, steps)
    },
    write(child, parent, row) {
      for (let way = 0; way < ways.length; way++) row.put(ways[way], relations[way].weight(child, parent))
      const weight = any.weight(child, parent)
      row.contest('any', weight)
      row.contest('closest', weight * (1 - Math.min(1, throughAny[parent] / (weight + 1e-6)) * 0.8))
      row.put('reverseKind', kinds.reverseWeight(child, parent))
      row.put('reversePart', parts.reverseWeight(child, parent))
      row.put('reverseGloss', glosses.reverseWeight(child, parent))
      row.put('throughKinds', throughKinds[parent])
      row.put('throughAny', throughAny[parent])
      row.put('sameCategory', +(categories[child] >= 0 && categories[child] === categories[parent]))
      const sense = likeliest[parent]
      const common =
        sense && stepsTo.size > 0
          ? meanings.ancestry(sense.meaning).find(({ meaning }) => stepsTo.has(meaning))
          : undefined
      row.put('parentNearCommon', common ? 1 / (1 + 0.5 * common.steps) : 0)
      row.put('childNearCommon', common ? 1 / (1 + 0.5 * stepsTo.get(common.meaning)!) : 0)
    },
  }
  return [
    family,
    space('dictionary', 'ancestors', ancestorVectors(meanings, senses), codeCount),
    space('dictionary', 'glosses', glossVectors(names, meanings, senses), codeCount),
  ]
}

function ancestorVectors(meanings: Meanings, senses: TermSenses[]): Vector[] {
  const sums = new Accumulator(codeCount)
  const vectors = senses.map(({ own, head }) => {
    for (const { meaning, weight } of own.length > 0 ? own : head) {
      for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
        sums.raise(above.id % codeCount, weight * 0.85 ** Math.max(0, steps - 1))
      }
    }
    return sums.take(32)
  })
  return weighByRarity(vectors, codeCount)
}

function glossVectors(names: Names, meanings: Meanings, senses: TermSenses[]): Vector[] {
  const sums = new Accumulator(codeCount)
  const add = (words: number[], weight: number): void =>
    words.forEach((word) => sums.raise(mix(word) % codeCount, weight))
  const vectors = senses.map(({ own, head }, term) => {
    for (const { meaning, weight } of own.length > 0 ? own : head) {
      for (const { meaning: above, steps } of meanings.ancestry(meaning)) {
        if (steps > 1) continue
        add(meanings.gloss(above).words, weight * (steps === 0 ? 1 : 0.5) * (own.length > 0 ? 1 : 0.6))
        for (const { words } of meanings.lemmas(above)) add(words, 0.7 * weight)
      }
    }
    if (sums.count > 0) add(names.byTerm[term][0].words, 1)
    return sums.take(48)
  })
  return weighByRarity(vectors, codeCount)
}
