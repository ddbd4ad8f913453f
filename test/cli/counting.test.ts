import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { workspace } from '../support/cli'

const words = 'animal mammal bird cat dog owl wren pet hunter singer'.split(' ')
const terms = `${words.join('\n')}\n`

/** Seeded documents in which earlier words are commoner. Every fiftieth repeats the one before. */
function corpus(first, count, padding = '') {
  let state
  const word = () =>
    words[Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) ** 2 * words.length)]
  return Array.from({ length: count }, (_, at) => {
    const pmid = String(first + at + (at % 50 === 49 ? 0 : 1))
    state = Number(pmid) * 7919
    return `${JSON.stringify({ id: `d${first + at}`, pmid, text: `${word()}s such as ${word()}s. A ${word()}.`, padding })}\n`
  }).join('')
}

test('any number of threads gives the same draft, from one large file or from several', async () => {
  const padding = ' '.repeat(4500)
  const [a, b] = [corpus(0, 500, padding), corpus(400, 500, padding)]
  const w = workspace({ 'a.jsonl': a, 'b.jsonl': b, 'both.jsonl': a + b, 'terms.txt': terms })
  const draft = (threads, ...files) =>
    w.espalier('draft', '--terms', 'terms.txt', '--no-cache', '--threads', threads, '--corpus', ...files)
  const [one, ...others] = await Promise.all([
    draft('1', 'both.jsonl'),
    draft('3', 'both.jsonl'),
    draft('2', 'a.jsonl', 'b.jsonl'),
  ])
  expect(one.stderr).toContain('118 duplicates merged')
  for (const other of others) expect(other.stdout.replaceAll(/\b[ab]\.jsonl/g, 'both.jsonl')).toBe(one.stdout)
})

test('a list long enough for every thread to weigh evidence gives the same draft too', async () => {
  const kinds = 'grey wild small tame old young hill marsh wood'.split(' ')
  const labels = words.flatMap((word) =>
    kinds.flatMap((a, at) => kinds.slice(at).map((b) => `${a} ${b} ${word}`)),
  )
  const texts = labels.map(
    (label, at) => `${words[at % 3]}s such as the ${label} and the ${labels[(7 * at) % labels.length]}.`,
  )
  const w = workspace({
    'terms.txt': [
      ...words,
      ...kinds.flatMap((kind) => words.map((word) => `${kind} ${word}`)),
      ...labels,
    ].join('\n'),
    'a.jsonl': texts.map((text, id) => JSON.stringify({ id, text })).join('\n'),
  })
  const draft = (threads) =>
    w.espalier('draft', '--terms', 'terms.txt', '--corpus', 'a.jsonl', '--no-cache', '--threads', threads)
  const [one, three] = await Promise.all([draft('1'), draft('3')])
  expect(one.stderr).toContain('Drafted 550 concepts')
  expect(three.stdout === one.stdout).toBe(true)
})

test('the cache gives the draft of a fresh run, whichever method filled it, and follows a changed file', async () => {
  const w = workspace({ 'a.jsonl': corpus(0, 60), 'more.jsonl': corpus(100, 60), 'terms.txt': terms })
  const draft = async (...options) =>
    (await w.espalier('draft', '--terms', 'terms.txt', '--corpus', 'a.jsonl', ...options)).stdout
  await draft('--method', 'heymann')
  const fresh = await draft('--no-cache')
  expect([await draft(), await draft()]).toEqual([fresh, fresh])
  await w.shell('cat more.jsonl >> a.jsonl')
  const changed = await draft()
  expect(changed).not.toBe(fresh)
  expect(changed).toBe(await draft('--no-cache'))
})

const shards = {
  'corpus/a.jsonl': corpus(0, 90),
  'corpus/b.jsonl.gz': gzipSync(corpus(50, 70)),
  'corpus/c.jsonl': corpus(200, 60),
  'terms.txt': terms,
}

test.each(['heymann', 'evidence'])(
  'shards merged in any order give the %s draft of one run',
  async (method) => {
    const w = workspace(shards)
    const run = await w.shell(`
    for i in 1 2; do espalier count --method ${method} --corpus corpus --terms terms.txt --shard $i/2 -o $i.counts; done
    espalier merge 2.counts 1.counts -o all.counts
    espalier draft --method ${method} --counts all.counts -o merged.json
    espalier draft --method ${method} --corpus corpus --terms terms.txt --keep-duplicates -o whole.json`)
    expect(run.stderr).toContain('Merged 2 files: 220 documents.')
    expect(w.read('merged.json')).toBe(w.read('whole.json'))
  },
)

test('merge refuses counts that do not belong together', async () => {
  const w = workspace({ ...shards, 'other.txt': 'cat\n' })
  await w.shell(`
    espalier count --corpus corpus --terms terms.txt --shard 2/3 -o 2.counts
    espalier count --corpus corpus --terms other.txt -o other.counts`)
  const merge = async (...files) => (await w.espalier('merge', ...files, '-o', 'all.counts')).stderr
  expect(await merge('2.counts')).toContain('lack 2 shards of 3: 1,3.')
  expect(await merge('2.counts', '2.counts')).toContain('holds shard 2 again')
  expect(await merge('2.counts', 'other.counts')).toContain('was counted with other terms')
  expect(await merge('terms.txt')).toContain('terms.txt holds no counts')
})

test.skipIf(process.platform === 'win32')(
  'a pipe is counted, and refused where it would have to be read twice',
  async () => {
    const w = workspace(shards)
    const draft = 'cat corpus/a.jsonl | espalier draft --method heymann --corpus /dev/stdin --terms terms.txt'
    const { stderr } = await w.shell(`${draft} --keep-duplicates; ${draft}`)
    expect(stderr).toMatch(/Read 90 records[^]*stdin is a pipe/)
  },
)
