import { expect, test } from 'vitest'
import { sampleCorpus } from '@core/corpus/read-documents'
import { textSource } from '@core/io/file'
import { findTerms, type TermSearch } from '@core/terms/finding/find-terms'
import { jsonLines } from '../../support/animals'
import { hostContext } from '../../support/host'

const corpus = { files: [{ file: { token: '', name: 'a.jsonl', size: 1 } }] }
const holding = (records: object[]) => ({
  ...hostContext(),
  open: () => textSource('a.jsonl', jsonLines(records)),
})
const find = (records: object[], search: Partial<TermSearch> = {}) =>
  findTerms({ corpus, top: 100, ...search }, holding(records))
const labelsIn = async (records: object[]) => (await find(records)).terms.map(({ label }) => label)

const about = (...subjects: string[]) =>
  [...subjects, ...subjects, ...subjects].map((subject) => ({
    title: `A study of ${subject}`,
    text: `© 2020, The Author(s).We propose a novel approach to ${subject}. Our results show that ${subject} is important, as Lee et al. found.`,
  }))

test('finds the subjects, and none of the boilerplate around them', async () => {
  const subjects = ['kelp forest', 'sea otter', 'salmon migration']
  expect((await labelsIn(about(...subjects))).sort()).toEqual(subjects.sort())
})

test('a term that is there already is found under its own label, whatever its case and number', async () => {
  const known = [
    { label: 'Kelp Forests', synonyms: [] },
    { label: 'Enhydra', synonyms: ['sea-otters'] },
  ]
  const { terms } = await find(about('kelp forest', 'sea otter', 'salmon'), { known })
  expect(terms.map(({ label }) => label).sort()).toEqual(['Enhydra', 'Kelp Forests', 'salmon'])
})

test('awkward names are found intact', async () => {
  const names = [
    '1,5-anhydro-D-glucitol',
    "Crohn's disease",
    'C++',
    'β-lactam',
    'Sjögren syndrome',
    'COVID-19',
  ]
  expect(await labelsIn(about(...names))).toEqual(expect.arrayContaining(names))
})

test('the word that several terms end in is kept as their parent', async () => {
  expect(await labelsIn(about('goat cheese', 'blue cheese', 'cream cheese', 'kelp'))).toContain('cheese')
})

test('words that every field uses stay out, even where terms end in them', async () => {
  const names = ['power', 'immune', 'recommender'].map((word) => `${word} system`)
  names.push('fraud detection', 'anomaly detection', 'smoke detection')
  expect((await labelsIn(about(...names, 'technology'))).sort()).toEqual(names.sort())
})

test('keywords that several authors give come in, and the headings of MeSH indexers do not', async () => {
  const tagged = (tags: string[]) =>
    about('kelp forest').map((record, at) => ({
      ...record,
      text: record.text + (at === 0 ? ' It is a trophic cascade.' : ''),
      tags,
    }))
  // No text mentions the last, so it would have no documents.
  expect(await labelsIn(tagged(['trophic cascade', 'challenges', 'keystone species']))).toEqual([
    'kelp forest',
    'trophic cascade',
  ])
  expect(await labelsIn(tagged(['Trophic Cascade', 'Animals']))).toEqual(['kelp forest'])
})

test('close paraphrases arrive as one term, and near neighbours stay apart', async () => {
  const names = ['blockchain', 'blockchain', 'blockchain technology', 'left ventricle', 'right ventricle']
  const { terms } = await find(about(...names))
  expect(terms).toContainEqual({ label: 'blockchain', synonyms: ['blockchain technology'] })
  expect(terms).toContainEqual({ label: 'left ventricle', synonyms: [] })
  expect(terms).toContainEqual({ label: 'right ventricle', synonyms: [] })
})

test('an acronym folds inside longer terms too', async () => {
  const { terms } = await find(
    about('peer-to-peer (P2P) lending', 'peer to peer lending', 'peer-to-peer lending', 'P2P lending'),
  )
  expect(terms).toContainEqual({ label: 'peer-to-peer lending', synonyms: ['P2P lending'] })
})

test('acronyms, plurals and spelling variants fold into one term', async () => {
  const records = about(
    'magnetic resonance imaging (MRI)',
    'MRI',
    'brain tumor',
    'brain tumors',
    'brain tumour',
    'microgrid',
    'microgrid',
    'micro-grid',
  )
  const { terms } = await find(records)
  expect(terms).toContainEqual({ label: 'magnetic resonance imaging', synonyms: ['MRI'] })
  expect(terms).toContainEqual({ label: 'brain tumor', synonyms: ['brain tumour'] })
  expect(terms).toContainEqual({ label: 'microgrid', synonyms: ['micro-grid'] })
  expect(terms.map(({ label }) => label)).not.toContain('MRI')
})

test.each([
  [
    'de',
    'Wir zeigen, dass der Fischotter in dem Wald lebt. Die künstliche Intelligenz ist für den Fischotter nicht wichtig.',
    ['Fischotter', 'künstliche Intelligenz'],
  ],
  [
    'fr',
    'Nous avons une base de données sur la loutre. La loutre est dans la base de données et elle y reste.',
    ['loutre', 'base de données'],
  ],
  [
    'ja',
    'これはファイルシステムの設定です。ファイルシステムとパッケージを使います。パッケージがあります。',
    ['パッケージ', 'ファイルシステム'],
  ],
])('tells that the documents are in %s, and finds its noun phrases', async (language, text, labels) => {
  const found = await find([{ text }, { text }, { text }])
  expect(found.language).toBe(language)
  expect(found.terms.map(({ label }) => label)).toEqual(expect.arrayContaining(labels))
})

test('a corpus without text gives its tags, commonest first, in every spelling', async () => {
  const tags = [
    ['seal', 'Sea otters'],
    ['sea otter', 'Internet of Things (IoT)'],
    ['sea-otter', 'IoT', 'sea otter'],
  ]
  expect((await find(tags.map((each) => ({ tags: each })))).terms).toEqual([
    { label: 'sea otter', synonyms: ['Sea otters', 'sea-otter'] },
    { label: 'Internet of Things', synonyms: ['Internet of Things (IoT)', 'IoT'] },
    { label: 'seal', synonyms: [] },
  ])
})

test('says so when nothing recurs', () => expect(find([{ text: 'Otters swim.' }])).rejects.toThrow(/No term/))

test('a large corpus is sampled evenly, within the size asked for', async () => {
  const records = Array.from({ length: 2000 }, (_, id) => ({ id, text: 'x'.repeat(900) }))
  const { documents } = await sampleCorpus(corpus, holding(records), 200_000)
  expect(documents.length).toBeLessThanOrEqual(200)
  for (const quarter of [0, 1, 2, 3]) {
    expect(documents.filter(({ id }) => Math.floor(Number(id) / 500) === quarter).length).toBeGreaterThan(38)
  }
})
