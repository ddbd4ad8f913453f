import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

const taxonomies = ['initial', 'HP/50/4', 'HP/50/7', 'VP/50/4', 'VP/50/7']

/** The means of a separate implementation of the same definitions, by Pearson on ranks and by the shortcut. */
const expected = {
  exact: {
    I: [0.804, 0.741, 0.977, 0.948],
    II: [1, 0.859, 1, 0.935],
    III: [1, 0.923, 1, 1],
    IV: [0.993, 0.798, 0.759, 0.97, 0.88],
    V: [0.991, 0.797, 0.748, 0.968, 0.94],
    VI: [1, 1, 0.915, 1, 0.935],
  },
  shortcut: {
    I: [0.832, 0.774, 0.983, 0.961],
    II: [1, 0.877, 1, 0.952],
    III: [1, 0.941, 1, 1],
    IV: [0.995, 0.826, 0.77, 0.977, 0.909],
    V: [0.994, 0.825, 0.774, 0.976, 0.955],
    VI: [1, 1, 0.924, 1, 0.952],
  },
}

test.each([
  ['exact', []],
  ['shortcut', ['--shortcut']],
] as const)('all 27 means are within 0.02 of the expected ones (%s)', async (method, options) => {
  const { cells } = JSON.parse((await workspace().espalier('study', '--json', ...options)).stdout)
  const wanted = Object.entries(expected[method]).flatMap(([table, means]) =>
    means.map((mean, at) => ({ table, taxonomy: taxonomies[at + 5 - means.length], mean })),
  )
  expect(cells).toHaveLength(27)
  wanted.forEach(({ mean, ...name }, at) => {
    expect(cells[at]).toMatchObject({
      ...name,
      deviation: expect.any(Number),
      paper: { mean: expect.any(Number) },
    })
    expect(Math.abs(cells[at].mean - mean), `${name.table} ${name.taxonomy}`).toBeLessThan(0.02)
  })
})

test('the same seed gives the same output, and another seed another', async () => {
  const w = workspace()
  const [first, again, other] = await Promise.all(
    ['5', '5', '6'].map(async (seed) =>
      JSON.parse((await w.espalier('study', '--json', '--trials', '3', '--seed', seed)).stdout),
    ),
  )
  expect(again).toEqual(first)
  expect(other.cells).not.toEqual(first.cells)
})

test('it saves every table and plot', async () => {
  const w = workspace()
  const { stdout } = await w.espalier(
    ...'study --trials 2 --children 3 --floors 5 --share 20% --depth 5 -o out'.split(' '),
  )
  expect(stdout).toContain('2 trials on PITs of 5 floors and 3 children, 121 concepts on average; seed 1.')
  expect(readdirSync(w.path('out')).filter((name) => name.endsWith('.svg'))).toHaveLength(4)
  expect(w.read('out/table-I.csv')).toMatch(/^Taxonomy,Mean,LQ,Median,UQ,SD\nHP\/20\/5,0\.\d+,.*\nVP\/20\/5,/)
})

test('the children of WordNet’s nouns fit an exponent near 1.5', async () => {
  const { stdout } = await workspace().espalier('study', '--estimate', 'wordnet', '--trials', '1', '--json')
  expect(JSON.parse(stdout).settings.pit).toMatchObject({
    leastChildren: 2,
    exponent: expect.closeTo(1.5, 1),
  })
})

test('a share that could be read in two ways is refused', async () => {
  const { status, stderr } = await workspace().espalier('study', '--share', '0.5')
  expect(status).toBe(1)
  expect(stderr).toContain('50%, or 0.5%')
})

test('a taxonomy of the user’s is perturbed, profiled and followed', async () => {
  const w = workspace({
    'old.tsv': 'child\tparent\nb\ta\nc\tb\nd\tb\n',
    'new.tsv': 'child\tparent\nb\ta\nc\tb\nd\tc\n',
  })
  const [study, profile] = await Promise.all([
    w.espalier('study', '--taxonomy', 'old.tsv'),
    w.espalier('profile', 'new.tsv', '--since', 'old.tsv', '--json'),
  ])
  expect(study.stdout).toContain('100 trials on old.tsv, 4 concepts on 3 floors')
  expect(JSON.parse(profile.stdout)).toMatchObject({
    shape: { conceptsByFloor: [1, 1, 1, 1] },
    movement: { shared: 4, correlations: { floorRank: expect.closeTo(Math.sqrt(0.9), 9) } },
  })
})
