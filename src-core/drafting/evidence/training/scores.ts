import { groups, mean, sum } from 'd3-array'
import { auroc } from '../../../auroc'
import { Candidates } from '../candidates'
import type { Shortlists } from '../evidence'
import { chooseLinks } from '../links'
import type { Model } from '../model'
import { descending } from '../numbers'
import { chooseRoot } from '../root'
import { runSecondPass } from '../second-pass'
import { noTermDecisions, type Parents } from '../term-decisions'
import { ancestorsOf, rootOf } from './gold-list'

const measures = [
  'forced',
  'top5',
  'reviewed',
  'accuracy',
  'precision',
  'recall',
  'auroc',
  'root',
  'falseRoot',
] as const

/** The measures are defined in docs/reference/accuracy.md. One that does not apply to a list is undefined. */
export interface Scores extends Record<(typeof measures)[number], number | undefined> {
  kind: string
  links: { score: number; isRight: boolean }[]
}

export function scoreList(
  { kind, parents }: { kind: string; parents: number[][] },
  lists: Shortlists,
  model: Pick<Model, 'root' | 'second'>,
): Scores {
  const [ancestors, trueRoot] = [ancestorsOf({ parents }), rootOf({ parents })]
  const children = [...parents.keys()].filter((term) => parents[term].length > 0)
  const shareRight = (offered: (child: number) => number[]): number | undefined =>
    mean(children, (child) => +offered(child).some((parent) => parents[child].includes(parent)))
  const draft = (
    confirmed: Parents,
  ): { candidates: Candidates; root: number; forced: number | undefined } => {
    const candidates = new Candidates(lists, { ...noTermDecisions(parents.length), confirmed })
    const root = chooseRoot(runSecondPass(candidates, model))
    const chosen = chooseLinks({ lists, choices: candidates.byTerm, accepted: confirmed, root }, true)
    const forced = shareRight(
      (child) => confirmed.get(child) ?? [candidates.byTerm[child].parents[chosen[child]]],
    )
    return { candidates, root, forced }
  }
  const { candidates, root, forced } = draft(new Map())
  const { byTerm } = candidates
  const chosen = chooseLinks({ lists, choices: byTerm, accepted: new Map(), root })
  const parentOf = (term: number): number => byTerm[term].parents[chosen[term]] ?? root
  const confidenceOf = (term: number): number => byTerm[term].probabilities[chosen[term]] ?? 0
  const linked = [...parents.keys()].filter((term) => chosen[term] >= 0)
  const links = linked.map((term) => ({
    score: confidenceOf(term),
    isRight: parents[term].includes(parentOf(term)),
  }))
  const belowAncestor = sum(linked, (term) => +ancestors[term].has(parentOf(term)))
  const doubtful = children
    .toSorted((a, b) => confidenceOf(a) - confidenceOf(b))
    .slice(0, children.length >> 2)
  return {
    kind,
    forced,
    top5: shareRight((child) =>
      descending(byTerm[child].probabilities.subarray(0, -1))
        .slice(0, 5)
        .map((at) => byTerm[child].parents[at]),
    ),
    reviewed: draft(new Map(doubtful.map((child) => [child, [parents[child][0]]]))).forced,
    accuracy: shareRight((child) => [parentOf(child)]),
    precision: belowAncestor / linked.length,
    recall: belowAncestor / children.length,
    auroc: auroc(links) ?? undefined,
    root: trueRoot < 0 ? undefined : +(root === trueRoot),
    falseRoot: +(root >= 0 && root !== trueRoot),
    links,
  }
}

/** The expected calibration error, in ten bins. */
function calibrationError(links: Scores['links']): number {
  const gaps = new Array<number>(10).fill(0)
  for (const { score, isRight } of links) gaps[Math.min(9, Math.floor(10 * score))] += score - +isRight
  return sum(gaps, Math.abs) / links.length
}

/** Means over the lists of each kind, as rows of a table. */
export function summarise(scores: Scores[]): string[][] {
  const rows = groups(scores, ({ kind }) => kind).map(([kind, own]) => [
    kind,
    String(own.length),
    ...measures.map((measure) => mean(own, (each) => each[measure])?.toFixed(3) ?? ''),
    calibrationError(own.flatMap(({ links }) => links)).toFixed(3),
  ])
  return [['kind', 'lists', ...measures, 'calibration'], ...rows]
}
