import { describe, expect, test } from 'vitest'
import { Gate } from '@core/taxonomy/gate'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { nameKey } from '@core/taxonomy/names'
import { planEdit } from '@core/taxonomy/plan-edit'
import { undraftedTerms } from '@core/taxonomy/vocabulary'
import { MemoryProject } from '../../support/memory-project'
import { linesOf, sketch } from '../../support/sketch'

function edited(taxonomy, ...edits) {
  const hierarchy = new Hierarchy(taxonomy)
  for (const edit of edits) hierarchy.apply(planEdit(hierarchy, edit).changes)
  return hierarchy
}
const adding = (labels, options = {}) => ({
  type: 'addTerms',
  terms: labels.map((label) => ({ label, synonyms: [] })),
  ...options,
})
const labels = (rows) => [...rows.values()].map(({ label }) => label).sort()

test.each(
  `Carrots=carrot, CARROTS=Carrot, micro-grids=Microgrid, micro grid=microgrid, batteries=battery, cookies=cookie, pies=pie,
  tomatoes=tomato, shoes=shoe, boxes=box, peaches=peach, headaches=headache, classes=class, viruses=virus, houses=house,
  diseases=disease, analyses=analysis, diagnoses=diagnosis, leaves=leaf, knives=knife, valves=valve, gloves=glove, larvae=larva,
  CNNs=CNN, children=child, menus=menu, kiwis=kiwi, gases=gas, bases=base, doses=dose, buses=bus, curves=curve,
  Women’s shoes=women's shoe, uses=use, causes=cause, niches=niche, scarves=scarf, skis=ski, toes=toe`
    .split(/,\s+/)
    .map((pair) => pair.split('=')),
)('%s is %s', (first, second) => expect(nameKey(first)).toBe(nameKey(second)))

test.each(
  'AIDS=aid, news=new, glasses=glass, physics=physic, organ=organization, C++=C#, basis=base'
    .split(', ')
    .map((pair) => pair.split('=')),
)('%s is not %s', (first, second) => expect(nameKey(first)).not.toBe(nameKey(second)))

describe('incoming terms', () => {
  const fruit = sketch(['Lemon < Fruit', 'Carrot'], {
    Lemon: {
      synonyms: ['citron', 'citrus'],
      synonymScopes: { citrus: 'broad' },
      translations: { de: { label: 'Zitrone' } },
    },
  })

  test('make no twin of a label, a synonym or a translation', () => {
    const hierarchy = edited(fruit, adding(['lemon', 'citron', 'Carrots', 'zitrone', 'citrus']))
    expect(labels(hierarchy.concepts)).toEqual(['Carrot', 'Fruit', 'Lemon', 'citrus'])
  })

  test('match compounds and umlauts as people respell them', () => {
    const known = ['Wirtschaftsinformatik', 'Ernährung', 'Plumes & thermals']
    const hierarchy = edited(
      sketch(known),
      adding(['Wirtschafts-Informatik', 'Ernaehrung', 'plumes and thermals']),
    )
    expect(hierarchy.concepts.size).toBe(3)
  })

  test('stay out for a heading that the curator deleted, but not for a proposed group', () => {
    const start = sketch(['Mine', 'Guess'], {
      Mine: { heading: true },
      Guess: { heading: true, status: 'proposed' },
    })
    const hierarchy = edited(
      start,
      { type: 'deleteAll', concepts: ['Mine', 'Guess'] },
      adding(['Mine', 'Guess']),
    )
    expect(labels(hierarchy.concepts)).toEqual(['Guess'])
  })

  test('still need a place after an export of their vocabulary', () => {
    const vocabulary = sketch(['b < a'], { a: { published: true }, b: { published: true } })
    vocabulary.links[0].decided = 'import'
    const hierarchy = edited(vocabulary, adding(['new']))
    for (const concept of hierarchy.concepts.values())
      hierarchy.concepts.set(concept.id, { ...concept, published: true })
    expect(undraftedTerms(hierarchy).map((id) => hierarchy.label(id))).toEqual(['new'])
  })

  test('stay distinct within one list when they differ in case', () => {
    expect(labels(edited(sketch([]), adding(['Turkey', 'turkey', 'turkey'])).concepts)).toEqual([
      'Turkey',
      'turkey',
    ])
    expect(labels(edited(sketch(['Turkey']), adding(['turkey', 'Turkey'])).concepts)).toEqual([
      'Turkey',
      'turkey',
    ])
  })

  test('undo no rename, merge, deletion or removal of a synonym', () => {
    const hierarchy = edited(
      sketch(['beef', 'Microgrids', 'car', 'automobile'], {
        beef: { synonyms: ['wrong'] },
        Microgrids: { synonyms: ['MG'] },
      }),
      { type: 'describe', concept: 'beef', text: { label: 'Beef (cattle)', synonyms: [] } },
      { type: 'delete', concept: 'Microgrids' },
      { type: 'merge', concept: 'automobile', into: 'car' },
      adding(['microgrid', 'MG', 'automobiles', 'car'], { found: true }),
      { type: 'addTerms', terms: [{ label: 'beef', synonyms: ['wrong', 'right'] }] },
    )
    expect(labels(hierarchy.concepts)).toEqual(['Beef (cattle)', 'car'])
    expect(hierarchy.concepts.get('beef').synonyms).toEqual(['right'])
    expect(new Gate(hierarchy).admitAll(['micro-grid', 'Automobile', 'bus'])).toEqual([
      { status: 'deleted', id: 'Microgrids' },
      { status: 'present', id: 'car' },
      { status: 'new' },
    ])
  })

  test('that were deleted return when the curator asks, as the same concept', () => {
    const hierarchy = edited(
      fruit,
      { type: 'delete', concept: 'Carrot' },
      adding(['carrots'], { revive: true }),
    )
    expect([hierarchy.concepts.has('Carrot'), hierarchy.retired.size]).toEqual([true, 0])
  })

  test('include a suggestion, unless the curator excluded it', () => {
    const suggested = { type: 'addTerms', terms: [{ label: 'pear', synonyms: [], suggested: true }] }
    const hierarchy = edited(
      fruit,
      suggested,
      { type: 'exclude', concepts: ['Carrot'] },
      adding(['Pears', 'Carrot']),
    )
    expect([labels(hierarchy.concepts), labels(hierarchy.suggestions)]).toEqual([
      ['Fruit', 'Lemon', 'pear'],
      ['Carrot'],
    ])
  })

  test('of a thesaurus fold and exclude what is there, and keep its decisions', () => {
    const hierarchy = edited(sketch(['Hound < Mammal', 'Beagle < Hound', 'Study']), {
      type: 'applyThesaurus',
      terms: [{ label: 'dog', synonyms: ['hound'] }],
      ignored: ['study'],
    })
    expect(linesOf(hierarchy.toTaxonomy())).toEqual(['Beagle < dog', 'dog < Mammal'])
    expect(labels(hierarchy.suggestions)).toEqual(['Study'])
  })
})

test('a concept that is given the label of a suggestion takes its place', () => {
  const project = new MemoryProject(sketch(['security < grid']))
  project.edit({ type: 'addTerms', terms: [{ label: 'data security', synonyms: [], suggested: true }] })
  project.edit({ type: 'describe', concept: 'security', text: { label: 'data security' } })
  expect(project.hierarchy.suggestions.size).toBe(0)
  expect(project.hierarchy.concepts.get('security')).toMatchObject({ label: 'data security', synonyms: [] })
  project.travel('undo')
  expect([...project.hierarchy.suggestions.values()]).toMatchObject([{ label: 'data security' }])
})
