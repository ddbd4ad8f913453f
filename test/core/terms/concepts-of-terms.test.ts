import { expect, test } from 'vitest'
import { addTerms, dropUnlistedConcepts } from '@core/taxonomy/add-terms'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { editsForTerms, lastingConcepts } from '@core/terms/concepts-of-terms'
import type { ListedTerm } from '@core/terms/term'
import { merged, rewritten, withThesaurus } from '@core/terms/term-edits'
import { linesOf, sketch } from '../../support/sketch'

const term = (label: string, ...synonyms: string[]) => ({ label, synonyms, included: true })
const list = [
  term('mammal'),
  term('dog', 'cur', 'cat'),
  term('hound'),
  term('beagle'),
  term('cat'),
  term('pet'),
]
const curated = () =>
  new Hierarchy(
    sketch(['dog <? mammal', 'hound < mammal', 'beagle < hound', 'cat < mammal'], {
      dog: { synonyms: ['cur', 'cat'] },
    }),
  )

/** The taxonomy after a change of its list, as a redraft finds it. */
function after(
  changed: ListedTerm[],
  renamed?: Record<string, string>,
  before = list,
  hierarchy = curated(),
) {
  const edits = editsForTerms(hierarchy, before, changed, new Map(Object.entries(renamed ?? {})))
  hierarchy.apply(planEdit(hierarchy, { type: 'batch', summary: '', edits }).changes)
  dropUnlistedConcepts(hierarchy, changed)
  addTerms(hierarchy, changed)
  return { hierarchy, lines: linesOf(hierarchy.toTaxonomy()) }
}

test('merging terms merges their concepts, and the decisions carry over', () => {
  const lines = ['beagle < dog', 'cat < mammal', 'dog < mammal']
  expect(after(merged(list, new Set(['dog', 'hound']), 'dog')).lines).toEqual(lines)
  expect(after(withThesaurus(list, [term('dog', 'hound')], [])).lines).toEqual(lines)
})

test('terms that merge under one that is not drafted yet become its concept', () => {
  const { lines } = after(merged(list, new Set(['hound', 'cat', 'pet']), 'pet'))
  expect(lines).toEqual(['beagle < pet', 'dog <? mammal', 'pet < mammal'])
})

test('renaming a term renames its concept', () => {
  const { hierarchy } = after(rewritten(list, 'hound', term('scent hound')), { hound: 'scent hound' })
  expect(hierarchy.label('hound')).toBe('scent hound')
  expect(hierarchy.concepts.size).toBe(list.length)
})

test('a synonym that is taken off a term leaves its concept, and can come back', () => {
  const without = rewritten(list, 'dog', term('dog', 'cat'))
  const { hierarchy } = after(without)
  expect(hierarchy.concepts.get('dog')!.synonyms).toEqual(['cat'])
  after(list, {}, without, hierarchy)
  expect(hierarchy.concepts.get('dog')!.synonyms).toEqual(['cat', 'cur'])
})

test('removing a term that is also a synonym merges nothing', () => {
  expect(editsForTerms(curated(), list, list.toSpliced(4, 1))).toEqual([])
})

test('only concepts that were worked on outlast their terms', () => {
  expect(lastingConcepts(curated(), list.slice(1, 3)).map(({ label }) => label)).toEqual(['hound'])
})
