import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '@core/input-error'
import { changesBetween } from '@core/taxonomy/changes-between'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { rankingReversal } from '@core/taxonomy/ranking-reversal'
import { reviewAfter, reviewOf } from '@core/taxonomy/review-queue'
import { editOf, editTypes, faultsOf, rankingOf, scripts, taxonomies } from '../../support/curation'
import { MemoryProject } from '../../support/memory-project'
import { linesOf, sketch } from '../../support/sketch'

const seed = 20270102

function tryEdit(project, move, at) {
  if (project.hierarchy.concepts.size === 0) return
  try {
    project.edit(editOf(project.hierarchy, move, `new ${at}`))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  expect(faultsOf(project.hierarchy)).toEqual([])
}

test('any edits keep the taxonomy sound, undo to where it began, and redo to where it ended', () => {
  fc.assert(
    fc.property(taxonomies, scripts(...editTypes, 'flatten'), (start, script) => {
      const project = new MemoryProject(start)
      script.forEach((move, at) => tryEdit(project, move, at))
      const end = project.hierarchy.toTaxonomy()
      while (project.travel('undo'));
      expect(changesBetween(start, project.hierarchy.toTaxonomy())).toEqual([])
      while (project.travel('redo'));
      expect(changesBetween(end, project.hierarchy.toTaxonomy())).toEqual([])
    }),
    { seed, numRuns: 300 },
  )
})

test('re-rankings are taken back to the very proposals and groups from before', () => {
  fc.assert(
    fc.property(taxonomies, fc.nat(99), fc.array(fc.nat(99), { maxLength: 3 }), (start, first, later) => {
      const hierarchy = new Hierarchy(start)
      const rerank = (at) => {
        const changes = rankingChanges(hierarchy, rankingOf(hierarchy, at))
        hierarchy.apply(changes)
        return changes
      }
      rerank(first)
      const state = () => [linesOf(hierarchy.toTaxonomy()), [...hierarchy.concepts.keys()].sort()]
      const before = state()
      hierarchy.apply(rankingReversal(hierarchy, later.flatMap(rerank), []))
      expect(state()).toEqual(before)
    }),
    { seed, numRuns: 200 },
  )
})

test('taking a re-ranking back does not restore a proposal that the undone edit made', () => {
  const project = new MemoryProject(sketch(['b <? a', 'c']))
  project.edit({ type: 'merge', concept: 'b', into: 'c' })
  const inherited = project.hierarchy.link('c', 'a')
  const reranked = [{ table: 'links', before: inherited, after: { ...inherited, confidence: 0.9 } }]
  project.rerank(reranked)
  project.travel('undo')
  project.rerank(rankingReversal(project.hierarchy, reranked, project.store.stored.log.at(-1).changes))
  expect(linesOf(project.hierarchy.toTaxonomy())).toEqual(['b <? a'])
})

test('concepts that are excluded or deleted, and brought back in any order, are whole and where they stood', () => {
  const state = ({ hierarchy }) => ({
    concepts: Object.fromEntries(
      [...hierarchy.concepts.values()].map(({ id, related, ...rest }) => [
        id,
        { ...rest, related: related?.toSorted() },
      ]),
    ),
    links: linesOf(hierarchy.toTaxonomy()),
  })
  fc.assert(
    fc.property(taxonomies, fc.array(fc.nat(99), { minLength: 1 }), fc.boolean(), (start, picks, deletes) => {
      const project = new MemoryProject(start)
      const terms = start.concepts.filter(({ status }) => !status)
      fc.pre(terms.length > 0)
      const concepts = [...new Set(picks.map((at) => terms[at % terms.length].id))]
      for (const concept of concepts)
        project.edit({ type: 'describe', concept, text: { definition: 'Kept.' } })
      const before = state(project)
      project.edit({ type: deletes ? 'deleteAll' : 'exclude', concepts })
      project.restart()
      project.edit({ type: 'include', concepts: concepts.toSorted() })
      expect(state(project)).toEqual(before)
    }),
    { seed, numRuns: 400 },
  )
})

test.each([
  ['bc', 'bc'],
  ['bc', 'cb'],
  ['cb', 'bc'],
  ['cb', 'cb'],
])('a parent and its child that go as %s and come back as %s are as they were', (going, coming) => {
  const project = new MemoryProject(sketch(['b < a', 'c < b']))
  for (const concept of going) project.edit({ type: 'delete', concept })
  for (const concept of coming) project.edit({ type: 'include', concepts: [concept] })
  expect(linesOf(project.hierarchy.toTaxonomy())).toEqual(['b < a', 'c < b'])
})

test('a child that was placed since stays where it is when its parent is brought back', () => {
  const project = new MemoryProject(sketch(['b < a', 'c < b', 'd < b', 'x']))
  project.edit({ type: 'delete', concept: 'b' })
  project.edit({ type: 'move', child: 'c', from: 'a', to: 'x' })
  project.edit({ type: 'addTerms', terms: [{ label: 'b', synonyms: [] }], revive: true })
  expect(linesOf(project.hierarchy.toTaxonomy())).toEqual(['b < a', 'c < x', 'd < b'])
})

test('the queue and the parentless, kept up edit by edit, are those worked out afresh', () => {
  const outline = ({ queue, reviewed, proposedUnder }) => [
    reviewed,
    proposedUnder,
    queue.map(({ concept, link }) => [concept, link]),
  ]
  fc.assert(
    fc.property(taxonomies, scripts(...editTypes, 'flatten'), (start, script) => {
      const project = new MemoryProject(start)
      const { hierarchy } = project
      let review = reviewOf(hierarchy, 0.5)
      const parentless = hierarchy.parentless()
      script.forEach((move, at) => {
        const before = hierarchy.toTaxonomy()
        tryEdit(project, move, at)
        review = reviewAfter(review, changesBetween(before, hierarchy.toTaxonomy()), hierarchy, 0.5)
        expect(outline(review)).toEqual(outline(reviewOf(hierarchy, 0.5)))
        expect(parentless).toEqual(new Hierarchy(hierarchy.toTaxonomy()).parentless())
      })
    }),
    { seed, numRuns: 100 },
  )
})
