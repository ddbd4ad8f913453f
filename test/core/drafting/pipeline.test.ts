import { describe, expect, test } from 'vitest'
import { decisionsOf } from '@core/drafting/decisions'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { readTaxonomy } from '@core/formats/read'
import { textSource } from '@core/io/file'
import { runJob, type JobInput } from '@core/jobs'
import type { Edit } from '@core/taxonomy/edit'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { undraftedTerms } from '@core/taxonomy/vocabulary'
import { workspace } from '../../support/cli'
import { fileAt, hostContext } from '../../support/host'

const context = hostContext({ threads: 1 })
const shop = [
  'apple banana cherry mango peach pear plum grape',
  'hammer chisel pliers screwdriver wrench saw drill crowbar',
  'violin trumpet flute piano cello clarinet harp tuba',
  'shirt trousers jacket socks scarf dress sweater skirt',
].flatMap((line) => line.split(' '))

async function draft(labels: string[], more: Partial<JobInput<'draft'>> = {}) {
  const terms = labels.map((label) => ({ label, synonyms: [] }))
  const input = { corpus: { files: [] }, terms, settings: defaultDraftSettings, ...more }
  const { taxonomy, evidence, report } = await runJob('draft', input, context)
  const hierarchy = new Hierarchy(taxonomy)
  const all = () => [...hierarchy.concepts.values()]
  const idOf = (label: string) => all().find((concept) => concept.label === label)!.id
  return {
    hierarchy,
    idOf,
    report: report.lines.join('\n'),
    groups: () => all().filter(({ status }) => status === 'proposed'),
    parentOf: (label: string) =>
      hierarchy.parentLinks(idOf(label)).map(({ parent }) => hierarchy.label(parent))[0],
    async edit(edit: Edit) {
      hierarchy.apply(planEdit(hierarchy, edit).changes)
      const answer = await runJob(
        'rerank',
        { key: 'draft', evidence, decisions: decisionsOf(hierarchy) },
        context,
      )
      if (!('ranking' in answer)) throw new Error('It was not re-ranked.')
      hierarchy.apply(rankingChanges(hierarchy, answer.ranking))
    },
  }
}

test('in a draft of topics, only a link that the evidence shows to be a kind is proposed as one', async () => {
  const labels = [...shop, 'electric guitar', 'guitar', 'guitar string', 'guitar tuning']
  const relations = async (topics: boolean) => {
    const { hierarchy, idOf } = await draft(labels, { settings: { ...defaultDraftSettings, topics } })
    return ['electric guitar', 'guitar tuning'].map((label) => {
      const link = hierarchy.link(idOf(label), idOf('guitar'))
      return link && (link.relation ?? 'kind')
    })
  }
  expect(await relations(true)).toEqual(['kind', 'topic'])
  expect(await relations(false)).toEqual(['kind', 'kind'])
})

const imported = async (rows: string) =>
  (await readTaxonomy(textSource('kept.csv', `child,parent\n${rows.replaceAll(' ', '\n')}`))).taxonomy

describe('a list without documents', () => {
  test('is sorted into proposed groups, which a redraft does not double', async () => {
    const { hierarchy, groups, parentOf, report } = await draft(shop)
    expect(parentOf('pear')).toBe(parentOf('mango'))
    expect(parentOf('pear')).not.toBe(parentOf('chisel'))
    expect(groups().map(({ label }) => label)).toContain(parentOf('pear'))
    for (const { id, label } of groups()) {
      expect(report).toContain(label)
      for (const { relation } of hierarchy.childLinks(id)) expect(relation).toBe('topic')
    }
    expect((await draft([], { keep: hierarchy.toTaxonomy() })).groups()).toEqual(groups())
  })

  test('keeps a renamed group, and never brings back a dissolved one', async () => {
    const { hierarchy, edit, idOf, parentOf } = await draft(shop)
    await edit({ type: 'describe', concept: idOf(parentOf('pear')), text: { label: 'Produce' } })
    const tools = parentOf('chisel')
    await edit({ type: 'delete', concept: idOf(tools) })
    const again = await draft([], { keep: hierarchy.toTaxonomy() })
    expect([parentOf('pear'), again.parentOf('pear')]).toEqual(['Produce', 'Produce'])
    expect(again.groups().map(({ label }) => label)).not.toContain(tools)
  })

  test('gets no groups when asked, and loses those that nobody has touched', async () => {
    const keep = (await draft(shop)).hierarchy.toTaxonomy()
    const { hierarchy } = await draft([], { keep, settings: { ...defaultDraftSettings, groups: false } })
    expect([...hierarchy.concepts.values()].map(({ label }) => label)).toEqual(shop)
  })

  test('fills the headings that the user gives', async () => {
    const { parentOf } = await draft(shop, { headings: 'Food\nWorkshop: hammer\nMusic\nClothing' })
    expect(['plum', 'pliers', 'cello', 'scarf'].map(parentOf)).toEqual([
      'Food',
      'Workshop',
      'Music',
      'Clothing',
    ])
  })

  test('goes below a root that the user names', async () => {
    const { hierarchy, idOf } = await draft(shop, { root: 'Goods' })
    const below = hierarchy.subtree(idOf('Goods'))
    expect(['pear', 'chisel', 'cello'].filter((label) => !below.has(idOf(label)))).toEqual([])
  })

  test('places a term that was added after the draft', async () => {
    const { hierarchy, edit, idOf } = await draft(shop)
    await edit({ type: 'addTerms', terms: [{ label: 'apricot', synonyms: [] }] })
    expect(undraftedTerms(hierarchy)).toEqual([idOf('apricot')])
    const again = await draft([], { keep: hierarchy.toTaxonomy() })
    expect(again.hierarchy.subtree(idOf(again.parentOf('peach')))).toContain(idOf('apricot'))
    expect(undraftedTerms(again.hierarchy)).toEqual([])
  })
})

describe('a kept file', () => {
  const rows = 'dog,animal cat,animal oak,tree elm,tree plant,'

  test('that is a vocabulary gets only the new terms, and its links are not scored', async () => {
    const { hierarchy, parentOf, report } = await draft(['guide dog', 'Oaks'], { keep: await imported(rows) })
    const proposed = [...hierarchy.links()].filter(({ status }) => status === 'proposed')
    expect(proposed.map(({ child }) => hierarchy.label(child))).toEqual(['guide dog'])
    expect(parentOf('guide dog')).toBe('dog')
    expect([...hierarchy.estimates.values()].filter(({ scores }) => scores)).toEqual([])
    expect(report).toContain('Already in the vocabulary (1): Oaks')
  })

  test('that corrects a list leaves its own parents to be drafted', async () => {
    const list = ['animal', 'dog', 'guide dog', 'cat', 'horse', 'cow', 'sheep', 'pig']
    const { parentOf } = await draft(list, { keep: await imported('pig,dog') })
    expect([parentOf('pig'), parentOf('dog')]).toEqual(['dog', 'animal'])
  })
})

test('concepts are matched in the language of the documents, and under former names, with no text changed', async () => {
  const { path } = workspace({ 'a.txt': 'Der Hund ist ein Tier.\nEin Hund bellt.\nA kitty sleeps.\n' })
  const keep = await imported('dog,animal cat,animal')
  const [dog, cat] = ['dog', 'cat'].map((label) => keep.concepts.find((each) => each.label === label)!)
  dog.translations = { de: { label: 'Hund' } }
  cat.formerLabels = ['kitty']
  const corpus = { files: [{ file: fileAt(path('a.txt')) }] }
  const { hierarchy } = await draft([], { keep, corpus, matchLanguage: 'de', audit: true })
  expect([dog, cat].map(({ id }) => hierarchy.estimates.get(id)!.documentCount)).toEqual([2, 1])
  expect(hierarchy.toTaxonomy()).toMatchObject({ metadata: { language: 'en' }, concepts: keep.concepts })
})
