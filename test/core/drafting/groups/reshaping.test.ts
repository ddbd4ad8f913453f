import { expect, test } from 'vitest'
import { loadSubjectTable } from '@core/drafting/groups/subject-table'
import { loadSubjects } from '@core/drafting/groups/subjects'
import { rowsOf, seenFrom } from '@core/drafting/groups/vector-sums'
import { runJob } from '@core/jobs'
import { modelNameOf, encoderNames } from '@core/meaning/catalogue'
import { dot } from '@core/meaning/vectors'
import { context, opening, sorted } from './workbench'

const fruit = ['apple', 'pear', 'plum', 'cherry', 'mango']
const tools = ['hammer', 'chisel', 'pliers', 'screwdriver']

test('a group is split into named parts, and a selection is named', async () => {
  const { hierarchy, id, edit } = await sorted([...fruit, ...tools])
  edit({
    type: 'group',
    label: 'Stock',
    placements: [...fruit, ...tools].map((label) => ({ concept: id(label) })),
  })
  const taxonomy = hierarchy.toTaxonomy()
  const parts = await runJob('splitGroup', { taxonomy, id: id('Stock') }, context)
  expect(
    parts.map(({ label, members }) => [label, members.map((each) => hierarchy.label(each)).sort()]),
  ).toEqual([
    ['Fruit', fruit.toSorted()],
    ['Hand tools', tools.toSorted()],
  ])
  expect((await runJob('nameGroup', { taxonomy, members: fruit.map(id) }, context))[0]).toBe('Fruit')
  await expect(runJob('splitGroup', { taxonomy, id: id('apple') }, context)).rejects.toThrow(/two members/)
})

test('likely synonyms are offered, and opposites are not', async () => {
  const sets = [
    ['electric vehicle', 'EV'],
    ['brain tumor', 'brain tumour'],
    ['eggplant', 'aubergine'],
    ['energy trading', 'trading of energy'],
  ]
  const others = [
    'type 1 diabetes',
    'type 2 diabetes',
    'left lung',
    'right lung',
    'milk chocolate',
    'chocolate milk',
  ]
  const { hierarchy } = await sorted([...sets.flat(), ...others])
  const found = await runJob('likelySynonyms', { taxonomy: hierarchy.toTaxonomy() }, context)
  expect(found.map(({ concepts }) => concepts.map((id) => hierarchy.label(id))).sort()).toEqual(sets.sort())
})

test('the shipped vectors are those of the shipped subjects', async () => {
  const [encoder, table] = [await opening, await loadSubjectTable(context)]
  const texts = table.flatMap(({ label, examples }) => [label, ...examples]).length
  for (const name of encoderNames) {
    const { length } = await context.resource(`headings-${modelNameOf(name)}.bin`)
    expect([384, 768]).toContain(length / (table.length + 1 + texts / 4))
  }
  const subjects = await loadSubjects(encoder, context)
  for (let at = 0; at < table.length; at += 100) {
    const { label, examples } = table[at]
    const vectors = rowsOf(await encoder.encode([label, ...examples]), encoder.dimensions)
    vectors.forEach((vector, row) =>
      expect(dot(seenFrom(subjects.origin, vector), subjects.examplesOf(at)[row])).toBeGreaterThan(0.9),
    )
  }
})
