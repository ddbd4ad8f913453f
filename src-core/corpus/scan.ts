import type { JobContext } from '../runtime/context'
import { readingProgress } from '../runtime/reading-progress'
import { cachedFor } from './corpus-key'
import type { Corpus, CorpusFile, Document } from './document'
import { duplicateKeys } from './duplicate-keys'
import { planMerges, rereading, type Merge, type Reread, type Tagged } from './merges'
import { parseChunk, readChunks } from './read-chunks'
import {
  joinReports,
  namedDuplicates,
  reportOnBatch,
  withDuplicates,
  type FileReport,
  type ReadingReport,
} from './report'

export interface Scan {
  report: ReadingReport
  /** By file and by chunk. */
  merges: (Merge | undefined)[][]
  /** By file, its size as it is stored now. */
  sizes: number[]
}

export interface ScanOptions {
  /** Gets every record, duplicates too, with the place of its file. */
  onBatch?(documents: Document[], file: number): void | Promise<void>
  /** With this, a file that cannot be read is left out of the scan instead of ending it. */
  onFailure?(file: CorpusFile, error: unknown): void
  /** Where the keywords of duplicates come from: by default the files. False if they are not needed. */
  reread?: Reread | false
  withCitations?: boolean
}

/** Reads a corpus, to learn what it holds and which of its documents are copies. */
export async function scanCorpus(
  corpus: Corpus,
  context: JobContext,
  options: ScanOptions = {},
): Promise<Scan> {
  const onRead = readingProgress(context, 'Reading documents', storedSize(corpus))
  const scans: (FileScan & { source: CorpusFile })[] = []
  for (const [place, source] of corpus.files.entries()) {
    try {
      scans.push({
        ...(await scanFile(source, place, !corpus.keepDuplicates, context, onRead, options)),
        source,
      })
    } catch (error) {
      if (!options.onFailure) throw error
      options.onFailure(source, error)
    }
  }
  const reread =
    options.reread ||
    rereading(
      scans.map(({ source }) => source),
      context,
    )
  const merges = await planMerges(
    scans.map(({ keys }) => keys),
    options.reread === false ? undefined : reread,
  )
  const report: ReadingReport = []
  let toName = namedDuplicates
  for (const [file, { source, report: own }] of scans.entries()) {
    const wanted = firstDropped(merges[file], toName)
    const read = (): Promise<Tagged[][]> => recordsAt(wanted, reread(file))
    const isCached = wanted.length > 0 && !options.reread && source.file.size > cachedSize
    const chunks = await (isCached ? cachedFor([source], ['duplicates', wanted], context, read) : read())
    report.push(withDuplicates(own, merges[file], chunks))
    toName -= wanted.length
  }
  return { report, merges, sizes: scans.map(({ size }) => size) }
}

type Place = { chunk: number; position: number }

function firstDropped(merges: (Merge | undefined)[], most: number): Place[] {
  return merges
    .flatMap((merge, chunk) => merge?.dropped.slice(0, most).map((position) => ({ chunk, position })) ?? [])
    .slice(0, most)
}

/** The chunks with only these records in them. Nothing is read beyond the last. */
async function recordsAt(places: Place[], chunks: ReturnType<Reread>): Promise<Tagged[][]> {
  const found: Tagged[][] = []
  if (places.length === 0) return found
  for await (const documents of chunks) {
    const kept: Tagged[] = []
    for (const { chunk, position } of places) if (chunk === found.length) kept[position] = documents[position]
    if (found.push(kept) > places.at(-1)!.chunk) break
  }
  return found
}

export function storedSize({ files }: Corpus): number {
  return files.reduce((sum, { file }) => sum + file.size, 0)
}

interface FileScan {
  report: FileReport
  keys: Uint32Array[]
  size: number
}

/** A smaller file is read faster than its scan is stored. */
const cachedSize = 1 << 22

async function scanFile(
  source: CorpusFile,
  place: number,
  findsDuplicates: boolean,
  context: JobContext,
  onProgress: (bytes: number) => void,
  { onBatch, withCitations }: ScanOptions,
): Promise<FileScan> {
  let size = 0
  const onRead = (bytes: number): void => {
    size += bytes
    onProgress(bytes)
  }
  const read = async (): Promise<FileScan> => {
    const reports: FileReport[] = []
    const keys: Uint32Array[] = []
    for await (const chunk of readChunks(source, context, { onRead, withCitations })) {
      const batch = await parseChunk(chunk)
      reports.push(reportOnBatch(chunk.file, chunk.format, batch))
      keys.push(findsDuplicates ? duplicateKeys(batch) : new Uint32Array())
      await onBatch?.(batch.documents, place)
    }
    return { report: reports.reduce(joinReports), keys, size }
  }
  if (onBatch || source.file.size <= cachedSize) return read()
  const scan = await cachedFor([source], ['scan', findsDuplicates], context, read)
  onProgress(scan.size - size)
  return scan
}
