import type { ReadOptions } from '@core/corpus/parcel'
import { readParcels, unpackParcel } from '@core/corpus/parcels'
import type { ByteSource } from '@core/io/file'

export const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? Buffer.from(content) : content

export function sourceOf(name: string, content: string | Uint8Array, chunkSize = Infinity): ByteSource {
  const bytes = bytesOf(content)
  return {
    name,
    async *chunks() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize)
    },
  }
}

export async function readSource(source: ByteSource, options?: ReadOptions) {
  const batches = []
  let format = ''
  for await (const parcel of readParcels(source, options)) {
    format = parcel.format
    batches.push(await unpackParcel(structuredClone(parcel)))
  }
  return {
    format,
    documents: batches.flatMap((batch) => batch.documents),
    skipped: batches.flatMap((batch) => batch.skipped),
  }
}

export const read = (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  readSource(sourceOf(name, content), options)
