import { describe, expect, test } from 'vitest'
import { Names } from '@core/drafting/advice/names'
import { readAnswer } from '@core/drafting/advice/read-answer'

function read(
  text: string,
  labels = ['solar power', 'photovoltaics', 'feed-in tariffs', 'tram'],
  asked = labels,
) {
  const concepts = labels.map((label) => ({ id: label, label, synonyms: [] }))
  const reading = readAnswer(text, new Names(concepts), {
    asked: concepts.filter(({ id }) => asked.includes(id)),
  })
  const { entries } = reading
  const path = (at: number): string => {
    const { concept, heading, above } = entries[at]
    return (above === undefined ? '' : `${path(above)} > `) + (concept ?? `#${heading}`)
  }
  const paths = entries.flatMap(({ concept, doubt = 0 }, at) => (concept ? path(at) + '?'.repeat(doubt) : []))
  return { ...reading, paths }
}

const plain = '# Energy\n  solar power\n    photovoltaics\n  feed-in tariffs ?\n# Transport\n  tram\n'
const meant = [
  '#Energy > solar power',
  '#Energy > solar power > photovoltaics',
  '#Energy > feed-in tariffs?',
  '#Transport > tram',
]

describe('reads an outline', () => {
  test.each(
    Object.entries({
      'as asked': plain,
      'amid prose': `Sure! Here is the taxonomy:\n\n${plain}\nNote that tram could also go under energy. Let me know!`,
      'in a fence': `Here it is:\n\`\`\`text\n${plain}\`\`\`\nNotes:\n- **tram**: the only vehicle`,
      'in two fences': `\`\`\`\n${plain.replace('# Transport', '```\nAnd the rest:\n```\n# Transport')}\`\`\``,
      'written twice': `\`\`\`\ntram\n  solar power\n  photovoltaics\n\`\`\`\nCorrected:\n\`\`\`\n${plain}\`\`\``,
      'after reasoning': `<think>\ntram\n  solar power\n</think>\n${plain}`,
      'after reasoning with no opening tag': `tram\n  solar power\n</think>\n\n${plain}`,
      'from Windows': `\ufeff${plain.replaceAll('\n', ' \r\n')}`,
      'from a terminal': plain.replace(/Energy|tram/g, '\x1b[1m$&\x1b[0m'),
      'with tabs': plain.replaceAll('  ', '\t'),
      'with no-break spaces': plain.replaceAll('  ', '\u00a0\u00a0'),
      quoted: plain.replace(/^/gm, '> '),
      'with bullets':
        '- # Energy\n  - solar power\n    * photovoltaics\n  - feed-in tariffs (?)\n- # Transport\n  • tram',
      'with Markdown headings':
        '# Taxonomy\n## Energy\n- solar power\n  - photovoltaics\n- feed-in tariffs?\n\n---\n## Transport\n- tram',
      'with bold headings':
        '**Energy**\n- **solar power**\n  - *photovoltaics*\n- **feed-in tariffs** ?\n\n**Transport:**\n- `tram`',
      numbered:
        '1. Energy\n1.1 solar power\n1.1.1 photovoltaics\n1.2 feed-in tariffs ?\n2. Transport\n2.1. tram',
      lettered:
        'I. Energy\n   A. solar power\n      1) photovoltaics\n   B. feed-in tariffs ?\nII. Transport\n   A. tram',
      'with numbered headings':
        '### 1. **Energy**\n* solar power\n  * photovoltaics\n* feed-in tariffs ?\n### 2. **Transport**\n* tram',
      'as a tree':
        'Energy\n├── solar power\n│   └── photovoltaics\n└── feed-in tariffs ?\nTransport\n└── tram',
      'as an ASCII tree':
        'Energy\n|-- solar power\n|   `-- photovoltaics\n+-- feed-in tariffs ?\nTransport\n\\-- tram',
      'in another case and number':
        '# Energy\n  Solar Power\n    PHOTOVOLTAICS\n  Feed in tariff ?\n# Transport\n  Trams',
      respelt: plain.replace('photovoltaics', 'photovoltaiks'),
      'with remarks':
        '# Energy\n  solar power – from the sun\n    photovoltaics (PV)\n  feed-in tariffs ? (a policy)\n# Transport\n  tram: on rails',
      'as paths':
        'Energy > solar power\nEnergy > solar power > photovoltaics\nEnergy > feed-in tariffs ?\nTransport > tram',
      'with lists in lines':
        '# Energy\n  solar power: photovoltaics\n  feed-in tariffs ?\n**Transport**: tram',
      'as JSON':
        '{\n  "Energy": {\n    "solar power": [\n      "photovoltaics"\n    ],\n    "feed-in tariffs ?": []\n  },\n  "Transport": {\n    "tram": {}\n  }\n}',
    }),
  )('%s', (_, text) => {
    expect(read(text)).toMatchObject({ paths: meant, madeUp: [], repeated: [], isCutOff: false })
  })
})

test.each([
  ['photovoltaics (60%, or: tram)', { chance: 60, doubt: 1, rival: 'tram' }],
  ['photovoltaics (95%)', { chance: 95 }],
  ['- **Photovoltaics** *(95 %)*', { chance: 95 }],
  ['1. photovoltaics – 40%', { chance: 40, doubt: 2 }],
  ['photovoltaics: 95%', { chance: 95 }],
  ['photovoltaics [~95%] – cells on a roof', { chance: 95 }],
  ['photovoltaics (95%) ?', { chance: 95 }],
  ['photovoltaics (60%) (or: Trams)', { chance: 60, doubt: 1, rival: 'tram' }],
  ['photovoltaics (60 %, oder: tram)', { chance: 60, doubt: 1, rival: 'tram' }],
  ['photovoltaics (60%; or “none”)', { chance: 60, doubt: 1, rival: null }],
  ['photovoltaics (60%, or: wind power)', { chance: 60, doubt: 1 }],
  ['photovoltaics (60%, or: rail (urban), light)', { chance: 60, doubt: 1, rival: 'rail (urban), light' }],
  ['"photovoltaics (95%)": [],', { chance: 95 }],
  ['photovoltaics (95%) = PV', { chance: 95 }],
  ['photovoltaics (60%, or: tram), PV (90%)', { chance: 60, doubt: 1, rival: 'tram' }],
])('reads the chance and the second choice in %s', (line, marks) => {
  const labels = ['solar power', 'photovoltaics', 'PV', 'tram', 'rail (urban), light']
  const { entries, madeUp } = read(`solar power\n  ${line}\n`, labels)
  expect(entries[1]).toEqual({ concept: 'photovoltaics', above: 0, ...marks })
  expect(madeUp).toEqual([])
})

test('keeps labels that look like decoration, markup or each other', () => {
  const labels = [
    'E. coli',
    'coli',
    'C',
    'C#',
    'C++',
    '#metoo',
    'why?',
    '1. FC Köln',
    'AIDS',
    'aids',
    '<b>x</b>',
    'a > b',
    '__proto__',
    'R&D',
    '>50 years',
    'cotton',
    'cotton 100%',
    'alcohol (70%)',
    '5%',
  ]
  const { paths } = read(`# All\n${labels.map((label) => `  ${label}\n`).join('')}`, labels)
  expect(paths).toEqual(labels.map((label) => `#All > ${label}`))
  expect(read(`# All\n${labels.map((label) => `  - ${label} ??\n`).join('')}`, labels).paths).toEqual(
    labels.map((label) => `#All > ${label}??`),
  )
  expect(read(`# All\n${labels.map((label) => `  - ${label} (60%)\n`).join('')}`, labels).paths).toEqual(
    labels.map((label) => `#All > ${label}?`),
  )
})

test('reports what is repeated or made up, and makes no cycle', () => {
  const { paths, repeated, madeUp } = read(
    'solar power\n  photovoltaics\n    solar power\n  wind power\ntram\n  photovoltaics',
  )
  expect(paths).toEqual(['solar power', 'solar power > photovoltaics', 'tram'])
  expect({ repeated, madeUp }).toEqual({ repeated: ['solar power', 'photovoltaics'], madeUp: ['wind power'] })
})

test('does not believe the last line of an answer that was cut off', () => {
  const { paths, isCutOff } = read('```\n# Energy\n  tram\n  solar', ['solar', 'solar power', 'tram'])
  expect({ paths, isCutOff }).toEqual({ paths: ['#Energy > tram'], isCutOff: true })
})

test('takes an unindented term, or one under “Other”, as unplaced', () => {
  expect(read('# Energy\n  solar power\ntram\n# Other\n  photovoltaics').paths).toEqual([
    '#Energy > solar power',
    'tram',
    'photovoltaics',
  ])
})

test('reads synonyms and what is no concept, of the terms that were asked about only', () => {
  const labels = ['photovoltaics', 'PV', 'this paper', 'tram', 'energy']
  const reading = read(
    'energy\n  photovoltaics = PV = energy\n# Not concepts\n  this paper\n  tram',
    labels,
    labels.slice(0, 3),
  )
  expect(reading).toMatchObject({
    synonyms: [{ concept: 'PV', of: 'photovoltaics' }],
    notConcepts: ['this paper'],
  })
  expect(reading.entries[0]).toEqual({ concept: 'energy', given: true })
})

test('refuses a text that is too long to be an answer', () => {
  expect(() => read('x\n'.repeat(1_000_001))).toThrow('longer than 2,000,000 characters')
})
