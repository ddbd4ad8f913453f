import type { ConceptId, Quote } from '../../taxonomy/model'
import { counted, grouped } from '../../wording'
import { rowOf, storedSignal, type Evidence } from './evidence'

export interface Explanation {
  /** Whole sentences, the weightiest first. What speaks against the link comes last. */
  reasons: string[]
  sentences: Quote[]
}

const indexes = new WeakMap<ConceptId[], Map<ConceptId, number>>()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

/** Why a concept may belong under another. Empty for a pair that the drafter did not shortlist. */
export function explainLink(evidence: Evidence, childId: ConceptId, parentId: ConceptId): Explanation {
  const { conceptIds } = evidence
  if (!indexes.has(conceptIds)) indexes.set(conceptIds, new Map(conceptIds.map((id, term) => [id, term])))
  const [child, parent] = [childId, parentId].map((id) => indexes.get(conceptIds)!.get(id))
  const row = child === undefined || parent === undefined ? -1 : rowOf(evidence, child, parent)
  if (row < 0) return { reasons: [], sentences: [] }
  return { reasons: reasonsAt(evidence, child!, row), sentences: quotesAt(evidence, row) }
}

function reasonsAt(evidence: Evidence, child: number, row: number): string[] {
  const { labels } = evidence
  const parent = evidence.parents[row]
  const signal = (name: string): number => storedSignal(evidence, name)(row)
  const [own, theirs] = [`“${labels[child]}”`, `“${labels[parent]}”`]
  /** The first wording whose signal is above its threshold. */
  const firstOf = (...options: [string, number, string][]): string | undefined =>
    options.find(([name, least]) => signal(name) > least)?.[2]

  const naming = firstOf(
    ['labels.head', 0.95, `Its label is a narrower form of ${theirs}.`],
    ['labels.head', 0, `Its label is a narrower form of a name for ${theirs}.`],
    ['labels.synonymHead', 0, `One of its synonyms is a narrower form of ${theirs}.`],
    ['labels.ending', 0.4, `A name for it ends in a word for ${theirs}.`],
    ['labels.contained', 0, `A name for it contains a name for ${theirs}.`],
  )
  const dictionary = firstOf(
    ['dictionary.kindOf', 0.35, `The dictionary lists it as a kind of ${theirs}.`],
    ['dictionary.partOf', 0.35, `The dictionary leads from it to ${theirs} by way of a part and its whole.`],
    ['dictionary.inGloss', 0.35, `The dictionary’s definition of it mentions ${theirs}.`],
    [
      'dictionary.headKindOf',
      naming ? 1 : 0.45,
      `The dictionary puts the main word of its label under ${theirs}.`,
    ],
  )
  const known = firstOf([
    'topics.above',
    0.3,
    `Espalier’s table of general topics has it under a name for ${theirs}.`,
  ])
  const stated = firstOf(
    ['patterns.stated', 0.5, `The documents name it as a case of ${theirs}.`],
    ['composition.described', 0.5, `The documents describe it with words from ${theirs}.`],
  )
  const meaning = firstOf(
    [
      'encoder.broader',
      0.55,
      `By their meanings, ${theirs} is among the likeliest headings for it on the list.`,
    ],
    ['encoder.rank', 0.9, `${theirs} is the term closest to it in meaning.`],
    ['encoder.rank', 0.3, `${theirs} is among the terms closest to it in meaning.`],
  )
  const wording = firstOf(
    [
      'composition.lexicalWeakest',
      0.45,
      `Each word of ${theirs} matches a word of its own, or a related one.`,
    ],
    ['composition.typical', 0.55, `Words from ${theirs} are typical of the documents about it.`],
    ['labels.wording', 0.55, `Its names share words with those of ${theirs}.`],
  )
  const siblings = siblingsUnder(evidence, child, parent).map((term) => `“${labels[term]}”`)
  const support = [
    naming,
    dictionary,
    !naming && !dictionary && known,
    stated,
    !naming && meaning,
    !naming && !dictionary && wording,
    siblings.length > 0 && `It resembles ${siblings.join(' and ')}, which the evidence also puts there.`,
    firstOf(['context.passages', 0.5, 'The two are written about in similar words.']),
  ]
  const fallback =
    firstOf(['siblings.parent.generality', 0.6, `${theirs} is among the most general terms of the list.`]) ??
    'No one signal speaks clearly for this link.'
  const doubts = [
    firstOf(
      ['labels.sameName', 0.6, 'The two share a name, and may be synonyms.'],
      ['dictionary.sameSense', 0.6, 'The dictionary has them as synonyms.'],
    ),
    signal('patterns.reverse') > Math.max(0.5, signal('patterns.stated')) &&
      `The documents rather name ${theirs} as a case of ${own}.`,
  ]
  return [
    ...(support.some(Boolean) ? support : [fallback]),
    occurrences(evidence, child, row),
    ...doubts,
  ].filter((reason): reason is string => !!reason)
}

function occurrences(evidence: Evidence, child: number, row: number): string | undefined {
  const { labels, documentCounts, parents } = evidence
  // Evidence that names no model was always gathered from documents.
  if (evidence.model && storedSignal(evidence, 'setting.hasDocuments')(row) === 0) return undefined
  const unmentioned = [child, parents[row]].find((term) => documentCounts[term] === 0)
  if (unmentioned !== undefined) return `No document mentions “${labels[unmentioned]}”.`
  const [shared, documents, theirs] = [
    evidence.shared[row],
    documentCounts[child],
    `“${labels[parents[row]]}”`,
  ]
  if (shared === 0) return 'No document mentions both.'
  // A label that holds the parent's name brings it into every document.
  if (shared === documents && storedSignal(evidence, 'labels.contained')(row) > 0) return undefined
  if (documents === 1) return `${theirs} occurs in its only document.`
  return `${theirs} occurs in ${grouped(shared)} of its ${counted(documents, 'document')}.`
}

/** Up to two likely siblings for which the parent is more likely than not. */
function siblingsUnder(evidence: Evidence, child: number, parent: number): number[] {
  const { siblingStarts, siblings, siblingChances, probabilities } = evidence
  const found: number[] = []
  for (let at = siblingStarts[child]; at < siblingStarts[child + 1] && found.length < 2; at++) {
    if (siblingChances[at] > 64 && probabilities[rowOf(evidence, siblings[at], parent)] > 0.5)
      found.push(siblings[at])
  }
  return found
}

function quotesAt({ quotes: { starts, cited, offsets, bytes } }: Evidence, row: number): Quote[] {
  const read = (from: number, to: number): string => decoder.decode(bytes.subarray(from, to))
  const quotes: Quote[] = []
  for (let at = starts[row]; at < starts[row + 1]; at += 5) {
    const start = offsets[2 * cited[at]]
    const end = offsets[2 * cited[at] + 1]
    const text = read(start, end)
    const place = (cell: number): number =>
      text.length === end - start ? cited[at + cell] : read(start, start + cited[at + cell]).length
    // A glossary entry is quoted with its headword, which an empty line sets off.
    quotes.push({
      text: text.replace('\n\n', ': '),
      source: read(end, offsets[2 * cited[at] + 2]),
      child: [place(1), place(2)],
      parent: [place(3), place(4)],
    })
  }
  return quotes
}
