import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { criterionValues, generalityRanks } from '@core/evaluation/criteria/criteria'
import { averageRanks, spearman, spearmanShortcut } from '@core/evaluation/criteria/spearman'

function graphOf(childrenOf: number[][]) {
  const starts = [0]
  for (const children of childrenOf) starts.push(starts.at(-1)! + children.length)
  return {
    size: childrenOf.length,
    starts: Int32Array.from(starts),
    children: Int32Array.from(childrenOf.flat()),
  }
}
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9))
const ranks = (...values: number[]) => averageRanks(Float64Array.from(values))

describe('on a graph worked by hand', () => {
  // 0 has the children 1 and 2; 1 has 2 (a horizontal edge), 3 and 4; 2 has 5.
  const graph = graphOf([[1, 2], [3, 4, 2], [5], [], [], []])
  const values = criterionValues(graph, 0)

  test('FloorRank is the mean of the floors reached', () => {
    expect([...values.floorRank]).toEqual([1, 2, 2.5, 3, 3, 3.5])
  })

  test('PageRank divides a child’s rank among its parents', () => {
    // In units of 0.15 / 6: a leaf has 1; node 2 has 1.85; node 1 has 1 + 0.85 × (2 + 0.925).
    expect([...values.pageRank]).toEqual(
      near([4.7495625, 3.48625, 1.85, 1, 1, 1].map((units) => units * 0.025)),
    )
  })

  test('Information Content follows from the leaves, or from document counts', () => {
    expect([...values.informationContent]).toEqual(near([4, 3, 1, 1, 1, 1].map((mass) => Math.log(4 / mass))))
    const counted = criterionValues(graph, 0, [0, 10, 2, 0, 5, 3]).informationContent
    expect([...counted]).toEqual(near([26, 21, 5, 1, 5, 3].map((mass) => Math.log(26 / mass))))
  })

  test('ranks put the most general first under every criterion', () => {
    const { floorRank, pageRank, informationContent } = generalityRanks(values)
    expect([...floorRank]).toEqual([1, 2, 3, 4.5, 4.5, 6])
    expect([...pageRank]).toEqual([1, 2, 3, 5, 5, 5])
    expect([...informationContent]).toEqual([1, 2, 4.5, 4.5, 4.5, 4.5])
  })
})

test('a floor reached by two paths counts once', () => {
  expect(criterionValues(graphOf([[1, 2, 3], [3], [3], []]), 0).floorRank[3]).toBe(2.5)
})

test('only PageRank follows a back edge', () => {
  const values = criterionValues(graphOf([[1], [2], [0]]), 0)
  expect([...values.floorRank]).toEqual([1, 2, 3])
  expect([...values.informationContent]).toEqual([0, 0, 0])
  expect([...values.pageRank]).toEqual(near([1 / 3, 1 / 3, 1 / 3]))
})

test('the criteria agree with their definitions written naively, on deep graphs with cycles', () => {
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 })
  fc.assert(
    fc.property(
      fc.array(fc.nat(1), { minLength: 1, maxLength: 120, size: 'max' }),
      pairs,
      (reaches, extra) => {
        const size = reaches.length + 1
        const childrenOf = Array.from({ length: size }, (): number[] => [])
        reaches.forEach((reach, at) => childrenOf[Math.max(0, at - reach)].push(at + 1))
        for (const [from, to] of extra.map((pair) => pair.map((node) => node % size))) {
          if (from !== to && !childrenOf[from].includes(to)) childrenOf[from].push(to)
        }

        const kept: number[][] = []
        const search = (node: number, path: number[]) => {
          kept[node] = childrenOf[node].filter((child) => !path.includes(child))
          for (const child of kept[node]) if (!kept[child]) search(child, [...path, child])
        }
        search(0, [0])
        const floors = kept.map(() => new Set<number>())
        const visit = (node: number, floor: number) => {
          floors[node].add(floor)
          for (const child of kept[node]) visit(child, floor + 1)
        }
        visit(0, 1)
        const mass = (node: number): number => kept[node].reduce((sum, child) => sum + mass(child), 0) || 1
        const parents = childrenOf.map((_, node) => childrenOf.filter((each) => each.includes(node)).length)
        let rank = childrenOf.map(() => 1 / size)
        for (let round = 0; round < 200; round++) {
          rank = childrenOf.map(
            (each) => 0.15 / size + 0.85 * each.reduce((sum, child) => sum + rank[child] / parents[child], 0),
          )
        }

        const values = criterionValues(graphOf(childrenOf), 0)
        expect([...values.floorRank]).toEqual(
          near(floors.map((set) => [...set].reduce((a, b) => a + b) / set.size)),
        )
        expect([...values.informationContent]).toEqual(
          near(kept.map((_, node) => Math.log(mass(0) / mass(node)))),
        )
        expect([...values.pageRank]).toEqual(near(rank))
      },
    ),
    { seed: 1, numRuns: 40 },
  )
})

test('Information Content stays finite where paths outnumber any float', () => {
  const ladder = Array.from({ length: 3000 }, (_, node) =>
    [node + 1, node + 2].filter((child) => child < 3000),
  )
  const { informationContent } = criterionValues(graphOf(ladder), 0)
  // The masses are Fibonacci numbers.
  expect(informationContent[1]).toBeCloseTo(Math.log((1 + Math.sqrt(5)) / 2), 9)
})

describe('Spearman', () => {
  test('values within a relative 10⁻⁹ share their average rank', () => {
    expect([...ranks(0.1 + 0.2, 5, 0.3, 0, 0.3000001)]).toEqual([2.5, 5, 2.5, 1, 4])
  })

  test('with ties, it equals scipy.stats.spearmanr and the shortcut is higher', () => {
    const [first, second] = [ranks(1, 2, 2, 3, 3, 3, 9), ranks(5, 1, 4, 4, 7, 8, 8)]
    expect(spearman(first, second)).toBeCloseTo(0.6193004463479486, 12)
    // The ranks differ by 3, 1.5, 0, 2.5, 0, 1.5 and 0.5.
    expect(spearmanShortcut(first, second)).toBeCloseTo(1 - (6 * 20) / 336, 12)
  })

  test('it does not exist when all of one side tie', () => {
    expect(spearman(ranks(1, 1, 1), ranks(1, 2, 3))).toBeNaN()
  })
})
