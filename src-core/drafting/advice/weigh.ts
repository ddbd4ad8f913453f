import { greatest, rollup, sum } from 'd3-array'
import type { Advice } from '../../taxonomy/advice'
import type { ConceptId } from '../../taxonomy/model'
import type { Ranking } from '../../taxonomy/ranking'
import { replacementsOf } from '../../taxonomy/replacements'
import { counted } from '../../wording'
import type { Decisions } from '../decisions'
import { noParent } from '../evidence/evidence'
import { placementsOf, type Placement } from './advised-tree'
import { noClues, type Clues } from './clues'
import { advisedHeadings, type AdvisedHeading } from './headings'
import { chancesAmong, optionsIn, type Distribution } from './options'
import { candidatesIn, draftedChances, rankingWith } from './ranking-chances'
import { slipChances } from './slips'
import { isOfUse, trustOf, type Answer } from './trust'

export interface Weighed {
  ranking: Ranking
  /** Their members have no parent in `ranking`. */
  headings: AdvisedHeading[]
  /** What the user should know, in words. */
  lines: string[]
}

/** Adds an adviser's answers to the evidence. Without any that is of use, the ranking is returned as it came. */
export function weighAdvice(
  ranking: Ranking,
  advice: Advice[],
  decisions: Decisions,
  clues = noClues,
): Weighed {
  if (advice.length === 0) return { ranking, headings: [], lines: [] }
  const { conceptIds } = ranking
  const numbers = new Map(conceptIds.map((id, term) => [id, term]))
  const numbered = (links: Decisions['rejected']): { child: number; parent: number }[] =>
    links.flatMap(({ child, parent }) =>
      numbers.has(child) && numbers.has(parent)
        ? { child: numbers.get(child)!, parent: numbers.get(parent)! }
        : [],
    )
  const rejected = numbered(decisions.rejected)
  const verdicts = [
    ...numbered(decisions.accepted.filter(({ teach }) => teach)).map((link) => ({
      ...link,
      isAccepted: true,
    })),
    ...rejected.map((link) => ({ ...link, isAccepted: false })),
  ]
  const heirs = replacementsOf(decisions.retired)
  const all = advice
    .toSorted((a, b) => b.order - a.order)
    .map((advice): Answer => {
      const placements = placementsOf(advice, (id) => numbers.get(heirs.get(id) ?? id))
      const optionsOf = optionsIn(placements, (term) => draftedChances(ranking, term), clues)
      const trust = trustOf(placements, candidatesIn(ranking), verdicts, {
        mates: matesIn(placements, clues),
      })
      return { placements, optionsOf, trust, slips: slipChances(placements, clues) }
    })
  const answers = all.filter(({ trust }) => isOfUse(trust))
  const useless = all.length - answers.length
  const lines =
    useless > 0 ? [`Of no use, and left out of the draft: ${counted(useless, 'answer')} of an adviser.`] : []
  if (answers.length === 0) return { ranking, headings: [], lines }

  const decided = decidedParents(decisions, numbers)
  const banned = new Set(rejected.map(({ child, parent }) => `${child} ${parent}`))
  const witnesses = witnessesOf(answers, (term) => !decided.has(term))
  const chances = new Map<number, Distribution>()
  for (const [term, speaking] of witnesses) {
    const weighed = weighTerm(term, draftedChances(ranking, term), speaking, (parent) =>
      banned.has(`${term} ${parent}`),
    )
    if (weighed) chances.set(term, weighed)
  }
  const advisedParent = (term: number): number | undefined => {
    const placement = witnesses
      .get(term)
      ?.find(({ trust }) => trust.links === 1)
      ?.placements.get(term)
    return placement && (placement.ancestors[0] ?? noParent)
  }
  const weighed = rankingWith(ranking, chances, advisedParent, decided)
  weighed.root = rootAfter(weighed, witnesses, decided)
  return { ranking: weighed, headings: advisedHeadings(weighed, witnesses, chances), lines }
}

/** Each term that an answer places, with the nearest in meaning that it has too. */
function matesIn(placements: Map<number, Placement>, clues: Clues): [number, number][] {
  return [...placements].flatMap(([term, { given }]) => {
    const mate = given ? undefined : clues.nearestTo(term).find((other) => placements.has(other))
    return mate === undefined ? [] : [[term, mate]]
  })
}

/** Groups go below the root, so answers that cover the list also settle whether it has one. */
function rootAfter(
  { root = noParent, parent }: Ranking,
  witnesses: Map<number, Answer[]>,
  decided: Map<number, number[]>,
): number {
  if (decided.has(root)) return root
  const coversList = 2 * witnesses.size > parent.length
  const tops = [...witnesses].map(
    ([term, [{ placements }]]) => placements.get(term)!.ancestors.at(-1) ?? term,
  )
  const [commonest] = greatest(
    rollup(
      tops,
      ({ length }) => length,
      (top) => top,
    ),
    ([, size]) => size,
  ) ?? [root]
  const advised = tops.filter((top) => top === commonest).length > 0.9 * tops.length ? commonest : noParent
  const chosen = coversList ? advised : root
  const hasHeading = witnesses
    .get(chosen)
    ?.some(({ placements }) => placements.get(chosen)!.headings.length > 0)
  return parent[chosen] === noParent && !hasHeading && !decided.get(chosen)?.length ? chosen : noParent
}

function decidedParents(decisions: Decisions, numbers: Map<ConceptId, number>): Map<number, number[]> {
  const decided = new Map<number, number[]>()
  const { accepted, tops, placed = [] } = decisions
  for (const id of [...tops, ...placed, ...accepted.map(({ child }) => child)])
    if (numbers.has(id)) decided.set(numbers.get(id)!, [])
  for (const { child, parent } of accepted)
    if (numbers.has(parent)) decided.get(numbers.get(child)!)?.push(numbers.get(parent)!)
  return decided
}

/** By term, the answers that have a say on its place, the latest first. */
function witnessesOf(answers: Answer[], isOpen: (term: number) => boolean): Map<number, Answer[]> {
  const witnesses = new Map<number, Answer[]>()
  for (const answer of answers)
    for (const [term, { given }] of answer.placements)
      if (!given && isOpen(term) && !witnesses.get(term)?.push(answer)) witnesses.set(term, [answer])
  // An answer from a file does not say which lines only repeat its question. They have children, and no parent.
  for (const [term, speaking] of witnesses) {
    const reach = ({ placements }: Answer): number => {
      const { ancestors, headings, children } = placements.get(term)!
      return ancestors.length > 0 || children.length === 0 ? 2 : Math.min(headings.length, 1)
    }
    const furthest = Math.max(...speaking.map(reach))
    witnesses.set(
      term,
      speaking.filter((answer) => reach(answer) === furthest),
    )
  }
  return witnesses
}

/** A mixture of what follows if an answer's line is an expert's, and of the drafter's own view if none is. */
function weighTerm(
  term: number,
  drafted: Distribution,
  answers: Answer[],
  isBanned: (parent: number) => boolean,
): Distribution | undefined {
  const views = answers
    .filter(({ trust }) => trust.links > 0)
    .map(({ optionsOf, slips, trust: { links } }) => {
      const options = optionsOf(term)
      const allowed = [...chancesAmong(options)].filter(([parent]) => !isBanned(parent))
      const left = sum(allowed, ([, chance]) => chance)
      const chances = allowed.map(([parent, chance]) => [parent, chance / left])
      // In an answer that is only partly good, the good lines are those that the drafter also thought of.
      const support = 0.15 + 10 * (drafted.get(options.advised) ?? 0)
      const credit = (links * support) / (links * support + 1 - links)
      return { chances, credit: Math.min(credit, 1 - (slips.get(term) ?? 0)) }
    })
  if (views.length === 0) return undefined
  const credit = Math.max(...views.map((view) => view.credit))
  // A later answer counts for more: the curator asked again for a reason.
  const says = views.map((view, age) => view.credit / (1 + age / 2))
  const total = sum(says)
  const mixed: Distribution = new Map([...drafted].map(([parent, chance]) => [parent, chance * (1 - credit)]))
  views.forEach(({ chances }, at) => {
    for (const [parent, chance] of chances)
      mixed.set(parent, (mixed.get(parent) ?? 0) + (chance * credit * says[at]) / total)
  })
  return mixed
}
