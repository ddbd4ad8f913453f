import { describe, expect, test } from 'vitest'
import { addTerms, dropUnlistedConcepts } from '@core/taxonomy/add-terms'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { restoredTaxonomy } from '@core/taxonomy/restore'
import { UndoHistory } from '@core/taxonomy/undo-history'
import { chain, fan, linesOf, sketch } from '../../support/sketch'

function edited(taxonomy, ...edits) {
  const hierarchy = new Hierarchy(taxonomy)
  for (const edit of edits) hierarchy.apply(planEdit(hierarchy, edit).changes)
  return hierarchy
}
const after = (lines, edit) => linesOf(edited(sketch(lines), edit).toTaxonomy())
const term = (label, ...synonyms) => ({ label, synonyms })

describe('an edit', () => {
  test.each([
    [['b <? a'], { type: 'accept', child: 'b', parent: 'a' }, ['b < a']],
    [['b <? a'], { type: 'accept', child: 'b', parent: 'a', relation: 'part' }, ['b <p a']],
    [['b < a', 'c'], { type: 'accept', child: 'b', parent: 'c' }, ['b < a', 'b < c']],
    [['b < a', 'c'], { type: 'move', child: 'b', from: 'a', to: 'c' }, ['b < c', 'b <x a']],
    [['a', 'b'], { type: 'move', child: 'b', to: 'a' }, ['b < a']],
    [
      ['c <? b', 'b <? a'],
      { type: 'move', child: 'b', from: 'a', to: 'c', overrule: true },
      ['b < c', 'b <x a'],
    ],
    [['c <? b', 'b < a'], { type: 'swap', child: 'c', parent: 'b' }, ['b < c', 'c < a', 'c <x b']],
    [['b <? a'], { type: 'relate', concept: 'b', other: 'a' }, ['b <x a']],
    [['b < a', 'b <? c'], { type: 'makeTop', concept: 'b' }, ['b <x a', 'b <x c']],
    [['c < b', 'd <? b', 'e <p b', 'b < a'], { type: 'delete', concept: 'b' }, ['c < a', 'd <? a', 'e <p a']],
    [['c < b', 'd <x b', 'b <? a'], { type: 'merge', concept: 'b', into: 'a' }, ['c < a', 'd <x a']],
    [['c < b', 'c <x a'], { type: 'merge', concept: 'b', into: 'a' }, ['c <x a']],
    [['c <? b', 'b <? a', 'd <? a'], { type: 'acceptSubtree', concept: 'b' }, ['b <? a', 'c < b', 'd <? a']],
    [['c < b', 'b < a', 'c < a'], { type: 'unlink', child: 'c', parent: 'a' }, ['b < a', 'c < b']],
  ])('on %j, %j gives %j', (lines, edit, expected) => expect(after(lines, edit)).toEqual(expected))

  test('that closes a cycle is refused with the path, and changes nothing', () => {
    const hierarchy = new Hierarchy(sketch(['c < b', 'b <? a', 'a < root']))
    expect(() => planEdit(hierarchy, { type: 'move', child: 'a', from: 'root', to: 'c' })).toThrow(
      'a → c → b → a',
    )
    expect(linesOf(hierarchy.toTaxonomy())).toEqual(['a < root', 'b <? a', 'c < b'])
  })

  test('that rejects proposes the next candidate that closes no cycle', () => {
    const candidates = [
      { parent: 'a', probability: 0.5 },
      { parent: 'c', probability: 0.3 },
      { parent: 'd', probability: 0.2 },
    ]
    const taxonomy = sketch(['b <? a', 'c <? b', 'd'], { b: { candidates } })
    taxonomy.links[0].confidence = 0.5
    const hierarchy = edited(taxonomy, { type: 'reject', child: 'b', parent: 'a' })
    expect(hierarchy.parentLinks('b')).toMatchObject([{ parent: 'd', status: 'proposed', confidence: 0.4 }])
  })

  test('that merges keeps every name, text and related pair', () => {
    const taxonomy = sketch(['a', 'b', 'c'], {
      a: { definition: 'First.' },
      b: {
        synonyms: ['bee'],
        definition: 'Second.',
        related: ['c'],
        translations: { de: { label: 'Biene' } },
      },
      c: { related: ['b'] },
    })
    const hierarchy = edited(taxonomy, { type: 'merge', concept: 'b', into: 'a' })
    expect(hierarchy.concepts.get('a')).toMatchObject({
      synonyms: ['b', 'bee'],
      definition: 'First.\n\nSecond.',
      related: ['c'],
      translations: { de: { label: 'Biene' } },
    })
    expect(hierarchy.concepts.get('c').related).toEqual(['a'])
    expect(hierarchy.retired.get('b').replacedBy).toBe('a')
  })

  test('never gives a deleted concept’s ID to another', () => {
    const hierarchy = edited(sketch([]), { type: 'add', label: 'Plasma' })
    const [id] = hierarchy.concepts.keys()
    const later = edited(
      hierarchy.toTaxonomy(),
      { type: 'delete', concept: id },
      { type: 'add', label: 'Plasma' },
    )
    expect([...later.concepts.keys()]).toHaveLength(1)
    expect(later.concepts.has(id)).toBe(false)
  })

  test('works on a chain 10,000 deep and on 40,000 children', () => {
    const deep = new Hierarchy(sketch(chain(10_000)))
    expect(() => planEdit(deep, { type: 'move', child: 'n0', to: 'n10000' })).toThrow('…')
    const wide = edited(sketch([...fan(40_000), 'n0 < root']), { type: 'delete', concept: 'n0' })
    expect(wide.childLinks('root')).toHaveLength(40_000)
  })
})

describe('a term list, on a curated taxonomy', () => {
  test('brings back no renamed, deleted or merged term, and no removed synonym', () => {
    const hierarchy = edited(
      sketch(['a', 'b', 'c'], { a: { synonyms: ['wrong'] } }),
      { type: 'describe', concept: 'a', text: { label: 'Alpha', synonyms: [] } },
      { type: 'delete', concept: 'b' },
      { type: 'merge', concept: 'c', into: 'a' },
    )
    const { added, retired } = addTerms(hierarchy, [
      term('a', 'wrong', 'right'),
      term('b'),
      term('c'),
      term('A'),
    ])
    expect(added.map((id) => hierarchy.label(id))).toEqual(['A'])
    expect(retired).toEqual(['b', 'c'])
    expect(hierarchy.concepts.get('a')).toMatchObject({ label: 'Alpha', synonyms: ['c', 'right'] })
  })

  test('drops only the unlisted concepts that nobody has touched', () => {
    const hierarchy = new Hierarchy(
      sketch(['b <? a', 'c < a', 'd', 'e'], { d: { edited: true }, e: { published: true } }),
    )
    dropUnlistedConcepts(hierarchy, [])
    expect([...hierarchy.concepts.keys()].sort()).toEqual(['a', 'c', 'd', 'e'])
  })
})

describe('an exported concept stays on record', () => {
  test('when its addition is undone', () => {
    const hierarchy = new Hierarchy(sketch([]))
    const history = new UndoHistory()
    const step = planEdit(hierarchy, { type: 'add', label: 'Plasma' })
    hierarchy.apply(step.changes)
    history.record(step)
    hierarchy.concepts.set(step.concept, { ...hierarchy.concepts.get(step.concept), published: true })
    hierarchy.apply(history.plan(hierarchy, 'undo').changes)
    expect(hierarchy.toTaxonomy()).toMatchObject({
      concepts: [],
      retired: [{ id: step.concept, published: true }],
    })
  })

  test('when a version without it is restored', () => {
    const present = sketch(['b < a', 'c < a'], { a: { published: true }, b: { published: true } })
    expect(restoredTaxonomy(present, sketch(['a']))).toMatchObject({
      concepts: [{ id: 'a', published: true }],
      retired: [{ id: 'b' }],
    })
  })
})
