import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { exportFiles, paper, pdfOf } from '../core/corpus/exports'
import { animalFiles } from '../support/animals'
import { workspace } from '../support/cli'

const documentsIn = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

test('corpus counts one paper once, from files of every format', async () => {
  const files = Object.fromEntries(exportFiles.map(({ name, content }) => [`${name}.gz`, gzipSync(content)]))
  const { stdout, stderr } = await workspace(files).espalier('corpus', ...Object.keys(files))
  expect(documentsIn(stdout)).toEqual([{ id: '7', title: paper.title, text: paper.text, tags: paper.tags }])
  expect(stderr).toContain(`1 document, ${exportFiles.length - 1} duplicates merged, 0 skipped`)
})

test('corpus reads a folder a file a document, and lists what it skips', async () => {
  const { stdout, stderr } = await workspace({
    'papers/a.txt': 'Otters swim.\nSeals dive.\n',
    'papers/b.md': 'Whales *sing*.',
    'papers/more/c.pdf': pdfOf([['Eels hide.']]),
    'papers/photo.png': '\0\0',
  }).espalier('corpus', 'papers')
  expect(documentsIn(stdout).map(({ text }) => text)).toEqual([
    'Otters swim.\nSeals dive.',
    'Whales sing.',
    'Eels hide.',
  ])
  expect(stderr).toContain('Skipped papers/photo.png')
})

test('corpus asks for unknown columns, and takes them as options', async () => {
  const w = workspace({ 'a.csv': 'nr,blurb\n1,Otters swim.\n' })
  expect(await w.espalier('corpus', 'a.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--text-column'),
  })
  expect((await w.espalier('corpus', 'a.csv', '--text-column', 'blurb')).stdout).toContain(
    '"text":"Otters swim."',
  )
})

test('terms prints a list that draft reads', async () => {
  const w = workspace(animalFiles)
  await w.espalier('terms', '--corpus', 'corpus.jsonl', '--top', '3', '-o', 'found.tsv')
  const { stdout } = await w.espalier(
    'draft',
    '--corpus',
    'corpus.jsonl',
    '--terms',
    'found.tsv',
    '--method',
    'heymann',
  )
  expect(w.read('found.tsv')).toMatch(/^label\tsynonyms\n/)
  expect(JSON.parse(stdout).concepts).toHaveLength(3)
})
