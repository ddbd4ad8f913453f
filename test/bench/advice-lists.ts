import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { Names } from '@core/drafting/advice/names'
import { readAnswer } from '@core/drafting/advice/read-answer'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import type { AdviceEntry } from '@core/taxonomy/advice'
import { fileAt, hostContext } from '../support/host'
import { readGold } from './advice-scores'

const cacheFolder = mkdtempSync(join(tmpdir(), 'espalier-'))
process.on('exit', () => rmSync(cacheFolder, { recursive: true }))
export const context = hostContext({ threads: 1, cacheFolder })

/**
 * ANSWERS/SUITE/LIST.txt answers `espalier ask` for BENCHMARKS/SUITE/LIST, which holds terms.tsv and gold.tsv, and
 * for an open list groups.tsv. Each list is drafted without documents.
 */
export async function* answeredLists(benchmarks: string, answers: string, suite: string) {
  for (const file of readdirSync(join(answers, suite))) {
    const folder = join(benchmarks, suite, basename(file, '.txt'))
    const { terms } = await runJob('readTerms', { file: fileAt(join(folder, 'terms.tsv')) }, context)
    const languageFile = join(folder, 'language.txt')
    const metadata = existsSync(languageFile) ? { language: readFileSync(languageFile, 'utf8').trim() } : {}
    const input = { corpus: { files: [] }, terms, metadata, settings: defaultDraftSettings }
    const draft = (text?: string) =>
      runJob('draft', { ...input, answers: text ? [{ name: 'answer', text }] : [] }, context)
    const drafted = await draft()
    const concepts = drafted.taxonomy.concepts.filter(({ heading }) => !heading)
    const text = readFileSync(join(answers, suite, file), 'utf8')
    const { entries } = readAnswer(text, new Names(concepts))
    const labels = new Map(concepts.map(({ id, label }) => [id, label]))
    yield { folder, gold: readGold(folder), draft, drafted, labels, text, entries }
  }
}

export type AnsweredList = ReturnType<typeof answeredLists> extends AsyncGenerator<infer List> ? List : never

/** The answer as a less obedient model would give it: with "?" for its chances, or with no marks at all. */
export const withoutChances = (entries: AdviceEntry[]) =>
  entries.map((entry) => ({ ...entry, chance: undefined, rival: undefined }))
export const withoutMarks = (entries: AdviceEntry[]) =>
  withoutChances(entries).map((entry) => ({ ...entry, doubt: undefined }))
