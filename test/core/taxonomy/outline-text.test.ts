import { expect, test } from 'vitest'
import { outlineLines, parseOutline, readOutline } from '@core/taxonomy/outline-text'

const read = (text: string) =>
  outlineLines(parseOutline(text)).map(({ node, depth }) => '>'.repeat(depth) + node.label)

test.each([
  ['spaces', 'Fruit\n  Citrus\n    Lemon\n  Berries\nE. coli'],
  [
    'tabs, a byte-order mark and CRLF',
    '\ufeffFruit\r\n\tCitrus\r\n\t\tLemon\t\r\n\r\n\tBerries\r\nE. coli\r\n',
  ],
  [
    'no-break spaces',
    'Fruit\n\u00a0\u00a0Citrus\n\u00a0\u00a0\u00a0\u00a0Lemon\n\u00a0\u00a0Berries\nE. coli',
  ],
  ['bullets', '- Fruit\n  * Citrus\n    • Lemon\n  * Berries\n- E. coli'],
  ['the bullets of a word processor', '•\tFruit\no\tCitrus\n\uf0a7\tLemon\no\tBerries\n•\tE. coli'],
  ['numbers', '1. Fruit\n1.1 Citrus\n1.1.1 Lemon\n1.2 Berries\n2. E. coli'],
  ['numbers without a full stop', '1 Fruit\n1.1 Citrus\n1.1.1 Lemon\n1.2 Berries\n2 E. coli'],
  ['Roman numerals and letters', 'I.\tFruit\nA.\tCitrus\n1.\tLemon\nB.\tBerries\nII.\tE. coli'],
  ['small letters', '1. Fruit\na) Citrus\ni. Lemon\nb) Berries\n2. E. coli'],
  ['Markdown', '# Fruit\n## **Citrus**\n- Lemon\n## Berries\n# E. coli'],
  ['a stray space', 'Fruit\n    Citrus\n        Lemon\n     Berries\n E. coli'],
])('an outline with %s', (_, text) => {
  expect(read(text)).toEqual(['Fruit', '>Citrus', '>>Lemon', '>Berries', 'E. coli'])
})

test('a number that belongs to its label stays', () => {
  expect(read('Printing\n  3 D printing\n  2.5 D printing')).toEqual([
    'Printing',
    '>3 D printing',
    '>2.5 D printing',
  ])
})

test.each(['• oak\n• ash\n- elm\n- fir', '- oak\n▪ ash\n➢\telm\n* fir', '•\toak\n▪\tash\n1. elm\na) fir'])(
  'marks that are only mixed tell no depth: %j',
  (text) => {
    expect(read(text)).toEqual(['oak', 'ash', 'elm', 'fir'])
  },
)

test.each([
  ['•\tTree\no\toak\n§\tholm oak', /Word’s bullets \(2\): “oak” under “Tree”; “holm oak” under “oak”/],
  ['1. Tree\n• oak\n- ash', /# marks \(2\): “oak” under “Tree”; “ash” under “Tree”/],
  ['- oak\n# tags\n- ash', /\(1\): “ash” under “tags”/],
  ['# Plant\n- Tree\n  • oak\n# Moss\n1. Peat\n1.1 Bog', /^$/],
])('depth that only the kind of mark tells is reported: %j', (text, note) => {
  expect(readOutline(text).notes.join()).toMatch(note)
})
