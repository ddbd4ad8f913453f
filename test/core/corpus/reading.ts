import { readFile } from 'node:fs/promises'
import type { CorpusFile } from '@core/corpus/document'
import { parseChunk, readChunks } from '@core/corpus/read-chunks'
import type { ByteSource } from '@core/io/file'
import { sourceOf } from '../../support/sources'

type ReadOptions = Omit<CorpusFile, 'file'>

export async function readSource(source: ByteSource, options?: ReadOptions) {
  const batches = []
  let format = ''
  const context = { open: () => source, resource: (name: string) => readFile(`resources/${name}`) }
  const file = { token: '', name: source.name, size: 0 }
  for await (const chunk of readChunks({ ...options, file }, context, { withCitations: true })) {
    format = chunk.format
    batches.push(await parseChunk(structuredClone(chunk)))
  }
  return {
    format,
    documents: batches.flatMap((batch) => batch.documents),
    skipped: batches.flatMap((batch) => batch.skipped),
    notes: batches.flatMap((batch) => batch.notes ?? []),
    cuts: [...new Set(batches.flatMap((batch) => Object.keys(batch.cuts ?? {})))],
  }
}

export const read = (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  readSource(sourceOf(name, content), options)
