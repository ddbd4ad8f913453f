import type { Chunk } from '../corpus/chunk'
import type { Merge } from '../corpus/merges'
import { readChunks } from '../corpus/read-chunks'
import { joinReports, type FileReport } from '../corpus/report'
import type { Dispatch } from '../corpus/share-chunks'
import type { JobContext } from '../runtime/context'
import type { CountedFileSet, FileSet } from './file-set'

export interface ChunkRequest {
  chunk: Chunk
  merge?: Merge
}

export interface ChunkResult {
  report: FileReport
  keys: Uint32Array
}

/** `bytesRead` is in shared memory, where the job's own thread sees the progress of all. */
export async function readFileSet(
  fileSet: FileSet,
  context: JobContext,
  bytesRead: BigInt64Array,
  dispatch: Dispatch<ChunkRequest, ChunkResult>,
): Promise<Omit<CountedFileSet, 'counts'>> {
  const onRead = (count: number): void => void Atomics.add(bytesRead, 0, BigInt(count))
  const resultsByFile: (Promise<ChunkResult> | ChunkResult)[][] = []
  let chunkCount = 0
  for (const file of fileSet.files) {
    const results = []
    for await (const chunk of readChunks(file, context, { onRead })) {
      results.push((await dispatch({ chunk, merge: fileSet.merges?.[chunkCount++] })).result)
    }
    resultsByFile.push(results)
  }
  const files = await Promise.all(resultsByFile.map((results) => Promise.all(results)))
  return {
    report: files.map((results) => results.map(({ report }) => report).reduce(joinReports)),
    keys: files.map((results) => results.map(({ keys }) => keys)),
  }
}
