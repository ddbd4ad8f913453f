import type { CorpusFile } from '../corpus/document'
import type { Merge } from '../corpus/merges'
import type { ReadingReport } from '../corpus/report'
import { fnv1a } from '../io/hash'
import type { Counts } from './counts'

/** What is counted and cached as one: a file, or a run of small ones. */
export interface FileSet {
  files: CorpusFile[]
  /** By chunk, how its duplicates merge. */
  merges?: (Merge | undefined)[]
}

export interface CountedFileSet {
  counts: Counts
  report: ReadingReport
  /** By file and by chunk, what tells its documents from their copies. */
  keys: Uint32Array[][]
}

const smallFileBytes = 200_000
const manySmallFiles = 100
const filesPerRun = 64

/** A folder of notes would otherwise cost a cache entry and a merge for each document. */
export function fileSetsOf(files: CorpusFile[]): FileSet[] {
  const isSmall = ({ file }: CorpusFile): boolean => file.size < smallFileBytes
  if (files.filter(isSmall).length <= manySmallFiles) return files.map((file) => ({ files: [file] }))
  const fileSets: FileSet[] = []
  files.forEach((file, index) => {
    // Runs end by name and not by number, so that a new file changes only the run that it falls in.
    const joins =
      index > 0 &&
      isSmall(file) &&
      isSmall(files[index - 1]) &&
      (fnv1a(file.file.name) >>> 16) % filesPerRun > 0
    if (joins) fileSets[fileSets.length - 1].files.push(file)
    else fileSets.push({ files: [file] })
  })
  return fileSets
}

export function storedBytes({ files }: FileSet): number {
  return files.reduce((sum, { file }) => sum + file.size, 0)
}

/**
 * A thread that has a file set to itself loses no time on passing chunks and merging. So only as many of the largest
 * file sets are shared among all threads as keeps them all busy to the end. The sizes must be descending.
 */
export function sharedFileSetCount(sizes: number[], threads: number): number {
  const total = sizes.reduce((sum, size) => sum + size, 0)
  for (let shared = 0; ; shared++) {
    const loads = new Array<number>(threads).fill(0)
    for (const size of sizes.slice(shared)) loads[loads.indexOf(Math.min(...loads))] += size
    const longest = Math.max(...loads)
    if (loads.reduce((idle, load) => idle + longest - load, 0) <= total / 10) return shared
  }
}
