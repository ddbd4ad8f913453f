import type { JobContext } from '../runtime/context'
import { readingProgress } from '../runtime/reading-progress'
import type { Corpus, CorpusFile, Document } from './document'
import { duplicateKeys, findDuplicates } from './duplicates'
import { readParcels, unpackParcel } from './parcels'
import { joinReports, reportOnBatch, type FileReport, type ReadingReport } from './report'

export interface Survey {
  report: ReadingReport
  /** By batch, in the order of reading, the positions of the copies to leave out. */
  dropped: number[][]
}

export interface SurveyOptions {
  onBatch?(documents: Document[]): void | Promise<void>
  /** With this, a file that cannot be read is left out of the survey instead of ending it. */
  onFailure?(file: CorpusFile, error: unknown): void
}

/** Reads a corpus once, to learn what it holds and which of its documents are copies. */
export async function surveyCorpus(
  corpus: Corpus,
  context: JobContext,
  options: SurveyOptions = {},
): Promise<Survey> {
  const size = corpus.files.reduce((sum, { file }) => sum + file.size, 0)
  const onRead = readingProgress(context, 'Reading documents', size)
  const files: FileSurvey[] = []
  for (const source of corpus.files) {
    try {
      files.push(await surveyFile(source, !corpus.keepDuplicates, context, onRead, options.onBatch))
    } catch (error) {
      if (!options.onFailure) throw error
      options.onFailure(source, error)
    }
  }
  const dropped = findDuplicates(files.flatMap(({ keys }) => keys))
  let batch = 0
  for (const { report, keys } of files) {
    for (const end = batch + keys.length; batch < end; batch++) report.duplicates += dropped[batch].length
  }
  return { report: files.map(({ report }) => report), dropped }
}

interface FileSurvey {
  report: FileReport
  keys: Uint32Array[]
}

/** A smaller file is read faster than its survey is stored. */
const cachedSize = 1 << 22

async function surveyFile(
  { file, ...reading }: CorpusFile,
  findsDuplicates: boolean,
  context: JobContext,
  onRead: (bytes: number) => void,
  onBatch: SurveyOptions['onBatch'],
): Promise<FileSurvey> {
  const { cache } = context
  const fingerprint = !onBatch && file.size > cachedSize && (await cache?.fingerprint(file))
  const key = fingerprint && JSON.stringify(['survey', fingerprint, file.name, reading, findsDuplicates])
  const cached = key && (await cache?.get(key))
  if (cached) {
    onRead(file.size)
    return cached as FileSurvey
  }
  const reports: FileReport[] = []
  const keys: Uint32Array[] = []
  for await (const parcel of readParcels(context.open(file), { ...reading, onRead, cache })) {
    const batch = await unpackParcel(parcel)
    reports.push(reportOnBatch(parcel.file, parcel.format, batch))
    keys.push(duplicateKeys(findsDuplicates ? batch.documents : []))
    await onBatch?.(batch.documents)
  }
  const survey = { report: reports.reduce(joinReports), keys }
  if (key) await cache?.put(key, survey)
  return survey
}

/** A larger corpus is read a second time instead. */
const heldCharacters = 200_000_000

/** Gives every document that counts, in order. */
export async function forEachBatch(
  corpus: Corpus,
  context: JobContext,
  onBatch: (documents: Document[]) => Promise<void>,
): Promise<ReadingReport> {
  if (corpus.keepDuplicates) return (await surveyCorpus(corpus, context, { onBatch })).report
  const held: Document[][] = []
  let characters = 0
  const { report, dropped } = await surveyCorpus(corpus, context, {
    onBatch(documents) {
      for (const document of documents) characters += sizeOf(document)
      if (characters <= heldCharacters) held.push(documents)
      else held.length = 0
    },
  })
  let batch = 0
  const give = (documents: Document[]): Promise<void> => {
    const copies = new Set(dropped[batch++])
    return onBatch(documents.filter((_, position) => !copies.has(position)))
  }
  if (characters <= heldCharacters) for (const documents of held) await give(documents)
  else await surveyCorpus({ ...corpus, keepDuplicates: true }, context, { onBatch: give })
  return report
}

export interface CorpusSample {
  documents: Document[]
  report: ReadingReport
}

/** An even sample of the documents that count, of about so many characters at most. A small corpus is taken whole. */
export async function sampleCorpus(corpus: Corpus, context: JobContext, most: number): Promise<CorpusSample> {
  let held: { document: Document; batch: number; position: number; lot: number }[] = []
  let batch = 0
  let seen = 0
  let share = 1
  let characters = 0
  const { report, dropped } = await surveyCorpus(corpus, context, {
    onBatch(documents) {
      documents.forEach((document, position) => {
        // Multiples of the golden ratio spread evenly at every share, and the first document always stays.
        const lot = (seen++ * 0.6180339887498949) % 1
        if (lot >= share) return
        held.push({ document, batch, position, lot })
        characters += sizeOf(document)
      })
      batch++
      while (characters > most && held.length > 1) {
        share *= 0.85
        held = held.filter(({ lot }) => lot < share)
        characters = held.reduce((sum, { document }) => sum + sizeOf(document), 0)
      }
    },
  })
  const copies = dropped.map((positions) => (positions.length > 0 ? new Set(positions) : undefined))
  const documents = held.flatMap((entry) => (copies[entry.batch]?.has(entry.position) ? [] : entry.document))
  if (!corpus.sample) return { documents, report }
  const { sampleDocuments } = await import('./sample-documents')
  return { documents: documents.concat(await sampleDocuments(context)), report }
}

function sizeOf({ title, text, tags }: Document): number {
  return 100 + title.length + text.length + tags.length * 20
}
