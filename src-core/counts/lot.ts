import type { CorpusFile } from '../corpus/document'
import type { ReadingReport } from '../corpus/report'
import type { Counts } from './counts'

/** What is counted and cached as one: a file, or a run of small ones. */
export interface Lot {
  files: CorpusFile[]
  /** By parcel, the positions of the documents that are left out as duplicates. */
  dropped?: number[][]
}

export interface CountedLot {
  counts: Counts
  report: ReadingReport
  /** By parcel, what tells its documents from their copies. */
  keys: Uint32Array[]
}

const smallFileBytes = 200_000
const manySmallFiles = 100
const filesPerRun = 64

/** A folder of notes would otherwise cost a cache entry and a merge for each document. */
export function lotsOf(files: CorpusFile[]): Lot[] {
  const isSmall = ({ file }: CorpusFile): boolean => file.size < smallFileBytes
  if (files.filter(isSmall).length <= manySmallFiles) return files.map((file) => ({ files: [file] }))
  const lots: Lot[] = []
  files.forEach((file, index) => {
    // Runs end by name and not by number, so that a new file changes only the run that it falls in.
    const joins =
      index > 0 && isSmall(file) && isSmall(files[index - 1]) && hashOf(file.file.name) % filesPerRun > 0
    if (joins) lots[lots.length - 1].files.push(file)
    else lots.push({ files: [file] })
  })
  return lots
}

export function storedBytes({ files }: Lot): number {
  return files.reduce((sum, { file }) => sum + file.size, 0)
}

/**
 * A thread that has a lot to itself loses no time on passing parcels and merging. So only as many of the largest
 * lots are shared among all threads as keeps them all busy to the end. The sizes must be descending.
 */
export function sharedLotCount(sizes: number[], threads: number): number {
  const total = sizes.reduce((sum, size) => sum + size, 0)
  for (let shared = 0; ; shared++) {
    const loads = new Array<number>(threads).fill(0)
    for (const size of sizes.slice(shared)) loads[loads.indexOf(Math.min(...loads))] += size
    const longest = Math.max(...loads)
    if (loads.reduce((idle, load) => idle + longest - load, 0) <= total / 10) return shared
  }
}

function hashOf(name: string): number {
  let hash = 0
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193)
  return hash >>> 16
}
