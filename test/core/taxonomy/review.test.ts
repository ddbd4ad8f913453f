import { expect, test } from 'vitest'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { reviewOf } from '@core/taxonomy/review-queue'
import { searchConcepts } from '@core/taxonomy/search'
import { sketch } from '../../support/sketch'

test('the queue holds roots, then flagged links, then the rest by doubt, then unplaced concepts', () => {
  const taxonomy = sketch(
    ['sure <? root', 'unsure <? root', 'flagged <? root', 'odd < root', 'lost', 'top'],
    { top: { top: true } },
  )
  const figures = [
    { confidence: 0.9, entropy: 0.1 },
    { confidence: 0.3, entropy: 0.4 },
    { confidence: 0.4, entropy: 0.6 },
    { decided: 'import' },
  ]
  taxonomy.links = taxonomy.links.map((link, at) => ({ ...link, ...figures[at] }))
  taxonomy.estimates = [{ id: 'odd', scores: { root: { confidence: 0.01 } } }]
  const review = reviewOf(new Hierarchy(taxonomy), 0.5)
  expect(review.queue.map(({ concept }) => concept)).toEqual(['root', 'flagged', 'unsure', 'sure', 'lost'])
  expect(review.contradicted.map(({ concept }) => concept)).toEqual(['odd'])
  expect(review.reviewed).toBe(2)
  expect(review.wrongLinksLeft).toBeCloseTo(0.1 + 0.7 + 0.6)
})

const { concepts } = sketch(
  [
    '1,5-anhydro-D-glucitol',
    'Crohn’s disease',
    'C++',
    'β-lactam',
    'Sjögren',
    'Leukemia, Myeloid',
    'Leukemia',
    'Leukocytes',
    'battery',
  ],
  {
    Leukocytes: { synonyms: ['white blood cells', 'WBC'] },
    battery: { notation: 'B52', translations: { de: { label: 'Akku' } } },
  },
)

test.each([
  ['1,5-anhydro', ['1,5-anhydro-D-glucitol']],
  ["crohn's", ['Crohn’s disease']],
  ['c++', ['C++']],
  ['β-', ['β-lactam']],
  ['sjogren', ['Sjögren']],
  ['myeloid leukemia', ['Leukemia, Myeloid']],
  ['leukemia', ['Leukemia', 'Leukemia, Myeloid']],
  ['white cells', ['Leukocytes']],
  ['batteries', ['battery']],
  ['myeloid leukemias', ['Leukemia, Myeloid']],
  ['akku', ['battery']],
  ['b52', ['battery']],
  ['white wbc', []],
  [' ', []],
])('a search for %j finds %j', (query, labels) => {
  expect(searchConcepts(concepts, query, 10).map(({ concept }) => concept.label)).toEqual(labels)
})
