import type { ReadOptions } from '@core/corpus/parcel'
import { readParcels, unpackParcel } from '@core/corpus/parcels'
import type { ByteSource } from '@core/io/file'
import { sourceOf } from '../../support/sources'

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
