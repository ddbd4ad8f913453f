import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unsortedOf } from '@core/taxonomy/families'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { levelCount, levelsOf } from '@core/taxonomy/levels'
import { planEdit } from '@core/taxonomy/plan-edit'
import type { Ranking } from '@core/taxonomy/ranking'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { reviewOf } from '@core/taxonomy/review-queue'
import { settledRoot } from '@core/taxonomy/top-level'
import { taxonomies } from '../../support/curation'
import { linesOf, sketch } from '../../support/sketch'

function flattened(lines: string[], levels: number) {
  const hierarchy = new Hierarchy(sketch(lines))
  hierarchy.apply(planEdit(hierarchy, { type: 'flatten', levels }).changes)
  return hierarchy
}

test('a level goes by the longest way up, and a single root is not counted', () => {
  const hierarchy = new Hierarchy(sketch(['a < root', 'b < a', 'c < b', 'c < root']))
  expect(Object.fromEntries(levelsOf(hierarchy))).toEqual({ root: 0, a: 1, b: 2, c: 3 })
})

test('flattening keeps each concept in its branches, and accepts no more than was accepted', () => {
  const hierarchy = flattened(['b < A', 'c < b', 'd <? c', 'e < d', 'y < X', 'c < y', 'c < A'], 2)
  expect(levelCount(hierarchy)).toBe(2)
  expect(linesOf(hierarchy.toTaxonomy()).toSorted()).toEqual(
    ['b < A', 'y < X', 'c < A', 'c < X', 'd <? A', 'd <? X', 'e <? A', 'e <? X'].toSorted(),
  )
})

test('flattening lifts a parent with its family, where that changes fewer links', () => {
  const hierarchy = flattened(['b < A', 'c < b', 'd < c', 'e < c', 'y < X', 'z < y', 'w < z'], 3)
  expect(linesOf(hierarchy.toTaxonomy()).toSorted()).toEqual(
    ['b < A', 'c < A', 'd < c', 'e < c', 'y < X', 'z < y', 'w < y'].toSorted(),
  )
})

test('flattening leaves no more levels than were asked for', () => {
  fc.assert(
    fc.property(taxonomies, fc.integer({ min: 2, max: 4 }), (taxonomy, levels) => {
      const hierarchy = new Hierarchy(taxonomy)
      hierarchy.apply(planEdit(hierarchy, { type: 'flatten', levels }).changes)
      expect(levelCount(hierarchy)).toBeLessThanOrEqual(levels)
    }),
    { seed: 20270104, numRuns: 500 },
  )
})

test('a ranking moves a term only where it may, and not below the last level', () => {
  const hierarchy = new Hierarchy(sketch(['b < A', 'c <? A', 'd <? A', 'y < X']))
  const figures = Float64Array.of(0.9, 0.9, NaN, NaN)
  const ranking = {
    conceptIds: ['c', 'd', 'b', 'X'],
    parent: Int32Array.of(2, 3, -1, -1),
    ...{ confidence: figures, entropy: figures, similarity: figures },
    candidateStarts: new Int32Array(5),
    candidateParents: new Int32Array(),
    candidateProbabilities: new Float64Array(),
  } as Ranking
  const moved = rankingChanges(hierarchy, ranking, { mayMove: (_, parent) => parent === 'b' })
  expect(
    moved.filter(({ table }) => table === 'links').map(({ before, after }) => (before ?? after).child),
  ).toEqual(['c', 'c'])
  hierarchy.apply(rankingChanges(hierarchy, ranking, { mostLevels: 2 }))
  expect(linesOf(hierarchy.toTaxonomy())).toEqual(expect.arrayContaining(['c <? A', 'd <? X']))
})

test('a new term that would sink below the last level goes higher up its branch, and keeps its candidates', () => {
  const heading = { heading: true, top: true }
  const hierarchy = new Hierarchy(sketch(['b < A', 'y < X', 'c', 'd'], { A: heading, X: heading }))
  const figures = Float64Array.of(0.9, 0.8, NaN)
  const ranking = {
    conceptIds: ['c', 'd', 'b'],
    parent: Int32Array.of(2, 0, -1),
    ...{ confidence: figures, entropy: figures, similarity: figures },
    candidateStarts: Int32Array.of(0, 1, 1, 1),
    candidateParents: Int32Array.of(2),
    candidateProbabilities: Float64Array.of(0.9),
  } as Ranking
  for (let round = 0; round < 2; round++) {
    hierarchy.apply(rankingChanges(hierarchy, ranking, { mostLevels: 2 }))
    expect(['c', 'd'].map((id) => hierarchy.parentLinks(id)[0]?.parent)).toEqual(['A', 'A'])
    expect(hierarchy.estimates.get('c').candidates).toEqual([{ parent: 'b', probability: 0.9 }])
  }
})

test('a root is settled once the curator has named it', () => {
  const hierarchy = new Hierarchy(sketch(['b <? a']))
  expect(settledRoot(hierarchy)).toBeUndefined()
  hierarchy.apply(planEdit(hierarchy, { type: 'nameRoot', label: 'a' }).changes)
  expect(settledRoot(hierarchy)).toBe('a')
})

test('an unsorted branch is flattened too, and a deleted heading leaves its terms unsorted', () => {
  const heading = { heading: true, top: true }
  const hierarchy = new Hierarchy(sketch(['a < A', 'b < B', 'y <? x'], { A: heading, B: heading }))
  hierarchy.apply(planEdit(hierarchy, { type: 'flatten', levels: 2 }).changes)
  hierarchy.apply(planEdit(hierarchy, { type: 'delete', concept: 'B' }).changes)
  expect(unsortedOf(hierarchy, reviewOf(hierarchy, 1))).toEqual(['b', 'x', 'y'])
})

test('a term that is given as a heading takes the spelling that was typed', () => {
  const hierarchy = new Hierarchy(sketch(['power grid']))
  const outline = [{ label: 'Power grids', children: [] }]
  hierarchy.apply(planEdit(hierarchy, { type: 'addOutline', outline, headings: true }).changes)
  expect([...hierarchy.concepts.values()]).toMatchObject([
    { id: 'power grid', label: 'Power grids', heading: true },
  ])
})
