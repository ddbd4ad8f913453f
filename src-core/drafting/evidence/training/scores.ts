import { mean, sum } from 'd3-array'
import { noParent, type Shortlists } from '../evidence'
import { Field, nothingSettled } from '../field'
import { entropyOf, growForest } from '../forest'
import { runSecondPass } from '../second-pass'
import type { Model } from '../model'
import { descending } from '../numbers'
import type { Lesson } from './lessons'

export interface JudgedLink {
  confidence: number
  entropy: number
  isRight: boolean
}

/** Each is a share of the terms that have a parent, but `auroc`, and `tops`, which is of those that have none. */
export interface Scores {
  heymann: number
  /** A right parent is on the shortlist. */
  shortlisted: number
  accuracy: number
  top5: number
  auroc: number
  /** Accuracy once the least confident quarter has been corrected and the rest ranked again. */
  reviewed: number
  tops: number
  links: JudgedLink[]
}

export function scoreLesson(
  { branch: { parents }, heymann, shortlists }: Lesson,
  lists: Shortlists,
  model: Model,
): Scores {
  const children = [...parents.keys()].filter((term) => parents[term].length > 0)
  const share = (offered: (child: number) => number[]): number =>
    mean(children, (child) => +offered(child).some((parent) => parents[child].includes(parent)))!
  const draft = (
    taught: Map<number, number[]>,
  ): { field: Field; chosen: Int32Array; parentOf(term: number): number[] } => {
    const field = new Field(lists, { ...nothingSettled(parents.length), taught })
    runSecondPass(field, model.second)
    const chosen = growForest(field.entries, taught)
    return {
      field,
      chosen,
      parentOf: (term) => taught.get(term) ?? [field.entries[term].parents[chosen[term]]],
    }
  }
  const { field, chosen, parentOf } = draft(new Map())
  const isTop = (term: number): boolean => parentOf(term)[0] === noParent
  const confidence = field.entries.map(({ shares }, term) => (isTop(term) ? 0 : shares[chosen[term]]))
  const links = field.entries.flatMap(({ shares }, term) =>
    isTop(term)
      ? []
      : {
          confidence: confidence[term],
          entropy: entropyOf(shares),
          isRight: parents[term].includes(parentOf(term)[0]),
        },
  )
  const doubtful = children.toSorted((a, b) => confidence[a] - confidence[b]).slice(0, children.length >> 2)
  return {
    heymann: share((child) => [heymann[child]]),
    shortlisted: share((child) => shortlists[child].candidates),
    accuracy: share(parentOf),
    top5: share((child) => {
      const { parents: offered, shares } = field.entries[child]
      return descending(shares.subarray(0, -1))
        .slice(0, 5)
        .map((at) => offered[at])
    }),
    auroc: aurocOf(links),
    reviewed: share(draft(new Map(doubtful.map((child) => [child, [parents[child][0]]]))).parentOf),
    tops: mean(parents.keys(), (term) => (parents[term].length === 0 ? +isTop(term) : undefined)) ?? NaN,
    links,
  }
}

function aurocOf(links: JudgedLink[]): number {
  const [right, wrong] = [true, false].map((wanted) => links.filter(({ isRight }) => isRight === wanted))
  return mean(right, (a) => mean(wrong, (b) => (Math.sign(a.confidence - b.confidence) + 1) / 2)) ?? 0.5
}

/** The expected calibration error, in ten bins. */
export function calibrationError(links: JudgedLink[]): number {
  const gaps = new Array<number>(10).fill(0)
  for (const { confidence, isRight } of links)
    gaps[Math.min(9, Math.floor(10 * confidence))] += confidence - +isRight
  return sum(gaps, Math.abs) / links.length
}
