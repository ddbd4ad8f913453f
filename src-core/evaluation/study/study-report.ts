import { extent } from 'd3-array'
import { counted, grouped } from '../../wording'
import { criteria, criterionNames } from '../criteria/names'
import type { Axis, Figure, FigureOf, Report, ResultTable, TableCell } from '../report/model'
import { numberCell } from '../report/table-text'
import { studyTableNames, studyTables, type PaperSummary, type StudyTable } from './paper'
import { directions } from './perturbation'
import type { StudySettings } from './settings'
import type { StudyResult } from './study'
import type { Summary } from './summary'

const statistics: [keyof PaperSummary, string][] = [
  ['mean', 'Mean'],
  ['lowerQuartile', 'LQ'],
  ['median', 'Median'],
  ['upperQuartile', 'UQ'],
  ['deviation', 'SD'],
]
const summaryColumns = statistics.map(([, heading]) => ({ heading, digits: 3 }))
const paperColumns = statistics.map(([, heading]) => ({
  heading: `Paper ${heading.replace(/^M/, 'm')}`,
  digits: 2,
}))
const correlation = { label: 'Spearman correlation' }

/** What was run, in one sentence. `title` is the real taxonomy's, when the study ran on one. */
export function studyCaption(
  { pit, trials, seed, shortcut }: StudySettings,
  result: StudyResult,
  title?: string,
): string {
  const branching =
    pit.leastChildren === pit.mostChildren
      ? counted(pit.mostChildren, 'child', 'children')
      : `${pit.leastChildren} to ${pit.mostChildren} children (exponent ${pit.exponent})`
  const size = grouped(Math.round(result.size))
  const floors = result.virtualRoot
    ? `${result.floors - 1} floors under a virtual root`
    : `${result.floors} floors`
  const subject =
    title === undefined
      ? `PITs of ${pit.floors} floors and ${branching}, ${size} concepts on average`
      : `${title}, ${size} concepts on ${floors}`
  return `${counted(trials, 'trial')} on ${subject}; seed ${seed}${shortcut ? '; Spearman by the shortcut' : ''}.`
}

export type StudySection = 'perturbed' | 'compared' | 'ideal' | 'sensitivity'

export function studySections(result: StudyResult): Record<StudySection, Report> {
  const withCriteria = (count: number): Report => {
    const tables = studyTableNames.filter((table) => studyTables[table].length === count)
    const boxes = result.cells
      .filter(({ table }) => tables.includes(table))
      .flatMap((cell) => boxOf(cell, subjectOf(cell.table), cell.paper?.median))
    const [name, title] =
      count === 1
        ? ['before-and-after', 'Ranks before and after a perturbation']
        : ['criteria-compared', 'One criterion against another']
    return {
      tables: tables.map((table) => paperTable(table, result)),
      figures: [boxPlot(name, title, boxes)],
    }
  }
  return {
    sensitivity: sensitivity(result),
    perturbed: withCriteria(1),
    compared: withCriteria(2),
    ideal: againstIdeal(result),
  }
}

export function studyReport(result: StudyResult): Report {
  const { perturbed, compared, ideal, sensitivity } = studySections(result)
  const sections = [perturbed, compared, ideal, sensitivity]
  return {
    tables: sections.flatMap(({ tables }) => tables),
    figures: sections.flatMap(({ figures }) => figures),
  }
}

function subjectOf(table: StudyTable): string {
  return studyTables[table].map((criterion) => criterionNames[criterion]).join(' against ')
}

function paperTable(table: StudyTable, result: StudyResult): ResultTable {
  const cells = result.cells.filter((cell) => cell.table === table)
  const beside = cells.some(({ paper }) => paper)
  return {
    name: `table-${table}`,
    title: `Table ${table}: ${subjectOf(table)}${studyTables[table].length === 1 ? ' before and after' : ''}`,
    columns: [{ heading: 'Taxonomy' }, ...summaryColumns, ...(beside ? paperColumns : [])],
    rows: cells.map((cell) => [
      cell.taxonomy,
      ...summaryCells(cell),
      ...(beside ? summaryCells(cell.paper) : []),
    ]),
  }
}

function againstIdeal({ ideal }: StudyResult): Report {
  const [name, title] = ['ideal-ranks', 'Each criterion against the ideal ranks']
  const columns = [{ heading: 'Criterion' }, { heading: 'Taxonomy' }, ...summaryColumns]
  const rows = ideal.map((row) => [criterionNames[row.criterion], row.taxonomy, ...summaryCells(row)])
  const boxes = ideal.flatMap((row) => boxOf(row, criterionNames[row.criterion]))
  return { tables: [{ name, title, columns, rows }], figures: [boxPlot(name, title, boxes)] }
}

function sensitivity({ sensitivity, curves }: StudyResult): Report {
  const ranking: ResultTable = {
    name: 'sensitivity',
    title: 'The criteria, most sensitive first',
    columns: [{ heading: 'Criterion' }, { heading: 'Mean loss of correlation', digits: 3 }],
    rows: sensitivity.map(({ criterion, loss }) => [criterionNames[criterion], numberCell(loss)]),
  }
  if (curves.length === 0) return { tables: [ranking], figures: [] }

  const lines = directions.flatMap((direction) =>
    criteria.map((criterion, colour) => ({
      name: `${criterionNames[criterion]}, ${direction}`,
      colour,
      dashed: direction === 'vertical',
      points: curves
        .filter((point) => point.direction === direction && point.criterion === criterion)
        .map(({ share, mean }) => ({ x: share, y: mean })),
    })),
  )
  const [name, title] = ['perturbed-share', 'Correlation as more concepts are perturbed, on all floors']
  const table: ResultTable = {
    name,
    title,
    columns: [{ heading: 'Share', digits: 1 }, ...lines.map((line) => ({ heading: line.name, digits: 3 }))],
    rows: lines[0].points.map(({ x }, at) => [x, ...lines.map(({ points }) => numberCell(points[at].y))]),
  }
  const series = lines.map((line) => ({ ...line, points: line.points.filter(({ y }) => !Number.isNaN(y)) }))
  const x = { label: 'Concepts perturbed', percent: true }
  return { tables: [ranking, table], figures: [{ kind: 'lines', name, title, x, y: correlation, series }] }
}

function summaryCells(summary?: PaperSummary): TableCell[] {
  return statistics.map(([statistic]) => numberCell(summary?.[statistic]))
}

type Boxes = FigureOf<'boxes'>['boxes']

function boxOf(row: Summary & { taxonomy: string }, series: string, reference?: number): Boxes {
  const { taxonomy: group, minimum, lowerQuartile, median, upperQuartile, maximum } = row
  return Number.isNaN(median)
    ? []
    : [{ group, series, minimum, lowerQuartile, median, upperQuartile, maximum, reference }]
}

function boxPlot(name: string, title: string, boxes: Boxes): Figure {
  const referenceLabel = 'The paper’s median'
  const values = boxes.flatMap(({ minimum, maximum, reference }) => [minimum, maximum, reference ?? minimum])
  const [least = 0, most = 0] = extent(values)
  // On an axis of one value, every box would fill the frame.
  const y: Axis = most - least > 1e-9 ? correlation : { ...correlation, domain: [least > 0 ? 0 : -1, 1] }
  return { kind: 'boxes', name, title, x: { label: 'Taxonomy' }, y, boxes, referenceLabel }
}
