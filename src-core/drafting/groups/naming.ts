import { deviation, mean } from 'd3-array'
import { dot } from '../../meaning/vectors'
import type { TermSpace } from './group-evidence'
import { nameKey } from '../../taxonomy/names'
import { capitalised, conjunctionOf, isEnglish, joined, pluraliser, wordsOf } from './name-wording'
import { addTo, dotsWith, highest, meanOf, seenFrom, spread } from './vector-sums'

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
/** Headings of one word are the broad ones, such as "Health", which are seldom wrong. */
const broadBonus = 0.035
/** Two names always cover more than one, but are harder to read. */
const pairCost = 0.08
/** Each name of a pair must be clearly the better one for this share of the members. */
const pairShare = 0.25
const longestPair = 44
/** Of "Fruit and related topics", where "fruit" is a term and so cannot be the group's name. */
const wideningCost = 0.075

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
    return mean(among, (own) => +words.every((word) => own.includes(word))) ?? 0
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
  // "Apples" is no name for fruit. In another language, though, the user's words are all there is.
  const mayName = (row: number): boolean =>
    !inEnglish ||
    below.get(row)! > 0 ||
    documentCounts[row] > mostDocuments / 3 ||
    shareHolding(terms.labels[row]) * rows.length > 2
  const meritOfHeading = (label: string): number => {
    if (!/^\S+(?: and \S+)?$/.test(label)) return 0
    return shareHolding(label, otherWords) > 0.15 ? -broadBonus : broadBonus * (size > 60 ? 2 : 1)
  }
  const singles = [
    ...nearest(space.subjects, 16).map((at) =>
      candidate(
        subjects.labels[at],
        space.subjects[at],
        inEnglish ? meritOfHeading(subjects.labels[at]) : -1,
      ),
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
  const widened = inPlural
    .filter(({ label }) => inEnglish && listed.has(nameKey(label)) && !label.includes(' and '))
    .slice(0, 1)
    .map((single) => ({
      ...single,
      label: `${single.label} and related topics`,
      score: single.score - wideningCost,
    }))
  const ranked = [...inPlural, ...widened, ...pairsOf(inPlural.slice(0, 14), language)].sort(byScore)
  return ranked.map(({ label, score }) => ({ label: capitalised(label), score }))
}

const pluralisers = new WeakMap<TermSpace, (label: string) => string>()

const byScore = (a: Candidate, b: Candidate): number => b.score - a.score

/** High where all the members are near, and not just some. */
function coverage(cosines: number[]): number {
  return mean(cosines)! - 0.5 * (deviation(cosines) ?? 0)
}

function pairsOf(singles: Candidate[], language: string): Candidate[] {
  // A listed term cannot name a group alone, and in another language nothing else may be on offer.
  const isForced = !isEnglish(language)
  const and = conjunctionOf(language)
  const simple = singles.filter(({ label }) => !/[,&;()]| and /.test(label) && !label.includes(and))
  return simple.flatMap((first, at) =>
    simple.slice(at + 1).flatMap((second) => {
      const label = joined(first.label, second.label, and)
      if (!label || label.length > longestPair) return []
      const leads = (a: Candidate, b: Candidate): boolean =>
        mean(a.cosines, (cosine, member) => +(cosine > Math.max(0.3, b.cosines[member] + 0.08)))! >= pairShare

      if (!(isForced && first.isListed && second.isListed) && !(leads(first, second) && leads(second, first)))
        return []
      const cosines = first.cosines.map((cosine, member) => Math.max(cosine, second.cosines[member]))
      const bonus = (first.bonus + second.bonus) / 2 - pairCost
      return { label, cosines, bonus, score: coverage(cosines) + bonus }
    }),
  )
}
