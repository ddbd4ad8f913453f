import { describe, expect, test, vi } from 'vitest'
import type { Taxonomy } from '@core/taxonomy/model'
import { commandNamed, isEnabled } from '../../src-renderer/commands'
import { consequencesOf } from '../../src-renderer/curate/dialogs/consequences'
import { changedText, formOf, typedTexts } from '../../src-renderer/curate/editor/concept-form'
import { sparedOn } from '../../src-renderer/curate/spared'
import { workbenchOf } from '../../src-renderer/curate/workbench.svelte'
import { app } from '../../src-renderer/state/app.svelte'
import { memorySession } from '../support/memory-session'
import { linesOf, sketch } from '../support/sketch'

// There is no other process here to run jobs, and no store for the window's preferences.
vi.mock('../../src-renderer/state/jobs')
vi.mock('../../src-renderer/storage/preferences')
vi.hoisted(() => {
  vi.stubGlobal('window', { espalier: { onJobProgress() {} }, matchMedia: () => new EventTarget() })
  vi.stubGlobal('navigator', { userAgent: '' })
})

/** The Curate screen's state, worked through its commands. */
function curating(taxonomy: Taxonomy) {
  const { session } = memorySession(taxonomy)
  Object.assign(app, { session, screen: 'curate', selection: undefined, dialog: undefined })
  const bench = workbenchOf(session)
  const run = async (id: string) => {
    expect(isEnabled(commandNamed(id)), `${id} is enabled`).toBe(true)
    await commandNamed(id).run()
  }
  return { session, bench, run, lines: () => linesOf(session.taxonomy()) }
}

const under = (parent: string, ...children: string[]) => children.map((child) => `${child} <? ${parent}`)
const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, at) => `${stem}${at}`)
const group = { status: 'proposed', heading: true } as const

/** Two proposed groups, too large to be nested anywhere. Plum is likely a fruit, and citrus has a small family. */
function market() {
  const taxonomy = sketch(
    [
      ...under('Fruit', 'apple', 'citrus', 'leek'),
      ...under('citrus', 'lemon', 'lime'),
      ...under('Vegetables', 'kale', 'plum'),
      'spoon',
    ],
    { Fruit: group, Vegetables: group },
  )
  const candidates = (...parents: string[]) =>
    parents.map((parent, at) => ({ parent, probability: 0.6 / (at + 1) }))
  taxonomy.estimates = [
    { id: 'plum', candidates: candidates('Vegetables', 'Fruit') },
    { id: 'leek', candidates: candidates('Fruit', 'Vegetables') },
    { id: 'Fruit', otherNames: ['Fruits and nuts'] },
  ]
  taxonomy.links = taxonomy.links.map((link) => ({ ...link, confidence: link.child === 'leek' ? 0.3 : 0.8 }))
  return taxonomy
}

describe('the top level', () => {
  test('comes first, and each answer leads to the next open group', async () => {
    const { bench, run, session } = curating(market())
    expect(bench.mode).toBe('top')
    bench.goToGroup()
    await run('rival1')
    expect(session.hierarchy.concepts.get('Fruit')).toMatchObject({
      label: 'Fruits and nuts',
      status: undefined,
    })
    expect(bench.cursor?.concept).toBe('Vegetables')
    await run('acceptTop')
    expect(session.hierarchy.concepts.get('Vegetables')).toMatchObject({ top: true, status: undefined })
    expect([bench.mode, bench.cursor]).toEqual(['board', undefined])
  })

  test('looks through a single root', () => {
    const { bench } = curating(sketch(['a <? A', 'b <? B', ...under('root', 'A', 'B', 'c'), 'stray']))
    expect(bench.top).toEqual({ parent: 'root', groups: ['A', 'B'], loose: ['c'] })
  })
})

describe('a family', () => {
  test('is decided by one key, with its small families, and one undo brings it back', async () => {
    const { bench, run, lines } = curating(market())
    const before = lines()
    await run('mode-families')
    const { families } = bench
    expect(families.family!.members.map(({ concept, depth }) => ' '.repeat(depth) + concept)).toEqual([
      'leek',
      'apple',
      'citrus',
      ' lemon',
      ' lime',
    ])
    expect(families.family!.outsiders).toEqual(['plum'])
    expect([...sparedOn(bench).frozen]).toContain('plum')

    await run('tick')
    families.toggle(['plum'])
    await run('decideFamily')
    expect(lines()).toEqual([
      'apple < Fruit',
      'citrus < Fruit',
      'kale <? Vegetables',
      'leek <? Vegetables',
      'leek <x Fruit',
      'lemon < citrus',
      'lime < citrus',
      'plum < Fruit',
    ])
    expect(families.family!.parent).toBe('Vegetables')

    await run('undo')
    expect(lines()).toEqual(before)
    expect(families.family!.parent).toBe('Fruit')
  })

  test('keeps its rows and its ticks while single rows are decided', async () => {
    const { bench, run, lines } = curating(market())
    await run('mode-families')
    const { families } = bench
    families.toggle(['lime'])
    for (const id of ['mode-outline', 'mode-outline', 'rival1']) await run(id)
    expect(bench.cursor?.concept).toBe('apple')
    await run('notConcept')
    expect(['leek', 'apple', 'citrus'].map((id) => families.standing(id))).toEqual([
      'elsewhere',
      'gone',
      'open',
    ])
    await run('decideFamily')
    expect(lines()).toEqual(expect.arrayContaining(['leek < Vegetables', 'lemon < citrus', 'lime <x citrus']))
  })

  test('that was passed over comes back with the other leftovers, as one question', async () => {
    const { bench, run, lines } = curating(market())
    for (const id of ['mode-families', 'next', 'next']) await run(id)
    bench.families.toggle(['kale'])
    expect(bench.families.family).toMatchObject({ isLeftovers: true })
    await run('decideFamily')
    expect(lines().filter((line) => !line.includes(' < '))).toEqual(['kale <x Vegetables'])
  })

  test('asks afresh about a child that was unticked under another parent', async () => {
    const taxonomy = market()
    const root = sketch(under('Food', 'Fruit', 'Vegetables'))
    const { bench, run } = curating({
      ...taxonomy,
      concepts: [...taxonomy.concepts, root.concepts.find(({ id }) => id === 'Food')!],
      links: [...taxonomy.links, ...root.links],
    })
    await run('mode-families')
    bench.families.toggle(['leek'])
    await run('decideFamily')
    expect(bench.families.verdict()).toEqual({ accepted: ['leek'], rejected: [] })
  })

  test('of 100 is asked in pages, and the unsorted come last', async () => {
    const { bench, run, lines } = curating(sketch([...under('root', ...numbered('n', 100)), 'stray']))
    await run('mode-families')
    await run('decideFamily')
    expect(lines().filter((line) => line.includes('<?'))).toHaveLength(40)
    await run('decideFamily')
    expect(bench.families.family).toMatchObject({ members: [{ concept: 'stray' }] })
  })
})

describe('many concepts', () => {
  const places = ['apple', 'citrus', 'leek'].map((concept) => ({ concept, parent: 'Fruit' }))
  const selected = (bench) => bench.places.map(({ concept }) => concept)

  test('are selected by range, by Ctrl-click and by key', async () => {
    const { bench, run } = curating(market())
    await run('mode-outline')
    bench.pick(places[2], 'only')
    bench.pick(places[0], 'range', () => places)
    expect(selected(bench)).toEqual(['apple', 'citrus', 'leek'])
    bench.pick(places[1], 'toggle')
    expect(selected(bench)).toEqual(['apple', 'leek'])
    await run('escape')
    await run('mark')
    bench.pick(places[2], 'step')
    expect(selected(bench)).toEqual(['citrus'])
    await run('mark')
    expect(selected(bench)).toEqual(['citrus', 'leek'])
  })

  test('are dropped as one undo step, with their children, and never into themselves', async () => {
    const { bench, run, lines } = curating(market())
    const before = lines()
    await run('mode-board')
    bench.selectAll(places)
    bench.dragging.start()
    bench.dragging.over('card', () => bench.dragging.moveUnder('Vegetables'))
    expect(bench.dragging.hover?.preview).toBe('Move 3 concepts under “Vegetables”.')
    bench.dragging.drop()
    await bench.session.settled()
    expect(lines()).toEqual(
      expect.arrayContaining(['apple < Vegetables', 'citrus < Vegetables', 'lime <? citrus']),
    )

    bench.select('Vegetables')
    bench.dragging.start()
    bench.dragging.over('chip', () => bench.dragging.moveUnder('apple'))
    expect(bench.dragging.hover).toMatchObject({ refused: true })
    await run('undo')
    expect(lines()).toEqual(before)
  })
})

test('on the board, a number sends a term to another heading', async () => {
  const { bench, run, lines } = curating(market())
  await run('mode-board')
  bench.select('apple')
  await run('rival1')
  expect(lines()).toContain('apple < Vegetables')
})

test('moving up a level changes only the chosen link of a concept with two parents', async () => {
  const { bench, run, lines } = curating(sketch(['bat < Fliers', 'bat < Mammals', 'Mammals < Animals']))
  bench.select('bat', 'Fliers')
  await run('outdent')
  expect(lines()).toEqual(['Mammals < Animals', 'bat < Mammals'])
})

test('concepts from several branches each change level within their own, as one undo step', async () => {
  const before = ['ant < Insects', 'Insects < Animals', 'Trees < Plants', 'elm < Trees', 'oak < Trees']
  const { bench, run, lines } = curating(sketch([...before, 'bee < Insects']))
  const select = () =>
    bench.selectAll([
      { concept: 'bee', parent: 'Insects' },
      { concept: 'oak', parent: 'Trees' },
    ])
  await run('mode-outline')
  bench.select('bee', 'Insects')
  select()
  await run('outdent')
  expect(lines().sort()).toEqual([...before.slice(0, 4), 'bee < Animals', 'oak < Plants'].sort())
  await run('undo')
  select()
  await run('indent')
  expect(lines().sort()).toEqual([...before.slice(0, 4), 'bee < ant', 'oak < elm'].sort())
})

test('siblings are put in order by key', async () => {
  const { bench, run } = curating(sketch(['April < Months', 'March < Months', 'May < Months']))
  bench.select('March')
  await run('earlier')
  expect(bench.top.loose).toEqual(['March', 'April', 'May'])
})

test('Accept is off once there is nothing to accept, as after Redo', async () => {
  const { bench, run } = curating(sketch(['a <? root', 'b <? root'], { root: { top: true } }))
  bench.goTo(0)
  for (const id of ['accept', 'undo', 'redo']) await run(id)
  expect(bench.cursor?.concept).toBe('a')
  expect(isEnabled(commandNamed('accept'))).toBe(false)
})

test('dialogs say what is carried over', () => {
  const { hierarchy } = curating(
    sketch(['gong < idiophone', 'bell <? idiophone', 'idiophone < percussion', 'drum < percussion']),
  ).session
  expect(consequencesOf(hierarchy, { type: 'delete', concept: 'idiophone' })).toEqual([
    '“gong”, “bell” go under “percussion”, with 1 link still accepted.',
  ])
  expect(consequencesOf(hierarchy, { type: 'merge', concept: 'idiophone', into: 'drum' })).toEqual([
    '“gong”, “bell” go under “drum”, with 1 link still accepted.',
  ])
  expect(consequencesOf(hierarchy, { type: 'swap', child: 'gong', parent: 'idiophone' })).toEqual([
    '“gong” goes under “percussion”, still accepted.',
  ])
  expect(consequencesOf(hierarchy, { type: 'move', child: 'idiophone', to: 'bell', overrule: true })).toEqual(
    ['“bell” loses this parent.'],
  )
})

test('the editor sends only the texts that were changed, each in its language', () => {
  const concept = {
    id: 'cat',
    label: 'Cat ',
    synonyms: ['feline'],
    synonymScopes: { feline: 'broad' as const },
    translations: { de: { label: 'Katze', definition: ' Ein Tier ' } },
  }
  const form = formOf(concept, 'en')
  form.texts.fr = typedTexts()
  expect(form.texts.en.synonyms).toBe('feline [broad]')
  expect(changedText(concept, 'en', form)).toEqual({})
  form.texts.de.synonyms = 'Mieze [hidden]\nHauskatze'
  expect(changedText(concept, 'en', form)).toEqual({
    translations: {
      de: {
        ...concept.translations.de,
        synonyms: ['Mieze', 'Hauskatze'],
        synonymScopes: { Mieze: 'hidden' },
      },
    },
  })
})
