import type { Name, Names } from '../lexicon/names'
import { logScale, shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { codeCount, hashText, looksPlural } from '../../../counts/passages/word-codes'
import { containments, findContainments } from './containment'
import type { Findings, Reader } from './family'
import { linkWeight, received, strongest, Surroundings } from './relation'
import type { Space } from './space'

const family = 'labels'
/** By each of the `containments`, how far it suggests a parent. */
const trustIn = [1, 0.8, 0.8, 0.5, 0.5, 0, 0]

export interface Naming {
  byKind: Table[]
  contained: Table
  /** Of each label: how many words it has, its head and its first word. */
  lengths: Int32Array
  heads: Int32Array
  firsts: Int32Array
}

/** What the terms' names say by themselves. */
export function findLabels(names: Names): Findings<Naming> {
  const size = names.terms.length
  const byKind = findContainments(names)
  const sums = new Accumulator(size)
  const contained = sums.tabulate(size, 16, (term) =>
    byKind.forEach((table, kind) => sums.raiseAll(vectorAt(table, term), trustIn[kind])),
  )
  const label = names.byTerm.map(([own]) => own)
  const headOf = ({ words, head }: Name): number => words[head] ?? -1
  const headUsers = new Map<number, number>()
  for (const name of label) headUsers.set(headOf(name), (headUsers.get(headOf(name)) ?? 0) + 1)
  const sameHead = label.map((name) => headUsers.get(headOf(name))! - 1)
  const written = names.terms.map((term) => term.label)
  const partOf = received(contained)
  return {
    family,
    traits: {
      words: label.map(({ words }) => words.length / 6),
      oneWord: label.map(({ words }) => +(words.length === 1)),
      letters: written.map(({ length }) => length / 50),
      plural: label.map(({ spellings }) => +spellings.some(looksPlural)),
      coordinated: names.byTerm.map((own) => +(own[1]?.origin === 'conjunct')),
      inverted: written.map((text) => +text.includes(', ')),
      coded: written.map((text) => +/\d|\p{Lu}{2}.*\p{Ll}|\p{Ll}.*\p{Lu}{2}/u.test(text)),
      synonyms: names.byTerm.map(({ length }) => logScale(length - 1, 24)),
      headOf: received(byKind[0]).map((amount) => logScale(amount, 60)),
      partOf: partOf.map((amount) => logScale(amount, 60)),
      partOfShare: shareOfMax(partOf),
      hasHead: strongest(byKind[0]),
      hasPart: strongest(contained),
      sameHead: sameHead.map((count) => logScale(count, 100)),
      sameHeadShare: shareOfMax(sameHead),
      rarestWord: label.map(
        ({ words }) =>
          Math.max(0, ...words.slice(0, 16).map((word) => names.rarity[word])) / Math.log(size + 2),
      ),
    },
    leads: { parents: contained, trust: 1 },
    pairs: {
      byKind,
      contained,
      lengths: Int32Array.from(label, ({ words }) => words.length),
      heads: Int32Array.from(label, headOf),
      firsts: Int32Array.from(label, ({ words }) => words[0] ?? -1),
    },
  }
}

export function readLabels({ byKind, contained: links, lengths, heads, firsts }: Naming): Reader {
  const contained = new Surroundings(links)
  return {
    family,
    focus: (child) => contained.focus(child),
    write(child, parent, row) {
      for (let kind = 0; kind < byKind.length; kind++)
        row.put(containments[kind], linkWeight(byKind[kind], child, parent))
      row.putWithBest(
        'contained',
        contained.up[parent] * Math.min(1, (lengths[parent] + 1) / (lengths[child] + 1)),
      )
      row.put('reverse', contained.down[parent])
      row.put('throughOthers', contained.throughOthers[parent])
      row.put('equalHeads', +(heads[child] === heads[parent]))
      row.put('equalFirsts', +(firsts[child] === firsts[parent]))
    },
  }
}

export function labelSpaces(names: Names): Space[] {
  return [
    { family, name: 'wording', vectors: wording(names), dimensions: names.wordCount },
    { family, name: 'spelling', vectors: spelling(names), dimensions: codeCount },
  ]
}

function wording({ byTerm, wordCount }: Names): Table {
  const words = new Accumulator(wordCount)
  return words.tabulate(byTerm.length, 40, (term) => {
    for (const name of byTerm[term])
      for (const word of name.words) words.raise(word, name.origin === 'synonym' ? 0.5 : 1)
  })
}

/** Runs of four letters, which bring out shared roots and endings such as "-itis". */
function spelling({ byTerm }: Names): Table {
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
  return grams.tabulate(byTerm.length, 64, (term) => {
    for (const { spellings, origin } of byTerm[term].slice(0, 8)) {
      for (const word of spellings) {
        for (const gram of bySpelling.get(word) ?? gramsOf(word))
          grams.raise(gram, origin === 'synonym' ? 0.45 : 1)
      }
    }
  })
}
