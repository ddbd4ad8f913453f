import { mean, range } from 'd3-array'
import { randomLcg } from 'd3-random'
import { InputError } from '../../input-error'
import { criterionValues, generalityRanks } from '../criteria/criteria'
import { criteria, type ByCriterion, type Criterion } from '../criteria/names'
import { floorCount, floorsOf, type FlooredGraph, type RootedGraph } from '../criteria/rooted-graph'
import { averageRanks, spearman, spearmanShortcut } from '../criteria/spearman'
import { defaultStudySettings } from './defaults'
import { paperSummary, studyTableNames, studyTables, type PaperSummary, type StudyTable } from './paper'
import { directions, perturb, perturbationName, type Perturbation } from './perturbation'
import { pitMaker } from './pit'
import type { PitShape, StudySettings } from './settings'
import { summarise, type Summary } from './summary'

export interface StudyResult {
  /** `taxonomy` is `initial` or a perturbation's name. `paper` is there when the PITs are the paper's. */
  cells: ({ table: StudyTable; taxonomy: string; paper?: PaperSummary } & Summary)[]
  /** Each criterion against the floors of the unperturbed taxonomy. */
  ideal: ({ criterion: Criterion; taxonomy: string } & Summary)[]
  /** Most sensitive first. The loss is 1 minus the mean of the criterion's table. */
  sensitivity: { criterion: Criterion; loss: number }[]
  /** The mean correlation before and after perturbing all floors. Empty unless the settings ask for it. */
  curves: { direction: Perturbation['direction']; criterion: Criterion; share: number; mean: number }[]
  /** The mean number of concepts. */
  size: number
  floors: number
  /** The first floor is a root that joins the taxonomy's top concepts, and is no concept itself. */
  virtualRoot: boolean
}

type Ranks = ByCriterion<Float64Array>

/** The Monte Carlo study of Ulanov et al., on fresh PITs or, when it is given, on one real taxonomy. */
export function runStudy(
  settings: StudySettings,
  real?: FlooredGraph,
  onProgress?: (share: number) => void,
): StudyResult {
  if (real && real.children.length < 2) throw new InputError('The taxonomy has too few concepts to study.')
  const makeGraph = real ? (): FlooredGraph => real : pitMaker(settings.pit)
  const floors = real ? floorCount(real) : settings.pit.floors
  const correlate = settings.shortcut ? spearmanShortcut : spearman
  const perturbations = tablePerturbations(settings, floors)
  const taxonomies = ['initial', ...perturbations.map(perturbationName)]
  const curvePoints = (settings.curves ? directions : []).flatMap((direction) =>
    range(11).map((tenths) => ({ direction, share: tenths / 10, depth: floors })),
  )

  const cells = studyTableNames.flatMap((table) =>
    sampled(taxonomies.map((taxonomy, variant) => ({ table, taxonomy, variant }))).slice(
      studyTables[table].length === 1 ? 1 : 0,
    ),
  )
  const ideal = criteria.flatMap((criterion) =>
    sampled(taxonomies.map((taxonomy, variant) => ({ criterion, taxonomy, variant }))),
  )
  const curves = criteria.flatMap((criterion) =>
    sampled(curvePoints.map(({ direction, share }, variant) => ({ direction, criterion, share, variant }))),
  )

  // The curves draw from a stream of their own, so that asking for them leaves the tables as they were.
  const random = randomLcg(settings.seed)
  const curveRandom = randomLcg(random())
  let nodes = 0
  for (let trial = 0; trial < settings.trials; trial++) {
    onProgress?.(trial / settings.trials)
    const graph = makeGraph(random)
    const ranksOf = (variant: RootedGraph): Ranks =>
      generalityRanks(criterionValues(variant, graph.firstRanked))
    const initial = ranksOf(graph)
    const variants = [initial, ...perturbations.map((each) => ranksOf(perturb(graph, each, random)))]
    for (const { table, variant, sample } of cells) {
      const [first, second] = studyTables[table]
      sample.push(correlate(variants[variant][first], second ? variants[variant][second] : initial[first]))
    }
    const floorRanks = averageRanks(floorsOf(graph).subarray(graph.firstRanked))
    for (const { criterion, variant, sample } of ideal) {
      sample.push(correlate(variants[variant][criterion], floorRanks))
    }
    const alongCurves = curvePoints.map((point) => ranksOf(perturb(graph, point, curveRandom)))
    for (const { criterion, variant, sample } of curves) {
      sample.push(correlate(alongCurves[variant][criterion], initial[criterion]))
    }
    nodes += graph.size - graph.firstRanked
  }

  const comparable = !real && isPaperShape(settings.pit)
  return {
    cells: cells.map(({ table, taxonomy, sample }) => ({
      table,
      taxonomy,
      ...summarise(sample),
      paper: comparable ? paperSummary(table, taxonomy) : undefined,
    })),
    ideal: ideal.map(({ criterion, taxonomy, sample }) => ({ criterion, taxonomy, ...summarise(sample) })),
    sensitivity: criteria
      .map((criterion, index) => {
        const ofTable = cells.filter(({ table }) => table === studyTableNames[index])
        return { criterion, loss: 1 - (mean(ofTable.flatMap(({ sample }) => sample)) ?? NaN) }
      })
      .sort((a, b) => (b.loss || 0) - (a.loss || 0)),
    curves: curves.map(({ variant, sample, ...point }) => ({ ...point, mean: mean(sample) ?? NaN })),
    size: nodes / settings.trials,
    floors,
    virtualRoot: Boolean(real?.firstRanked),
  }
}

function sampled<Item>(items: Item[]): (Item & { sample: number[] })[] {
  return items.map((item) => ({ ...item, sample: [] }))
}

function tablePerturbations({ share, depths }: StudySettings, floors: number): Perturbation[] {
  const tooDeep = depths.find((depth) => depth > floors)
  if (tooDeep) throw new InputError(`There is no floor ${tooDeep} to perturb: the last is floor ${floors}.`)
  const chosen = new Set(depths.length > 0 ? depths : [Math.max(2, Math.ceil(floors / 2)), floors])
  return directions.flatMap((direction) => [...chosen].map((depth) => ({ direction, share, depth })))
}

function isPaperShape(shape: PitShape): boolean {
  return Object.entries(defaultStudySettings.pit).every(
    ([key, value]) => shape[key as keyof PitShape] === value,
  )
}
