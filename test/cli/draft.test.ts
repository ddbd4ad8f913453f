import { readFileSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { animalFiles, animalTexts, jsonLines, linksOf } from '../support/animals'
import { workspace } from '../support/cli'

const sources = ['--corpus', 'corpus.jsonl', '--terms', 'terms.tsv']
const heymann = ['draft', ...sources, '--method', 'heymann']
const tree = [
  'bird < animal',
  'cat < mammal',
  'dog < mammal',
  'mammal < animal',
  'owl < bird',
  'sparrow < bird',
]

test('drafts to standard output, and reports apart from it', async () => {
  const files = { ...animalFiles, 'terms.tsv': `${animalFiles['terms.tsv']}unicorn\t\n` }
  const { status, stdout, stderr } = await workspace(files).espalier(...heymann)
  expect(status).toBe(0)
  expect(linksOf(stdout)).toEqual(tree)
  const { concepts } = JSON.parse(stdout)
  expect(concepts.find(({ label }) => label === 'dog').documentCount).toBe(4)
  expect(concepts.find(({ label }) => label === 'unicorn').documentCount).toBe(0)
  expect(stderr).toMatch(/unplaced \(1\): unicorn/)
  expect(stderr).toMatch(/6 unreviewed links/)
})

test('the evidence drafter is the default, gives its reasons, and quotes documents only on request', async () => {
  const { espalier } = workspace(animalFiles)
  const owlIn = ({ stdout }) => JSON.parse(stdout).concepts.find(({ label }) => label === 'owl').candidates[0]
  const runs = []
  for (const more of [[], ['--quotes'], ['--no-reasons']])
    runs.push(await espalier('draft', ...sources, ...more))
  const [explained, quoted, bare] = runs.map(owlIn)
  expect(explained.reasons.join()).toContain('bird')
  expect(runs[0].stdout).not.toContain('such as')
  expect(quoted.sentences[0].text).toMatch(/owl/)
  expect(bare).toEqual({ parent: explained.parent, probability: explained.probability })
})

test('cached evidence gives the same draft, and is not served for changed documents', async () => {
  const { espalier, write } = workspace(animalFiles)
  const draft = () => espalier('draft', ...sources, '--quotes')
  const first = await draft()
  expect((await draft()).stdout).toBe(first.stdout)
  write('corpus.jsonl', animalFiles['corpus.jsonl'].replaceAll('such as', 'even as'))
  const { stdout } = await draft()
  expect([first.stdout.includes('such as'), stdout.includes('such as')]).toEqual([true, false])
})

test('a Heymann option chooses that method, and thresholds leave links out', async () => {
  const { espalier } = workspace(animalFiles)
  // cat: 2 / √(2 × 8) = 0.5; sparrow and owl: 2 / √(2 × 7) = 0.53.
  expect(linksOf((await espalier('draft', ...sources, '--tau-r', '0.5')).stdout)).not.toContain(
    'cat < mammal',
  )
  // The dog and the owl are also like "animal", so their entropy is above 0.
  const { stdout } = await espalier(...heymann, '--max-entropy', '0')
  expect(linksOf(stdout)).toEqual(tree.filter((link) => !/^(dog|owl)/.test(link)))
})

test('a folder stands for its files', async () => {
  const halves = { 'docs/a.jsonl': animalTexts.slice(0, 7), 'docs/more/b.jsonl': animalTexts.slice(7) }
  const { espalier, write } = workspace(animalFiles)
  for (const [name, texts] of Object.entries(halves)) write(name, jsonLines(texts.map((text) => ({ text }))))
  const { stdout } = await espalier(
    'draft',
    '--corpus',
    'docs',
    '--terms',
    'terms.tsv',
    '--method',
    'heymann',
  )
  expect(linksOf(stdout)).toEqual(tree)
})

test('--keep fixes accepted links, bans rejected ones and adds its own concepts', async () => {
  const keep = 'child\tparent\tstatus\nowl\tpredator\t\ndog\tmammal\trejected\n'
  const { stdout } = await workspace({ ...animalFiles, 'keep.tsv': keep }).espalier(
    ...heymann,
    '--keep',
    'keep.tsv',
  )
  expect(linksOf(stdout, 'accepted')).toEqual(['owl < predator'])
  expect(linksOf(stdout, 'rejected')).toEqual(['dog < mammal'])
  expect(linksOf(stdout, 'proposed')).toEqual([
    'bird < animal',
    'cat < mammal',
    'dog < animal',
    'mammal < animal',
    'sparrow < bird',
  ])
})

test('--keep without --terms drafts the concepts that have no link, and names those that it cannot place', async () => {
  const { stdout, stderr } = await workspace({
    'corpus.jsonl': animalFiles['corpus.jsonl'] + jsonLines([{ text: 'Quartz is hard.' }]),
    'keep.tsv': 'child\tparent\nbird\tanimal\nowl\t\nquartz\t\nunicorn\t\n',
  }).espalier('draft', '--corpus', 'corpus.jsonl', '--keep', 'keep.tsv', '--method', 'heymann')
  expect(linksOf(stdout)).toEqual(['bird < animal', 'owl < bird'])
  expect(stderr).toMatch(/terms are the concepts of keep.tsv/)
  expect(stderr).toMatch(/5 concepts, 1 at the top/)
  expect(stderr).toMatch(/no document.*\(1\): unicorn\.\n.*likely parent \(1\): quartz\./)
})

test('--audit names the imported links that the documents speak against, unless they say too little', async () => {
  const keep = animalFiles['gold.tsv'].replace('owl\tbird', 'owl\tcat')
  const { espalier } = workspace({
    ...animalFiles,
    'keep.tsv': keep,
    'more.txt': `${animalTexts.join('\n')}\n`.repeat(3),
  })
  const audit = (corpus) => espalier('draft', '--corpus', corpus, '--keep', 'keep.tsv', '--audit')
  const { stdout, stderr } = await audit('more.txt')
  expect(linksOf(stdout, 'accepted')).toHaveLength(6)
  const links = JSON.parse(stdout).links.filter(({ confidence }) => confidence < 0.1)
  expect(linksOf(JSON.stringify({ ...JSON.parse(stdout), links }))).toEqual(['owl < cat'])
  expect(stderr).toMatch(/speaks against.*owl → cat/)
  expect((await audit('corpus.jsonl')).stderr).toMatch(/speaks against 0. There is no evidence on 1/)
})

test('counts from elsewhere give the same draft, unless the kept taxonomy has other terms', async () => {
  const { espalier } = workspace({ ...animalFiles, 'keep.tsv': 'child\tparent\nowl\tpredator\n' })
  await espalier('count', ...sources, '--method', 'heymann', '-o', 'all.counts')
  const fromCounts = ['draft', '--counts', 'all.counts']
  expect((await espalier(...fromCounts)).stdout).toBe((await espalier(...heymann)).stdout)
  expect((await espalier(...fromCounts, '--keep', 'keep.tsv')).stderr).toMatch(/other terms.*predator/)
  expect((await espalier(...fromCounts, '--method', 'evidence')).stderr).toMatch(
    /Count again with --method evidence/,
  )
})

test('an input is never overwritten, under any name', async () => {
  const { espalier, path } = workspace(animalFiles)
  symlinkSync(path('gold.tsv'), path('alias.tsv'))
  const { status, stderr } = await espalier(...heymann, '--keep', 'gold.tsv', '-o', 'alias.tsv')
  expect(status).toBe(1)
  expect(stderr).toMatch(/is an input/)
  expect(readFileSync(path('gold.tsv'), 'utf8')).toBe(animalFiles['gold.tsv'])
})

test('a broken line is named, and the rest is read', async () => {
  const files = { ...animalFiles, 'corpus.jsonl': `${animalFiles['corpus.jsonl']}{"text": "A do\n` }
  const { stdout, stderr } = await workspace(files).espalier(...heymann)
  expect(stderr).toMatch(/corpus.jsonl, line 16/)
  expect(linksOf(stdout)).toEqual(tree)
})

test.each([
  ['--no-groups', /--terms or documents with --corpus/],
  ['--terms terms.tsv --method heymann', /needs documents/],
  ['--terms terms.tsv --audit', /--keep/],
  ['--terms terms.tsv --encoder gone', /no encoder or folder gone/],
  ['--terms terms.tsv --headings empty.txt', /no headings/],
  ['--terms terms.tsv --quotes -o out.owl', /--quotes/],
  ['--corpus gone.jsonl --terms terms.tsv', /no file gone.jsonl/],
  ['--corpus empty.txt --terms terms.tsv', /empty.txt/],
  ['--corpus corpus.jsonl --terms empty.txt', /empty.txt/],
  ['--corpus corpus.jsonl --terms minerals.txt', /No term .* occurs/],
  ['--corpus corpus.jsonl --terms terms.tsv --match tags', /no tags/],
  ['--sample --method evidence --rerank', /--rerank belongs to --method heymann/],
  ['--sample --terms terms.tsv --terms minerals.txt', /one file/],
  ['--sample --tau-s 2', /from 0 to 1/],
  ['--sample --base-iri nowhere', /base IRI/],
  ['--sample -o gone/draft.json', /no folder gone/],
])('draft %s fails with one message', async (line, message) => {
  const files = { ...animalFiles, 'empty.txt': '', 'minerals.txt': 'quartz\nmica\n' }
  const { status, stdout, stderr } = await workspace(files).espalier('draft', ...line.split(' '))
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)])
})

test('a label cannot act on the terminal through a report', async () => {
  const files = { ...animalFiles, 'terms.tsv': `${animalFiles['terms.tsv']}uni\x1b[2Jcorn\t\n` }
  expect((await workspace(files).espalier(...heymann)).stderr).toContain('uni�[2Jcorn')
})

test('a closed pipe is no fault', async () => {
  const { status, stderr } = await workspace().shell('espalier draft --sample --method heymann | head -c 1')
  expect(status).toBe(0)
  expect(stderr).not.toMatch(/EPIPE/)
})

test('the demo drafts the sample, shows it and writes OWL and JSON', async () => {
  const { espalier, read } = workspace()
  const { stdout } = await espalier('demo')
  expect(stdout).toMatch(/top of the tree[^]*musical instrument[^]*doubtful links[^]*Princeton/)
  expect(linksOf(read('demo-output/instruments.json'))).toContain('acoustic guitar < guitar')
  expect(read('demo-output/instruments.owl')).toContain('<owl:Class')
})
