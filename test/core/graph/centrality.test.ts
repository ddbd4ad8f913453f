import fc from 'fast-check'
import { expect, test } from 'vitest'
import { betweenness } from '@core/graph/betweenness'
import { farness } from '@core/graph/closeness'
import { componentsOf, edgesAbove, type Graph } from '@core/graph/graph'
import { ShrinkingBetweenness } from '@core/graph/shrinking-betweenness'
import { weightedBetweenness } from '@core/graph/weighted-betweenness'
import { anyGraph, chain, graphOf } from '../../support/graphs'

/** Floyd and Warshall's distances and path counts, in whole numbers so that ties are exact. */
function allPairs({ size, starts, neighbours, weights }: Graph, lengthOf: (weight: number) => number) {
  const distance = Array.from({ length: size }, () => new Array<number>(size).fill(Infinity))
  const paths = distance.map((row) => row.map(() => 0))
  for (let node = 0; node < size; node++) {
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      distance[node][neighbours[edge]] = lengthOf(weights[edge])
      paths[node][neighbours[edge]] = 1
    }
  }
  for (let via = 0; via < size; via++) {
    for (let from = 0; from < size; from++) {
      for (let to = 0; to < size; to++) {
        const through = distance[from][via] + distance[via][to]
        if (from === to || through > distance[from][to]) continue
        if (through < distance[from][to]) paths[from][to] = 0
        distance[from][to] = through
        paths[from][to] += paths[from][via] * paths[via][to]
      }
    }
  }
  return { distance, paths }
}

function byDefinition(graph: Graph, lengthOf: (weight: number) => number) {
  const { distance, paths } = allPairs(graph, lengthOf)
  return distance.map((_, via) => {
    let sum = 0
    for (let from = 0; from < graph.size; from++) {
      for (let to = 0; to < from; to++) {
        if (paths[from][to] > 0 && distance[from][via] + distance[via][to] === distance[from][to]) {
          sum += (paths[from][via] * paths[via][to]) / paths[from][to]
        }
      }
    }
    return expect.closeTo(sum, 8)
  })
}

test('betweenness of a square with a tail', () => {
  // prettier-ignore
  const graph = graphOf(5, [[0, 1], [1, 2], [2, 3], [3, 0], [0, 4]])
  expect([...betweenness(graph)]).toEqual([3.5, 1, 0.5, 1, 0])
})

test.each([
  ['by hops', betweenness, () => 1],
  ['by length', weightedBetweenness, (weight: number) => Math.round(10 - weight * 10)],
])('betweenness %s follows its definition, in one run or in two', (_, measure, lengthOf) => {
  fc.assert(
    fc.property(anyGraph(30), (graph) => {
      const expected = byDefinition(graph, lengthOf)
      expect([...measure(graph)]).toEqual(expected)
      const rest = measure(graph, graph.size >> 1)
      expect([...measure(graph, 0, graph.size >> 1)].map((part, node) => part + rest[node])).toEqual(expected)
    }),
    { seed: 1 },
  )
})

test('betweenness that is kept up as nodes go equals that of the remaining graph', () => {
  fc.assert(
    fc.property(anyGraph(30), (graph) => {
      const shrinking = new ShrinkingBetweenness(graph)
      for (let gone = 0; gone < graph.size; gone++) {
        shrinking.remove(gone)
        const expected = new Array(graph.size).fill(0)
        for (const part of componentsOf(graph, (node) => node > gone)) {
          betweenness(part.graph).forEach(
            (score, node) => (expected[part.members[node]] = score && expect.closeTo(score, 10)),
          )
        }
        expect([...shrinking.scores]).toEqual(expected)
      }
    }),
    { seed: 7 },
  )
})

test('farness is the sum of hops, also with more sources than one search holds', () => {
  fc.assert(
    fc.property(anyGraph(170), (whole) => {
      for (const { graph } of componentsOf(whole, () => true)) {
        const sums = allPairs(graph, () => 1).distance.map((row) =>
          row.reduce((sum, hops) => (hops < Infinity ? sum + hops : sum), 0),
        )
        expect([...farness(graph)]).toEqual(sums)
      }
    }),
    { seed: 2, numRuns: 25 },
  )
})

test('a long chain', () => {
  const graph = chain(2001)
  expect(farness(graph)[0]).toBe((2000 * 2001) / 2)
  expect(betweenness(graph)[1000]).toBe(1000 * 1000)
})

test('a threshold or a dropped node splits a graph', () => {
  // prettier-ignore
  const graph = graphOf(5, [[0, 1, 0.5], [1, 2, 0.2], [2, 3, 0.5], [3, 4, 0.5]])
  const members = (parts: { members: Int32Array }[]) => parts.map((part) => [...part.members].join(''))
  expect(members(componentsOf(edgesAbove(graph, 0.2), () => true))).toEqual(['01', '234'])
  expect(members(componentsOf(graph, (node) => node !== 3))).toEqual(['012', '4'])
})
