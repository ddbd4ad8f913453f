import { range, rollup, sum } from 'd3-array'
import { randomLcg } from 'd3-random'
import { shapeOf } from '../draft-shape'
import type { Shortlists } from '../evidence'
import type { Ensemble, Model } from '../model'
import { scoreRows } from '../network/scorer'
import { rootChances, rootSignals } from '../root'
import { emptyShortlists, ShortlistWriter } from '../shortlists'
import { StructureSignals } from '../structure-signals'
import { truthFinder, type TrainingList } from './examples'
import { fit, type Example, type FitOptions } from './fit'
import { rootOf } from './gold-list'
import { simulateReview, unreviewed, type Review } from './reviews'
import { scoreList, type Scores } from './scores'

export type Networks = Pick<Model, 'first' | 'root' | 'second'>

export interface Recipe extends Record<keyof Networks, FitOptions> {
  /** The networks are not shown the signals whose names match. */
  without?: RegExp
}

export const folds = 4
const reviewsOfEach = 3
/** Beside a weight of 1 for the fresh draft. */
const reviewWeight = 0.4

export const defaultRecipe: Recipe = {
  first: {
    hidden: [96, 32],
    steps: 8000,
    rate: 0.004,
    decay: 0.28,
    dropout: 0.08,
    lossWeights: [1, 0.3, 0.2, 0.05, 0.1, 0.02, 0.2],
    softmaxWeight: 1,
  },
  root: {
    hidden: [16],
    steps: 1500,
    rate: 0.006,
    decay: 1,
    dropout: 0.03,
    lossWeights: [],
    softmaxWeight: 1,
  },
  second: {
    hidden: [48, 24],
    steps: 6000,
    rate: 0.004,
    decay: 0.3,
    dropout: 0.03,
    lossWeights: [1, 0.5, 0.1, 0.05, 0.02, 0.02, 0.2],
    softmaxWeight: 0,
  },
}

/**
 * Fits each network once for each fold, without that fold's subjects. Each stage learns from what the earlier ones
 * say of subjects that they have not seen, and so do the scores. The model is all the folds' networks together.
 */
export function train(
  lists: TrainingList[],
  recipe: Recipe,
  onStage: (stage: string) => void,
): { networks: Networks; scores: Scores[] } {
  const weights = weightsOf(lists)
  const fitStage = (stage: keyof Networks, examples: Example[][]): [Ensemble, Ensemble[]] => {
    onStage(`Fitting the ${stage} networks`)
    const { names: signals } = examples[0][0]
    const isUsed = signals.map((name) => !recipe.without?.test(name))
    const members = range(folds).map((fold) =>
      fit(examples.filter((_, at) => lists[at].fold !== fold).flat(), isUsed, recipe[stage], fold + 1),
    )
    return [{ signals, members }, members.map((member) => ({ signals, members: [member] }))]
  }

  const [first, heldOutFirst] = fitStage(
    'first',
    lists.map((list, at) => pairExamples(list, weights[at])),
  )
  const shortlists = lists.map((list) => runFirstPass(list, heldOutFirst[list.fold]))
  const random = randomLcg(1)
  const reviews = lists.map(({ parents }, at) => {
    const fresh = unreviewed(shortlists[at], parents)
    return [fresh, ...range(reviewsOfEach).map(() => simulateReview(fresh, random))]
  })
  const weightOf = (at: number, turn: number): number => weights[at] * (turn > 0 ? reviewWeight : 1)
  const [root, heldOutRoot] = fitStage(
    'root',
    reviews.map((own, at) =>
      own.map((review, turn) => rootExample(review, weightOf(at, turn) * review.parents.length ** 0.6)),
    ),
  )
  const [second, heldOutSecond] = fitStage(
    'second',
    reviews.map((own, at) =>
      own.flatMap((review, turn) =>
        structureExamples(review, heldOutRoot[lists[at].fold], weightOf(at, turn)),
      ),
    ),
  )

  onStage('Scoring')
  const scores = lists.map((list, at) =>
    scoreList(list, shortlists[at], { root: heldOutRoot[list.fold], second: heldOutSecond[list.fold] }),
  )
  return { networks: { first, root, second }, scores }
}

/** By list, the weight of each of its terms. A long list counts for more than a short one, but not in proportion. */
function weightsOf(lists: TrainingList[]): number[] {
  const totals = rollup(
    lists,
    (same) => sum(same, ({ parents }) => parents.length ** 0.6),
    ({ kind }) => kind,
  )
  return lists.map(({ kind, share, parents }) => (share * parents.length ** -0.4) / totals.get(kind)!)
}

function pairExamples({ parents, shortlists, signalNames }: TrainingList, weight: number): Example[] {
  const truthsOf = truthFinder(parents)
  return shortlists.map(({ candidates, signals }, child) => ({
    names: signalNames,
    signals,
    truths: truthsOf(child, candidates),
    weight,
  }))
}

function runFirstPass({ shortlists, signalNames: names }: TrainingList, first: Ensemble): Shortlists {
  const writer = new ShortlistWriter(emptyShortlists(shortlists.length), names)
  shortlists.forEach(({ candidates, signals: bytes }, child) =>
    writer.add(child, candidates, bytes, scoreRows(first, { names, bytes, count: candidates.length })),
  )
  return writer.lists
}

function rootExample({ candidates, parents }: Review, weight: number): Example {
  const { contenders, rows } = rootSignals(candidates, shapeOf(candidates))
  const root = rootOf({ parents })
  const truths = Uint8Array.from(contenders, (term) => +(term === root))
  return { names: rows.names, signals: rows.bytes.slice(0, rows.length), truths, weight }
}

function structureExamples({ candidates, parents }: Review, root: Ensemble, weight: number): Example[] {
  const shape = shapeOf(candidates)
  const structure = new StructureSignals(candidates, shape, rootChances(candidates, shape, root))
  const truthsOf = truthFinder(parents)
  return candidates.byTerm.flatMap((own, term) => {
    if (candidates.decisions.confirmed.has(term) || own.parents.length === 1) return []
    const { names, bytes, length } = structure.read(term)
    return { names, signals: bytes.slice(0, length), truths: truthsOf(term, own.parents), weight }
  })
}
