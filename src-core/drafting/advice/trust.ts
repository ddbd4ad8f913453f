import type { Placement } from './advised-tree'
import type { Options } from './options'

/** What the other evidence makes of one term: its likeliest parents, best first. */
export type CandidatesOf = (term: number) => { parent: number; probability: number }[]

export interface CuratorVerdict {
  child: number
  parent: number
  isAccepted: boolean
}

interface Circumstances {
  isSuspect?: boolean
  /** Pairs of terms that the other evidence puts together. On a flat list, its candidates say too little. */
  mates?: [number, number][]
}

export interface Trust {
  /** The share of its links that are an expert's, and not chance. Zero when they are of no use. */
  links: number
  /** Whether the terms that it puts together belong together. */
  groups: boolean
}

export interface Answer {
  placements: Map<number, Placement>
  optionsOf(term: number): Options
  trust: Trust
  /** By term, the chance that its line is a slip. */
  slips: Map<number, number>
}

/** The kinds of answer that are told apart, with their chances before anything is seen. */
const answerKinds = [
  { links: 0, groups: 0, prior: 0.28 },
  { links: 0, groups: 1, prior: 0.02 },
  { links: 0.3, groups: 0.3, prior: 0.01 },
  { links: 0.6, groups: 0.6, prior: 0.02 },
  { links: 1, groups: 1, prior: 0.67 },
]
/** On some lists the drafter's guesses are worth less than it thinks, and a good answer must not pay for that. */
const kinds = [0.3, 0.6, 1].flatMap((skill) => answerKinds.map((kind) => ({ ...kind, skill })))

/** What a candidate's probability is worth. Near certainty comes from the labels, and holds on any list. */
const worth = (probability: number, skill: number): number =>
  probability * (skill + (1 - skill) * probability ** 4)
/** Beyond chance, how often a good answer has a candidate of this worth above the term, or in its family. */
const goodAncestry = (chance: number): number => Math.min(0.92, 0.01 + 1.15 * chance)
const goodKinship = (chance: number, skill: number): number => Math.min(0.96, 0.4 * skill + 0.65 * chance)
/** How often an answer bears out a link that the curator has reviewed. Review begins with the doubtful ones. */
const agreesWithCurator = { unmarked: 0.65, doubted: 0.4, poor: 0.1 }

/**
 * Bayes' rule over the kinds of answer. A good one has the drafter's candidates above their terms, or at least in
 * the same family, more often than an answer of the same shape with its terms shuffled. A suspect answer has to
 * show that it is good; any other gets the benefit of the doubt.
 */
export function trustOf(
  placements: Map<number, Placement>,
  candidatesOf: CandidatesOf,
  verdicts: CuratorVerdict[],
  { isSuspect = false, mates = [] }: Circumstances = {},
): Trust {
  const asked = [...placements].filter(([, { given }]) => !given)
  const shareBelow = shares(asked.map(([, { ancestors }]) => ancestors))
  const shareInFamily = shares(asked.map(([, { family }]) => [family]))
  const checks = asked.flatMap(([term, placement]) =>
    candidatesOf(term)
      .filter(({ parent }) => placements.has(parent))
      .slice(0, 2)
      .map((candidate) => ({ placement, ...candidate })),
  )
  const shareOfChecks = shares(checks.map(({ parent }) => [parent]))
  const logChances = kinds.map(({ prior, groups }) =>
    Math.log(isSuspect && groups === 0 ? 20 * prior : prior),
  )

  for (const { placement, parent, probability } of checks) {
    const { family } = placements.get(parent)!
    const byChance = { below: shareBelow(parent), kin: Math.max(shareBelow(parent), shareInFamily(family)) }
    // The drafter's links to one parent tend to be right or wrong together.
    const weight = 1 / Math.sqrt(shareOfChecks(parent) * checks.length)
    kinds.forEach(({ links, groups, skill }, kind) => {
      const real = worth(probability, skill)
      const below = byChance.below + (1 - byChance.below) * links * goodAncestry(real)
      const kin = Math.max(below, byChance.kin + (1 - byChance.kin) * groups * goodKinship(real, skill))
      const chance = placement.ancestors.includes(parent)
        ? below
        : placement.family === family
          ? kin - below
          : 1 - kin
      logChances[kind] += weight * Math.log(chance + 0.01)
    })
  }

  for (const pair of mates) {
    const [placement, mate] = pair.map((term) => placements.get(term)!)
    const byChance = shareInFamily(mate.family)
    kinds.forEach(({ groups, skill }, kind) => {
      const kin = byChance + (1 - byChance) * groups * goodKinship(0, skill)
      logChances[kind] += Math.log((placement.family === mate.family ? kin : 1 - kin) + 0.01)
    })
  }

  for (const { child, parent, isAccepted } of verdicts) {
    const placement = placements.get(child)
    if (!placement || placement.given || !placements.has(parent)) continue
    if (!isAccepted && placement.ancestors[0] !== parent) continue
    // Such a line may only repeat the outline that the question gave.
    if (placement.ancestors.length === 0 && placement.children.length > 0) continue
    const agrees = isAccepted && placement.ancestors.includes(parent)
    kinds.forEach(({ links }, kind) => {
      const chance =
        links * agreesWithCurator[placement.doubt ? 'doubted' : 'unmarked'] +
        (1 - links) * agreesWithCurator.poor
      logChances[kind] += 0.5 * Math.log(agrees ? chance : 1 - chance)
    })
  }

  const best = Math.max(...logChances)
  const chances = logChances.map((each) => Math.exp(each - best))
  const total = chances.reduce((sum, each) => sum + each)
  const expected = (what: 'links' | 'groups'): number =>
    kinds.reduce((sum, kind, at) => sum + kind[what] * chances[at], 0) / total
  // A good answer is followed whole: hedging would only swap some of its right links for the drafter's wrong ones.
  const links = expected('links')
  return { links: links < 0.35 ? 0 : links > 0.65 ? 1 : links, groups: expected('groups') > 0.5 }
}

export const isOfUse = ({ links, groups }: Trust): boolean => links > 0 || groups

/** The share of the lists that hold a number. */
function shares(lists: number[][]): (member: number) => number {
  const counts = new Map<number, number>()
  for (const list of lists) for (const member of list) counts.set(member, (counts.get(member) ?? 0) + 1)
  return (member) => (counts.get(member) ?? 0) / lists.length
}
