import { criteria, criterionNames } from '../criteria/names'
import type { Figure, ResultTable } from '../report/model'
import { numberCell } from '../report/table-text'
import type { Movement, Profile, Shape } from './profile'

export function shapeTable(shape: Shape): ResultTable {
  return {
    name: 'shape',
    title: 'Shape',
    columns: [{ heading: 'Measure' }, { heading: 'Value' }],
    rows: [
      ['Concepts', shape.concepts],
      ['Links', shape.links],
      ['Concepts without a parent', shape.tops],
      ['Concepts with several parents', shape.withSeveralParents],
      ['Leaves', shape.leaves],
      ['Floors', shape.conceptsByFloor.length],
      ['Mean floor of a leaf', +shape.meanLeafFloor.toFixed(2)],
      ['Mean children of a parent', +shape.meanChildren.toFixed(2)],
      ['Most children', shape.mostChildren],
    ],
  }
}

const mostBars = 20

export function floorsFigure({ conceptsByFloor }: Shape): Figure {
  const frame = {
    name: 'floors',
    title: 'Concepts on each floor',
    x: { label: 'Floor' },
    y: { label: 'Concepts' },
  }
  const points = conceptsByFloor.map((y, at) => ({ x: at + 1, y }))
  return points.length > mostBars
    ? { ...frame, kind: 'lines', series: [{ name: 'Concepts', points }] }
    : {
        ...frame,
        kind: 'bars',
        bars: points.map(({ x, y }) => ({ group: String(x), series: 'Concepts', value: y })),
      }
}

export function ranksTable({ concepts, fromCorpus }: Profile): ResultTable {
  return {
    name: 'ranks',
    title: `Each concept’s ranks, with Information Content from ${fromCorpus ? 'the documents' : 'the leaves'}`,
    columns: [
      { heading: 'Concept' },
      ...criteria.map((criterion) => ({ heading: criterionNames[criterion], digits: 1 })),
      { heading: 'Mean floor', digits: 2 },
      { heading: 'IC in nats', digits: 2 },
      ...(fromCorpus ? [{ heading: 'Documents' }] : []),
    ],
    rows: concepts.map(({ label, ranks, values, documentCount }) => [
      label,
      ...criteria.map((criterion) => ranks[criterion]),
      values.floorRank,
      values.informationContent,
      ...(fromCorpus ? [numberCell(documentCount)] : []),
    ]),
  }
}

export function movementTables({ correlations, concepts }: Movement): [ResultTable, ResultTable] {
  return [
    {
      name: 'rank-correlations',
      title: 'How alike the ranks stayed',
      columns: [{ heading: 'Criterion' }, { heading: 'Spearman correlation', digits: 3 }],
      rows: criteria.map((criterion) => [criterionNames[criterion], numberCell(correlations[criterion])]),
    },
    {
      name: 'rank-movement',
      title: 'Places that each concept rose, or fell',
      columns: [
        { heading: 'Concept' },
        ...criteria.map((criterion) => ({ heading: criterionNames[criterion], digits: 1 })),
      ],
      rows: concepts.map(({ label, places }) => [label, ...criteria.map((criterion) => places[criterion])]),
    },
  ]
}
