import type { CorpusFile } from './document'
import type { Cache, JobContext } from '../runtime/context'

/**
 * Stands for the content of some files, the way they are read, and whatever else a result depends on. Absent if
 * a file can be read only once.
 */
export async function corpusKey(
  files: CorpusFile[],
  rest: unknown,
  cache: Cache,
): Promise<string | undefined> {
  const contents: unknown[] = [rest]
  for (const { file, ...options } of files) {
    const fingerprint = await cache.fingerprint(file)
    if (!fingerprint) return undefined
    contents.push([fingerprint, file.name, options])
  }
  return cache.digest(JSON.stringify(contents))
}

/** What `compute` gives, or gave earlier for the same files and the same `rest`. */
export async function cachedFor<Value>(
  files: CorpusFile[],
  rest: unknown,
  { cache }: JobContext,
  compute: () => Promise<Value>,
): Promise<Value> {
  const key = cache && (await corpusKey(files, rest, cache))
  if (!key) return compute()
  const known = await cache.get(key)
  if (known) return known as Value
  const value = await compute()
  // A file may have changed while it was read.
  if (key === (await corpusKey(files, rest, cache))) await cache.put(key, value)
  return value
}
