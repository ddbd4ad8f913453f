import { expect, test } from 'vitest'
import { concept, labelsOf, linksOf, read } from './reading'

test('links without a status are accepted by import, and a row without a parent is a concept', async () => {
  const { taxonomy } = await read('t.tsv', 'child\tparent\nPlasma\tBlood\nSerum\t\nPlasma\tBlood\n')
  expect(labelsOf(taxonomy)).toEqual(['Blood', 'Plasma', 'Serum'])
  expect(taxonomy.links).toEqual([expect.objectContaining({ status: 'accepted', decided: 'import' })])
  expect(concept(taxonomy, 'Blood').top).toBeUndefined()
})

test.each([
  'My taxonomy\r\n\r\nParent;Child\r\nBlood; Plasma \r\n;\r\n',
  'id,child,parent\n1,Plasma,Blood\n2,Plasma,Blood',
  'Term,Broader\nPlasma,Blood',
  'child,parent,confidence\nPlasma,Blood,NA\nBlood,NA,NA',
  'child,parent,confidence\nPlasma,Blood,0.4\nTotal,,0.40',
  'id,label,parent id\n7,Plasma,8\n8,Blood,',
  'id,name,parent\n7,Plasma,8\n8,Blood,',
])('%j holds one link', async (content) => {
  const { taxonomy } = await read('t.csv', content)
  expect([labelsOf(taxonomy), linksOf(taxonomy)]).toEqual([['Blood', 'Plasma'], ['Plasma < Blood']])
})

test('a label is the same concept however its spaces and accents were typed', async () => {
  const { taxonomy } = await read(
    't.csv',
    'child,parent\nSjögren syndrome,Diseases\nDry eye,Sjo\u0308gren\u00a0 syndrome',
  )
  expect(linksOf(taxonomy)).toEqual(['Dry eye < Sjögren syndrome', 'Sjögren syndrome < Diseases'])
})

test('marks are read as people type them', async () => {
  const { taxonomy } = await read(
    't.csv',
    'child;parent;status;relation;confidence;entropy\nA;B;Proposed;Part of;38%;0,5',
  )
  expect(taxonomy.links).toMatchObject([
    { status: 'proposed', relation: 'part', confidence: 0.38, entropy: 0.5 },
  ])
})

test('in an edited export, a changed parent moves the concept and a new row adds one', async () => {
  const rows = ['child,parent,child id,parent id', 'A,,a,', 'B,,b,', 'C,B,c,a', 'D,C,,']
  expect(linksOf((await read('t.csv', rows.join('\n'))).taxonomy)).toEqual(['C < B', 'D < C'])
})

test('a parent typed in another way is the same concept, and the fence of a pasted table is no concept', async () => {
  const { taxonomy, notes } = await read('t.csv', '```csv\nchild,parent\nBird,Animal\nOwl,bird.\n```\n')
  expect(linksOf(taxonomy)).toEqual(['Bird < Animal', 'Owl < Bird'])
  expect(notes).toEqual([expect.stringMatching(/“bird\.” in row 4, read as “Bird”/)])
})

test.each([
  ['child,parent\nA,B\n,B', /t\.csv, row 3, column A \(child\): the label is missing/],
  ['child,parent\n1,5-anhydroglucitol,Sugars', /row 2, column C: this cell has no header/],
  ['child,parent,iri\nA,,urn:x:1\nB,A,urn:x:1', /row 3, column C \(iri\): “A” in row 2 has the same IRI/],
  ['child,parent,status\nA,B,maybe', /row 2, column C \(status\): “maybe” is not one of/],
  ['child,parent,entropy\nA,B,high', /row 2, column C \(entropy\): “high” is not a number/],
  ['child,parent,child id\nA,,1\nA,,2\nB,A,3', /row 4, column B \(parent\): several concepts are called “A”/],
  ['child,parent,child id,parent id\nA,,1,\nB,Z,2,1', /row 3, column D \(parent id\): 1 is “A”, not “Z”/],
  ['title,abstract\nA,B', /t\.csv is not a taxonomy.*columns child and parent/],
  ['', /t\.csv is empty/],
])('%j is refused', async (content, message) => {
  await expect(read('t.csv', content)).rejects.toThrow(message)
})
