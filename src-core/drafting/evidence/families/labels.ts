import { rollup } from 'd3-array'
import { codeCount, hashText, looksPlural } from '../../../counts/passages/word-codes'
import type { Names } from '../lexicon/names'
import { memoised } from '../memoised'
import { logScale, shareOfMax } from '../numbers'
import type { Family } from '../signals/family'
import { linkWeight, received, RelationReader, strongest } from '../signals/relation'
import { SpaceReader, vectorSpace, type VectorSpace } from '../signals/vector-space'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { findContainments, type Containments } from './containment'

interface LabelData extends Containments {
  contained: Table
  wording: VectorSpace
  spelling: VectorSpace
  /** Of each label: how many words it has, its head and its first word. */
  lengths: Int32Array
  heads: Int32Array
  firsts: Int32Array
}

/** What the terms' names say by themselves. */
export const labels: Family<LabelData> = {
  name: 'labels',
  analyse({ size, names }) {
    const found = findContainments(names)
    const sums = new Accumulator(size)
    const contained = sums.tabulate(size, 16, (term) => {
      sums.raiseAll(vectorAt(found.head, term))
      sums.raiseAll(vectorAt(found.synonymHead, term), 0.8)
      sums.raiseAll(vectorAt(found.ending, term), 0.8)
      sums.raiseAll(vectorAt(found.modifier, term), 0.5)
    })
    const label = names.byTerm.map(([own]) => own)
    const written = names.terms.map((term) => term.label)
    const lengths = Int32Array.from(label, ({ words }) => words.length)
    const heads = Int32Array.from(label, ({ words, head }) => words[head] ?? -1)
    const firsts = Int32Array.from(label, ({ words }) => words[0] ?? -1)
    const headUsers = rollup(heads, (same) => same.length, Number)
    const sameHead = shareOfMax(heads.map((head) => headUsers.get(head)! - 1))
    const coordinated = names.byTerm.map((own) => +(own[1]?.origin === 'conjunct'))
    const partOf = received(contained)
    const wording = vectorSpace(wordVectors(names), names.wordCount)
    const spelling = vectorSpace(letterVectors(names), codeCount)
    const rarest = (words: number[]): number =>
      Math.max(0, ...words.slice(0, 16).map((word) => names.rarity[word]))
    return {
      termSignals: {
        // The number of words in its label.
        words: label.map(({ words }) => words.length / 6),
        // Its label is one word.
        oneWord: lengths.map((length) => +(length === 1)),
        // The number of letters in its label.
        letters: written.map(({ length }) => length / 50),
        // A word of its label looks plural.
        plural: label.map(({ spellings }) => +spellings.some(looksPlural)),
        // Its label joins several things, as "Skin and Bone Diseases" does.
        coordinated,
        // Its label has a comma.
        inverted: written.map((text) => +text.includes(', ')),
        // Its label has a digit or an acronym.
        coded: written.map((text) => +/\d|\p{Lu}{2}.*\p{Ll}|\p{Ll}.*\p{Lu}{2}/u.test(text)),
        // How many other names it has.
        synonyms: names.byTerm.map(({ length }) => logScale(length - 1, 24)),
        // How many labels have its name as their head.
        headOf: received(found.head).map((amount) => logScale(amount, 60)),
        // How many names contain its name.
        partOf: partOf.map((amount) => logScale(amount, 60)),
        // The same, as a share of the most for any term.
        partOfShare: shareOfMax(partOf),
        // Its own head is another term's name.
        hasHead: strongest(found.head),
        // Its name contains another term's.
        hasPart: strongest(contained),
        // How many labels share its head word, as a share of the most for any term.
        sameHead,
        // How rare its rarest word is on the list.
        rarestWord: label.map(({ words }) => rarest(words) / Math.log(size + 2)),
        // How like the other terms' words its own are.
        centrality: wording.centrality,
      },
      suggestions: { parents: contained, trust: 1 },
      neighbours: [wording.nearest, spelling.nearest],
      generality: [sameHead, coordinated, wording.centrality, spelling.centrality],
      data: { ...found, contained, wording, spelling, lengths, heads, firsts },
    }
  },
  reader({ lengths, heads, firsts, ...data }) {
    const contained = new RelationReader(data.contained)
    const [wording, spelling] = [data.wording, data.spelling].map((space) => new SpaceReader(space))
    return {
      focus: (child) => [contained, wording, spelling].forEach((each) => each.focus(child)),
      write(child, parent, row) {
        // The parent's name is the head of the child's label: "leukemia" in "myeloid leukemia".
        row.put('head', linkWeight(data.head, child, parent))
        // It is the head of one of the child's synonyms.
        row.put('synonymHead', linkWeight(data.synonymHead, child, parent))
        // It ends the child's head word: "chemistry" in "biochemistry".
        row.put('ending', linkWeight(data.ending, child, parent))
        // It is in the child's name, but is not its head.
        row.put('modifier', linkWeight(data.modifier, child, parent))
        // The two share a whole name.
        row.put('sameName', linkWeight(data.sameName, child, parent))
        // The child's name contains it in any way, by how much of that name it makes up.
        row.putWithBest(
          'contained',
          contained.up[parent] * Math.min(1, (lengths[parent] + 1) / (lengths[child] + 1)),
        )
        // It contains the child's name.
        row.put('reverse', contained.down[parent])
        // It is contained in a third name that the child's contains.
        row.put('throughOthers', contained.throughOthers[parent])
        // The labels have the same head word.
        row.put('equalHeads', +(heads[child] === heads[parent]))
        // The labels have the same first word.
        row.put('equalFirsts', +(firsts[child] === firsts[parent]))
        // The likeness of their words.
        row.putWithBest('wording', wording.likeness(parent))
        // The likeness of their runs of four letters.
        row.putWithBest('spelling', spelling.likeness(parent))
        // How much of the parent's spelling is in the child's.
        row.put('spellingIncluded', spelling.inclusion(parent))
      },
    }
  },
}

function wordVectors({ byTerm, wordCount }: Names): Table {
  const words = new Accumulator(wordCount)
  return words.tabulate(byTerm.length, 40, (term) => {
    for (const name of byTerm[term])
      for (const word of name.words) words.raise(word, name.origin === 'synonym' ? 0.5 : 1)
  })
}

/** Runs of four letters, which bring out shared roots and endings such as "-itis". */
function letterVectors({ byTerm }: Names): Table {
  const runs = new Accumulator(codeCount)
  const runsOf = memoised((spelling: string) => {
    const marked = `<${looksPlural(spelling) ? spelling.slice(0, -1) : spelling}>`.slice(0, 40)
    const length = Math.max(1, marked.length - 3)
    return Array.from({ length }, (_, at) => hashText(marked.slice(at, at + 4)) % codeCount)
  })
  return runs.tabulate(byTerm.length, 64, (term) => {
    for (const { spellings, origin } of byTerm[term].slice(0, 8))
      for (const word of spellings)
        for (const run of runsOf(word)) runs.raise(run, origin === 'synonym' ? 0.45 : 1)
  })
}
