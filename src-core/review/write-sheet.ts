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
const widths = [44, 56, 11, 26, 32, 22, 22, 24]

const text: CellStyle = { wrap: true, alignVertical: 'top', borderStyle: 'thin', borderColor: '#DDDDD8' }
const aside: CellStyle = { ...text, textColor: '#5D635E' }
const input: CellStyle = { ...text, backgroundColor: '#FFF9E0' }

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
  const rows = questions.map(({ question, evidence, concept, parentLabel, child, parent }) => [
    { value: question, ...text },
    { value: evidence, ...aside },
    ...Array.from({ length: 3 }, () => ({ value: undefined, ...input })),
    { value: concept, ...aside },
    { value: parentLabel, ...aside },
    { value: JSON.stringify(parent === undefined ? [child] : [child, parent]), ...aside, wrap: false },
  ])
  const [first, last] = [top.length + 1, top.length + rows.length]
  const sheets: Sheet[] = [
    {
      name: 'Review',
      rows: [...top, ...rows],
      widths,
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
