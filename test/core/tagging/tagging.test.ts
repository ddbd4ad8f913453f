import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { readSheets } from '@core/io/workbook'
import { runJob } from '@core/jobs'
import { countByPeriod, newestFirst, periodsOf } from '@core/tagging/by-year'
import { RollUp } from '@core/tagging/roll-up'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Link, Taxonomy } from '@core/taxonomy/model'
import { fileAt, hostContext } from '../../support/host'
import { sourceOf } from '../../support/sources'

const folder = mkdtempSync(join(tmpdir(), 'espalier-tagging-'))
afterAll(() => rmSync(folder, { recursive: true }))
const cacheFolder = join(folder, 'cache')
const context = hostContext({ cacheFolder, threads: 1 })

function corpusOf(name: string, content: string) {
  writeFileSync(join(folder, name), content)
  return { files: [{ file: fileAt(join(folder, name)) }] }
}

const taxonomyOf = (labels: string[], links: Link[]): Taxonomy => ({
  ...emptyTaxonomy({}),
  concepts: labels.map((label) => ({ id: label, label, synonyms: [] })),
  links,
})
const taggingOf = (...labels: string[]) => ({
  terms: labels.map((label) => ({ label, synonyms: [] })),
  match: 'text' as const,
  language: 'en',
})

const papers = corpusOf(
  'papers.csv',
  `id,Title,Abstract,Year,Authors,DOI,Keywords
a,Sea otters,"Café-goers saw sea otters, and an owl.",2020,Lee A,10.1000/a,
b,=Owls,They hoot.,2021,Kim B,,
c,Rivers,Beavers dam rivers. A beaver gnaws.,2021,Lee A,,owl
a2,Sea otters,,2020,Lee A,10.1000/a,owl
d,Dams,Beavers build.,,Kim B,,
`,
)
const animals = taxonomyOf(
  ['animal', 'mammal', 'otter', 'sea otter', 'owl', 'yeti'],
  [
    { child: 'mammal', parent: 'animal', status: 'accepted' },
    { child: 'otter', parent: 'mammal', status: 'proposed' },
    { child: 'sea otter', parent: 'otter', status: 'accepted' },
    { child: 'owl', parent: 'animal', status: 'accepted' },
    { child: 'owl', parent: 'mammal', status: 'rejected' },
  ],
)

test('a rolled-up count is the number of documents with a path up to the concept', () => {
  const pairs = fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 20 })
  const property = fc.property(pairs, pairs, (edges, mentions) => {
    const ids = [...'01234567']
    const links = edges
      .filter(([a, b]) => a > b)
      .map(([a, b]): Link => ({ child: ids[a], parent: ids[b], status: 'accepted' }))
    const hierarchy = new Hierarchy(taxonomyOf(ids, links))
    const documents = [...ids.keys()]
    const mentioned = (document: number) =>
      ids.filter((id) => mentions.some(([a, b]) => a === document && ids[b] === id))
    const rollUp = new RollUp(hierarchy, 8, (id) =>
      Int32Array.from(documents.filter((each) => mentioned(each).includes(id))),
    )
    const below = (id: string) =>
      documents.filter((each) => mentioned(each).some((own) => hierarchy.pathUp(own, id)))
    for (const id of ids)
      expect([rollUp.count(id), rollUp.documents(id)]).toEqual([below(id).length, below(id)])
    expect(rollUp.uncovered()).toEqual(documents.filter((each) => mentioned(each).length === 0))
    expect(rollUp.unused()).toEqual(ids.filter((id) => below(id).length === 0))
    expect(documents.map((each) => rollUp.conceptsOf(each))).toEqual(documents.map(mentioned))
  })
  fc.assert(property, { seed: 19, numRuns: 100 })
})

test('years fall into periods, and lists begin with the newest', () => {
  const years = [2021, 0, 1998, 2021]
  expect(periodsOf(years, 3)).toEqual([1980, 2000, 2020].map((from) => ({ from, to: from + 19 })))
  expect(countByPeriod(years.keys(), years, periodsOf(years, 3))).toEqual([1, 0, 2])
  expect(newestFirst([0, 1, 2, 3], years)).toEqual([0, 3, 2, 1])
})

test('the index counts a duplicate once, and its documents are listed, searched and marked', async () => {
  const tagging = taggingOf('otter', 'sea otter', 'owl')
  const { store, postings, postingStarts, years } = await runJob(
    'indexDocuments',
    { corpus: papers, tagging },
    context,
  )
  expect([[...postings], [...postingStarts], [...years]]).toEqual([
    [0, 0, 0, 1],
    [0, 1, 2, 4],
    [2020, 2021, 2021, 0],
  ])
  expect(await runJob('listDocuments', { store, numbers: [2, 0] }, context)).toMatchObject([
    { id: 'c' },
    { id: 'a', authors: 'Lee A' },
  ])
  const search = async (query: string) => [...(await runJob('searchDocuments', { store, query }, context))]
  expect(await Promise.all(['lee BEAV', '"beavers build"', '10.1000/a', 'tter', '(*'].map(search))).toEqual([
    [2],
    [3],
    [0],
    [],
    [],
  ])
  expect((await runJob('markDocument', { store, number: 0, tagging }, context)).text).toEqual([
    { text: 'Café-goers saw ' },
    { text: 'sea otters', terms: [1, 0] },
    { text: ', and an ' },
    { text: 'owl', terms: [2] },
    { text: '.' },
  ])
})

test('documents on many pages keep their numbers, and a lost or stale store is made again', async () => {
  const lines = (word: string) =>
    Array.from({ length: 900 }, (_, at) => `${at % 300 ? 'owl' : word} ${'and so on '.repeat(100)}\n`).join(
      '',
    )
  const corpus = corpusOf('long.txt', lines('otter'))
  const index = (label: string) => runJob('indexDocuments', { corpus, tagging: taggingOf(label) }, context)
  const { store, postings } = await index('otter')
  expect(store.pageStarts.length).toBeGreaterThan(3)
  const list = () => runJob('listDocuments', { store, numbers: [...postings] }, context)
  expect((await list()).map(({ id }) => id)).toEqual(['long.txt:1', 'long.txt:301', 'long.txt:601'])
  rmSync(cacheFolder, { recursive: true })
  await expect(list()).rejects.toThrow('gone from the cache')
  expect((await index('owl')).postings).toHaveLength(897)
  corpusOf('long.txt', lines('raven'))
  expect((await index('otter')).postings).toHaveLength(0)
})

test('the terms offered cover most first, and none that was deleted', async () => {
  const { store } = await runJob('indexDocuments', { corpus: papers, tagging: taggingOf() }, context)
  const cover = (unwanted: string[]) =>
    runJob(
      'coverDocuments',
      { store, uncovered: [2, 3], tagging: taggingOf('river', 'beaver'), unwanted },
      context,
    )
  expect(await cover([])).toMatchObject([{ label: 'beaver', documents: [2, 3], gain: 2 }])
  expect((await cover(['Beavers'])).map(({ label }) => label)).not.toContain('beaver')
})

async function exported(name: string, match: 'text' | 'tags' = 'text') {
  const target = { token: join(folder, name), name, size: 0 }
  await runJob('exportTags', { taxonomy: animals, corpus: papers, match, target }, context)
  return readFileSync(target.token)
}

test('the table has a row a document, follows no rejected link, and runs no formula', async () => {
  expect(String(await exported('tags.csv')).split('\n')).toEqual([
    'id,title,concepts,broader',
    'a,Sea otters,sea otter|otter|owl,otter|mammal|animal',
    "b,'=Owls,owl,animal",
    'c,Rivers,,',
    'd,Dams,,',
    '',
  ])
  expect(String(await exported('tags.csv', 'tags'))).toContain(
    "a,Sea otters,owl,animal\nb,'=Owls,,\nc,Rivers,owl,animal",
  )
  await expect(exported('tags.json')).rejects.toThrow('.csv, .tsv or .xlsx')
})

test('the workbook adds citations, themes and counts', async () => {
  const sheets = await readSheets(sourceOf('tags.xlsx', await exported('tags.xlsx')))
  const [documents, concepts, years] = sheets.map(({ rows }) => rows.map(({ cells }) => cells.join()))
  expect(documents[0]).toBe('id,title,concepts,broader,year,authors,source,doi,owl,mammal')
  expect(documents[2]).toBe('b,=Owls,owl,animal,2021,Kim B,,,1,')
  expect(concepts).toEqual(expect.arrayContaining(['animal,,0,2', 'otter,mammal,1,1', 'yeti,,0,0']))
  expect(years).toEqual(['theme,documents,2020,2021', 'owl,2,1,1', 'mammal,1,1,0'])
})
