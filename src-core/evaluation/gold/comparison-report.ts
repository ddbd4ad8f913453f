import type { Variant } from '../../drafting/heymann/generality'
import type { DraftSettings } from '../../drafting/settings'
import { groupBy } from '../../order'
import type { Figure, FigureOf, PickedPoint, Report, ResultTable } from '../report/model'
import type { Comparison } from './comparison'
import { columnsFor, entropyFigure, entropyTable, linkMeasureNames, measureNames } from './evaluation-report'
import type { SweepRow } from './sweep'

/** A table or figure, with the settings behind each of its rows or points, so that one can be redrafted. */
export interface SettingsTable {
  table: ResultTable
  settings: Partial<DraftSettings>[]
}
export interface SettingsFigure {
  figure: Figure
  settingsAt?(point: PickedPoint): Partial<DraftSettings>
}

export function variantName({ centrality, weighted, rerank }: Omit<Variant, 'tauS'>): string {
  const name = `${weighted ? 'weighted ' : ''}${centrality}${rerank ? ', reranked' : ''}`
  return name[0].toUpperCase() + name.slice(1)
}

function settingsOf({ centrality, weighted, rerank, tauS, tauR }: SweepRow): Partial<DraftSettings> {
  return { method: 'heymann', centrality, weighted, rerank, tauS, tauR, maxEntropy: undefined }
}

function byVariant(rows: SweepRow[]): Map<string, SweepRow[]> {
  return groupBy(rows, variantName)
}

/** By F0.5, because precision alone would favour a setting that draws a single safe link. */
function bestOf<Row extends { f05: number }>(rows: Row[]): Row {
  return rows.reduce((best, row) => (row.f05 > best.f05 ? row : best))
}

export function bestOverall({ methods, rows }: Comparison): Partial<DraftSettings> {
  const best = bestOf([...methods, bestOf(rows)])
  return 'settings' in best ? { ...best.settings, maxEntropy: undefined } : settingsOf(best)
}

function sweepTable(name: string, title: string, rows: SweepRow[]): SettingsTable {
  const measures = name === 'sweep' ? linkMeasureNames : (['precision', 'recall', 'f05'] as const)
  return {
    table: {
      name,
      title,
      columns: [
        { heading: 'Variant' },
        { heading: 'τS', digits: 3 },
        { heading: 'τR', digits: 3 },
        { heading: 'Links' },
        ...columnsFor(measures),
      ],
      rows: rows.map((row) => [
        variantName(row),
        row.tauS,
        row.tauR,
        row.links,
        ...measures.map((each) => row[each]),
      ]),
    },
    settings: rows.map(settingsOf),
  }
}

export function bestSettings({ rows }: Comparison): SettingsTable {
  const best = Array.from(byVariant(rows).values(), bestOf).sort((a, b) => b.f05 - a.f05)
  return sweepTable('best-settings', 'The best setting of each variant, by F0.5', best)
}

export function allSettings({ rows }: Comparison): SettingsTable {
  return sweepTable('sweep', 'Every setting', rows)
}

export function methodsTable({ methods }: Comparison): SettingsTable {
  const measures = ['parentAccuracy', 'precision', 'recall', 'f1', 'f05', 'ancestorF1', 'auroc'] as const
  return {
    table: {
      name: 'methods',
      title: 'The methods side by side, each with its default settings',
      columns: [{ heading: 'Method' }, { heading: 'Links' }, ...columnsFor(measures)],
      rows: methods.map((method) => [method.name, method.links, ...measures.map((each) => method[each])]),
    },
    settings: methods.map(({ settings }) => ({ ...settings, maxEntropy: undefined })),
  }
}

/** A row for the whole sweep; none if reranking was not tried. */
export function rerankingTables({ reranking }: Comparison): ResultTable[] {
  if (!reranking) return []
  const total = reranking.better + reranking.worse + reranking.equal
  const columns = [{ heading: 'Precision was' }, { heading: 'Settings' }, { heading: 'Share', digits: 2 }]
  const rows = Object.entries(reranking).map(([effect, count]) => [effect, count, count / total])
  return [{ name: 'reranking', title: 'With reranking, against the same setting without', columns, rows }]
}

function curves(
  frame: Pick<Figure, 'name' | 'title'>,
  rows: SweepRow[],
  threshold: 'tauS' | 'tauR',
  measure: (typeof linkMeasureNames)[number],
): SettingsFigure {
  const groups = byVariant(rows)
  const figure: FigureOf<'lines'> = {
    kind: 'lines',
    ...frame,
    x: { label: threshold === 'tauS' ? 'Graph threshold τS' : 'Rooting threshold τR' },
    y: { label: measureNames[measure], percent: true },
    series: Array.from(groups, ([name, members]) => ({
      name,
      colour: Number(members[0].centrality === 'betweenness') + 2 * Number(members[0].weighted),
      dashed: members[0].rerank,
      points: members.map((row) => ({ x: row[threshold], y: row[measure] })),
    })),
  }
  return {
    figure,
    settingsAt: ({ series, x }) => settingsOf(groups.get(series)!.find((row) => row[threshold] === x)!),
  }
}

/** Figures 2 and 3 of Henschel et al., their sweep of τR, and the histogram of similarities. */
export function sweepFigures({ rows, reranking, similarities }: Comparison): SettingsFigure[] {
  const atFirstTauR = rows.filter(({ tauR }) => tauR === rows[0].tauR)
  const plain = atFirstTauR.filter(({ rerank }) => !rerank)
  const bestTauS = new Map(Array.from(byVariant(plain), ([name, members]) => [name, bestOf(members).tauS]))
  const atBestTauS = rows.filter((row) => row.tauS === bestTauS.get(variantName(row)))
  return [
    curves({ name: 'tau-s', title: 'Precision against τS' }, plain, 'tauS', 'precision'),
    curves(
      { name: 'tau-s-ancestors', title: 'Precision against τS, admitting ancestors up to three levels up' },
      plain,
      'tauS',
      'greatGrandparentPrecision',
    ),
    ...(reranking ? ['closeness', 'betweenness'] : []).map((name) =>
      curves(
        { name: `reranking-${name}`, title: `Precision of ${name}, with and without reranking` },
        atFirstTauR.filter(({ centrality }) => centrality === name),
        'tauS',
        'precision',
      ),
    ),
    curves(
      { name: 'tau-r', title: "Precision against τR, at each variant's best τS" },
      atBestTauS,
      'tauR',
      'precision',
    ),
    curves(
      { name: 'tau-r-recall', title: "Recall against τR, at each variant's best τS" },
      atBestTauS,
      'tauR',
      'recall',
    ),
    {
      figure: {
        kind: 'histogram',
        name: 'similarities',
        title: 'Similarities of all pairs of terms',
        x: { label: 'Cosine similarity' },
        y: { label: 'Pairs' },
        bins: similarities,
        logarithmic: true,
      },
    },
  ]
}

export function methodFigures({ methods }: Comparison): SettingsFigure[] {
  const bars: Figure = {
    kind: 'bars',
    name: 'methods',
    title: 'The methods side by side',
    x: { label: 'Measure' },
    y: { label: 'Score', percent: true },
    bars: (['precision', 'recall', 'f05', 'ancestorF1'] as const).flatMap((measure) =>
      methods.map((method) => ({
        group: measureNames[measure],
        series: method.name,
        value: method[measure],
      })),
    ),
  }
  const settingsAt = ({ series, x }: PickedPoint): Partial<DraftSettings> => ({
    ...methods.find(({ name }) => series.startsWith(name))!.settings,
    maxEntropy: x,
  })
  return [{ figure: bars }, { figure: entropyFigure(methods), settingsAt }]
}

export function comparisonReport(comparison: Comparison): Report {
  return {
    tables: [
      ...[methodsTable, bestSettings, allSettings].map((build) => build(comparison).table),
      ...rerankingTables(comparison),
      entropyTable(comparison.methods),
    ],
    figures: [...methodFigures(comparison), ...sweepFigures(comparison)].map(({ figure }) => figure),
  }
}
