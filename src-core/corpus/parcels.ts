import type { ByteSource } from '../io/file'
import type { Chunk } from './chunk'
import type { CorpusFile } from './document'
import { readChunks, type ReadingContext, type ReadOptions } from './read-chunks'

export { parseChunk as unpackParcel } from './read-chunks'

/** @deprecated Use `readChunks`. */
export function readParcels(
  source: ByteSource,
  options: Omit<CorpusFile, 'file'> & ReadOptions & Pick<ReadingContext, 'cache'> = {},
): AsyncGenerator<Chunk> {
  const context = {
    open: () => source,
    resource: () => Promise.reject(new Error('No resources.')),
    cache: options.cache,
  }
  return readChunks({ ...options, file: { token: '', name: source.name, size: 0 } }, context, options)
}
