import { describe, expect, test } from 'vitest'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { chain, fan, linesOf, sketch } from '../../support/sketch'

function edited(taxonomy, ...edits) {
  const hierarchy = new Hierarchy(taxonomy)
  for (const edit of edits) hierarchy.apply(planEdit(hierarchy, edit).changes)
  return hierarchy
}
const after = (lines, edit) => linesOf(edited(sketch(lines), edit).toTaxonomy())

describe('an edit', () => {
  test.each([
    [['b <? a'], { type: 'accept', child: 'b', parent: 'a' }, ['b < a']],
    [['b <? a'], { type: 'accept', child: 'b', parent: 'a', relation: 'part' }, ['b <p a']],
    [['b < a', 'c'], { type: 'accept', child: 'b', parent: 'c' }, ['b < a', 'b < c']],
    [['b < a', 'c'], { type: 'move', child: 'b', from: 'a', to: 'c' }, ['b < c']],
    [['a', 'b'], { type: 'move', child: 'b', to: 'a' }, ['b < a']],
    [['c <? b', 'b <? a'], { type: 'move', child: 'b', from: 'a', to: 'c', overrule: true }, ['b < c']],
    [['c <? b', 'b < a'], { type: 'swap', child: 'c', parent: 'b' }, ['b < c', 'c < a']],
    [['b <? a'], { type: 'relate', concept: 'b', other: 'a' }, ['b <x a']],
    [['b < a', 'b <? c'], { type: 'makeTop', concept: 'b' }, []],
    [['c < b', 'd <? b', 'e <p b', 'b < a'], { type: 'delete', concept: 'b' }, ['c < a', 'd <? a', 'e <p a']],
    [['c < b', 'd <x b', 'b <? a'], { type: 'merge', concept: 'b', into: 'a' }, ['c < a', 'd <x a']],
    [['c < b', 'c <x a'], { type: 'merge', concept: 'b', into: 'a' }, ['c < a']],
    [['c <? b', 'b <? a', 'd <? a'], { type: 'acceptSubtree', concept: 'b' }, ['b <? a', 'c < b', 'd <? a']],
    [['c < b', 'b < a', 'c < a'], { type: 'unlink', child: 'c', parent: 'a' }, ['b < a', 'c < b']],
  ])('on %j, %j gives %j', (lines, edit, expected) => expect(after(lines, edit)).toEqual(expected))

  test.each(['b <? A', 'b < A'])(
    'that merges %s into a proposed main group leaves that at the top',
    (line) => {
      const taxonomy = sketch([line, 'y <? X'], { X: { heading: true, status: 'proposed' } })
      expect(linesOf(edited(taxonomy, { type: 'merge', concept: 'b', into: 'X' }).toTaxonomy())).toEqual([
        'y <? X',
      ])
    },
  )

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

const labelled = (hierarchy, label) =>
  [...hierarchy.concepts.values()].find((each) => each.label === label).id
const lines = (hierarchy) => linesOf(hierarchy.toTaxonomy())

describe('restructuring loses no decision', () => {
  function withIdiophones() {
    const start = edited(sketch(['gong < percussion', 'cymbal <? percussion']), {
      type: 'add',
      label: 'idiophone',
      parent: 'percussion',
    })
    const idiophone = labelled(start, 'idiophone')
    const moves = ['gong', 'cymbal'].map((child) => ({
      type: 'move',
      child,
      from: 'percussion',
      to: idiophone,
    }))
    return { idiophone, taxonomy: edited(start.toTaxonomy(), ...moves).toTaxonomy() }
  }

  test.each(['delete', 'merge'])('when a new parent is taken away again by %s', (type) => {
    const { idiophone, taxonomy } = withIdiophones()
    expect(lines(edited(taxonomy, { type, concept: idiophone, into: 'percussion' }))).toEqual([
      'cymbal < percussion',
      'gong < percussion',
    ])
  })

  test('when a moved child is swapped with its new parent', () => {
    const { idiophone, taxonomy } = withIdiophones()
    expect(lines(edited(taxonomy, { type: 'swap', child: 'gong', parent: idiophone }))).toEqual([
      'cymbal < idiophone',
      'gong < percussion',
      'idiophone < gong',
    ])
  })

  test('when a concept whose own link is unreviewed is deleted', () => {
    expect(
      after(['bongo < drum', 'snare < drum', 'drum <? percussion'], { type: 'delete', concept: 'drum' }),
    ).toEqual(['bongo < percussion', 'snare < percussion'])
  })

  test('when the merged concept was rejected where the survivor stands', () => {
    expect(
      after(['kettle <x percussion', 'kettle <? drum', 'drum <? percussion'], {
        type: 'merge',
        concept: 'kettle',
        into: 'drum',
      }),
    ).toEqual(['drum <? percussion'])
  })

  test('when a concept with two parents moves up from one', () => {
    const hierarchy = edited(sketch(['piano < instrument', 'piano < keyboard']), {
      type: 'makeTop',
      concept: 'piano',
      from: 'instrument',
    })
    expect(lines(hierarchy)).toEqual(['piano < keyboard'])
    expect(hierarchy.concepts.get('piano').top).toBeUndefined()
  })

  test('and a later decision on a pair replaces the earlier', () => {
    const hierarchy = edited(
      sketch(['b <? a']),
      { type: 'relate', concept: 'b', other: 'a' },
      { type: 'move', child: 'b', to: 'a' },
    )
    expect(lines(hierarchy)).toEqual(['b < a'])
    expect(['a', 'b'].map((id) => hierarchy.concepts.get(id).related)).toEqual([undefined, undefined])
  })
})

describe('many at once', () => {
  const group = { status: 'proposed', heading: true }
  const at = (...concepts) => concepts.map((concept) => ({ concept }))

  test.each([
    [
      ['b <? a', 'c < b', 'd < a', 'e'],
      { type: 'moveAll', placements: at('b', 'c', 'd'), to: 'e' },
      ['b < e', 'c < b', 'd < e'],
    ],
    [
      ['b <? a', 'c < a'],
      { type: 'group', label: 'G', placements: at('b', 'c'), parent: 'a' },
      ['G < a', 'b < G', 'c < G'],
    ],
    [
      ['b <? a', 'c <? a', 'd <? e'],
      { type: 'decideFamily', parent: 'a', accepted: ['b', 'd'], rejected: ['c'] },
      ['b < a', 'c <x a', 'd < a'],
    ],
    [['b <? g', 'c < g', 'g < a'], { type: 'dissolve', concept: 'g' }, ['c < a']],
    [
      ['b <? g', 'c < g', 'd <? g', 'g < a'],
      {
        type: 'split',
        concept: 'g',
        parts: [
          { label: 'X', members: [] },
          { label: 'Y', members: ['c', 'd'] },
        ],
      },
      ['X < a', 'Y < a', 'b <? X', 'c < Y', 'd <? Y'],
    ],
    [
      ['b < a'],
      {
        type: 'addOutline',
        outline: [{ label: 'B', children: [{ label: 'a', children: [{ label: 'new', children: [] }] }] }],
        headings: true,
      },
      ['a < B', 'new < a'],
    ],
    [['b < a', 'c'], { type: 'nameRoot', label: 'All' }, ['a <? All', 'b < a']],
    [['d < c', 'c < b', 'b < a'], { type: 'deleteAll', concepts: ['b', 'c'] }, ['d < a']],
  ])('on %j, %j gives %j', (start, edit, expected) => expect(after(start, edit)).toEqual(expected))

  test('accepting above a confidence goes by the figure shown, among the concepts shown', () => {
    const taxonomy = sketch(['b <? a', 'c <? a', 'd <? a'])
    taxonomy.links.forEach((link, index) => (link.confidence = [0.696, 0.69, 0.9][index]))
    expect(lines(edited(taxonomy, { type: 'acceptAbove', confidence: 0.7, among: ['b', 'c'] }))).toEqual([
      'b < a',
      'c <? a',
      'd <? a',
    ])
  })

  test.each([
    { type: 'accept', child: 'b', parent: 'g' },
    { type: 'acceptAll', concepts: ['g'] },
    { type: 'describe', concept: 'g', text: { label: 'Mine' } },
  ])('a proposed group becomes the curator’s by %j', (edit) => {
    const { status, top } = edited(sketch(['b <? g'], { g: group }), edit).concepts.get('g')
    expect([status, top]).toEqual([undefined, true])
  })

  test('a move is a topic under a heading, and in a project of topics', () => {
    const relationAfter = (taxonomy) =>
      edited(taxonomy, { type: 'move', child: 'x', to: 'a' }).link('x', 'a').relation
    const topics = sketch(['b < a', 'x'])
    expect(relationAfter(topics)).toBeUndefined()
    topics.links[0].relation = 'topic'
    expect(relationAfter(topics)).toBe('topic')
    expect(relationAfter(sketch(['a', 'x'], { a: group }))).toBe('topic')
  })
})
