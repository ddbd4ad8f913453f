import fc from 'fast-check'
import { expect, test } from 'vitest'
import { noDecisions } from '@core/drafting/decisions'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { generalFirst } from '@core/drafting/heymann/generality'
import { heymannRanking } from '@core/drafting/heymann/heymann'
import { insertTerms } from '@core/drafting/heymann/insertion'
import { betweennessInBlocks, betweennessTask } from '@core/graph/betweenness-blocks'
import type { Graph } from '@core/graph/graph'
import { anyGraph, graphOf, type Edge } from '../../support/graphs'

function termsOf(graph: Graph, documentCounts = new Array(graph.size).fill(1)) {
  const labels = documentCounts.map((_, term) => `t${term}`)
  return { graph, labels, conceptIds: labels, documentCounts }
}

const undecided = noDecisions()
const draft = (terms, settings, decisions = undecided) =>
  heymannRanking(terms, { ...defaultDraftSettings, method: 'heymann', ...settings }, decisions, {
    report() {},
  } as never)
const variant = { centrality: 'closeness', weighted: false, rerank: false, tauS: 0 } as const

// prettier-ignore
const kite = termsOf(graphOf(5, [[0, 1, 0.5], [0, 2, 0.3], [1, 2, 0.3], [0, 3, 0.1], [2, 3, 0.3]]), [1, 1, 1, 1, 0])

test('links, entropies and candidates, worked out by hand', () => {
  const ranking = insertTerms(kite, [0, 1, 2, 3])
  // Term 2 is as like 0 as 1, and takes the earlier. Term 4 never occurs.
  expect([...ranking.parent]).toEqual([-1, 0, 0, 2, -1])
  expect(ranking.entropy[1]).toBe(0)
  expect(ranking.entropy[2]).toBeCloseTo(1, 12)
  expect(ranking.entropy[3]).toBeCloseTo(-(0.25 * Math.log(0.25) + 0.75 * Math.log(0.75)) / Math.log(3), 12)
  expect([...ranking.candidateParents.slice(ranking.candidateStarts[3])]).toEqual([2, 0])
  expect(ranking.candidateProbabilities[ranking.candidateStarts[3]]).toBeCloseTo(0.75, 12)
})

test('a link needs a similarity above τR', async () => {
  const { parent } = await draft(kite, { centrality: 'frequency', tauR: 0.3 })
  expect([...parent]).toEqual([-1, 0, -1, -1, -1])
})

test('a small component does not win by closeness', async () => {
  // prettier-ignore
  const terms = termsOf(graphOf(7, [[0, 1], [2, 3], [3, 4], [4, 5], [5, 6]]))
  expect(await generalFirst(terms, variant)).toEqual([4, 3, 5, 2, 6, 0, 1])
})

test('ties go to the more frequent term, then to the first label by code point', async () => {
  const terms = { ...termsOf(graphOf(5, []), [1, 1, 1, 2, 1]), labels: ['😀', 'ｚ', 'a', 'z', 'B'] }
  expect(await generalFirst(terms, variant)).toEqual([3, 4, 2, 1, 0])
})

const variants = fc.record({
  centrality: fc.constantFrom('closeness', 'betweenness'),
  weighted: fc.boolean(),
  rerank: fc.boolean(),
  tauS: fc.constantFrom(0, 0.15),
})

test('reranking picks the most general of the remaining terms at every step', async () => {
  await fc.assert(
    fc.asyncProperty(anyGraph(40), variants, async (graph, settings) => {
      const terms = termsOf(graph)
      for (const term of await generalFirst(terms, { ...settings, rerank: true })) {
        expect((await generalFirst(terms, { ...settings, rerank: false }))[0]).toBe(term)
        terms.documentCounts[term] = 0
      }
    }),
    { seed: 3 },
  )
})

test('the consensus holds the links on which closeness and betweenness agree', async () => {
  await fc.assert(
    fc.asyncProperty(anyGraph(20), async (graph) => {
      const [first, second, both] = await Promise.all(
        [{}, { centrality: 'betweenness' }, { method: 'consensus' }].map((settings) =>
          draft(termsOf(graph), settings),
        ),
      )
      expect(both.parent).toEqual(
        first.parent.map((parent, term) => (parent === second.parent[term] ? parent : -1)),
      )
    }),
    { seed: 4, numRuns: 40 },
  )
})

test('an accepted parent goes before its child, and a rejected one gives way to the next', () => {
  const decisions = {
    ...undecided,
    accepted: [{ child: 't0', parent: 't1', teach: true }],
    rejected: [{ child: 't3', parent: 't2' }],
  }
  expect([...insertTerms(kite, [0, 1, 2, 3], decisions).parent]).toEqual([-1, -1, 1, 0, -1])
})

test('decisions stand, and no proposal closes a cycle', async () => {
  const pairs = fc.array(fc.tuple(fc.nat(99), fc.nat(99)))
  await fc.assert(
    fc.asyncProperty(
      anyGraph(15),
      variants,
      fc.constantFrom('heymann', 'consensus'),
      pairs,
      pairs,
      async (graph, settings, method, ...picked) => {
        const [accepted, rejected] = picked.map((list) =>
          list.map((pair) => pair.map((term) => term % graph.size)),
        )
        const links = accepted.filter(([child, parent]) => child < parent)
        const named = (list) => list.map(([child, parent]) => ({ child: `t${child}`, parent: `t${parent}` }))
        const terms = termsOf(
          graph,
          Array.from({ length: graph.size }, (_, term) => term % 5),
        )
        const { parent } = await draft(
          terms,
          { ...settings, method },
          { ...undecided, accepted: named(links), rejected: named(rejected), tops: ['t1'] },
        )

        expect(parent[1] ?? -1).toBe(-1)
        for (const [child] of links) expect(parent[child]).toBe(-1)
        for (const [child, banned] of rejected) expect(parent[child]).not.toBe(banned)
        let left = [...links, ...Array.from(parent, (each, child) => [child, each])]
        for (let round = 0; round <= graph.size; round++) {
          left = left.filter(([, above]) => left.some(([child]) => child === above))
        }
        expect(left).toEqual([])
      },
    ),
    { seed: 5 },
  )
})

test('a chain of 10,000 accepted links', () => {
  const terms = termsOf(
    graphOf(10_002, [
      [0, 10_001],
      [0, 10_000],
    ]),
  )
  const accepted = terms.labels
    .slice(0, 10_000)
    .map((child, at) => ({ child, parent: `t${at + 1}`, teach: true }))
  const { parent } = insertTerms(terms, [...terms.labels.keys()], { ...undecided, accepted })
  expect([parent[10_000], parent[10_001]]).toEqual([-1, 0])
})

test('betweenness has the same bits wherever and in whatever order its blocks are computed', async () => {
  const edges = fc.sample(fc.noBias(fc.tuple(fc.nat(999), fc.nat(999))), { seed: 6, numRuns: 30_000 })
  const work = { graph: graphOf(1000, edges as Edge[]), weighted: false }
  let blocks = 0
  const backwards = async (_, ranges) => {
    const { drain } = await betweennessTask.open(work, {} as never)
    const parts = await drain({ inputs: [...ranges].reverse(), taken: new Int32Array(1) })
    blocks = parts.length
    return parts.map(([, part]) => part).reverse()
  }
  expect(await betweennessInBlocks(work, backwards)).toEqual(await betweennessInBlocks(work))
  expect(blocks).toBeGreaterThan(1)
})
