import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decisionsOf } from '@core/drafting/decisions'
import { readHeadings } from '@core/drafting/groups/given-headings'
import { groupReasons } from '@core/drafting/groups/reasons'
import { nameKey } from '@core/taxonomy/names'
import { everydayLists, groupingScore } from '../../../support/everyday-lists'
import { sorted } from './workbench'

const { headingOf } = everydayLists('tuning').find(({ name }) => name === 'department-store')!
const goods = [...headingOf.keys()]

test('sorts a list into groups with fitting names, each link with its doubt and its rivals', async () => {
  const { hierarchy, evidence, id, parentOf, groups } = await sorted(goods)
  expect(groupingScore(goods.map(parentOf), [...headingOf.values()])).toBeGreaterThan(0.85)
  expect(['sofa', 'sandals', 'whisk'].map(parentOf)).toEqual(['Furniture', 'Footwear', 'Kitchenware'])
  expect(groups().every(({ status }) => status === 'proposed')).toBe(true)
  expect(hierarchy.estimates.get(id('Furniture'))!.otherNames).not.toHaveLength(0)

  const [[sure], [doubtful]] = ['sofa', 'wardrobe'].map((label) => hierarchy.parentLinks(id(label)))
  expect(sure.relation).toBe('topic')
  expect(sure.confidence).toBeGreaterThan(doubtful.confidence!)
  expect(sure.entropy).toBeLessThan(doubtful.entropy!)
  expect(
    hierarchy.estimates.get(id('socks'))!.candidates!.map(({ parent }) => hierarchy.label(parent)),
  ).toEqual(expect.arrayContaining(['Clothing', 'Footwear']))
  expect(groupReasons(evidence, id('sofa'), ['armchair', 'kite'].map(id))).toEqual([
    'Close in meaning to “armchair” in this group',
  ])
})

test('the order of the list plays no part, and sorting again changes nothing', async () => {
  const [first, second] = [await sorted(goods), await sorted(goods.toReversed())]
  expect(goods.map(second.parentOf)).toEqual(goods.map(first.parentOf))
  expect(await first.rerank()).toEqual([])
  expect(await first.rerank({ mayPropose: true })).toEqual([])
  expect(first.encoded).toEqual([])
})

test('a subtree is sorted whole, below the root, and no group has the name of a term', async () => {
  const links = { kite: 'sofa', armchair: 'furniture' }
  const { parentOf, groups } = await sorted([...goods, 'goods', 'furniture'], { links, root: 'goods' })
  expect(parentOf('kite')).toBe('sofa')
  expect(parentOf('sofa')).toBe('Home furnishings')
  expect(new Set(groups().map(({ label }) => parentOf(label)))).toEqual(new Set(['goods']))
})

test('a large branch stands at the top beside the groups', async () => {
  const parts = Array.from({ length: 50 }, (_, at) => `sofa ${at}`)
  const { parentOf } = await sorted([...goods, ...parts], {
    links: Object.fromEntries(parts.map((part) => [part, 'sofa'])),
  })
  expect(['sofa', 'sandals'].map(parentOf)).toEqual([undefined, 'Footwear'])
})

test('a branch with much of the list gives up its largest part, until the curator links them', async () => {
  const parts = Array.from({ length: 50 }, (_, at) => `sofa ${at}`)
  const links = { ...Object.fromEntries(parts.map((part) => [part, 'sofa'])), sofa: 'seating' }
  const { parentOf, edit, id, rerank } = await sorted([...goods, ...parts, 'seating'], { links })
  expect(parentOf('sofa')).toBeUndefined()
  edit({ type: 'accept', child: id('sofa'), parent: id('seating') })
  await rerank()
  expect(parentOf('sofa')).toBe('seating')
})

test('a few terms get no groups, and a stray stays unsorted', async () => {
  expect((await sorted(['apple'])).groups()).toEqual([])
  expect((await sorted(['apple', 'pear', 'saw'])).groups()).toEqual([])
  expect(
    (await sorted([...goods, 'ontological relativism'])).parentOf('ontological relativism'),
  ).toBeUndefined()
})

test('a large group gets subgroups, and no two groups are named alike', async () => {
  const labels = everydayLists('tuning')
    .slice(0, 8)
    .flatMap((list) => [...list.headingOf.keys()])
  const { hierarchy, groups } = await sorted([
    ...new Map(labels.map((label) => [nameKey(label), label])).values(),
  ])
  const tops = groups().filter(({ id }) => hierarchy.parentLinks(id).length === 0)
  expect(tops.length).toBeLessThanOrEqual(12)
  expect(groups().length).toBeGreaterThan(tops.length * 2)
  expect(Math.max(...groups().map(({ id }) => hierarchy.childLinks(id).length))).toBeLessThanOrEqual(40)
  const names = [...hierarchy.concepts.values()].map(({ label }) => nameKey(label))
  expect(new Set(names).size).toBe(names.length)
}, 60_000)

test('a subtree that is a subject by itself keeps a group of its own', async () => {
  const birds = ['sparrow', 'robin', 'eagle', 'owl', 'pigeon', 'finch']
  const links = Object.fromEntries(birds.map((label) => [label, 'bird']))
  const { hierarchy, id, parentOf } = await sorted([...goods, 'bird', ...birds], { links })
  expect(hierarchy.childLinks(id(parentOf('bird')))).toHaveLength(1)
})

test('a long list gets nine groups or more', async () => {
  const labels = everydayLists('tuning').flatMap((list) => [...list.headingOf.keys()])
  const distinct = [...new Map(labels.map((label) => [nameKey(label), label])).values()]
  expect(distinct.length).toBeGreaterThan(600)
  const { hierarchy, groups } = await sorted(distinct)
  expect(groups().filter(({ id }) => hierarchy.parentLinks(id).length === 0).length).toBeGreaterThanOrEqual(9)
}, 60_000)

test('a rejected link goes to a rival, and moves take a like term along', async () => {
  const { id, edit, rerank, parentOf } = await sorted(goods)
  const before = parentOf('socks')
  edit({ type: 'reject', child: id('socks'), parent: id(before) })
  await rerank()
  expect([before, parentOf('socks')].sort()).toEqual(['Clothing', 'Footwear'])

  const [from, to] = [id(parentOf('laptop')), id('Furniture')]
  for (const label of ['frying pan', 'saucepan', 'kettle', 'colander', 'grater', 'whisk', 'baking tray'])
    edit({ type: 'move', child: id(label), from: id('Kitchenware'), to })
  await rerank()
  expect(parentOf('ladle')).toBe('Furniture')
  expect(id(parentOf('laptop'))).toBe(from)
})

test('one decision moves no term that it does not bear on', async () => {
  const { hierarchy, id, edit, rerank, parentOf } = await sorted(goods)
  const before = new Map(goods.map((label) => [label, parentOf(label)]))
  edit({
    type: 'move',
    child: id('laptop'),
    from: hierarchy.parentLinks(id('laptop'))[0].parent,
    to: id('Furniture'),
  })
  await rerank()
  expect(goods.filter((label) => parentOf(label) !== before.get(label))).toEqual(['laptop'])
})

test('a doubtful new link leaves a term in its group, and a group that becomes one subtree stays', async () => {
  const links: Record<string, string> = {}
  const { id, edit, rerank, parentOf } = await sorted(goods, { links })
  edit({ type: 'accept', child: id('sofa'), parent: id('Furniture') })
  const shoes = goods.filter((label) => parentOf(label) === 'Footwear' && label !== 'sandals')
  for (const label of shoes) links[label] = 'sandals'
  await rerank({ confidence: 0.6 })
  expect(new Set(shoes.map(parentOf))).toEqual(new Set(['Footwear']))
  await rerank({ confidence: 0.9 })
  expect(['loafers', 'sandals'].map(parentOf)).toEqual(['sandals', 'Footwear'])
})

test('a dissolved group does not come back, and a renamed one keeps its members', async () => {
  const { id, edit, rerank, parentOf, groups } = await sorted(goods)
  const count = groups().length
  edit({ type: 'describe', concept: id('Furniture'), text: { label: 'Aisle 7' } })
  edit({ type: 'dissolve', concept: id('Footwear') })
  await rerank()
  await rerank({ mayPropose: true })
  expect(groups()).toHaveLength(count - 1)
  expect(['sofa', 'desk', 'sandals'].map(parentOf)).toEqual(['Aisle 7', 'Aisle 7', 'Clothing'])
})

test("a top level of the curator's is filled, and a subject that it leaves out keeps its group", async () => {
  const { edit, rerank, parentOf } = await sorted(goods)
  const outline = readHeadings('Things to wear\nFor the home: kettle\nGadgets\nMake-up')
  edit({ type: 'addOutline', outline, headings: true })
  await rerank({ mayPropose: true })
  expect(['jeans', 'sandals', 'ladle', 'saucepan', 'laptop', 'lipstick'].map(parentOf)).toEqual([
    ...['Things to wear', 'Things to wear', 'For the home', 'For the home'],
    ...['Gadgets', 'Make-up'],
  ])
  const other = await sorted(goods)
  other.edit({ type: 'addOutline', outline: readHeadings('Shirts\nShoes\nMake-up'), headings: true })
  await other.rerank({ mayPropose: true })
  expect(['sandals', 'saucepan'].map(other.parentOf)).toEqual(['Shoes', 'Kitchenware'])
})

test('headings below a term sort the children that were proposed for it', async () => {
  const links = Object.fromEntries(goods.map((label) => [label, 'goods']))
  const { id, edit, rerank, parentOf, groups } = await sorted([...goods, 'goods'], { links })
  expect(groups()).toEqual([])
  const outline = readHeadings('Clothes\nShoes\nToys\nCookware')
  edit({ type: 'addOutline', outline, headings: true, parent: id('goods') })
  await rerank()
  expect(['jeans', 'sandals', 'yo-yo', 'saucepan'].map(parentOf)).toEqual([
    'Clothes',
    'Shoes',
    'Toys',
    'Cookware',
  ])
  expect(goods.map(parentOf)).not.toContain(undefined)
})

test('headings that are added beside the groups leave them be, and undoing them restores the sorting', async () => {
  const { hierarchy, id, edit, rerank, parentOf } = await sorted(goods)
  const before = goods.map(parentOf)
  const labels = ['Shoes', 'Outdoor gear', 'Gifts']
  for (const label of labels) edit({ type: 'add', label, heading: true })
  await rerank()
  expect(['sandals', 'sofa', 'jeans', 'whisk'].map(parentOf)).toEqual([
    'Shoes',
    'Furniture',
    'Clothing',
    'Kitchenware',
  ])
  const added = labels.map((label) => hierarchy.concepts.get(id(label))!)
  hierarchy.apply([
    ...added
      .flatMap(({ id }) => hierarchy.childLinks(id))
      .map((before) => ({ table: 'links' as const, before })),
    ...added.map((before) => ({ table: 'concepts' as const, before })),
  ])
  await rerank()
  expect(groupingScore(goods.map(parentOf), before)).toBeGreaterThan(0.9)
  expect(parentOf('sandals')).toBe('Footwear')
})

test('one new heading takes only the terms that it names better', async () => {
  const { edit, rerank, parentOf } = await sorted(goods)
  const before = parentOf('laptop')
  edit({ type: 'add', label: 'Audio equipment', heading: true })
  await rerank()
  expect(['headphones', 'smartphone'].map(parentOf)).toEqual(['Audio equipment', before])
  edit({ type: 'add', label: 'Shoes', heading: true })
  await rerank()
  expect(['sandals', 'wellies', 'loafers'].map(parentOf)).toEqual(['Shoes', 'Shoes', 'Shoes'])
})

test('advised headings replace the groups that they speak of, and take in what was left out', async () => {
  const { id, rerank, parentOf, groups } = await sorted(goods)
  const worn = goods.filter((label) => /Clothing|Footwear/.test(headingOf.get(label)!) && label !== 'jeans')
  const members = worn.map((label) => ({ concept: id(label), confidence: 0.9, entropy: 0.1 }))
  const advised = [{ label: 'Apparel', confidence: 0.9, members }]
  await rerank({ advised, mayPropose: true })
  expect(['sandals', 'jeans', 'sofa'].map(parentOf)).toEqual(['Apparel', 'Apparel', 'Furniture'])
  expect(groups().map(({ label }) => label)).not.toContain('Footwear')
  expect(await rerank({ advised })).toEqual([])
})

test('with a glossary, terms are sorted by meaning and groups are named in their language', async () => {
  const sets = {
    Möbel: ['Kleiderschrank', 'Esstisch', 'Sessel', 'Bücherregal', 'Kommode', 'Hocker'],
    Obst: ['Äpfel', 'Birnen', 'Kirschen', 'Pflaumen', 'Erdbeeren', 'Trauben'],
    Werkzeug: ['Handsäge', 'Zange', 'Meißel', 'Schraubendreher', 'Bohrmaschine', 'Hobel'],
  }
  const { parentOf } = await sorted(Object.values(sets).flat(), { language: 'de' })
  for (const [name, labels] of Object.entries(sets))
    expect(new Set(labels.map(parentOf))).toEqual(new Set([name]))
})

test("without a glossary, groups are named in the user's own words", async () => {
  const labels = ['skatte', 'försäkrings', 'skol'].flatMap((word) =>
    ['rätt', 'reform', 'politik', 'system', 'plikt'].map((ending) => word + ending),
  )
  const { groups } = await sorted(labels, { language: 'sv' })
  expect(groups().length).toBeGreaterThan(1)
  for (const { label } of groups())
    for (const part of label.toLowerCase().split(' & ')) expect(labels).toContain(part)
})

test("a doubtful link between terms of different headings yields to the curator's top level", async () => {
  const { edit, rerank, parentOf } = await sorted(goods, { links: { sofa: 'laptop', wellies: 'sandals' } })
  edit({
    type: 'addOutline',
    outline: readHeadings([...new Set(headingOf.values())].map((label) => `All ${label}`).join('\n')),
    headings: true,
  })
  await rerank({ mayPropose: true, confidence: 0.5 })
  expect(['sofa', 'wellies'].map(parentOf)).toEqual(['All Furniture', 'sandals'])
  expect(await rerank({ confidence: 0.5 })).toEqual([])
  await rerank({ mayPropose: true, confidence: 0.9 })
  expect(parentOf('sofa')).toBe('laptop')
})

test('a redraft drops a proposed group that has lost most of its members', async () => {
  const links: Record<string, string> = {}
  const { rerank, groups, parentOf } = await sorted(goods, { links })
  for (const label of goods) if (parentOf(label) === 'Footwear' && label !== 'sandals') links[label] = 'jeans'
  await rerank({ mayPropose: true })
  expect(groups().map(({ label }) => label)).not.toContain('Footwear')
  expect(parentOf('sandals')).toBe('Clothing')
})

test('branches that are alike do not make one group of most of the list', async () => {
  const tops = ['apple', 'pear', 'plum', 'cherry']
  const links = Object.fromEntries(
    tops.flatMap((top) => Array.from({ length: 20 }, (_, at) => [`${top} ${at}`, top])),
  )
  const { hierarchy, groups } = await sorted([...goods, ...tops, ...Object.keys(links)], { links })
  const sizes = groups().map(({ id }) => [...hierarchy.subtree(id)].length - 1)
  expect(Math.max(...sizes) / (goods.length + 84)).toBeLessThan(0.4)
})

test('whatever the verdicts, decisions stand and the groups that are left keep their IDs and names', async () => {
  const verdict = fc.tuple(fc.constantFrom('accept', 'reject', 'move'), fc.constantFrom(...goods), fc.nat())
  const property = fc.asyncProperty(
    fc.uniqueArray(verdict, { selector: (each) => each[1], size: 'medium', maxLength: 15 }),
    async (verdicts) => {
      const { hierarchy, id, edit, rerank, groups } = await sorted(goods)
      const names = new Map(groups().map((group) => [group.id, group.label]))
      for (const [type, label, pick] of verdicts) {
        const [child, to] = [id(label), groups()[pick % groups().length].id]
        const parent = hierarchy.parentLinks(child).at(0)?.parent
        if (!parent) continue
        edit(
          type === 'move' && to !== parent
            ? { type, child, from: parent, to }
            : { type: type === 'reject' ? type : 'accept', child, parent },
        )
        const { accepted, rejected } = decisionsOf(hierarchy)
        await rerank()
        expect(decisionsOf(hierarchy)).toMatchObject({ accepted, rejected })
        for (const group of groups()) expect(names.get(group.id)).toBe(group.label)
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 6 })
}, 30_000)
