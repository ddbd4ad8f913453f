import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { countCorpus } from '@core/counts/count-corpus'
import { cosineSimilarities } from '@core/counts/similarity'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { heymannRanking } from '@core/drafting/heymann/heymann'
import { readTermList } from '@core/terms/term-list'
import { fileAt, hostContext } from '../support/host'
import { measure, python, type Measurement } from './measure'

export interface Data {
  corpus: string[]
  terms: string
  match: 'text' | 'tags'
  threads?: number
}

/** One piece of work, as we do it and as the peer does. */
export interface Row {
  title: string
  ours(data: Data): Measurement | Promise<Measurement>
  /** The peer's options, and whether only its centrality is timed. */
  peer?: { options: string[]; centralityAlone?: boolean }
}

const betweenness = ['--centrality', 'betweenness']

export const rows: Record<string, Row> = {
  closeness: {
    title: 'Heymann, closeness',
    ours: (data) => draft(data, ['--no-cache', '--method', 'heymann']),
    peer: { options: [] },
  },
  betweenness: {
    title: 'Heymann, betweenness',
    ours: (data) => draft(data, ['--no-cache', '--method', 'heymann', ...betweenness]),
    peer: { options: betweenness },
  },
  evidence: {
    title: 'Evidence drafter',
    ours: (data) => draft(data, ['--no-cache', '--method', 'evidence']),
    peer: { options: [] },
  },
  list: {
    title: 'Evidence drafter, no corpus',
    ours: (data) => draft({ ...data, corpus: [] }, ['--no-cache']),
  },
  'betweenness-alone': {
    title: 'Betweenness alone',
    ours: (data) => centrality(data, false),
    peer: { options: betweenness, centralityAlone: true },
  },
  'reranked-alone': {
    title: 'Reranked betweenness alone',
    ours: (data) => centrality(data, true),
    peer: { options: [...betweenness, '--rerank'], centralityAlone: true },
  },
  redraft: {
    title: 'Heymann, from the cache',
    ours: (data) => redraft(data, 'heymann', ['--tau-s', '0.05']),
  },
  'evidence-redraft': {
    title: 'Evidence drafter, from the cache',
    ours: (data) => redraft(data, 'evidence', ['--max-entropy', '0.9']),
    peer: { options: [] },
  },
}

export function runPeer(data: Data, { options, centralityAlone }: NonNullable<Row['peer']>): Measurement {
  const whole = measure([python, 'test/bench/peer.py', ...inputsOf(data), ...options])
  return centralityAlone ? { seconds: Number(/centrality ([\d.]+) s/.exec(whole.stderr)![1]) } : whole
}

function inputsOf({ corpus, terms, match }: Data): string[] {
  return [...(corpus.length > 0 ? ['--corpus', ...corpus] : []), '--terms', terms, '--match', match]
}

function draft(data: Data, options: string[], env?: NodeJS.ProcessEnv): Measurement {
  const threads = data.threads ? ['--threads', String(data.threads)] : []
  return measure(
    [process.execPath, 'out/main/espalier.js', 'draft', ...inputsOf(data), ...threads, ...options],
    env,
  )
}

function redraft(data: Data, method: string, changed: string[]): Measurement {
  const env = { XDG_CACHE_HOME: mkdtempSync(join(tmpdir(), 'espalier-bench-')) }
  try {
    draft(data, ['--method', method], env)
    return draft(data, ['--method', method, ...changed], env)
  } finally {
    rmSync(env.XDG_CACHE_HOME, { recursive: true })
  }
}

/** From similarities to a ranking, in this process. A first pass starts the threads, which is slow from the sources. */
async function centrality(
  { corpus, terms: path, match, threads }: Data,
  rerank: boolean,
): Promise<Measurement> {
  const context = hostContext({ threads })
  const { terms } = await readTermList(context.open(fileAt(path)))
  const files = corpus.map((each) => ({ file: fileAt(each) }))
  const counts = await countCorpus({ corpus: { files }, terms, match, language: 'en' }, context)
  const labels = terms.map(({ label }) => label)
  const similarities = { ...counts, conceptIds: labels, labels, graph: cosineSimilarities(counts) }
  const settings = { ...defaultDraftSettings, method: 'heymann', centrality: 'betweenness', rerank } as const
  await heymannRanking(similarities, settings, undefined, context)
  const start = performance.now()
  await heymannRanking(similarities, settings, undefined, context)
  return { seconds: (performance.now() - start) / 1000 }
}
