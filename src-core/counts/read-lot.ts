import type { Parcel } from '../corpus/parcel'
import { readParcels } from '../corpus/parcels'
import { joinReports, type FileReport } from '../corpus/report'
import type { JobContext } from '../runtime/context'
import type { CountedLot, Lot } from './lot'

export interface ParcelOrder {
  parcel: Parcel
  /** The positions of the documents to leave out. */
  dropped?: number[]
}

export interface ParcelReceipt {
  report: FileReport
  keys: Uint32Array
}

/** Takes a parcel. The outer promise is for when it can take another, and the inner for when this one is counted. */
export type Dispatch = (order: ParcelOrder) => Promise<{ receipt: Promise<ParcelReceipt> | ParcelReceipt }>

/** `bytesRead` is in shared memory, where the job's own thread sees the progress of all. */
export async function readLot(
  lot: Lot,
  context: JobContext,
  bytesRead: BigInt64Array,
  dispatch: Dispatch,
): Promise<Omit<CountedLot, 'counts'>> {
  const onRead = (count: number): void => void Atomics.add(bytesRead, 0, BigInt(count))
  const receiptsByFile: (Promise<ParcelReceipt> | ParcelReceipt)[][] = []
  let parcelCount = 0
  for (const { file, ...options } of lot.files) {
    const receipts = []
    for await (const parcel of readParcels(context.open(file), {
      ...options,
      onRead,
      cache: context.cache,
    })) {
      receipts.push((await dispatch({ parcel, dropped: lot.dropped?.[parcelCount++] })).receipt)
    }
    receiptsByFile.push(receipts)
  }
  const files = await Promise.all(receiptsByFile.map((receipts) => Promise.all(receipts)))
  return {
    report: files.map((receipts) => receipts.map(({ report }) => report).reduce(joinReports)),
    keys: files.flat().map(({ keys }) => keys),
  }
}
