import type { CorpusFile, Document } from './document'
import { flag, width, word } from './duplicate-keys'
import { keepersOf, withdrawn } from './duplicates'
import { parseChunk, readChunks, type ReadingContext } from './read-chunks'

/** What merging duplicates does to the documents of one chunk, which are known by their positions. */
export interface Merge {
  /** Ascending. */
  dropped: number[]
  /** The keywords of the dropped copies of a document that stays. */
  gains: [position: number, tags: string[]][]
}

/** Gives the documents of a file again, chunk by chunk. A hole stands for one that is no longer at hand. */
export type Reread = (file: number) => AsyncIterable<Tagged[]> | Iterable<Tagged[]>
export type Tagged = Pick<Document, 'id' | 'title' | 'tags'> | undefined

/**
 * By file and by chunk, as the keys are, how its duplicates merge; undefined where nothing changes. Only a file whose
 * dropped copies have keywords of their own is read again, and none without `reread`.
 */
export async function planMerges(
  keysByFile: Uint32Array[][],
  reread?: Reread,
): Promise<(Merge | undefined)[][]> {
  const keys = new Uint32Array(keysByFile.flat().reduce((length, chunk) => length + chunk.length, 0))
  let length = 0
  const starts = keysByFile.map((chunks) =>
    chunks.map((chunk) => {
      keys.set(chunk, length)
      return ((length += chunk.length) - chunk.length) / width
    }),
  )
  const keepers = keepersOf(keys)
  const isRevisable = (index: number): boolean => (keys[index * width + word.rank] & flag.revisable) !== 0
  const addsTags = (index: number): boolean => {
    const [keeper, tags] = [keepers[index], keys[index * width + word.tags]]
    if (keeper === index || keeper === withdrawn || (isRevisable(index) && isRevisable(keeper))) return false
    return tags !== 0 && tags !== keys[keeper * width + word.tags]
  }
  const positionsIn = (file: number, chunk: number, test: (index: number) => boolean): number[] => {
    const found: number[] = []
    const count = (keysByFile[file][chunk]?.length ?? 0) / width
    for (let position = 0; position < count; position++)
      if (test(starts[file][chunk] + position)) found.push(position)
    return found
  }

  const gains = new Map<number, string[]>()
  for (const [file, chunks] of keysByFile.entries()) {
    if (!reread || !chunks.some((_, chunk) => positionsIn(file, chunk, addsTags).length > 0)) continue
    let chunk = 0
    for await (const documents of reread(file)) {
      for (const position of positionsIn(file, chunk, addsTags)) {
        const keeper = keepers[starts[file][chunk] + position]
        gains.set(keeper, (gains.get(keeper) ?? []).concat(documents[position]?.tags ?? []))
      }
      chunk++
    }
  }
  return starts.map((chunks, file) =>
    chunks.map((start, chunk) => {
      const dropped = positionsIn(file, chunk, (index) => keepers[index] !== index)
      const gainers = gains.size > 0 ? positionsIn(file, chunk, (index) => gains.has(index)) : []
      if (dropped.length + gainers.length === 0) return undefined
      return { dropped, gains: gainers.map((position) => [position, gains.get(start + position)!]) }
    }),
  )
}

/** A `Reread` from the files themselves. */
export function rereading(files: CorpusFile[], context: ReadingContext): Reread {
  return async function* (file) {
    for await (const chunk of readChunks(files[file], context)) yield (await parseChunk(chunk)).documents
  }
}

/** The documents of a chunk that count. */
export function merged<Item extends Tagged>(documents: Item[], merge: Merge | undefined): Item[] {
  if (!merge) return documents
  const dropped = new Set(merge.dropped)
  const gains = new Map(merge.gains)
  return documents.flatMap((document, position) => {
    if (dropped.has(position)) return []
    const gained = gains.get(position)
    return [document && gained ? { ...document, tags: unionOf(document.tags, gained) } : document]
  })
}

function unionOf(own: string[], gained: string[]): string[] {
  const known = new Set(own.map((tag) => tag.toLowerCase()))
  return own.concat(gained.filter((tag) => !known.has(tag.toLowerCase()) && known.add(tag.toLowerCase())))
}
