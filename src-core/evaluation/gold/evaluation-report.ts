import { counted, firstOf, grouped } from '../../wording'
import type { FigureOf, Report, ResultTable } from '../report/model'
import type { Evaluation, JudgedLink, MissingLink } from './evaluate'
import type { Coverage } from './gold-standard'
import type { EntropyPoint, Measures } from './measures'

export const measureNames: Record<Exclude<keyof Measures, 'links'>, string> = {
  parentAccuracy: 'Parent accuracy',
  precision: 'Precision',
  grandparentPrecision: 'Precision with grandparents',
  greatGrandparentPrecision: 'Precision with great-grandparents',
  recall: 'Recall',
  f1: 'F1',
  f05: 'F0.5',
  ancestorPrecision: 'Ancestor precision',
  ancestorRecall: 'Ancestor recall',
  ancestorF1: 'Ancestor F1',
  auroc: 'AUROC of trust',
}
export type MeasureName = keyof typeof measureNames

export const linkMeasureNames = [
  'precision',
  'grandparentPrecision',
  'greatGrandparentPrecision',
  'recall',
  'f1',
  'f05',
] as const

export const columnsFor = (names: readonly MeasureName[]): ResultTable['columns'] =>
  names.map((name) => ({ heading: measureNames[name], digits: 3 }))

export function measuresTable(evaluation: Evaluation): ResultTable {
  return {
    name: 'measures',
    title: 'Measures',
    columns: [{ heading: 'Measure' }, { heading: 'Value', digits: 3 }],
    rows: (Object.keys(measureNames) as MeasureName[]).map((name) => [measureNames[name], evaluation[name]]),
  }
}

function judgedTable(name: string, title: string, links: JudgedLink[]): ResultTable {
  const verdict = ({ kind, hops }: JudgedLink): string =>
    kind === 'ancestor' ? `ancestor, ${hops} up` : kind
  return {
    name,
    title,
    columns: [
      ...['Child', 'Parent', 'Verdict', 'Gold parents'].map((heading) => ({ heading })),
      { heading: 'Entropy', digits: 2 },
    ],
    rows: links.map((link) => [
      link.child,
      link.parent,
      verdict(link),
      link.goldParents.join(' | '),
      link.entropy ?? null,
    ]),
  }
}

export function wrongLinksTable({ judged }: Evaluation): ResultTable {
  return judgedTable(
    'wrong-links',
    'Wrong links',
    judged.filter(({ kind }) => kind !== 'exact'),
  )
}

export function missingLinksTable(missing: MissingLink[]): ResultTable {
  return {
    name: 'missing-links',
    title: 'Missing links',
    columns: ['Child', 'Gold parent', 'Placed under'].map((heading) => ({ heading })),
    rows: missing.map(({ child, parent, scoredParents }) => [child, parent, scoredParents.join(' | ')]),
  }
}

export function oneSidedTable({ onlyScored, onlyGold }: Coverage): ResultTable {
  return {
    name: 'one-sided-concepts',
    title: 'Concepts on one side only',
    columns: [{ heading: 'Concept' }, { heading: 'Only in' }],
    rows: [
      ...onlyScored.map((label) => [label, 'the taxonomy']),
      ...onlyGold.map((label) => [label, 'the gold standard']),
    ],
  }
}

export interface NamedCurve {
  name: string
  entropyCurve: EntropyPoint[]
}

/** Figure 4 of Henschel et al. */
export function entropyFigure(curves: NamedCurve[]): FigureOf<'lines'> {
  return {
    kind: 'lines',
    name: 'entropy-threshold',
    title: 'Precision and F0.5 against the entropy threshold',
    x: { label: 'Highest entropy kept', domain: [0, 1] },
    y: { label: 'Score', percent: true },
    series: curves.flatMap(({ name, entropyCurve }, colour) =>
      (['f05', 'precision'] as const).map((measure) => ({
        name: curves.length > 1 ? `${name}: ${measureNames[measure]}` : measureNames[measure],
        colour,
        dashed: measure === 'precision',
        points: entropyCurve.map((point) => ({ x: point.maxEntropy, y: point[measure] })),
      })),
    ),
  }
}

export function entropyTable(curves: NamedCurve[]): ResultTable {
  return {
    name: 'entropy-threshold',
    title: 'Links up to each entropy',
    columns: [
      { heading: 'Draft' },
      { heading: 'Highest entropy', digits: 2 },
      { heading: 'Links' },
      ...columnsFor(linkMeasureNames),
    ],
    rows: curves.flatMap(({ name, entropyCurve }) =>
      entropyCurve.map((point) => [
        name,
        point.maxEntropy,
        point.links,
        ...linkMeasureNames.map((each) => point[each]),
      ]),
    ),
  }
}

export function evaluationReport(evaluation: Evaluation, name: string): Report {
  const curves = evaluation.entropyCurve.length > 0 ? [{ name, entropyCurve: evaluation.entropyCurve }] : []
  return {
    tables: [
      measuresTable(evaluation),
      wrongLinksTable(evaluation),
      missingLinksTable(evaluation.missing),
      oneSidedTable(evaluation.coverage),
      ...curves.map((curve) => entropyTable([curve])),
    ],
    figures: curves.map((curve) => entropyFigure([curve])),
  }
}

export function describeVerdicts({ links, goldLinks, verdicts, missing }: Evaluation): string {
  const kinds = Object.entries(verdicts).map(([kind, count]) => `${grouped(count)} ${kind}`)
  return `${counted(links, 'link')}: ${kinds.join(', ')}. ${grouped(missing.length)} of ${counted(goldLinks, 'gold link')} missing.`
}

export function describeCoverage(
  { shared, onlyScored, onlyGold, unreviewedGoldLinks }: Coverage,
  sharedOnly = false,
): string[] {
  const lines = [`${counted(shared, 'concept')} on both sides.`]
  if (onlyScored.length > 0)
    lines.push(`Not in the gold standard (${grouped(onlyScored.length)}): ${firstOf(onlyScored)}.`)
  if (onlyGold.length > 0)
    lines.push(`Only in the gold standard (${grouped(onlyGold.length)}): ${firstOf(onlyGold)}.`)
  if (lines.length > 1 && !sharedOnly)
    lines.push('Their links count as wrong or missing; --shared-only leaves them out.')
  if (unreviewedGoldLinks > 0)
    lines.push(`The gold standard has ${counted(unreviewedGoldLinks, 'link')} that nobody has accepted.`)
  return lines
}
