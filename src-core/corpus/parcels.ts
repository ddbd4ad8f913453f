import { InputError } from '../input-error'
import { peek } from '../io/bytes'
import type { ByteSource } from '../io/file'
import { headText } from '../io/text'
import { blocks } from './blocks'
import type { ColumnChoice } from './document'
import { lastLineEnd, parseJsonLines } from './json-lines'
import type { Batch, Parcel } from './parcel'

export interface ReadOptions {
  columns?: ColumnChoice
  perLine?: boolean
  /** Told how many bytes of the stored file each step consumed. */
  onRead?: (storedBytes: number) => void
}

/** Tells a file's format by its content and gives it in parcels, at least one. The same file gives the same parcels. */
export async function* readParcels(source: ByteSource, options: ReadOptions = {}): AsyncGenerator<Parcel> {
  const peeked = await peek(source, options.onRead)
  const file = source.name
  if (!/^\s*\{/.test(headText(peeked))) throw new InputError(`${file} is not JSON Lines.`)
  for await (const block of blocks(peeked, lastLineEnd)) {
    yield { kind: 'json-lines', file, format: 'JSON Lines', columns: options.columns, ...block }
  }
}

export async function unpackParcel(parcel: Parcel): Promise<Batch> {
  switch (parcel.kind) {
    case 'json-lines':
      return parseJsonLines(parcel, parcel.file, parcel.columns)
    case 'parsed':
      return parcel
  }
}
