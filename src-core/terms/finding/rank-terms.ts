import { sum } from 'd3-array'
import type { Document } from '../../corpus/document'
import type { Term } from '../../matching/term'
import { findAcronyms, singularAcronym, type LongForm } from './acronyms'
import { fragmentShares } from './fragments'
import type { Grammar } from './languages'
import type { Lexicon } from './lexicon'
import type { Phrase, PhraseCounts } from './phrase-counts'
import { labelOf, variantKey } from './spellings'
import { ownUse, topicality, wording } from './termhood'

/** A phrase with its spelling variants and acronyms. */
interface Candidate {
  /** The first gives the label. */
  members: Phrase[]
  acronyms: string[]
  score: number
}

export interface RankingSetup {
  counts: PhraseCounts
  documents: Document[]
  grammar: Grammar
  lexicon?: Lexicon
  leastPassages: number
  tidy: (label: string) => string
}

/** The best `top` terms, best first. */
export function rankTerms(
  { counts, documents, grammar, lexicon, leastPassages, tidy }: RankingSetup,
  top: number,
): Term[] {
  const topical = topicality(counts)
  const acronyms = findAcronyms(counts)
  const defined = new Set(Array.from(acronyms.values(), ({ phrase }) => phrase))
  const promise = (phrase: Phrase): number => ownUse(phrase) * topical(phrase)
  const shortlist = counts.phrases
    .filter((phrase) => phrase.mentions > 0 && (ownUse(phrase) > 0 || defined.has(phrase)))
    .map((phrase) => ({ phrase, promise: defined.has(phrase) ? Number.MAX_VALUE : promise(phrase) }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, defined.size + Math.max(5000, top * 3))
    .map(({ phrase }) => phrase)
  const labels = new Map(shortlist.map((phrase) => [phrase, labelOf(phrase, counts.stream, !lexicon)]))
  const tagged = taggedPhrases(documents, counts)

  const candidates = foldVariants(labels, acronyms).filter(
    ({ members }) => sum(members, (phrase) => phrase.passages) >= leastPassages,
  )
  for (const candidate of candidates) {
    const { members } = candidate
    const use = sum(members, ownUse)
    const aboutness = use > 0 ? sum(members, (phrase) => ownUse(phrase) * topical(phrase)) / use : 0
    // Authors vouch for a term by abbreviating it, or by giving it as a keyword.
    const keywordShare = sum(members, (phrase) => tagged.get(phrase) ?? 0) / (use + 2)
    const isAbbreviated = candidate.acronyms.length > 0 && members.length > 1
    const label = labels.get(members[0])!
    // An acronym is the label only where its long form is no noun phrase, and then neither is it.
    const words = candidate.acronyms.includes(label) ? 0 : wording(members[0], label, grammar, lexicon)
    const merit =
      (isAbbreviated ? Math.max(words, words > 0 ? 0.8 : 0) * 1.3 : words) *
      (1 + 3 * Math.min(keywordShare, 0.6))
    // What one or two papers dwell on is their own coinage more often than the field's.
    const passages = Math.max(...members.map((phrase) => phrase.passages))
    const spread = passages / (passages + Math.min(3, counts.stream.passageEnds.length / 25))
    candidate.score = use ** 0.7 * Math.min(aboutness, 2.2) ** 1.5 * merit * spread
  }
  const byScore = (a: Candidate, b: Candidate): number =>
    b.score - a.score || a.members[0].id - b.members[0].id
  const ranked = candidates.filter(({ score }) => score > 0).sort(byScore)
  promoteParents(ranked, grammar, (phrase) => !lexicon?.isAbstract(labels.get(phrase)!))

  const leading = ranked.sort(byScore).slice(0, top)
  fragmentShares(
    leading.map(({ members }) => members),
    grammar.headFirst,
  ).forEach((share, at) => {
    const isKeyword = (tagged.get(leading[at].members[0]) ?? 0) >= 3
    if (share > 0.5 && !isKeyword) leading[at].score *= 1 - share
  })

  return ranked
    .sort(byScore)
    .slice(0, top)
    .map(({ members, acronyms }) => {
      const [label, ...variants] = members.map((phrase) => labels.get(phrase)!)
      // The matcher takes care of case and plurals.
      const shape = (name: string): string => name.toLowerCase().replace(/s$/, '')
      const names = [label, ...acronyms, ...variants.map(singularAcronym)]
      const synonyms = names.filter(
        (name, at) => at > 0 && names.findIndex((other) => shape(other) === shape(name)) === at,
      )
      return { label: tidy(label), synonyms: synonyms.map(tidy) }
    })
}

function foldVariants(labels: Map<Phrase, string>, acronyms: Map<string, LongForm>): Candidate[] {
  const longForms = new Map<string, string>()
  for (const [acronym, { phrase, written }] of acronyms) longForms.set(acronym, labels.get(phrase) ?? written)
  const byKey = new Map<string, Candidate>()
  for (const [phrase, label] of labels) {
    const key = variantKey(label, longForms)
    if (!byKey.has(key)) byKey.set(key, { members: [], acronyms: [], score: 0 })
    byKey.get(key)!.members.push(phrase)
  }
  for (const [acronym, longForm] of longForms)
    byKey.get(variantKey(longForm, longForms))?.acronyms.push(acronym)
  for (const { members, acronyms } of byKey.values()) {
    const isShort = (phrase: Phrase): number => +acronyms.includes(singularAcronym(labels.get(phrase)!))
    members.sort((a, b) => isShort(a) - isShort(b) || b.mentions - a.mentions)
  }
  return [...byKey.values()]
}

/** A word that heads several good terms, as "cheese" does, is their likely parent, however plain it is itself. */
function promoteParents(
  ranked: Candidate[],
  grammar: Grammar,
  namesThings: (phrase: Phrase) => boolean,
): void {
  const candidateOf = new Map(
    ranked.flatMap((candidate) => candidate.members.map((phrase) => [phrase, candidate])),
  )
  const kinds = new Map<Candidate, number[]>()
  for (const { members, score } of ranked.slice(0, 500)) {
    const shorter = (phrase?: Phrase): Phrase | undefined =>
      grammar.headFirst ? phrase?.prefix : phrase?.suffix
    for (let head = shorter(members[0]); head; head = shorter(head)) {
      const parent = candidateOf.get(head)
      if (parent) kinds.set(parent, [...(kinds.get(parent) ?? []), score])
    }
  }
  for (const [parent, scores] of kinds)
    if (scores.length >= 3 && (parent.members[0].length > 1 || namesThings(parent.members[0])))
      parent.score = Math.max(parent.score, scores[2])
}

function taggedPhrases(documents: Document[], counts: PhraseCounts): Map<Phrase, number> {
  const uses = new Map<string, number>()
  for (const { tags } of documents) for (const tag of tags) uses.set(tag, (uses.get(tag) ?? 0) + 1)
  const tagged = new Map<Phrase, number>()
  for (const [tag, count] of uses) {
    const phrase = counts.find(counts.stream.tokeniser.stemsOf(tag.replace(/ \([^()]*\)$/, '')))
    if (phrase) tagged.set(phrase, (tagged.get(phrase) ?? 0) + count)
  }
  return tagged
}
