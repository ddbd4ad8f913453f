import { codeCount } from '../../../counts/passages/word-codes'
import type { Meaning, Sense } from '../lexicon/meanings'
import { contentSpellings } from '../lexicon/names'
import { logScale, shareOfMax } from '../numbers'
import type { Family, Sources } from '../signals/family'
import { linkWeight, received, RelationReader, strongest } from '../signals/relation'
import { SpaceReader, vectorSpace, type VectorSpace } from '../signals/vector-space'
import { Accumulator, tabulateAll } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'

/** The ways in which WordNet leads from one term to another, and how far each suggests a parent. */
const trustIn = {
  kindOf: 1,
  partOf: 0.8,
  headKindOf: 0.6,
  sameSense: 0.4,
  genus: 0.7,
  inGloss: 0.4,
  inGlossAbove: 0.2,
}
const relations = Object.keys(trustIn) as (keyof typeof trustIn)[]
type Links = Record<keyof typeof trustIn, Table>

interface DictionaryData extends Links {
  any: Table
  ancestors: VectorSpace
  /** By term, the coarse category of its likeliest sense, or -1. */
  categories: Int32Array
}

/** What WordNet says of whole terms. */
export const dictionary: Family<DictionaryData> = {
  name: 'dictionary',
  analyse(sources) {
    const { size, names, meanings, senses } = sources
    const links = findLinks(sources)
    const sums = new Accumulator(size)
    const any = sums.tabulate(size, 16, (term) => {
      for (const relation of relations) sums.raiseAll(vectorAt(links[relation], term), trustIn[relation])
    })
    const ancestors = vectorSpace(ancestorVectors(sources), codeCount)
    const breadthOf = (sense?: Sense): number => logScale(sense?.meaning.hyponyms ?? 0, 100)
    const categories = Int32Array.from(
      senses,
      ({ own, head }) => (own[0] ?? head[0])?.meaning.synset.category ?? -1,
    )
    const below = received(any)
    return {
      termSignals: {
        // The dictionary has its label, or for half as much a synonym.
        listed: senses.map(({ own, labelIsListed }) => (labelIsListed ? 1 : own.length > 0 ? 0.5 : 0)),
        // How well its likeliest sense goes with the other terms'.
        fit: senses.map(({ fit }) => fit),
        // Its head word is a plural, regular or not.
        plural: names.byTerm.map(([label]) => +meanings.isPlural(contentSpellings(label)[label.head] ?? '')),
        // How many kinds of it the dictionary has.
        hyponyms: senses.map(({ own }) => breadthOf(own[0])),
        // How many kinds of its head word.
        headHyponyms: senses.map(({ own, head }) => breadthOf(head[0] ?? own[0])),
        // From how many terms the dictionary leads to it.
        below: below.map((amount) => logScale(amount, 100)),
        // The same, as a share of the most for any term.
        belowShare: shareOfMax(below),
        // The same, as a share of the list.
        coverage: below.map((amount) => Math.sqrt(amount / size)),
        // How strongly the dictionary leads from it to any term.
        best: strongest(any),
        // How like the other terms' hypernyms its own are.
        centrality: ancestors.centrality,
      },
      suggestions: { parents: any, trust: 1 },
      neighbours: [ancestors.nearest],
      generality: [ancestors.centrality],
      data: { ...links, any, ancestors, categories },
    }
  },
  reader(data) {
    const [kinds, any] = [data.kindOf, data.any].map((links) => new RelationReader(links))
    const ancestors = new SpaceReader(data.ancestors)
    const { categories } = data
    return {
      focus: (child) => [kinds, any, ancestors].forEach((each) => each.focus(child)),
      write(child, parent, row) {
        const weight = any.up[parent]
        const throughOthers = any.throughOthers[parent]
        // The parent is a hypernym of the child, by any number of steps.
        row.put('kindOf', kinds.up[parent])
        // The way up to it leads from a part to its whole.
        row.put('partOf', weight && linkWeight(data.partOf, child, parent))
        // It is a hypernym of the child's head word.
        row.put('headKindOf', weight && linkWeight(data.headKindOf, child, parent))
        // The two share a sense.
        row.put('sameSense', weight && linkWeight(data.sameSense, child, parent))
        // The child's definition opens with the parent: "a stringed instrument that".
        row.put('genus', weight && linkWeight(data.genus, child, parent))
        // The definition mentions the parent.
        row.put('inGloss', weight && linkWeight(data.inGloss, child, parent))
        // The definition of the child's hypernym or head word does.
        row.put('inGlossAbove', weight && linkWeight(data.inGlossAbove, child, parent))
        // The strongest of those.
        row.putWithBest('any', weight)
        // The same, discounted if a nearer ancestor is on the list.
        row.putWithBest('closest', weight * (1 - Math.min(1, throughOthers / (weight + 1e-6)) * 0.8))
        // The dictionary leads to the parent through a third term.
        row.put('throughOthers', throughOthers)
        // It does so by hypernyms alone.
        row.put('throughKinds', kinds.throughOthers[parent])
        // The child is a hypernym of the parent.
        row.put('reverseKind', kinds.down[parent])
        // The two are in the same coarse category, such as "food".
        row.put('sameCategory', +(categories[child] >= 0 && categories[child] === categories[parent]))
        // The likeness of their hypernyms.
        row.putWithBest('ancestors', ancestors.likeness(parent))
        // How much of the parent's hypernyms are the child's too.
        row.put('ancestorsIncluded', ancestors.inclusion(parent))
      },
    }
  },
}

function findLinks({ size, names, meanings, senses }: Sources): Links {
  const termsByMeaning = new Map<Meaning, { term: number; weight: number }[]>()
  senses.forEach(({ own }, term) => {
    for (const { meaning, weight } of own)
      if (!termsByMeaning.get(meaning)?.push({ term, weight }))
        termsByMeaning.set(meaning, [{ term, weight }])
  })
  return tabulateAll(relations, size, size, 16, (sums, child) => {
    const { own, head } = senses[child]
    for (const sense of [...own, ...head]) {
      const isOwn = own.includes(sense)
      for (const { meaning, steps, viaPart } of meanings.ancestry(sense.meaning)) {
        for (const { term, weight } of termsByMeaning.get(meaning) ?? []) {
          const both = Math.sqrt(sense.weight * weight)
          if (!isOwn) sums.headKindOf.raise(term, both * 0.85 ** steps * (viaPart ? 0.5 : 1))
          else if (steps === 0) sums.sameSense.raise(term, both)
          else sums[viaPart ? 'partOf' : 'kindOf'].raise(term, both * 0.9 ** (steps - 1))
        }
        if (steps > 1 || (!isOwn && steps > 0)) continue
        const gloss = meanings.gloss(meaning)
        names.find(gloss.words, (term, name, start, end) => {
          const weight = sense.weight * (name.origin === 'synonym' ? 0.75 : 1)
          if (!isOwn || steps > 0) return sums.inGlossAbove.raise(term, weight)
          sums.inGloss.raise(term, weight / (1 + 0.05 * start))
          if (start <= Math.min(gloss.head, 4) && end > Math.min(gloss.head, 1))
            sums.genus.raise(term, weight)
        })
      }
    }
    for (const relation of relations) sums[relation].drop(child)
  })
}

function ancestorVectors({ size, meanings, senses }: Sources): Table {
  const sums = new Accumulator(codeCount)
  return sums.tabulate(size, 32, (term) => {
    const { own, head } = senses[term]
    for (const { meaning, weight } of own.length > 0 ? own : head)
      for (const { meaning: above, steps } of meanings.ancestry(meaning))
        sums.raise(above.id % codeCount, weight * 0.85 ** Math.max(0, steps - 1))
  })
}
