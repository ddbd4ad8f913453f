import { duplicateKeys } from '../corpus/duplicate-keys'
import { merged } from '../corpus/merges'
import { parseChunk } from '../corpus/read-chunks'
import { reportOnBatch, withDuplicates } from '../corpus/report'
import type { Task } from '../runtime/task'
import { Counter, type CountSettings } from './counter'
import { mergeCounts, type Counts } from './counts'
import type { CountedFileSet, FileSet } from './file-set'
import { readFileSet, type ChunkRequest, type ChunkResult } from './read-file-set'

export interface CountSetup {
  settings: CountSettings
  findsDuplicates: boolean
  bytesRead: BigInt64Array
}

export interface CountMethods {
  addChunk(order: ChunkRequest): Promise<ChunkResult>
  /** The counts of the chunks added since the last call. */
  finish(nothing?: undefined): Promise<Counts>
  /** Reads and counts a file set on this thread alone. */
  countFileSet(fileSet: FileSet): Promise<CountedFileSet>
}

/** A large corpus never runs out of new words. Past this many, a thread forgets them and starts again. */
const spellingLimit = 1_000_000

export const countTask: Task<CountSetup, CountMethods> = {
  name: 'count',
  async open({ settings, findsDuplicates, bytesRead }, context) {
    let counter = await Counter.create(settings)
    let earlier: Counts[] = []

    async function addChunk({ chunk, merge }: ChunkRequest): Promise<ChunkResult> {
      if (counter.spellingCount > spellingLimit) {
        earlier = [await finish()]
        counter = await Counter.create(settings)
      }
      const batch = await parseChunk(chunk)
      for (const document of merged(batch.documents, merge)) counter.add(document, chunk.file)
      return {
        report: withDuplicates(reportOnBatch(chunk.file, chunk.format, batch), [merge], [batch.documents]),
        keys: findsDuplicates ? duplicateKeys(batch) : new Uint32Array(),
      }
    }

    function finish(): Promise<Counts> {
      return mergeCounts([...earlier.splice(0), counter.finish()], settings.tally)
    }

    async function countFileSet(fileSet: FileSet): Promise<CountedFileSet> {
      const read = await readFileSet(fileSet, context, bytesRead, async (order) => ({
        result: await addChunk(order),
      }))
      return { ...read, counts: await finish() }
    }

    return { addChunk, finish, countFileSet }
  },
}
