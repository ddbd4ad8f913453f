import type { Corpus } from '../corpus/document'
import { planMerges, rereading } from '../corpus/merges'
import { totalOf, type ReadingReport } from '../corpus/report'
import { InputError } from '../input-error'
import type { JobContext } from '../runtime/context'
import { corpusKey } from '../corpus/corpus-key'
import { countFileSets } from './count-file-sets'
import { Counter, type CountSettings } from './counter'
import type { Counts } from './counts'
import { fileSetsOf, type CountedFileSet, type FileSet } from './file-set'
import { RunningTotal } from './running-total'
import type { TallyName } from './tallies'

export interface CountRequest<Name extends TallyName = TallyName> extends CountSettings<Name> {
  corpus: Corpus
}

export interface CorpusCounts<Name extends TallyName = TallyName> extends Counts<Name> {
  report: ReadingReport
}

/**
 * Counts the terms in a corpus. Which copy of a document is the fullest is known only when all are read, so every
 * file is first counted whole, and those that turn out to hold duplicates are counted again without them.
 */
export async function countCorpus<Name extends TallyName = never>(
  { corpus, terms, match, language, tally }: CountRequest<Name>,
  context: JobContext,
): Promise<CorpusCounts<Name>> {
  const settings = {
    terms: terms.map(({ label, synonyms }) => ({ label, synonyms })),
    match,
    language,
    tally,
  }
  const fileSets = fileSetsOf(corpus.files)
  const total = new RunningTotal<FileSet>(tally)
  const readings = new Map<FileSet, Omit<CountedFileSet, 'counts'>>()

  const add = (fileSet: FileSet, { counts, report, keys }: CountedFileSet): Promise<void> => {
    const first = readings.get(fileSet)
    if (first && totalOf(first.report, 'records') !== totalOf(report, 'records')) {
      throw new InputError(`${report[0].file} changed while it was being read. Try again.`)
    }
    readings.set(fileSet, { report, keys })
    return total.add(fileSet, counts)
  }

  await countWithCache(fileSets, settings, !corpus.keepDuplicates, context, 'Reading documents', add)
  if (!corpus.keepDuplicates) {
    const keys = fileSets.flatMap((fileSet) => readings.get(fileSet)!.keys.splice(0))
    const merges = await planMerges(keys, rereading(corpus.files, context))
    for (const fileSet of fileSets) {
      const own = merges.splice(0, fileSet.files.length).flat()
      if (own.some(Boolean)) fileSet.merges = own
    }
    const again = total.remove((fileSet) => fileSet.merges !== undefined)
    await countWithCache(again, settings, true, context, 'Merging duplicates', add)
  }
  if (corpus.sample || total.isEmpty)
    await total.add({ files: [] }, await countSample(corpus, settings, context))
  return {
    ...((await total.sum()) as Counts<Name>),
    report: fileSets.flatMap((fileSet) => readings.get(fileSet)!.report),
  }
}

async function countWithCache(
  fileSets: FileSet[],
  settings: CountSettings,
  findsDuplicates: boolean,
  context: JobContext,
  stage: string,
  add: (fileSet: FileSet, counted: CountedFileSet) => Promise<void>,
): Promise<void> {
  const { cache } = context
  const setup = { settings, findsDuplicates }
  if (!cache || fileSets.length === 0) return countFileSets(fileSets, setup, context, stage, add)

  const setupKey = cache.digest(JSON.stringify(setup))
  const keyOf = ({ files, merges }: FileSet): Promise<string | undefined> =>
    corpusKey(files, [setupKey, merges], cache)
  const missing = new Map<FileSet, string | undefined>()
  for (const [index, fileSet] of fileSets.entries()) {
    context.report({ stage: 'Looking for earlier counts', share: index / fileSets.length })
    const key = await keyOf(fileSet)
    const cached = key && (await cache.get(key))
    if (cached) await add(fileSet, cached as CountedFileSet)
    else missing.set(fileSet, key)
  }
  await countFileSets([...missing.keys()], setup, context, stage, async (fileSet, counted) => {
    // The file may have changed since its key was made.
    const key = missing.get(fileSet)
    if (key && key === (await keyOf(fileSet))) await cache.put(key, counted)
    await add(fileSet, counted)
  })
}

async function countSample(corpus: Corpus, settings: CountSettings, context: JobContext): Promise<Counts> {
  const counter = await Counter.create(settings)
  if (corpus.sample) {
    const { sampleDocuments } = await import('../corpus/sample-documents')
    for (const document of await sampleDocuments(context)) counter.add(document, 'WordNet')
  }
  return counter.finish()
}
