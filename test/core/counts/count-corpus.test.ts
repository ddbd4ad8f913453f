import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { countCorpus } from '@core/counts/count-corpus'
import { fileSetsOf, sharedFileSetCount } from '@core/counts/file-set'
import { workspace } from '../../support/cli'
import { fileAt, hostContext } from '../../support/host'

const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
const terms = ['cat', 'dog', 'owl'].map((label) => ({ label, synonyms: [] }))

/** Counts files of a fresh folder, and notes which of them are read. */
function counting(files) {
  const w = workspace(files)
  const count = async (
    names,
    { keepDuplicates = false, cacheFolder = w.path('cache'), ...settings } = {},
  ) => {
    const context = hostContext({ threads: 1, cacheFolder })
    const read = []
    const counts = await countCorpus(
      {
        corpus: { files: names.map((name) => ({ file: fileAt(w.path(name)) })), keepDuplicates },
        terms,
        match: 'text',
        language: 'en',
        ...settings,
      },
      { ...context, open: (file) => (read.push(file.name), context.open(file)) },
    )
    return { ...counts, found: [...counts.documentCounts], read }
  }
  return { ...w, count }
}

test('text ignores tags, unless the whole corpus has no text', async () => {
  const { count } = counting({
    'text.jsonl': lines({ tags: ['owl'] }, { text: 'cats', tags: ['dog'] }, { tags: ['owl'] }),
    'tags.jsonl': lines({ tags: ['Dog', 'owl'] }),
  })
  expect(await count(['tags.jsonl'])).toMatchObject({ matchedBy: 'tags', found: [0, 1, 1] })
  expect(await count(['tags.jsonl', 'text.jsonl'])).toMatchObject({ matchedBy: 'text', found: [1, 0, 0] })
  expect(await count(['tags.jsonl', 'text.jsonl'], { match: 'tags' })).toMatchObject({ found: [0, 2, 3] })
})

describe('duplicates', () => {
  const files = {
    'a.jsonl': lines({ doi: '10.1000/x', title: 'Cat' }, { doi: '10.1000/y', title: 'Owl' }),
    'b.jsonl': lines({ doi: '10.1000/x', title: 'Cat', text: 'and a dog' }),
  }

  test('count once, from the fuller copy, with and without the cache', async () => {
    const { count } = counting(files)
    for (const cacheFolder of ['', undefined, undefined]) {
      const { found, report } = await count(['a.jsonl', 'b.jsonl'], { cacheFolder })
      expect(found).toEqual([1, 1, 1])
      expect(report.map(({ duplicates }) => duplicates)).toEqual([1, 0])
    }
    expect(await count(['a.jsonl', 'b.jsonl'])).toMatchObject({ read: [] })
    expect(await count(['a.jsonl'])).toMatchObject({ found: [1, 0, 1], read: [] })
    expect(await count(['a.jsonl', 'b.jsonl'], { keepDuplicates: true })).toMatchObject({ found: [2, 1, 1] })
  })

  test.each([15, 120])('are left out of %i files, which are merged or bundled on the way', async (length) => {
    const names = Array.from({ length }, (_, at) => `${at}.jsonl`)
    const { count } = counting(
      Object.fromEntries(
        names.map((name, at) => [name, lines({ pmid: `${1 + (at % (length - 2))}`, text: 'cat dog' })]),
      ),
    )
    const { found, pairs, report } = await count(names)
    expect([found, [...pairs.shared]]).toEqual([[length - 2, length - 2, 0], [length - 2]])
    expect(report.map(({ file }) => file)).toEqual(names)
  })
})

describe('the cache', () => {
  const files = { 'a.jsonl': lines({ text: 'cat dog' }), 'b.jsonl': lines({ text: 'dog owl' }) }

  test('reads only the file that was added', async () => {
    const { count } = counting(files)
    await count(['a.jsonl'])
    expect(await count(['a.jsonl', 'b.jsonl'])).toMatchObject({ found: [1, 2, 1], read: ['b.jsonl'] })
  })

  test('keeps the files that an interrupted run finished', async () => {
    const { count, write } = counting({ ...files, 'c.jsonl': Uint8Array.of(0x1f, 0x8b) })
    await expect(count(['a.jsonl', 'b.jsonl', 'c.jsonl'])).rejects.toThrow('c.jsonl is cut short')
    write('c.jsonl', lines({ text: 'cat' }))
    expect(await count(['a.jsonl', 'b.jsonl', 'c.jsonl'])).toMatchObject({
      found: [2, 2, 1],
      read: ['c.jsonl'],
    })
  })

  test('serves no file that changed, though its size and time are as before', async () => {
    const { count, write, path } = counting(files)
    utimesSync(path('a.jsonl'), 1e9, 1e9)
    await count(['a.jsonl'])
    write('a.jsonl', lines({ text: 'owl dog' }))
    utimesSync(path('a.jsonl'), 1e9, 1e9)
    expect(await count(['a.jsonl'])).toMatchObject({ found: [0, 1, 1] })
  })

  test.each([
    { terms: [{ label: 'cat', synonyms: ['dog'] }, ...terms.slice(1)] },
    { language: 'de' },
    { match: 'tags' },
    { tally: 'examples' },
  ])('serves nothing that was counted otherwise than with %j', async (settings) => {
    const { count } = counting(files)
    await count(['a.jsonl'])
    expect(await count(['a.jsonl'], settings)).toMatchObject({ read: ['a.jsonl'] })
  })

  test('does without an entry that is damaged, or a folder that cannot be made', async () => {
    const { count, path } = counting(files)
    await count(['a.jsonl'])
    const [entry] = readdirSync(path('cache')).map((name) => join(path('cache'), name))
    writeFileSync(entry, Buffer.alloc(statSync(entry).size, 1))
    expect(await count(['a.jsonl'])).toMatchObject({ found: [1, 1, 0], read: ['a.jsonl'] })
    expect(await count(['a.jsonl'], { cacheFolder: path('b.jsonl/cache') })).toMatchObject({
      found: [1, 1, 0],
    })
  })
})

test('threads share a file only where some would otherwise stand idle', () => {
  expect(sharedFileSetCount([10, 10, 10, 10], 2)).toBe(0)
  expect(sharedFileSetCount([10, 10, 10], 2)).toBe(1)
  expect(sharedFileSetCount([90, 5, 5], 2)).toBe(1)
  expect(sharedFileSetCount([10, 10], 8)).toBe(2)
  expect(sharedFileSetCount([10, 3], 1)).toBe(0)
})

test('a new small file among many changes few file sets', () => {
  const files = Array.from({ length: 2000 }, (_, at) => ({
    file: { token: '', name: `notes/${at}.txt`, size: 9 },
  }))
  const before = new Set(fileSetsOf(files.toSpliced(700, 1)).map((fileSet) => JSON.stringify(fileSet)))
  expect(before.size).toBeLessThan(100)
  expect(
    fileSetsOf(files).filter((fileSet) => !before.has(JSON.stringify(fileSet))).length,
  ).toBeLessThanOrEqual(2)
})
