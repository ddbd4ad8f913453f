import { deviation, mean } from 'd3-array'
import { addTo, dot } from '../../meaning/vectors'
import type { TermSpace } from './group-evidence'
import { nameKey } from '../../taxonomy/names'
import { capitalised, conjunctionOf, isEnglish, joined, pluraliser, wordsOf } from './name-wording'
import { namingSubjects } from './subject-names'
import { dotsWith, highest, meanOf, seenFrom, spread } from './vector-sums'

export interface NameRequest {
  /** The group's terms, by subtree, with the top of each first. */
  subtrees: number[][]
  /** The terms that it is to be told from. */
  others: number[]
}

export interface Name {
  label: string
  score: number
}

interface Candidate extends Name {
  /** Its cosine with each member. */
  cosines: number[]
  /** All that counts for or against it beside those. */
  bonus: number
  isListed?: boolean
}

/** How much it counts against a name that it fits the terms outside the group. */
const outsideWeight = 0.45
/** Two names always cover more than one, but are harder to read. */
const pairCost = 0.19
/** Each name of a pair must be clearly the better one for this share of the members. */
const pairShare = 0.25
const longestPair = 44
/** Less where the better name is a term's, and so not free by itself. */
const widenedCost = 0.06
/** It is then worth widening by any other name, if it leads the best free one by this much. */
const clearLead = 0.02

/**
 * Names for a group, best first: subject headings, endings that its labels share, its own most general terms, and
 * pairs of those. A good name is near every member and far from the other terms. Some may be labels of listed terms.
 */
export function namesFor(space: TermSpace, { subtrees, others }: NameRequest): Name[] {
  const { origin, terms, subjects, phrases, language, documentCounts } = space.evidence
  const { listed } = space
  const rows = spread(subtrees.flat(), 60)
  const seen = (row: number): Float32Array => seenFrom(origin, space.terms[row])
  const members = rows.map(seen)

  const outside = others.length > 0 ? meanOf(spread(others, 60).map(seen)) : new Float32Array(origin.length)
  const memberWords = rows.map((row) => wordsOf(terms.labels[row]))
  const otherWords = spread(others, 60).map((row) => wordsOf(terms.labels[row]))
  const shareHolding = (label: string, among = memberWords): number => {
    const words = wordsOf(label)
    return among.filter((own) => words.every((word) => own.includes(word))).length / (among.length || 1)
  }
  const candidate = (label: string, vector: Float32Array, merit: number, own = -1): Candidate => {
    // A term is no better a name for being like itself.
    const cosines = members.map((member, at) =>
      rows[at] === own ? 0.45 : Math.min(0.7, dot(member, vector)),
    )

    // "Energy" tells nothing apart in a list that is all about energy.
    const bonus =
      merit +
      0.15 * shareHolding(label) -
      0.5 * shareHolding(label, otherWords) -
      outsideWeight * dot(vector, outside)
    return { label, cosines, bonus, score: coverage(cosines) + bonus, isListed: own >= 0 }
  }
  const direction = addTo(meanOf(members), outside, -outsideWeight)
  const nearest = (vectors: Float32Array[], count: number): number[] =>
    highest(dotsWith(direction, vectors), count)

  const inEnglish = isEnglish(language)
  const mostDocuments = Math.max(1, ...rows.map((row) => documentCounts[row]))
  const size = subtrees.flat().length
  const below = new Map(subtrees.map((subtree) => [subtree[0], (subtree.length - 1) / size]))
  const largest = highest(
    subtrees.map(({ length }) => length),
    5,
  ).map((at) => subtrees[at][0])
  // "Apples" is no name for fruit. Where the subjects are not translated, though, the user's words are all there is.
  const hasOnlyTerms = !subjects.labels.some(Boolean)
  const mayName = (row: number): boolean =>
    hasOnlyTerms ||
    below.get(row)! > 0 ||
    documentCounts[row] > mostDocuments / 3 ||
    shareHolding(terms.labels[row]) * rows.length > 2
  const singles = [
    ...namingSubjects(space, direction, rows, spread(others, 120)).map(({ subject, merit }) =>
      candidate(subjects.labels[subject], space.subjects[subject], merit),
    ),
    ...nearest(space.phrases, 6)
      .filter((at) => shareHolding(phrases.labels[at]) >= 0.15)
      .map((at) => candidate(phrases.labels[at], seenFrom(origin, space.phrases[at]), -0.06)),
    ...[...new Set([...nearest(members, 10).map((at) => rows[at]), ...largest])]
      .filter(mayName)
      .map((row) => {
        const share = below.get(row) ?? 0
        const generality =
          0.15 * share + (share > 0.55 ? 0.15 : 0) + 0.08 * Math.min(1, documentCounts[row] / mostDocuments)
        return candidate(
          terms.labels[row],
          seen(row),
          generality - 0.1 - 0.015 * wordsOf(terms.labels[row]).length,
          row,
        )
      }),
  ].sort(byScore)
  if (!pluralisers.has(space)) pluralisers.set(space, pluraliser(subjects.labels))
  const plural = pluralisers.get(space)!
  const inPlural = inEnglish ? singles.map((single) => ({ ...single, label: plural(single.label) })) : singles
  // The best name may be a term's, and so not free. With a second term it still says what the group is about.
  const isTaken = (single: Candidate): boolean => listed.has(nameKey(single.label))
  const free = inPlural.find((single) => !isTaken(single))
  const widens = (first: Candidate, second: Candidate): boolean =>
    (first === inPlural[0] &&
      isTaken(first) &&
      (second.isListed || first.score > (free?.score ?? 0) + clearLead)) ||
    (hasOnlyTerms && !!first.isListed && !!second.isListed)
  const ranked = [...inPlural, ...pairsOf(inPlural.slice(0, 14), widens, space)].sort(byScore)
  return ranked.map(({ label, score }) => ({ label: capitalised(label), score }))
}

const pluralisers = new WeakMap<TermSpace, (label: string) => string>()

const byScore = (a: Candidate, b: Candidate): number => b.score - a.score

/** High where all the members are near, and not just some. */
function coverage(cosines: number[]): number {
  return mean(cosines)! - 0.5 * (deviation(cosines) ?? 0)
}

function pairsOf(
  singles: Candidate[],
  widens: (first: Candidate, second: Candidate) => boolean,
  { evidence: { language, subjects } }: TermSpace,
): Candidate[] {
  // "Education and schools" says no more than "Education".
  const places = new Map(subjects.labels.map((label, at) => [label.toLowerCase(), at]))
  const takesIn = (a: Candidate, b: Candidate): boolean => {
    const [broader, narrower] = [a, b].map(({ label }) => places.get(label.toLowerCase()) ?? -1)
    return broader >= 0 && subjects.covered[broader].includes(narrower)
  }
  const and = conjunctionOf(language)
  const simple = singles.filter(({ label }) => !/[,&;()]| and /.test(label) && !label.includes(and))
  return simple.flatMap((first, at) =>
    simple.slice(at + 1).flatMap((second) => {
      const label = joined(first.label, second.label, and)
      if (!label || label.length > longestPair || takesIn(first, second) || takesIn(second, first)) return []
      const leads = (a: Candidate, b: Candidate): boolean =>
        mean(a.cosines, (cosine, member) => +(cosine > Math.max(0.3, b.cosines[member] + 0.08)))! >= pairShare

      const isWidened = widens(first, second)
      if (!isWidened && !(leads(first, second) && leads(second, first))) return []
      const cosines = first.cosines.map((cosine, member) => Math.max(cosine, second.cosines[member]))
      const bonus = (first.bonus + second.bonus) / 2 - (isWidened ? widenedCost : pairCost)
      return { label, cosines, bonus, score: coverage(cosines) + bonus }
    }),
  )
}
