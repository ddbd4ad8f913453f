import { expect, test } from 'vitest'
import { compareTaxonomies } from '@core/taxonomy/diff/compare'
import { overlayOf } from '@core/taxonomy/diff/overlay'
import { metadataDifferences } from '@core/taxonomy/diff/text-differences'
import type { Edit } from '@core/taxonomy/edit'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import { planEdit } from '@core/taxonomy/plan-edit'
import { chain, fan, sketch } from '../../support/sketch'

const words = (before: Taxonomy, after: Taxonomy) =>
  compareTaxonomies(before, after).map(({ phrase }) => phrase.join(''))

const blood = sketch(
  [
    'Cells < Blood',
    'Plasma <? Blood',
    'Serum < Cells',
    'White < Cells',
    'Leukocytes < Cells',
    'Monocytes < White',
    'Monocytes < Cells',
    'Clot',
  ],
  { White: { synonyms: ['WBC'] }, Serum: { definition: 'Old.' } },
)

test.each<[Edit, ...string[]]>([
  [{ type: 'move', child: 'Serum', from: 'Cells', to: 'Plasma' }, 'moved Serum from Cells to Plasma'],
  [{ type: 'move', child: 'Clot', to: 'Blood' }, 'placed Clot under Blood'],
  [{ type: 'accept', child: 'Serum', parent: 'Plasma' }, 'placed Serum under Plasma as well'],
  [{ type: 'unlink', child: 'Monocytes', parent: 'Cells' }, 'removed the link from Monocytes to Cells'],
  [
    { type: 'reject', child: 'Plasma', parent: 'Blood' },
    'took Plasma from under Blood, leaving it without a parent',
  ],
  [{ type: 'makeTop', concept: 'Serum' }, 'moved Serum from Cells to the top'],
  [{ type: 'makeTop', concept: 'Blood' }, 'confirmed Blood as a top concept'],
  [
    { type: 'accept', child: 'Plasma', parent: 'Blood', relation: 'part' },
    'accepted Plasma as a part of Blood',
  ],
  [
    { type: 'accept', child: 'Cells', parent: 'Blood', relation: 'part' },
    'made Cells a part of Blood instead of a kind',
  ],
  [{ type: 'add', label: 'Platelets', parent: 'Cells' }, 'added Platelets under Cells'],
  [{ type: 'delete', concept: 'Serum' }, 'removed Serum, which was under Cells'],
  [{ type: 'merge', concept: 'White', into: 'Leukocytes' }, 'merged White into Leukocytes'],
  [{ type: 'relate', concept: 'Serum', other: 'Clot' }, 'related Clot to Serum'],
  [{ type: 'describe', concept: 'Cells', text: { label: 'Blood cells' } }, 'renamed Cells to Blood cells'],
  [
    { type: 'describe', concept: 'White', text: { synonyms: ['W'] } },
    'gave White the synonym W',
    'took the synonym WBC from White',
  ],
  [
    { type: 'describe', concept: 'Serum', text: { definition: 'New.', note: 'Ask.' } },
    'added the note of Serum: “Ask.”',
    'changed the definition of Serum to: “New.”',
  ],
])('%j is put in words', (edit, ...expected) => {
  const hierarchy = new Hierarchy(blood)
  hierarchy.apply(planEdit(hierarchy, edit).changes)
  expect(words(blood, hierarchy.toTaxonomy())).toEqual(expected)
  expect(words(hierarchy.toTaxonomy(), blood)).not.toEqual([])
})

function edited(taxonomy: Taxonomy, ...edits: Edit[]) {
  const hierarchy = new Hierarchy(taxonomy)
  for (const edit of edits) hierarchy.apply(planEdit(hierarchy, edit).changes)
  return hierarchy.toTaxonomy()
}

test('a new relation is listed with a move, too', () => {
  const after = edited(blood, {
    type: 'move',
    child: 'Serum',
    from: 'Cells',
    to: 'Plasma',
    relation: 'topic',
  })
  expect(words(blood, after)).toEqual(['moved Serum from Cells to Plasma, as a topic'])
})

test('edits to a concept that was then merged are listed, through a chain of merges', () => {
  const after = edited(
    blood,
    { type: 'describe', concept: 'Serum', text: { label: 'Sera', definition: 'New.' } },
    { type: 'merge', concept: 'Serum', into: 'Clot' },
    { type: 'merge', concept: 'Clot', into: 'Leukocytes' },
  )
  expect(words(blood, after)).toEqual([
    'merged Clot into Leukocytes',
    'merged Sera into Leukocytes',
    'renamed Serum to Sera',
    'added the definition of Leukocytes: “New.”',
    'changed or removed the definition of Serum, which was “Old.”',
  ])
})

test('notations, mappings, scopes, languages and order are compared', () => {
  const before = sketch(['a'], { a: { synonyms: ['x'], mappings: [{ relation: 'close', iri: 'urn:1' }] } })
  const a = {
    synonyms: ['x'],
    synonymScopes: { x: 'broad' },
    notation: '1.2',
    language: 'la',
    order: 1,
  } as const
  const after = sketch(['a'], {
    a: { ...a, synonyms: ['x'], mappings: [{ relation: 'exact', iri: 'urn:1' }] },
  })
  expect(words(before, after)).toEqual([
    'added the notation of a: “1.2”',
    'changed the language of a to: “la”',
    'changed the place of a among its siblings',
    'changed x, a synonym of a, from exact to broad',
    'gave a the exact match urn:1',
    'took the close match urn:1 from a',
  ])
})

test('a new title and licence are listed', () => {
  const later = { ...blood.metadata, title: 'Blood', licence: 'CC0' }
  expect(metadataDifferences(blood.metadata, later).map(({ phrase }) => phrase.join(''))).toEqual([
    'changed the title of the taxonomy to: “Blood”',
    'added the licence of the taxonomy: “CC0”',
  ])
})

test('the drafter’s changes are told from the curator’s, and come last', () => {
  const group = { status: 'proposed' } as const
  const before = sketch(['a <? p', 'b <? p', 'c <? p', 'q', 'old'], { old: group })
  const after = sketch(['a <? q', 'b <x p', 'b <? q', 'c < q', 'new'], { new: group })
  expect(
    compareTaxonomies(before, after).map(({ phrase, byDrafter }) => [phrase.join(''), byDrafter]),
  ).toEqual([
    ['moved c from p to q', undefined],
    ['took b from under p; it is now proposed under q', undefined],
    ['the drafter proposed the group new', true],
    ['the drafter withdrew the group old', true],
    ['the drafter moved a from p to q', true],
  ])
})

test('scores and the order of rows are no change', () => {
  const links = blood.links.map((link) => ({ ...link, confidence: 0.3 })).reverse()
  expect(words(blood, { ...blood, links, concepts: blood.concepts.toReversed() })).toEqual([])
})

test('under other IDs, concepts are paired by IRI and then by label', () => {
  const before = sketch(['b < a', 'c < a'], { b: { iri: 'https://x.test/1' } })
  const after = sketch(['2 < 1', '3 < 2'], {
    1: { label: 'a' },
    2: { label: 'bee', iri: 'https://x.test/1' },
    3: { label: 'c' },
  })
  expect(words(before, after)).toEqual(['renamed b to bee', 'moved c from a to bee'])
})

test('IDs that two files share by numbering their rows are not believed', () => {
  const numbered = (...labels: string[]) =>
    Object.fromEntries(labels.map((label, at) => [`c${at}`, { label }]))
  const before = sketch(['c1 < c0', 'c2 < c0'], numbered('Blood', 'Plasma', 'Serum'))
  const after = sketch(['c0 < c1', 'c2 < c1', 'c3 < c1'], numbered('Antibodies', 'Blood', 'Plasma', 'Serum'))
  expect(words(before, after)).toEqual(['added Antibodies under Blood'])
})

test('a merge is recognised in a format that keeps no retired concepts', () => {
  const after = sketch(['b < a', 'd < b'], { b: { synonyms: ['c'] } })
  expect(words(sketch(['b < a', 'c < a', 'd < c']), after)).toEqual(['merged c into b'])
})

test('a change in another language names it', () => {
  const translated = (label: string) => sketch(['a'], { a: { translations: { de: { label } } } })
  expect(words(translated('Blut'), translated('Serum'))).toEqual(['changed the label of a to: “Serum” (de)'])
})

test('a chain 10,000 deep is compared with 40,000 children', () => {
  expect(compareTaxonomies(sketch(chain(10_000)), sketch(fan(40_000)))).toHaveLength(39_999)
})

test('the overlay holds the changes and what lies above them, and no cycle after a swap', () => {
  const before = sketch([
    'b < a',
    'c < b',
    'same < a',
    'gone < a',
    'moved < b',
    'seen <? a',
    'twin < a',
    'kid < twin',
  ])
  const after = sketch(['c < a', 'b < c', 'same < a', 'new < a', 'moved < c', 'seen < a', 'kid < same'], {
    same: { synonyms: ['twin'] },
  })
  const { concepts, links } = overlayOf(before, after)
  expect(Object.fromEntries(concepts.map(({ id, change }) => [id, change ?? '']))).toEqual({
    a: '',
    b: '',
    c: '',
    moved: '',
    seen: '',
    same: 'changed',
    new: 'added',
    gone: 'removed',
    twin: 'removed',
  })
  expect(
    Object.fromEntries(links.map(({ child, parent, change }) => [`${child} < ${parent}`, change ?? ''])),
  ).toEqual({
    'c < a': 'added',
    'b < c': 'added',
    'new < a': 'added',
    'moved < c': 'added',
    'same < a': '',
    'seen < a': 'reviewed',
    'b < a': 'removed',
    'gone < a': 'removed',
    'moved < b': 'removed',
    'twin < a': 'removed',
  })
})
