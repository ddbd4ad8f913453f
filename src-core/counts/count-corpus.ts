import type { Corpus } from '../corpus/document'
import { findDuplicates } from '../corpus/duplicates'
import { totalOf, type ReadingReport } from '../corpus/report'
import { InputError } from '../input-error'
import type { Cache, JobContext } from '../runtime/context'
import { countLots } from './count-lots'
import { Counter, type CountSettings } from './counter'
import type { Counts } from './counts'
import { lotsOf, type CountedLot, type Lot } from './lot'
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
  const lots = lotsOf(corpus.files)
  const total = new RunningTotal<Lot>(tally)
  const readings = new Map<Lot, Omit<CountedLot, 'counts'>>()

  const add = (lot: Lot, { counts, report, keys }: CountedLot): Promise<void> => {
    const first = readings.get(lot)
    if (first && totalOf(first.report, 'records') !== totalOf(report, 'records')) {
      throw new InputError(`${report[0].file} changed while it was being read. Try again.`)
    }
    readings.set(lot, { report, keys })
    return total.add(lot, counts)
  }

  await countWithCache(lots, settings, !corpus.keepDuplicates, context, 'Reading documents', add)
  if (!corpus.keepDuplicates) {
    const dropped = findDuplicates(lots.flatMap((lot) => readings.get(lot)!.keys))
    for (const lot of lots) {
      const own = dropped.splice(0, readings.get(lot)!.keys.splice(0).length)
      if (own.some((positions) => positions.length > 0)) lot.dropped = own
    }
    const again = total.remove((lot) => lot.dropped !== undefined)
    await countWithCache(again, settings, true, context, 'Merging duplicates', add)
  }
  if (corpus.sample || total.isEmpty)
    await total.add({ files: [] }, await countSample(corpus, settings, context))
  return {
    ...((await total.sum()) as Counts<Name>),
    report: lots.flatMap((lot) => readings.get(lot)!.report),
  }
}

async function countWithCache(
  lots: Lot[],
  settings: CountSettings,
  findsDuplicates: boolean,
  context: JobContext,
  stage: string,
  add: (lot: Lot, counted: CountedLot) => Promise<void>,
): Promise<void> {
  const { cache } = context
  const setup = { settings, findsDuplicates }
  if (!cache || lots.length === 0) return countLots(lots, setup, context, stage, add)

  const setupKey = cache.digest(JSON.stringify(setup))
  const missing = new Map<Lot, string | undefined>()
  for (const [index, lot] of lots.entries()) {
    context.report({ stage: 'Looking for earlier counts', share: index / lots.length })
    const key = await keyOf(lot, setupKey, cache)
    const cached = key && (await cache.get(key))
    if (cached) await add(lot, cached as CountedLot)
    else missing.set(lot, key)
  }
  await countLots([...missing.keys()], setup, context, stage, async (lot, counted) => {
    // The file may have changed since its key was made.
    const key = missing.get(lot)
    if (key && key === (await keyOf(lot, setupKey, cache))) await cache.put(key, counted)
    await add(lot, counted)
  })
}

async function keyOf({ files, dropped }: Lot, setupKey: string, cache: Cache): Promise<string | undefined> {
  const contents = []
  for (const { file, ...options } of files) {
    const fingerprint = await cache.fingerprint(file)
    if (!fingerprint) return undefined
    contents.push([fingerprint, file.name, options])
  }
  return JSON.stringify([setupKey, contents, dropped])
}

async function countSample(corpus: Corpus, settings: CountSettings, context: JobContext): Promise<Counts> {
  const counter = await Counter.create(settings)
  if (corpus.sample) {
    const { sampleDocuments } = await import('../corpus/sample-documents')
    for (const document of await sampleDocuments(context)) counter.add(document, 'WordNet')
  }
  return counter.finish()
}
