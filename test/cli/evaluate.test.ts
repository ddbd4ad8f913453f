import { expect, test } from 'vitest'
import { animalFiles } from '../support/animals'
import { workspace } from '../support/cli'

const sources = ['--corpus', 'corpus.jsonl', '--terms', 'terms.tsv']

test('evaluate prints the measures, and saves the wrong and missing links', async () => {
  const mine = animalFiles['gold.tsv'].replace('dog\tmammal', 'Dog\tanimal')
  const { espalier, read } = workspace({ ...animalFiles, 'mine.tsv': mine })
  const { stdout } = await espalier('evaluate', 'mine.tsv', '--gold', 'gold.tsv', '-o', 'scores')
  expect(stdout).toMatch(/Parent accuracy +0\.833/)
  expect(stdout).toContain(
    '6 links: 5 exact, 1 ancestor, 0 inverted, 0 unrelated. 1 of 6 gold links missing.',
  )
  expect(read('scores/wrong-links.csv')).toContain('Dog,animal,"ancestor, 2 up",mammal')
  expect(read('scores/missing-links.csv')).toContain('Dog,mammal,animal')
})

test('a row of the sweep is what draft and evaluate give with its settings', async () => {
  const { espalier, read } = workspace(animalFiles)
  const sweep = ['sweep', ...sources, '--gold', 'gold.tsv', '--tau-r', '0', '0.5', '--rerank', '--json']
  const { rows, methods, reranking, similarities } = JSON.parse(
    (await espalier(...sweep, '-o', 'plots')).stdout,
  )
  expect(rows).toHaveLength(4 * 2 * 21 * 2)
  expect(reranking.better + reranking.worse + reranking.equal).toBe(rows.length / 2)
  expect(similarities.reduce((sum, { count }) => sum + count, 0)).toBe((7 * 6) / 2)
  expect(methods.find(({ name }) => name === 'Heymann').parentAccuracy).toBe(1)
  expect(read('plots/tau-s.svg')).toContain('Weighted betweenness')

  const settings = { centrality: 'closeness', weighted: true, rerank: true, tauS: 0.2, tauR: 0.5 }
  const { links, precision, recall } = rows.find((row) =>
    Object.entries(settings).every(([name, value]) => row[name] === value),
  )
  await espalier(
    'draft',
    ...sources,
    ...'--weighted --rerank --tau-s 0.2 --tau-r 0.5 -o draft.json'.split(' '),
  )
  const { stdout } = await espalier('evaluate', 'draft.json', '--gold', 'gold.tsv', '--json')
  expect(JSON.parse(stdout)).toMatchObject({ links, precision, recall })
  expect(recall).toBeLessThan(1)
})

test('a gold standard of another field is refused', async () => {
  const { espalier } = workspace({ ...animalFiles, 'rocks.tsv': 'child\tparent\ngranite\trock\n' })
  const { status, stderr } = await espalier('evaluate', 'gold.tsv', '--gold', 'rocks.tsv')
  expect(status).toBe(1)
  expect(stderr).toMatch(/shares no concept/)
})
