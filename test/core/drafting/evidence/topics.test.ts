import { expect, test } from 'vitest'
import { noDecisions } from '@core/drafting/decisions'
import { fitMap } from '@core/drafting/evidence/encoding/fit-map'
import { applyMap } from '@core/drafting/evidence/encoding/linear-map'
import { explainLink } from '@core/drafting/evidence/explain'
import { gatherEvidence } from '@core/drafting/evidence/gather'
import { topicsAround, TopicTable } from '@core/drafting/evidence/lexicon/topic-table'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { openEncoder } from '@core/meaning/encoder'
import { hostContext } from '../../../support/host'
import { model, parentsOf } from './orchard'

const context = hostContext({ threads: 1 })
const encoder = await openEncoder(context, 'default')

async function draft(labels, language) {
  const concepts = labels.map((label) => ({ id: label, label, synonyms: [] }))
  const evidence = await gatherEvidence({ concepts, language, dictionary: true, encoder }, model, context)
  return { evidence, parents: parentsOf(rankEvidence(evidence, model, noDecisions(), { forced: true })) }
}

test('families join into one hierarchy, whatever the case, number and hyphens', () => {
  const table = new TopicTable([
    { label: 'Sports', examples: ['racket sports', 'ice-skating', 'sport'] },
    { label: 'racket sport', examples: ['tennis', "children's tennis"] },
    { label: 'tennis', examples: ['sports'] },
  ])
  const above = (words) => [...topicsAround(table.find(words), 'parents', 3).keys()].map(({ label }) => label)
  expect(above(['tennis'])).toEqual(['tennis', 'racket sports', 'Sports'])
  expect(above(['ice', 'skating'])).toEqual(['ice-skating', 'Sports', 'tennis', 'racket sports'])
  expect(table.find(['children', 'tennis']).label).toBe("children's tennis")
  expect(table.find(['racket'])).toBeUndefined()
})

test('a map learns to send each query to its answer', () => {
  const keys = Array.from({ length: 8 }, (_, at) => new Float32Array(8).fill(1, at, at + 1))
  const queries = keys.map((vector, at) => ({ vector, answer: (at + 1) % 8, ignored: at }))
  const map = fitMap(8, 300, () => ({ keys, queries }))
  const answers = []
  applyMap(
    map,
    { dimensions: 8, values: Float32Array.from(keys.flatMap((key) => [...key])) },
    (row, outputs) => {
      const others = outputs.slice(0, 8).fill(-Infinity, row, row + 1)
      answers.push(others.indexOf(Math.max(...others)))
    },
  )
  expect(answers).toEqual(queries.map(({ answer }) => answer))
})

test('a link that only general knowledge gives is drafted, and says so', async () => {
  const labels = ['thermodynamics', 'entropy', 'heat engines', 'optics', 'lenses', 'refraction', 'physics']
  const { evidence, parents } = await draft(labels, 'en')
  expect(parents).toMatchObject({ 'heat engines': 'thermodynamics', refraction: 'optics' })
  expect(explainLink(evidence, 'heat engines', 'thermodynamics').reasons.join()).toContain('general topics')
})

test.each([
  [
    'de',
    'Obst Äpfel Birnen Möbel Stühle Tische Küchentische',
    { Äpfel: 'Obst', Stühle: 'Möbel', Küchentische: 'Tische' },
  ],
  [
    'fr',
    'fruits pommes poires meubles chaises tables tables_basses',
    { pommes: 'fruits', chaises: 'meubles', 'tables basses': 'tables' },
  ],
])('labels in %s are linked with the English encoder', async (language, words, expected) => {
  const labels = words.split(' ').map((word) => word.replace('_', ' '))
  expect((await draft(labels, language)).parents).toMatchObject(expected)
})
