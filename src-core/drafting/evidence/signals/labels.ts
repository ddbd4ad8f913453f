import type { Name, Names } from '../lexicon/names'
import { codeCount, hashText, looksPlural } from '../text/word-codes'
import { Accumulator, type Vector } from '../vectors'
import { logScale, Relation, shareOfMax, type Family } from './family'
import { space, weighByRarity } from './space'

const trustIn = { label: 1, conjunct: 0.9, synonym: 0.7 }
const shortestEnding = 4

/** What the terms' names say by themselves. */
export function labels(names: Names): Family[] {
  const relations = containment(names)
  const { head, synonymHead, ending, start, inside } = relations
  const sums = new Accumulator(names.terms.length)
  const any = new Relation(
    names.byTerm.map((_, term) => {
      for (const [relation, trust] of [
        [head, 1],
        [synonymHead, 0.8],
        [ending, 0.8],
        [start, 0.5],
        [inside, 0.5],
      ] as const) {
        sums.raiseAll(relation.parents[term], trust)
      }
      return sums.take(16)
    }),
  )
  const label = names.byTerm.map(([own]) => own)
  const headOf = ({ words, head }: Name): number => words[head] ?? -1
  const headUsers = new Map<number, number>()
  for (const name of label) headUsers.set(headOf(name), (headUsers.get(headOf(name)) ?? 0) + 1)
  const sameHead = label.map((name) => headUsers.get(headOf(name))! - 1)
  const written = names.terms.map((term) => term.label)
  const kinds = Object.entries(relations)
  let indirect: Float32Array
  const family: Family = {
    name: 'labels',
    traits: {
      words: label.map(({ words }) => words.length / 6),
      oneWord: label.map(({ words }) => +(words.length === 1)),
      letters: written.map(({ length }) => length / 50),
      plural: label.map(({ spellings }) => +spellings.some(looksPlural)),
      coordinated: names.byTerm.map((own) => +(own[1]?.origin === 'conjunct')),
      inverted: written.map((text) => +text.includes(', ')),
      coded: written.map((text) => +/\d|\p{Lu}{2}.*\p{Ll}|\p{Ll}.*\p{Lu}{2}/u.test(text)),
      synonyms: names.byTerm.map(({ length }) => logScale(length - 1, 24)),
      headOf: head.received.map((amount) => logScale(amount, 60)),
      partOf: any.received.map((amount) => logScale(amount, 60)),
      partOfShare: shareOfMax(any.received),
      hasHead: head.best,
      hasPart: any.best,
      sameHead: sameHead.map((count) => logScale(count, 100)),
      sameHeadShare: shareOfMax(sameHead),
      rarestWord: label.map(
        ({ words }) =>
          Math.max(0, ...words.slice(0, 16).map((word) => names.rarity[word])) / Math.log(label.length + 2),
      ),
    },
    leads: [{ parents: any.parents, trust: 1 }],
    focus(child) {
      indirect = any.throughOthers(child)
    },
    write(child, parent, row) {
      for (const [name, relation] of kinds) row.put(name, relation.weight(child, parent))
      const contained = any.weight(child, parent)
      row.contest(
        'contained',
        contained * Math.min(1, (label[parent].words.length + 1) / (label[child].words.length + 1)),
      )
      row.put('reverse', any.reverseWeight(child, parent))
      row.put('throughOthers', indirect[parent])
      row.put('equalHeads', +(headOf(label[child]) === headOf(label[parent])))
      row.put('equalFirsts', +(label[child].words[0] === label[parent].words[0]))
    },
  }
  return [
    family,
    space('labels', 'wording', wording(names), names.wordCount),
    space('labels', 'spelling', spelling(names), codeCount),
  ]
}

/** Where other terms' names stand within a term's names. */
function containment(
  names: Names,
): Record<'head' | 'synonymHead' | 'ending' | 'start' | 'inside' | 'sameName', Relation> {
  const { stems } = names.tokeniser.vocabulary
  const wordByStem = new Map(stems.slice(0, names.wordCount).map((stem, word) => [stem, word]))
  const kinds = ['head', 'synonymHead', 'ending', 'start', 'inside', 'sameName'] as const
  const sums = kinds.map(() => new Accumulator(names.terms.length))
  const [head, synonymHead, ending, start, inside, sameName] = sums
  const found = names.byTerm.map((own, child) => {
    for (const name of own) {
      names.find(name.words, (parent, part, from, to) => {
        const trust = trustIn[name.origin] * trustIn[part.origin]
        if (to - from === name.words.length) sameName.raise(parent, trust)
        else if (from > name.head || to <= name.head) (from === 0 ? start : inside).raise(parent, trust)
        else (name.origin === 'synonym' ? synonymHead : head).raise(parent, trust)
      })
      // "Biochemistry" ends in "chemistry", and "red algae" may be written as one word.
      const stem = stems[name.words[name.head]] ?? ''
      for (let cut = 2; cut <= Math.min(stem.length - shortestEnding, 30); cut++) {
        const word = wordByStem.get(stem.slice(cut))
        if (word === undefined) continue
        const length = Math.min(1, (stem.length - cut) / 7)
        names.find([word], (parent, part) =>
          ending.raise(parent, length * trustIn[name.origin] * trustIn[part.origin]),
        )
      }
    }
    return sums.map((each) => each.take(12, child))
  })
  return Object.fromEntries(
    kinds.map((kind, at) => [kind, new Relation(found.map((each) => each[at]))]),
  ) as ReturnType<typeof containment>
}

function wording(names: Names): Vector[] {
  const words = new Accumulator(names.wordCount)
  const vectors = names.byTerm.map((own) => {
    for (const name of own)
      for (const word of name.words) words.raise(word, name.origin === 'synonym' ? 0.5 : 1)
    return words.take(40)
  })
  return weighByRarity(vectors, names.wordCount)
}

/** Runs of four letters, which bring out shared roots and endings such as "-itis". */
function spelling(names: Names): Vector[] {
  const grams = new Accumulator(codeCount)
  const bySpelling = new Map<string, number[]>()
  const gramsOf = (spelling: string): number[] => {
    const marked = `<${looksPlural(spelling) ? spelling.slice(0, -1) : spelling}>`.slice(0, 40)
    const found = Array.from(
      { length: Math.max(1, marked.length - 3) },
      (_, at) => hashText(marked.slice(at, at + 4)) % codeCount,
    )
    bySpelling.set(spelling, found)
    return found
  }
  const vectors = names.byTerm.map((own) => {
    for (const { spellings, origin } of own.slice(0, 8)) {
      for (const word of spellings) {
        for (const gram of bySpelling.get(word) ?? gramsOf(word))
          grams.raise(gram, origin === 'synonym' ? 0.45 : 1)
      }
    }
    return grams.take(64)
  })
  return weighByRarity(vectors, codeCount)
}
