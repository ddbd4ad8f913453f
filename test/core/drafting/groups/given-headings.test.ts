import { expect, test } from 'vitest'
import { readHeadings } from '@core/drafting/groups/given-headings'
import type { OutlineNode } from '@core/taxonomy/edit'

const shown = (nodes: OutlineNode[]): string =>
  nodes.map(({ label, children }) => label + (children.length > 0 ? `(${shown(children)})` : '')).join('+')

test.each([
  'Fruit\n  apple\n  pear\n  plum\nHand tools\n  saw',
  '\ufeffFruit \r\n\tapple\r\n\tpear\r\n\tplum\r\n\r\nHand\u00a0tools\r\n\tsaw\r\n',
  '# Fruit\n- apple\n- pear\n- plum\n---\n# Hand tools\n* saw',
  '1.\tFruit\n•\tapple\n•\tpear\n•\tplum\n2.\tHand tools\n•\tsaw',
  'Fruit: apple, pear, and plum, etc.\n**Hand tools:** saw',
  'Fruit:\n  apple, pear, plum\nHand tools:\n  saw',
  'Fruit\tapple\tpear\tplum\nHand tools\tsaw\t\t',
  'heading\texamples\nFruit\tapple|pear|plum\nHand tools\tsaw',
  'Heading,Examples\nFruit,"apple, pear, plum"\n"Hand tools",saw',
  'Our groups,,\nTerm ,Group,Remarks\napple,Fruit,red\nsaw,Hand tools\npear,Fruit\nplum,Fruit',
  'Heading;Examples\nFruit;apple, pear, plum\nHand tools;saw',
])('reads headings with examples from %j', (text) => {
  expect(shown(readHeadings(text))).toBe('Fruit(apple+pear+plum)+Hand tools(saw)')
})

test.each([
  ['Fruit, Tools, Toys', 'Fruit+Tools+Toys'],
  ['Births, deaths and marriages', 'Births, deaths and marriages'],
  ['Heading\n"Food, drink, tobacco"\nToys', 'Food, drink, tobacco+Toys'],
  ['Food\n  Fruit: apple\n  Bread', 'Food(Fruit(apple)+Bread)'],
])('reads %j', (text, outline) => expect(shown(readHeadings(text))).toBe(outline))

test('refuses an empty text, and a list of terms given as headings', () => {
  expect(() => readHeadings(' \n')).toThrow(/no headings/)
  expect(() => readHeadings(Array.from({ length: 501 }, (_, at) => `term ${at}`).join('\n'))).toThrow(
    /501 headings/,
  )
})
