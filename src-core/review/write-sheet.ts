import { Notes } from '../formats/notes'
import { writeSheets, type CellStyle, type Sheet } from '../formats/workbook'
import type { ReviewSheet } from './questions'

const header = [
  'Question',
  'Evidence',
  'Answer',
  'Better parent',
  'Comment',
  'Concept',
  'Parent',
  'Reference',
]
const widths = [40, 54, 11, 24, 30, 18, 18, 11]

const text: CellStyle = { wrap: true, alignVertical: 'top', borderStyle: 'thin', borderColor: '#DDDDD8' }
const aside: CellStyle = { ...text, textColor: '#5D635E' }
const input: CellStyle = { ...text, backgroundColor: '#FFF9E0' }

/** In points. Not every program fits a row to its wrapped text. */
function heightOf(cells: string[]): number {
  const lines = cells.map((cell, column) =>
    cell.split('\n').reduce((sum, line) => sum + Math.ceil((line.length + 1) / (widths[column] * 0.95)), 0),
  )
  return Math.min(400, 6 + 15 * Math.max(...lines))
}

/** A workbook that an expert can fill in with no other help. */
export async function writeReviewSheet({
  title,
  reviewer,
  questions,
  labels,
}: ReviewSheet): Promise<Uint8Array> {
  const top: Sheet['rows'] = [
    [{ value: `Please review: ${title}`, fontWeight: 'bold', fontSize: 14 }],
    [
      'Answer Yes, No or Unsure in the yellow cells. If No, name a better parent if you can, or write “top” for none. Skip, sort and filter rows as you like.',
    ],
    [
      { value: 'Your name:', fontWeight: 'bold' },
      { value: reviewer, ...input },
    ],
    [],
    header.map((value) => ({
      value,
      ...text,
      fontWeight: 'bold',
      textColor: '#FFFFFF',
      backgroundColor: '#2F6F4F',
    })),
  ]
  const rows = questions.map(({ question, evidence, concept, parentLabel, reference }) => [
    {
      value: question,
      ...text,
      height: heightOf([question, evidence, '', '', '', concept, parentLabel ?? '']),
    },
    { value: evidence, ...aside },
    ...Array.from({ length: 3 }, () => ({ value: undefined, ...input })),
    { value: concept, ...aside },
    { value: parentLabel, ...aside },
    { value: reference, ...aside, wrap: false },
  ])
  const [first, last] = [top.length + 1, top.length + rows.length]
  const sheets: Sheet[] = [
    {
      name: 'Review',
      rows: [...top, ...rows],
      widths,
      fitsPageWidth: true,
      frozenRows: top.length,
      filtered: `A${top.length}:H${last}`,
      lists: [
        { range: `C${first}:C${last}`, source: '"Yes,No,Unsure"' },
        { range: `D${first}:D${last}`, source: `Concepts!$A$2:$A$${labels.length + 1}` },
      ],
    },
    {
      name: 'Concepts',
      rows: [
        [{ value: 'Every concept, to choose a better parent from', fontWeight: 'bold' }],
        ...labels.map((label) => [label]),
      ],
      widths: [60],
    },
  ]
  return writeSheets(sheets, new Notes())
}
