import { range, rollup, sum } from 'd3-array'
import { randomLcg } from 'd3-random'
import type { Shortlists } from '../evidence'
import { emptyShortlists, ShortlistWriter } from '../first-pass'
import type { Model, Pass } from '../model'
import { ensembleScorer } from '../network/scorer'
import { mostCandidates } from '../signals/pairs'
import { StructureSignals } from '../signals/structure'
import { variations } from './cases'
import { fit, type Example, type FitOptions } from './fit'
import { judge, type Lesson } from './lessons'
import { simulateReview, unreviewed, type Review } from './reviews'
import { scoreLesson, type Scores } from './scores'

export interface Recipe {
  folds: number
  first: FitOptions
  second: FitOptions
  /** The model is not shown the signals whose names match. */
  without?: RegExp
}

const reviewsOfEach = 4
/** Beside a weight of 1 for the fresh draft. */
const reviewWeight = 0.375
const verdictWeights = [1, 0.2, 0.2, 0.05, 0.02, 0.02, 0.2]

export const defaultRecipe: Recipe = {
  folds: 4,
  first: {
    hidden: [64, 32],
    steps: 3000,
    rate: 0.004,
    decay: 0.6,
    dropout: 0.12,
    verdictWeights,
    rivalryWeight: 1,
  },
  second: {
    hidden: [48, 24],
    steps: 1500,
    rate: 0.004,
    decay: 1,
    dropout: 0.05,
    verdictWeights,
    rivalryWeight: 0,
  },
}

/**
 * Fits each pass once for each fold, without that fold's branches. The second pass learns from what the
 * first says of branches that it has not seen, and so do the scores. The model is all the folds' networks together.
 */
export function train(
  lessons: Lesson[],
  foldOf: (lesson: Lesson) => number,
  recipe: Recipe,
  onStage: (stage: string) => void,
): { model: Model; scores: Scores[] } {
  const folds = lessons.map(foldOf)
  const weights = weightsOf(lessons)
  const fitPass = (signals: string[], examples: Example[][], options: FitOptions): Pass => ({
    signals,
    members: range(recipe.folds).map((fold) =>
      fit(
        examples.filter((_, lesson) => folds[lesson] !== fold).flat(),
        signals.map((name) => !recipe.without?.test(name)),
        options,
        fold + 1,
      ),
    ),
  })

  onStage('Fitting the first pass')
  const pairExamples = lessons.map(({ branch, shortlists }, lesson) => {
    const truthsOf = judge(branch.parents)
    return shortlists.map(({ candidates, signals }, child) => ({
      signals,
      truths: truthsOf(child, candidates),
      weight: weights[lesson],
    }))
  })
  const first = fitPass(lessons[0].signalNames, pairExamples, recipe.first)
  const scorers = first.members.map((member) => ensembleScorer([member], mostCandidates))
  const lists = lessons.map(({ shortlists }, lesson): Shortlists => {
    const writer = new ShortlistWriter(emptyShortlists(shortlists.length), first.signals)
    shortlists.forEach(({ candidates, signals }, child) =>
      writer.add(child, candidates, signals, scorers[folds[lesson]](signals, candidates.length)),
    )
    return writer.lists
  })

  const random = randomLcg(1)
  onStage('Fitting the second pass')
  const names: string[] = []
  const reviewExamples = lessons.map(({ branch }, lesson) => {
    const fresh = unreviewed(lists[lesson], branch.parents)
    const reviews = range(reviewsOfEach).map(() => simulateReview(fresh, random))
    return [
      ...examplesOf(fresh, weights[lesson], names),
      ...reviews.flatMap((review) => examplesOf(review, weights[lesson] * reviewWeight, names)),
    ]
  })
  const second = fitPass(names, reviewExamples, recipe.second)

  onStage('Scoring')
  const heldOut = second.members.map((member) => ({ first, second: { ...second, members: [member] } }))
  return {
    model: { first, second },
    scores: lessons.map((lesson, at) => scoreLesson(lesson, lists[at], heldOut[folds[at]])),
  }
}

/** By lesson, the weight of each of its terms. A large branch counts for more than a small one, but not in proportion. */
function weightsOf(lessons: Lesson[]): number[] {
  const sizeOf = ({ shortlists }: Lesson): number => shortlists.length
  const totals = rollup(
    lessons,
    (same) => sum(same, (lesson) => sizeOf(lesson) ** 0.6),
    ({ variation }) => variation,
  )
  return lessons.map(
    (lesson) => (variations[lesson.variation] * sizeOf(lesson) ** -0.4) / totals.get(lesson.variation)!,
  )
}

function examplesOf({ field, parents }: Review, weight: number, names: string[]): Example[] {
  const structure = new StructureSignals(field)
  const { rows } = structure
  const truthsOf = judge(parents)
  const examples = field.entries.flatMap((entry, term) => {
    if (field.settled.taught.has(term) || entry.parents.length === 1) return []
    structure.read(term)
    return {
      signals: rows.bytes.slice(0, rows.length),
      truths: truthsOf(term, entry.parents),
      weight,
    }
  })
  if (names.length === 0) names.push(...rows.names)
  return examples
}
