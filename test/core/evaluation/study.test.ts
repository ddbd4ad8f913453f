import { randomLcg } from 'd3-random'
import { describe, expect, test } from 'vitest'
import { floorsOf, graphOfTaxonomy, type RootedGraph } from '@core/evaluation/criteria/rooted-graph'
import { defaultStudySettings as defaults } from '@core/evaluation/study/defaults'
import { estimatePit } from '@core/evaluation/study/estimate'
import { perturb } from '@core/evaluation/study/perturbation'
import { meanPitSize, pitMaker } from '@core/evaluation/study/pit'
import { runStudy } from '@core/evaluation/study/study'
import { summarise } from '@core/evaluation/study/summary'
import { chain, fan, sketch } from '../../support/sketch'

const regular = (floors: number, children: number) => ({
  floors,
  leastChildren: children,
  mostChildren: children,
  exponent: 0,
})
const edgesOf = ({ size, starts, children }: RootedGraph) =>
  Array.from({ length: size }, (_, node) =>
    Array.from(children.subarray(starts[node], starts[node + 1]), (child) => [node, child]),
  ).flat()

describe('PITs', () => {
  test('a regular one is numbered floor by floor', () => {
    const pit = pitMaker(regular(3, 2))(Math.random)
    expect(edgesOf(pit)).toEqual([
      [0, 1],
      [0, 2],
      [1, 3],
      [1, 4],
      [2, 5],
      [2, 6],
    ])
    expect([...floorsOf(pit)]).toEqual([1, 2, 2, 3, 3, 3, 3])
  })

  test('estimating recovers the parameters of a large one', () => {
    const shape = { floors: 13, leastChildren: 2, mostChildren: 3, exponent: 1.5 }
    expect(estimatePit(pitMaker(shape)(randomLcg(3)))).toEqual({
      ...shape,
      exponent: expect.closeTo(1.5, 0.5),
    })
    expect(meanPitSize(regular(4, 3))).toBe(1 + 3 + 9 + 27)
  })

  test('impossible ones are refused', () => {
    expect(() => pitMaker(regular(30, 5))).toThrow('more than 500,000 concepts')
    expect(() => pitMaker({ ...regular(3, 2), leastChildren: 3 })).toThrow('above the most')
    expect(() => estimatePit(graphOfTaxonomy(sketch(chain(5))))).toThrow('no branching')
  })
})

describe('perturbations', () => {
  const pit = pitMaker(regular(6, 3))(Math.random)
  const floors = floorsOf(pit)
  const parentOf = (node: number) => Math.floor((node - 1) / 3)
  const added = (direction: 'horizontal' | 'vertical', share: number, depth: number) => {
    const edges = edgesOf(perturb(pit, { direction, share, depth }, randomLcg(7)))
    expect(new Set(edges.map(String)).size).toBe(edges.length)
    const fresh = edges.filter(([parent, child]) => parentOf(child) !== parent)
    expect(edges.length - fresh.length).toBe(pit.size - 1)
    return fresh
  }

  test('horizontal edges join two nodes of one floor, the lower-numbered as parent', () => {
    const edges = added('horizontal', 0.5, 5)
    // Half of 3, 9, 27 and 81, rounded down, less a few drawn twice.
    expect(edges.length).toBeLessThanOrEqual(1 + 4 + 13 + 40)
    expect(edges.length).toBeGreaterThan(53)
    expect(edges.filter(([parent, child]) => parent >= child || floors[parent] !== floors[child])).toEqual([])
    expect(new Set(edges.map(([parent]) => floors[parent]))).toEqual(new Set([2, 3, 4, 5]))
  })

  test('vertical edges skip floors along one branch, in both directions', () => {
    const edges = added('vertical', 0.5, 6)
    expect(edges).toHaveLength((1 + 3 + 9 + 27) / 2)
    for (const edge of edges) {
      const upper = Math.min(...edge)
      let node = parentOf(parentOf(Math.max(...edge)))
      while (node > upper) node = parentOf(node)
      expect(node).toBe(upper)
    }
    expect(new Set(edges.map(([parent, child]) => parent < child)).size).toBe(2)
  })

  test('a share of nothing adds nothing', () => {
    expect([...added('horizontal', 0, 6), ...added('vertical', 0, 6)]).toEqual([])
  })
})

test('a summary has interpolated quartiles and the sample deviation', () => {
  expect(summarise([4, NaN, 1, 2, 9])).toEqual({
    mean: 4,
    lowerQuartile: 1.75,
    median: 3,
    upperQuartile: 5.25,
    deviation: expect.closeTo(Math.sqrt(38 / 3), 12),
    minimum: 1,
    maximum: 9,
  })
})

describe('the study', () => {
  const few = { ...defaults, trials: 4 }

  test('on a regular PIT every criterion gives the ideal ranks, and the paper’s figures are not shown', () => {
    const { ideal, cells } = runStudy({ ...few, pit: regular(5, 3) })
    expect(ideal.filter(({ taxonomy }) => taxonomy === 'initial').map(({ mean }) => mean)).toEqual([1, 1, 1])
    expect(cells.filter(({ paper }) => paper)).toEqual([])
    expect(cells.slice(0, 4).map(({ taxonomy }) => taxonomy)).toEqual([
      'HP/50/3',
      'HP/50/5',
      'VP/50/3',
      'VP/50/5',
    ])
  })

  test('curves start at 1, fall, and leave the tables as they were', () => {
    const { curves, cells } = runStudy({ ...few, curves: true })
    expect(cells).toEqual(runStudy(few).cells)
    expect(curves.filter(({ share }) => share === 0).map(({ mean }) => mean)).toEqual([1, 1, 1, 1, 1, 1])
    const [slight, heavy] = [0.1, 1].map((share) => curves.find((point) => point.share === share)!.mean)
    expect(heavy).toBeLessThan(slight - 0.1)
  })

  test('a virtual root is left out, and the order of the rows does not matter', () => {
    const lines = ['b < a', 'c < a', 'd < b', 'f < e', 'g < f', 'h < f']
    const result = runStudy(few, graphOfTaxonomy(sketch(lines)))
    expect(result.size).toBe(8)
    expect(runStudy(few, graphOfTaxonomy(sketch(lines.toReversed())))).toEqual(result)
  })

  test('a depth below the last floor is refused', () => {
    expect(() => runStudy({ ...few, depths: [8] })).toThrow('the last is floor 7')
  })

  test.each([
    ['a chain 10,000 deep', chain(10_000)],
    ['40,000 children', fan(40_000)],
  ])('it runs on %s', (_, lines) => {
    const { cells, size } = runStudy({ ...few, trials: 1 }, graphOfTaxonomy(sketch(lines)))
    expect(size).toBe(lines.length + 1)
    expect(cells[0].mean).toBeGreaterThan(0)
  })
})
