import { expect, test } from 'vitest'
import { linksOf } from '../support/animals'
import { workspace } from '../support/cli'
import { asJson, sketch } from '../support/sketch'

const draft = asJson(
  sketch(['apple <? fruit', 'carrot <? fruit', 'tomato <? vegetable', 'leek <? vegetable']),
)

test('a sheet is written for a branch, and changes nothing while it is blank', async () => {
  const w = workspace({ 'draft.json': draft })
  expect((await w.espalier('review', 'draft.json', '--below', 'Fruits', '-o', 's.xlsx')).stderr).toContain(
    '2 questions',
  )
  expect(linksOf((await w.espalier('apply', 'draft.json', 's.xlsx')).stdout, 'proposed')).toHaveLength(4)
  expect(await w.espalier('review', 'draft.json', '--below', 'nut', '-o', 's.xlsx')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no concept is called “nut”'),
  })
})

test('apply makes the moves and the agreed changes, and lists a conflict that it leaves', async () => {
  const w = workspace({
    'draft.json': draft,
    'ann.csv': 'Concept;Parent;Answer\napple;fruit;y\ntomato;vegetable;Yes',
    'bo.csv': 'Answer,Better parent,Concept,Parent\nNo,fruit,tomato,vegetable',
    'moves.tsv': 'child\tparent\ncarrot\tvegetable',
  })
  const { stdout, stderr } = await w.espalier('apply', 'draft.json', 'ann.csv', 'bo.csv', 'moves.tsv')
  expect(linksOf(stdout, 'accepted')).toEqual(['apple < fruit', 'carrot < vegetable'])
  expect(linksOf(stdout, 'proposed')).toEqual(['leek < vegetable', 'tomato < vegetable'])
  expect(stderr).toMatch(/Conflict on “tomato”.*ann: Yes.*bo: No/)
})
