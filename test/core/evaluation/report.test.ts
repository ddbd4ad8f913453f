import { SaxesParser } from 'saxes'
import { expect, test } from 'vitest'
import { figureSvg } from '@core/evaluation/report/figure-svg'
import type { Figure } from '@core/evaluation/report/model'
import { tableText } from '@core/evaluation/report/table-text'
import { writeDelimited } from '@core/io/write-delimited'

const table = {
  name: 'ranks',
  title: 'Ranks',
  columns: [{ heading: 'Concept' }, { heading: 'Rank', digits: 1 }],
  rows: [
    ['=SUM(A1)', -1.25],
    ['1,5-β "x"\nmore', null],
  ],
}

test('a CSV file keeps numbers whole and formulas inert', () => {
  expect(writeDelimited([['Concept', 'Rank'], ...table.rows], 'csv')).toBe(
    '\ufeffConcept,Rank\n\'=SUM(A1),-1.25\n"1,5-β ""x""\nmore",\n',
  )
})

test('a terminal gets one aligned line a row', () => {
  expect(tableText(table).split('\n')).toEqual([
    'Ranks',
    '  Concept         Rank',
    '  =SUM(A1)        -1.3',
    '  1,5-β "x" more     –',
    '',
  ])
})

const frame = { name: 'plot', title: 'A <b> & τ', x: { label: 'Across' }, y: { label: 'Up' } }
const box = { group: 'g', minimum: 0, lowerQuartile: 1, median: 2, upperQuartile: 3, maximum: 4 }
const points = [
  { x: 0, y: 1 },
  { x: 1, y: 2 },
]

test.each<[Figure, string[]]>([
  [
    {
      ...frame,
      kind: 'lines',
      series: [
        { name: '</svg>', points },
        { name: 'other', points, dashed: true },
      ],
    },
    ['</svg>', 'other'],
  ],
  [{ ...frame, kind: 'lines', series: [] }, []],
  [
    {
      ...frame,
      kind: 'histogram',
      logarithmic: true,
      bins: [{ from: 0, to: 1, count: 2000 }],
      rules: [{ x: 0.5, label: 'now' }],
    },
    ['1,000', 'now'],
  ],
  [{ ...frame, kind: 'bars', bars: [{ group: 'first', series: 's', value: 2 }] }, ['first']],
  [
    {
      ...frame,
      kind: 'boxes',
      referenceLabel: 'Paper',
      boxes: [
        { ...box, series: 'a', reference: 2 },
        { ...box, series: 'b' },
      ],
    },
    ['a', 'b', 'Paper'],
  ],
])('a figure is well-formed SVG that shows its texts as text (%#)', (figure, expected) => {
  const svg = figureSvg(figure)
  const texts: string[] = []
  const parser = new SaxesParser({ xmlns: true })
  parser.on('text', (text) => texts.push(text))
  parser.write(svg).close()
  expect(texts).toEqual(expect.arrayContaining([frame.title, ...expected]))
  expect(svg).not.toContain('NaN')
})
